/* The plan of a comparison: instances x configurations x seeds. Its runs are numbered with the
 * seed changing slowest, so that a machine whose speed drifts treats all configurations alike. */
#pragma once

#include "lab/compare/subjects.h"
#include "solve/options/flags.h"
#include "solve/options/table.h"

#include <regex.h>

/* How to run a configuration. */
typedef struct compare_setup {
    /* As typed, or NULL. The user's own solver has its name as the engine, and its command as the
     * program. Equal values have the same address. */
    const char *values[NQ_OPTION_IDS];
    const char *version; /* of its solver or program; NULL or "" if it is not known */
    unsigned solver_capabilities;
} compare_setup;

typedef struct compare_plan {
    compare_results *results; /* its instances and configurations start with those here */
    const nq_flags *flags;    /* of the command */
    uint64_t first_seed, seeds;
    double timeout;
    uint64_t memory, threads, jobs;
    compare_shard shard; /* that this command makes; 1/1 for the whole */

    /* How to read what the user's own solver prints. A pattern may be NULL. */
    nq_format_options answer_forms;
    regex_t *count_pattern, *none_pattern;

    compare_subjects subjects;
    NQ_VECTOR(compare_setup) setups; /* one for each configuration */
    compare_strings strings;

    /* It knows the user's own encodings, and holds their audits and their commands' output, so
     * that no run is timed with those. */
    nq_context *context; /* borrowed */
} compare_plan;

/* Takes the first seed, the limits of a run and how to read answers from the plan's flags. */
bool compare_plan_read_flags(compare_plan *plan, nq_error *error);
void compare_plan_release(compare_plan *plan);

size_t compare_plan_size(const compare_plan *plan);

/* A run with only its instance, configuration, seed and shard filled in; and the way back, which
 * gives the plan's size for a run that is not in it. */
compare_run compare_plan_run(const compare_plan *plan, size_t number);
size_t compare_plan_number(const compare_plan *plan, const compare_run *run);
