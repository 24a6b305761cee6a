#include "solve/run/engine.h"

static nq_flow deliver(nq_run *run, nq_backtracker *backtracker)
{
    return nq_run_deliver(run, backtracker->columns, run->error);
}

static nq_flow improve(nq_run *run, nq_backtracker *backtracker)
{
    nq_board board = {.n = run->instance->n, .columns = backtracker->columns};
    nq_backtracker_beat(backtracker, backtracker->queens);
    return nq_go_on_if(nq_optimum_offer(&run->result->optimum, run->instance, &board,
                                        "the engine's board", run->error));
}

static bool exhaust(nq_run *run, nq_flow (*on_solution)(nq_run *run, nq_backtracker *backtracker))
{
    uint64_t bytes = nq_backtracker_bytes(run->instance);
    if (!nq_budget_afford(run->budget, bytes, "the search", run->error))
        return false;

    nq_backtracker backtracker;
    nq_step step = NQ_STEP_FOUND;
    bool ok = nq_backtracker_init(&backtracker, run->instance, run->error);
    nq_budget_report(run->budget, "backtracking", 0, 0);
    uint64_t allowance = nq_budget_work_left(run->budget);
    while (ok && step == NQ_STEP_FOUND)
        ok = nq_backtrack_on(&backtracker, allowance ? allowance : UINT64_MAX, &step, run->budget,
                             run->error) &&
             (step != NQ_STEP_FOUND || on_solution(run, &backtracker) == NQ_GO_ON);
    if (ok && step == NQ_STEP_PAUSED)
        ok = nq_budget_spend(run->budget, backtracker.nodes, run->error);

    nq_result_add(run->result, NQ_STAT_NODES, (double)backtracker.nodes);
    nq_backtracker_release(&backtracker);
    return ok;
}

static bool search(nq_run *run)
{
    return exhaust(run, deliver);
}

static bool optimise(nq_run *run)
{
    if (!exhaust(run, improve))
        return false;
    run->result->optimum.floor = run->result->optimum.cost;
    return true;
}

const nq_engine nq_backtrack_engine = {
    .label = {"backtrack", "the reference: plain row-by-row backtracking"},
    .abilities = NQ_SEARCHES_FULLY,
    .rules = NQ_ALL_RULES,
    .searcher = NQ_THE_REFERENCE,
    .search = search,
    .optimise = optimise,
};
