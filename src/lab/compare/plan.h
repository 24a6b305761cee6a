/* The plan of a comparison: instances x configurations x seeds. Its runs are numbered with the
 * seed changing slowest, so that a machine whose speed drifts treats all configurations alike. */
#pragma once

#include "lab/compare/subjects.h"

enum {
    COMPARE_MOST_RUNS = 2000000
};

typedef struct compare_plan {
    compare_results *results; /* its instances and configurations start with those here */
    bool counts;
    uint64_t first_seed, seeds;
    double timeout;
    uint64_t memory, threads, jobs;
    compare_shard shard; /* that this command makes; 1/1 for the whole */

    compare_subjects subjects;
    compare_settings choices; /* each value that was asked for */
    NQ_VECTOR(compare_configuration) configurations;
    compare_strings strings;

    /* It knows the user's own encodings, and holds their audits and their commands' output, so
     * that no run is timed with those. */
    nq_context *sat_context;
    nq_context *plain_context; /* for the other engines, and to write and read instances */
} compare_plan;

/* For a plan whose numbers are filled in. Release it even after a failure. */
bool compare_plan_begin(compare_plan *plan, nq_error *error);
void compare_plan_release(compare_plan *plan);

size_t compare_plan_size(const compare_plan *plan);

/* Whether the run is for this shard. All configurations meet an instance and a seed in the same
 * one, so that a slow machine favours none of them. */
bool compare_plan_makes(const compare_plan *plan, size_t number);

size_t compare_shard_size(const compare_plan *plan);

/* A run with only its instance, configuration, seed and shard filled in; and the way back, which
 * gives the plan's size for a run that is not in it. */
compare_run compare_plan_run(const compare_plan *plan, size_t number);
size_t compare_plan_number(const compare_plan *plan, const compare_run *run);
