#include "solve/strategy/session.h"

#include "base/os/system.h"
#include "board/checker.h"
#include "solve/strategy/tuning.h"

static bool afford(const nq_measure *measure, const nq_backend *backend, const nq_budget *budget,
                   nq_error *error)
{
    return nq_afford_formula(measure, backend->estimate_bytes(measure->size), budget, error);
}

bool nq_afford_squares(uint64_t squares, const nq_backend *backend, const nq_budget *budget,
                       nq_error *error)
{
    nq_measure least;
    return nq_measure_least(squares, &least, error) && afford(&least, backend, budget, error);
}

bool nq_afford_whole(const nq_instance *instance, const nq_encoding *encoding,
                     const nq_backend *backend, nq_measure *measure, nq_budget *budget,
                     nq_error *error)
{
    return nq_afford_squares(nq_least_free_squares(instance), backend, budget, error) &&
           nq_measure_instance(instance, encoding, false, measure, budget, error) &&
           afford(measure, backend, budget, error);
}

static bool lay_out(nq_session *session, const nq_instance *instance, const nq_domain *domain,
                    const nq_backend *backend, nq_measure *measure, nq_budget *budget,
                    nq_error *error)
{
    if (!domain)
        return nq_afford_whole(instance, &session->encoding, backend, measure, budget, error) &&
               nq_encoder_init_whole(&session->encoder, instance, &session->encoding, budget,
                                     error);
    if (!nq_encoder_init(&session->encoder, instance, &session->encoding, domain, error))
        return false;
    return domain->columns.count < WORTH_MEASURING ||
           (nq_measure_encoder(&session->encoder, measure, budget, error) &&
            afford(measure, backend, budget, error));
}

static bool load_solver(nq_session *session, nq_solver_setup solver, nq_budget *budget,
                        nq_error *error)
{
    nq_cnf cnf = {0};
    bool has_pipeline = nq_pipeline_is_used(&session->encoding.pipeline);
    nq_pipeline_costs stages = {0};
    bool ok = !has_pipeline || nq_pipeline_run(&session->encoder, &cnf, &stages, budget, error);
    double *sums = session->costs.sums;
    sums[NQ_STAT_ENCODER_SECONDS] = stages.encoder_seconds;
    sums[NQ_STAT_PREPROCESS_SECONDS] = stages.preprocess_seconds;
    sums[NQ_STAT_PREPROCESS_CPU_SECONDS] = stages.preprocess_cpu_seconds;
    sums[NQ_STAT_ENCODE_CPU_SECONDS] = stages.encoder_cpu_seconds + stages.preprocess_cpu_seconds;
    if (has_pipeline)
        solver.expected = cnf.size;
    solver.about = nq_occasion_of(session->encoder.instance, solver.seed);
    solver.model_variables = nq_layout_variables(&session->encoder.layout);
    nq_sink *sink = &session->solver.sink;
    ok = ok && nq_solver_init(&session->solver, &solver, budget, error) &&
         (has_pipeline ? nq_cnf_replay(&cnf, sink) : nq_encoder_write(&session->encoder, sink));
    nq_cnf_release(&cnf);
    return ok;
}

bool nq_session_begin(nq_session *session, const nq_instance *instance, const nq_domain *domain,
                      const nq_encoding *encoding, nq_solver_setup solver, nq_budget *budget,
                      nq_error *error)
{
    double start = nq_now();
    double cpu_start = nq_thread_seconds();
    *session = (nq_session){.encoding = *encoding, .costs.solvers = 1};
    nq_measure measure = {0};
    if (!lay_out(session, instance, domain, solver.backend, &measure, budget, error) ||
        !nq_budget_spend(budget, WORK_PER_SOLVER + measure.size.clauses / CLAUSES_PER_WORK,
                         error) ||
        !nq_board_init(&session->board, instance->n, error))
        return false;

    solver.expected = measure.size;
    bool ok = load_solver(session, solver, budget, error);
    session->costs.largest = session->solver.sink.size;
    session->costs.sums[NQ_STAT_ENCODE_CPU_SECONDS] += nq_thread_seconds() - cpu_start;
    session->costs.sums[NQ_STAT_ENCODE_SECONDS] = nq_now() - start;
    return ok;
}

bool nq_ask_within_allowance(nq_solver *solver, nq_question question, nq_verdict *verdict)
{
    nq_budget *budget = solver->sink.budget;
    uint64_t before = solver->effort.counts[NQ_PROPAGATIONS];
    uint64_t left = nq_budget_work_left(budget);
    if (left > 0 && (question.propagation_limit == 0 || before + left < question.propagation_limit))
        question.propagation_limit = before + left;

    nq_error too_late = {0};
    if (!nq_budget_spend(budget, 0, solver->sink.error) ||
        !nq_solver_solve(solver, &question, verdict))
        return false;
    nq_error *error = *verdict == NQ_UNKNOWN ? solver->sink.error : &too_late;
    nq_budget_spend(budget, solver->effort.counts[NQ_PROPAGATIONS] - before, error);
    return nq_ok(solver->sink.error);
}

bool nq_session_ask(nq_session *session, nq_question question, uint64_t limit, nq_verdict *verdict)
{
    const nq_layout *layout = &session->encoder.layout;
    nq_solver *solver = &session->solver;
    double start = nq_now();
    if (nq_backend_can(solver->setup.backend, NQ_OBEYS_CONFLICT_LIMIT))
        question.conflict_limit = limit;
    else
        question.propagation_limit = limit;
    bool ok = nq_ask_within_allowance(solver, question, verdict);
    session->costs.sums[NQ_STAT_SOLVE_SECONDS] += nq_now() - start;
    session->costs.effort = solver->effort;

    session->has_board = ok && *verdict == NQ_SATISFIABLE;
    if (!session->has_board)
        return ok;
    return nq_layout_decode(layout, solver->model, &session->board, solver->sink.error) &&
           nq_require_solution(session->encoder.instance, &session->board, "the solver's model",
                               solver->sink.error);
}

uint64_t nq_attempt_limit(const nq_session *session, int failures)
{
    const nq_solver *solver = &session->solver;
    uint64_t first = nq_backend_can(solver->setup.backend, NQ_OBEYS_CONFLICT_LIMIT)
                         ? ATTEMPT_IN_CONFLICTS
                         : ATTEMPT_PER_VARIABLE * solver->sink.size.variables + LEAST_ATTEMPT;
    return first << NQ_MIN(failures / TRIES_PER_BUDGET, MOST_BUDGET_DOUBLINGS);
}

bool nq_session_next(nq_session *session, uint64_t limit, nq_verdict *verdict)
{
    if (session->has_board)
        nq_layout_block(&session->encoder.layout, session->board.columns, &session->solver.sink);
    return nq_session_ask(session, (nq_question){0}, limit, verdict);
}

bool nq_session_collect(nq_session *session, uint64_t limit, size_t wanted, nq_collection *found,
                        nq_verdict *verdict)
{
    bool ok = true;
    for (*verdict = NQ_SATISFIABLE; ok && *verdict == NQ_SATISFIABLE && found->count < wanted;)
        ok = nq_session_next(session, limit, verdict) &&
             (*verdict != NQ_SATISFIABLE ||
              nq_collection_add(found, session->board.columns, session->solver.sink.error));
    return ok;
}

void nq_session_end(nq_session *session)
{
    nq_solver_release(&session->solver);
    nq_encoder_release(&session->encoder);
    nq_board_release(&session->board);
}
