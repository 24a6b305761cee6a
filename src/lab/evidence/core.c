#include "lab/evidence/core.h"

bool nq_core_init(nq_core *core, size_t members, nq_error *error)
{
    *core = (nq_core){NQ_NEW(nq_lit, members, error), .kept = NQ_NEW(size_t, members, error)};
    for (; nq_ok(error) && core->count < members; core->count++)
        core->kept[core->count] = core->count;
    return nq_ok(error);
}

void nq_core_release(nq_core *core)
{
    free(core->literals);
    free(core->kept);
}

/* Assumes the members from `first` on. After a refutation, it keeps those of them that were used.
 */
static nq_verdict ask_from(nq_core *core, nq_solver *solver, size_t first)
{
    size_t count = core->count - first;
    nq_lit *assumed = NQ_NEW(nq_lit, count, solver->sink.error);
    bool *was_used = NQ_NEW(bool, count, solver->sink.error);
    nq_verdict verdict = NQ_UNKNOWN;
    for (size_t i = 0; assumed && i < count; i++)
        assumed[i] = core->literals[core->kept[first + i]];
    if (assumed && was_used &&
        nq_solver_solve(solver, &(nq_question){assumed, count, .was_used = was_used}, &verdict) &&
        verdict == NQ_UNSATISFIABLE) {
        core->count = core->needed;
        for (size_t i = 0; i < count; i++)
            if (was_used[i])
                core->kept[core->count++] = core->kept[first + i];
    }
    free(assumed);
    free(was_used);
    return verdict;
}

nq_verdict nq_shrink_core(nq_core *core, nq_solver *solver, size_t most)
{
    nq_verdict whole = ask_from(core, solver, 0);
    while (whole == NQ_UNSATISFIABLE && core->needed < core->count && core->count <= most) {
        nq_budget_report(solver->sink.budget, "explaining", core->needed, core->count);
        nq_verdict verdict = ask_from(core, solver, core->needed + 1);
        if (verdict == NQ_UNKNOWN)
            return NQ_UNKNOWN;
        if (verdict == NQ_SATISFIABLE) /* As a clause, it lets the solver simplify the rest. */
            nq_sink_unit(&solver->sink, core->literals[core->kept[core->needed++]]);
    }
    return whole;
}
