#include "search/construct.h"
#include "run/engine.h"

static bool search(nq_run *run)
{
    if (run->request.limit > 1)
        return NQ_FAIL(run->error, NQ_ERROR_USAGE,
                       "--engine construct knows one solution; --engine local finds more");
    int *columns = nq_run_own_board(run, 0);
    if (!columns)
        return false;
    if (nq_construct(run->instance->n, run->instance->toroidal, columns))
        return nq_run_deliver(run, columns, run->error);
    nq_board_release(&run->result->first);
    return true;
}

static bool accepts(const nq_instance *instance, nq_error *error)
{
    return !nq_instance_has_givens(instance) ||
           NQ_FAIL(error, NQ_ERROR_USAGE,
                   "--engine construct cannot honour givens; use local, mrv or sat");
}

const nq_engine nq_construct_engine = {
    .label = {"construct", "the closed form for the empty board"},
    .reach = NQ_ONLY_FINDS,
    .accepts = accepts,
    .search = search,
};
