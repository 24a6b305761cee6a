/* An engine's row: what it can do, and how. No code tells engines apart by their names. */
#pragma once

#include "solve/run/jobs.h"

typedef struct nq_engine {
    nq_label label;
    const char *other_spelling; /* of its name; or NULL */
    unsigned abilities;
    unsigned rules;       /* the set of those that it takes, besides the plain ones */
    int most_rows;        /* 0 for any number */
    nq_searcher searcher; /* which of the cross-check's searches it is, if any */

    /* Optional: adds to a copy of this row what the engine can do for such an instance alone. */
    void (*adapt)(struct nq_engine *engine, const nq_instance *instance);

    /* Optional: what each thread of a count needs. */
    uint64_t (*bytes_per_thread)(int n);

    nq_search_fn search;
    nq_search_fn optimise;     /* with NQ_RULE_OPTIMUM: proves the optimum of the run's result */
    const nq_job_engine *jobs; /* with NQ_HAS_JOBS */
} nq_engine;

static inline bool nq_engine_can(const nq_engine *engine, unsigned abilities)
{
    return (engine->abilities & abilities) == abilities;
}
