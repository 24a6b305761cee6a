#include "solve/search/construct.h"
#include "solve/run/engine.h"

static bool search(nq_run *run)
{
    int *columns = nq_run_own_board(run, 0);
    if (!columns)
        return false;
    if (nq_construct(run->instance->n, run->instance->rules.toroidal, columns))
        return nq_run_deliver(run, columns, run->error);
    nq_board_release(&run->result->first);
    return true;
}

const nq_engine nq_construct_engine = {
    .label = {"construct", "writes down a solution of the empty board, with no search"},
    .abilities = NQ_FINDS | NQ_REFUTES,
    .rules = NQ_RULE_TORUS,
    .search = search,
};
