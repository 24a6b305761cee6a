#include "solve/lines/weighing.h"
#include "solve/run/engine.h"

static bool search(nq_run *run)
{
    nq_weighting weighting;
    bool ok = nq_weigh_lines(run->instance, false, &weighting, run->budget, run->error);
    if (ok)
        nq_append(
            run->result->note, sizeof run->result->note,
            "a weighting of the lines, checked in whole numbers, leaves no room for %d more queens",
            weighting.queens);
    nq_weighting_release(&weighting);
    return ok;
}

const nq_engine nq_weights_engine = {
    .label = {"weights",
              "shows by weighting the lines that there is no solution, or else gives up"},
    .abilities = NQ_SEARCHES_FULLY,
    .rules = NQ_WEIGHTING_RULES,
    .most_rows = NQ_LARGEST_GRID,
    .search = search,
};
