#include "run/engine.h"

static bool search(nq_run *run)
{
    uint64_t bytes = nq_backtracker_bytes(run->instance);
    if (!nq_budget_afford(run->budget, bytes, "the search", run->error))
        return false;

    nq_backtracker backtracker;
    nq_step step = NQ_STEP_FOUND;
    bool ok = nq_backtracker_init(&backtracker, run->instance, run->error);
    nq_budget_report(run->budget, "backtracking", 0, 0);
    while (ok && step == NQ_STEP_FOUND)
        ok = nq_backtrack_on(&backtracker, UINT64_MAX, &step, run->budget, run->error) &&
             (step != NQ_STEP_FOUND || nq_run_deliver(run, backtracker.columns, run->error));

    nq_result_add(run->result, "nodes", (double)backtracker.nodes);
    nq_backtracker_release(&backtracker);
    return ok;
}

const nq_engine nq_backtrack_engine = {
    .label = {"backtrack", "the reference: plain row-by-row backtracking"},
    .abilities = NQ_SEARCHES_FULLY,
    .rules = NQ_RULE_TORUS,
    .searcher = NQ_THE_REFERENCE,
    .search = search,
};
