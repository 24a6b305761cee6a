#include "base/system.h"
#include "strategy/sat.h"

/* Below this many squares, measuring a formula costs more than knowing its size saves. */
enum {
    WORTH_MEASURING = 4096
};

bool nq_session_begin(nq_session *session, nq_sat_run *sat, const nq_domain *domain, uint64_t seed,
                      nq_solver_style style, nq_error *error)
{
    const nq_run *run = sat->run;
    double start = nq_now();
    double cpu_start = nq_thread_seconds();
    *session = (nq_session){.sat = sat, .encoding = sat->encoding};
    session->encoding.seed = seed;
    if (!nq_board_init(&session->board, domain->n, error) ||
        !nq_encoder_init(&session->encoder, run->instance, &session->encoding, domain, error))
        return false;

    nq_measure measure = {0};
    if (domain->columns.count >= WORTH_MEASURING &&
        !(nq_measure_encoder(&session->encoder, &measure, run->budget, error) &&
          nq_sat_afford(sat, &measure, error)))
        return false;

    nq_solver_setup setup = {
        .backend = run->settings->backend,
        .style = run->settings->textbook ? NQ_STYLE_DEFAULTS : style,
        .expected = measure.size,
        .proof = sat->proof,
        .command = run->settings->solver_command,
        .model_variables = nq_layout_variables(&session->encoder.layout),
    };
    bool ok = nq_solver_init(&session->solver, &setup, run->budget, error) &&
              nq_encoder_write(&session->encoder, &session->solver.sink);
    session->costs.largest = session->solver.sink.size;
    session->costs.encode_cpu_seconds = nq_thread_seconds() - cpu_start;
    session->costs.encode_seconds = nq_now() - start;
    return ok;
}

bool nq_session_next(nq_session *session, uint64_t propagation_limit, nq_verdict *verdict)
{
    const nq_layout *layout = &session->encoder.layout;
    nq_solver *solver = &session->solver;
    if (session->has_board)
        nq_layout_block(layout, session->board.columns, &solver->sink);

    double start = nq_now();
    nq_question question = {.propagation_limit = propagation_limit};
    bool ok = nq_solver_solve(solver, &question, verdict);
    session->costs.solve_seconds += nq_now() - start;

    session->has_board = ok && *verdict == NQ_SATISFIABLE;
    if (!session->has_board)
        return ok;
    return nq_layout_decode(layout, solver->model, &session->board, solver->sink.error) &&
           nq_require_solution(session->encoder.instance, &session->board, "the solver's model",
                               solver->sink.error);
}

void nq_session_end(nq_session *session)
{
    nq_sat_costs *total = &session->sat->costs;
    pthread_mutex_lock(&session->sat->lock);
    if (session->costs.largest.clauses > total->largest.clauses)
        total->largest = session->costs.largest;
    total->solvers++;
    total->decisions += session->solver.decisions;
    total->propagations += session->solver.propagations;
    total->encode_seconds += session->costs.encode_seconds;
    total->encode_cpu_seconds += session->costs.encode_cpu_seconds;
    total->solve_seconds += session->costs.solve_seconds;
    pthread_mutex_unlock(&session->sat->lock);

    nq_solver_release(&session->solver);
    nq_encoder_release(&session->encoder);
    nq_board_release(&session->board);
}
