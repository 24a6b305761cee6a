#include "logic/sat/solver.h"

#include <assert.h>

bool nq_solver_init(nq_solver *solver, const nq_solver_setup *setup, nq_budget *budget,
                    nq_error *error)
{
    *solver = (nq_solver){.setup = *setup};
    solver->model = NQ_NEW(nq_truth, setup->model_variables + 1, error);
    return solver->model &&
           nq_sink_init(&solver->sink, setup->backend->consumer, solver, budget, error) &&
           setup->backend->start(solver);
}

void nq_solver_release(nq_solver *solver)
{
    if (solver->state)
        solver->setup.backend->release(solver);
    nq_sink_release(&solver->sink);
    free(solver->model);
    *solver = (nq_solver){0};
}

bool nq_solver_solve(nq_solver *solver, const nq_question *question, nq_verdict *verdict)
{
    assert(solver->state && solver->sink.user == solver); /* It has started, and has not moved. */
    *verdict = NQ_UNKNOWN;
    return nq_sink_flush(&solver->sink) &&
           nq_budget_check(solver->sink.budget, solver->sink.error) &&
           solver->setup.backend->solve(solver, question, verdict);
}

const nq_effort *nq_solver_effort(nq_solver *solver)
{
    if (solver->state && solver->setup.backend->update_effort)
        solver->setup.backend->update_effort(solver);
    return &solver->effort;
}
