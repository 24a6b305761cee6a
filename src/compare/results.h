/* Results in memory, and their form in a file: JSON Lines, each line one run with all that is
 * needed to understand it. So files can be joined, filtered and read by other programs. */
#pragma once

#include "base/names.h"
#include "compare/text.h"
#include "io/source.h"

#include <jansson.h>

enum {
    COMPARE_SCHEMA = 1
};

typedef enum compare_status {
    COMPARE_SOLVED,
    COMPARE_TIMEOUT,
    COMPARE_MEMORY,
    COMPARE_GAVE_UP,
    COMPARE_CRASHED,
    COMPARE_FAILED,
    COMPARE_UNSUPPORTED,
    COMPARE_WRONG,
    COMPARE_STATUSES
} compare_status;

/* The name in a file, and what it says of some runs: "ran out of time". Then a NULL name. */
extern const nq_label compare_statuses[COMPARE_STATUSES + 1];
extern const nq_label compare_tasks[];

typedef enum compare_measure {
    COMPARE_WALL,
    COMPARE_ENCODE_WALL,
    COMPARE_SOLVE_WALL,
    COMPARE_CPU,
    COMPARE_ENCODE_CPU,
    COMPARE_SOLVE_CPU,
    COMPARE_PEAK_MEMORY,
    COMPARE_VARIABLES,
    COMPARE_CLAUSES,
    COMPARE_DECISIONS,
    COMPARE_PROPAGATIONS,
    COMPARE_NODES,
    COMPARE_MEASURES
} compare_measure;

/* The name in a file, and the heading in a table. */
extern const nq_label compare_measures[COMPARE_MEASURES];

static inline bool compare_is_time(compare_measure measure)
{
    return measure <= COMPARE_SOLVE_CPU;
}

typedef struct compare_instance {
    const char *name, *hash;
    int n;
} compare_instance;

typedef struct compare_configuration {
    const char *engine;
    json_t *options;    /* as for nq_set_option */
    json_t *conditions; /* limits, versions and the processor; as text too */
    double timeout;
} compare_configuration;

typedef struct compare_run {
    size_t instance, configuration;
    uint64_t seed;
    compare_status status;
    const char *answer; /* if solved: the count, or else "sat" or "unsat" */
    const char *note;
    double measures[COMPARE_MEASURES]; /* NAN where there is none */
} compare_run;

/* All zero is empty. Its strings are kept once each, so equal ones have the same address. */
typedef struct compare_results {
    const char *task;
    NQ_VECTOR(compare_instance) instances;
    NQ_VECTOR(compare_configuration) configurations;
    NQ_VECTOR(compare_run) runs;
    uint64_t most_jobs;
    json_t *strings, *indices;
} compare_results;

void compare_results_release(compare_results *results);

/* The index of a line's instance or configuration, which is added if it is new. */
bool compare_find_instance(compare_results *results, const json_t *line, size_t *index,
                           nq_error *error);
bool compare_find_configuration(compare_results *results, const json_t *line, size_t *index,
                                nq_error *error);

bool compare_add_line(compare_results *results, const json_t *line, nq_error *error);

/* How a file ended. A kill can leave the beginning of a line, which is no error. */
typedef struct compare_ending {
    size_t cut_off_bytes;
    bool lacks_newline; /* after a whole line */
} compare_ending;

/* Each adds the runs of a file, which may be compressed. `name` is for messages. */
bool compare_read_fd(compare_results *results, int fd, const char *name, compare_ending *ending,
                     nq_error *error);
bool compare_read_memory(compare_results *results, const void *bytes, size_t size, const char *name,
                         compare_ending *ending, nq_error *error);
