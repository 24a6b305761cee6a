/* The results of a comparison: which configuration did what on which instance. */
#pragma once

#include "base/io/writer.h"
#include "base/names.h"
#include "base/number.h"
#include "base/printable.h"
#include "base/text.h"
#include "lab/compare/string_set.h"
#include "solve/run/statistics.h"

/* These end the name of a definition's hash: of an encoding's clauses, or of any other's script. */
#define COMPARE_OWN_CLAUSES ":clauses"
#define COMPARE_OWN_CODE ":code"

/* An option with a colon in its name is no choice: it records what a value of the user's own stood
 * for, as "encoder:mine" does for the value "mine" of the option "encoder". */
static inline bool compare_is_definition(const char *option)
{
    return strchr(option, ':') != NULL;
}

/* The option that holds the command of the user's own solver, whose name is the engine. */
#define COMPARE_PROGRAM "program"

typedef enum compare_status {
    COMPARE_SOLVED,
    COMPARE_TIMEOUT,
    COMPARE_MEMORY,
    COMPARE_GAVE_UP,
    COMPARE_CRASHED,
    COMPARE_FAILED,
    COMPARE_UNSUPPORTED,
    COMPARE_WRONG,
    COMPARE_UNCONFIRMED, /* never stored: a report finds it by looking at the other runs */
    COMPARE_STATUSES
} compare_status;

/* The name in a file, and what it says of some runs: "ran out of time". Then a NULL name. */
extern const nq_label compare_statuses[COMPARE_STATUSES + 1];
extern const nq_label compare_tasks[];

typedef struct compare_hash {
    char digits[17];
} compare_hash;

/* By which results know an instance or a user's code. Stored ones depend on it. */
compare_hash compare_hash_of(const char *text);

typedef struct compare_instance {
    const char *name, *hash;
    int n;
    int64_t givens;    /* how many; -1 in results that do not say */
    const char *sweep; /* the kind of givens whose number the comparison varied; or NULL */
    size_t next_alike; /* the index of the next that differs only in its folder; or 0 */
} compare_instance;

typedef struct compare_setting {
    const char *name, *value;
} compare_setting;

typedef NQ_VECTOR(compare_setting) compare_settings;

/* NULL if there is no setting of that name. */
const char *compare_value_of(const compare_settings *settings, const char *name);

typedef struct compare_configuration {
    const char *engine;
    compare_settings options; /* as for nq_set_option */
    double timeout;
    uint64_t memory, threads;
    const char *version, *picosat, *cpu;
    compare_settings conditions; /* the last six in words; filled in when it is entered */
    const char *solver_version;  /* NULL if it is not known */
    bool has_other_versions;     /* of the solver, in the same results */
    const char *continued_by;    /* a later release than `version` that made some runs; or NULL */
    bool is_planned;             /* by this process, and no stored run has met it yet */
    bool is_dropped;             /* from the plan, as the twin of another; so it has no runs */
    bool is_sharded;
    size_t position;      /* among those of its comparison, from 1; 0 in results that do not say */
    uint64_t fingerprint; /* the same for those that differ only in what is installed */
} compare_configuration;

static inline bool compare_is_set_to(const compare_configuration *c, const char *option,
                                     const char *value)
{
    const char *own = compare_value_of(&c->options, option);
    return own && strcmp(own, value) == 0;
}

/* Release 1.1.0 left the variables of an encoder or a preprocessor as those had numbered them. */
static inline bool compare_lacks_numbering(const compare_configuration *c)
{
    return !compare_value_of(&c->options, "numbering") &&
           (compare_value_of(&c->options, "encoder") ||
            compare_value_of(&c->options, "preprocess"));
}

/* NULL unless it is the user's own solver. */
static inline const char *compare_program_of(const compare_configuration *c)
{
    return compare_value_of(&c->options, COMPARE_PROGRAM);
}

/* One of the parts into which --shard divides a comparison. All zero is no shard, or one that is
 * not named, as in the results of 1.1.0. */
typedef struct compare_shard {
    uint64_t part, parts;     /* from 1 */
    uint64_t parts_with_runs; /* the first so many; a small comparison leaves the others empty */
} compare_shard;

/* Reads "1/2". */
bool compare_parse_shard(const char *text, compare_shard *shard);

typedef struct compare_run {
    size_t instance, configuration;
    uint64_t seed;
    compare_shard shard;
    compare_status status;
    const char *answer; /* if solved: the count, or else "sat" or "unsat" */
    const char *note;
    double measures[NQ_STATISTICS]; /* NAN where there is none */
} compare_run;

static inline bool compare_means_none(const char *answer)
{
    return strcmp(answer, "unsat") == 0 || strcmp(answer, "0") == 0;
}

/* All zero is empty. Its strings are printable, and equal ones have the same address. */
typedef struct compare_results {
    const char *task;
    NQ_VECTOR(compare_instance) instances;
    NQ_VECTOR(compare_configuration) configurations;
    NQ_VECTOR(compare_run) runs;
    uint64_t most_jobs;
    compare_strings strings, keys;
    NQ_VECTOR(void *) blocks;
} compare_results;

void compare_results_release(compare_results *results);

/* Zeroed room that lasts as long as the results, or until the blocks from some earlier number of
 * them on are freed; or NULL. */
void *compare_alloc(compare_results *results, size_t count, size_t size, nq_error *error);
void compare_free_from(compare_results *results, size_t first_block);

static inline bool compare_counts(const compare_results *results)
{
    return strcmp(results->task, "count") == 0;
}

/* Each gives the index of an instance or configuration, and adds a copy if it is new. */
bool compare_enter_instance(compare_results *results, compare_instance instance, size_t *index,
                            nq_error *error);
bool compare_enter_configuration(compare_results *results, const compare_configuration *given,
                                 size_t *index, nq_error *error);

/* Whether this release goes on with a comparison that was begun by that one. */
bool compare_can_continue(const char *release);

/* Notes that a release makes runs of a configuration. */
void compare_note_release(compare_results *results, compare_configuration *c, const char *release,
                          nq_error *error);

bool compare_add_run(compare_results *results, compare_run run, nq_error *error);
