#include "solve/run/engine.h"
#include "solve/strategy/strategies.h"

static bool search(nq_run *run)
{
    if (run->request.task == NQ_TASK_COUNT && run->settings->run.checkpoint)
        return nq_count_by_jobs(run);

    nq_sat_run sat;
    bool ok = nq_sat_begin(&sat, run) &&
              (run->request.task == NQ_TASK_FIND ? nq_sat_find(&sat) : nq_sat_enumerate(&sat));
    nq_sat_end(&sat);
    return ok;
}

const nq_engine nq_sat_engine = {
    .label = {"sat", "encodes the board as CNF for a SAT solver"},
    .abilities = NQ_SEARCHES_FULLY | NQ_HAS_JOBS | NQ_USES_SAT,
    .rules = NQ_ALL_RULES,
    .search = search,
    .optimise = nq_sat_optimise,
    .jobs = &nq_sat_jobs,
};
