/* The plan of a comparison: instances x configurations x seeds. Its runs are numbered with the
 * seed changing slowest, so that a machine whose speed drifts treats all configurations alike. */
#pragma once

#include <nqueens/nqueens.h>

#include "compare/results.h"

enum {
    COMPARE_MOST_INSTANCES = 100000,
    COMPARE_MOST_RUNS = 2000000
};

typedef struct compare_plan {
    compare_results *results; /* its instances and configurations start with those here */
    uint64_t first_seed, seeds;
    double timeout;
    uint64_t memory, threads, jobs;
    bool fundamental;

    compare_settings choices; /* each value that was asked for */
    NQ_VECTOR(nq_instance *) instances;
    NQ_VECTOR(compare_configuration) configurations;
    compare_strings strings;

    /* It knows the user's own encodings, and holds their audits and their commands' output, so
     * that no run is timed with those. */
    nq_context *sat_context;
} compare_plan;

void compare_plan_release(compare_plan *plan);

/* Takes over the instance, even when it fails. One that is already there is dropped. */
bool compare_plan_add_instance(compare_plan *plan, const char *name, nq_instance *instance,
                               nq_error *error);

/* Adds values, which are separated by commas, for an option. It ignores options that are no part
 * of a configuration. */
bool compare_plan_choose(compare_plan *plan, const char *option, const char *values,
                         nq_error *error);

/* Makes the configurations, and enters them in the results. */
bool compare_plan_finish(compare_plan *plan, nq_error *error);

/* Audits the user's own encodings, and runs their commands for every length of line. */
bool compare_plan_prepare(compare_plan *plan, nq_error *error);

/* A context with the options of a configuration: plan->sat_context, or else a new one. */
nq_context *compare_plan_context(const compare_plan *plan, size_t configuration, nq_error *error);

size_t compare_plan_size(const compare_plan *plan);

/* A run with only its instance, configuration and seed filled in; and the way back, which gives
 * the plan's size for a run that is not in it. */
compare_run compare_plan_run(const compare_plan *plan, size_t number);
size_t compare_plan_number(const compare_plan *plan, const compare_run *run);
