/* What every back end must do, and what each must do that says it can. */
#include "base/system.h"
#include "sat/table.h"
#include "support/support.h"

typedef struct subject {
    nq_budget budget;
    nq_error error;
    nq_solver solver;
} subject;

static nq_sink *begin(subject *s, nq_solver_setup setup, int variables)
{
    *s = (subject){0};
    setup.model_variables = variables;
    assert_true(nq_solver_init(&s->solver, &setup, &s->budget, &s->error));
    nq_sink_new_vars(&s->solver.sink, (size_t)variables);
    return &s->solver.sink;
}

static nq_verdict ask(subject *s, nq_question question)
{
    nq_verdict verdict = NQ_UNKNOWN;
    if (!nq_solver_solve(&s->solver, &question, &verdict))
        fail_msg("%s: %s", s->solver.setup.backend->label.name, s->error.message);
    return verdict;
}

/* One pigeon more than there are holes: unsatisfiable, and hard from ten holes or so. */
static void begin_pigeons(subject *s, nq_solver_setup setup, int holes)
{
    nq_sink *sink = begin(s, setup, (holes + 1) * holes);
    for (int pigeon = 0; pigeon <= holes; pigeon++) {
        for (int hole = 1; hole <= holes; hole++)
            nq_sink_literal(sink, pigeon * holes + hole);
        nq_sink_end(sink);
        for (int other = 0; other < pigeon; other++)
            for (int hole = 1; hole <= holes; hole++)
                nq_sink_binary(sink, -(pigeon * holes + hole), -(other * holes + hole));
    }
}

static void with_each(unsigned capabilities, void (*check)(nq_solver_setup setup))
{
    size_t checked = 0;
    const nq_backend *backend = NULL;
    for (size_t i = 0; (backend = nq_backend_at(i)); i++) {
        if ((backend->capabilities & capabilities) != capabilities ||
            !nq_backend_is_installed(backend))
            continue;
        check((nq_solver_setup){.backend = backend});
        checked++;
    }
    if (capabilities == 0)
        check((nq_solver_setup){.backend = &nq_any_program, .command = "picosat"});
    assert_true(checked > 0);
}

static void list_models(nq_solver_setup setup)
{
    subject s;
    nq_sink *sink = begin(&s, setup, 3);
    nq_sink_ternary(sink, 1, 2, 3);
    nq_sink_binary(sink, -1, -2);

    unsigned seen = 0; /* a bit for each assignment, with variable 1 as its lowest bit */
    while (ask(&s, (nq_question){0}) == NQ_SATISFIABLE) {
        unsigned assignment = 0;
        for (nq_lit variable = 1; variable <= 3; variable++) {
            bool is_true = nq_holds(s.solver.model, variable);
            assignment |= (unsigned)is_true << (variable - 1);
            nq_sink_literal(sink, is_true ? -variable : variable);
        }
        nq_sink_end(sink);
        assert_false(seen >> assignment & 1);
        seen |= 1U << assignment;
    }
    assert_int_equal(seen, 1 << 1 | 1 << 2 | 1 << 4 | 1 << 5 | 1 << 6);
    nq_solver_release(&s.solver);
}

TEST(clauses_may_be_added_between_questions)
{
    with_each(0, list_models);
}

static void assume(nq_solver_setup setup)
{
    subject s;
    nq_sink_binary(begin(&s, setup, 2), -1, -2);
    assert_int_equal(ask(&s, (nq_question){(nq_lit[]){1, 2}, .assumption_count = 2}),
                     NQ_UNSATISFIABLE);
    assert_int_equal(ask(&s, (nq_question){(nq_lit[]){2}, .assumption_count = 1}), NQ_SATISFIABLE);
    assert_true(nq_holds(s.solver.model, 2) && !nq_holds(s.solver.model, 1));
    nq_solver_release(&s.solver);
}

TEST(assumptions_hold_for_one_question)
{
    with_each(0, assume);
}

static void run_out_of_time(nq_solver_setup setup)
{
    subject s;
    nq_verdict verdict = NQ_SATISFIABLE;
    begin_pigeons(&s, setup, 16);
    s.budget.deadline = nq_now() + 0.05;
    /* Some solvers know the pigeonhole principle. */
    if (nq_solver_solve(&s.solver, &(nq_question){0}, &verdict))
        assert_int_equal(verdict, NQ_UNSATISFIABLE);
    else
        assert_int_equal(s.error.status, NQ_ERROR_TIMEOUT);
    nq_solver_release(&s.solver);
}

TEST(a_deadline_ends_a_question)
{
    with_each(0, run_out_of_time);
}

static void reach_limit(nq_solver_setup setup)
{
    subject s;
    begin_pigeons(&s, setup, 8);
    assert_int_equal(ask(&s, (nq_question){.propagation_limit = 100}), NQ_UNKNOWN);
    assert_int_equal(ask(&s, (nq_question){0}), NQ_UNSATISFIABLE);
    nq_solver_release(&s.solver);
}

TEST(a_limit_gives_unknown_and_the_solver_goes_on)
{
    with_each(NQ_OBEYS_LIMIT, reach_limit);
}

static void count_effort(nq_solver_setup setup)
{
    subject s;
    begin_pigeons(&s, setup, 6);
    assert_int_equal(ask(&s, (nq_question){0}), NQ_UNSATISFIABLE);
    assert_true(s.solver.decisions > 0 && s.solver.propagations > s.solver.decisions);
    nq_solver_release(&s.solver);
}

TEST(effort_is_counted)
{
    with_each(NQ_COUNTS_EFFORT, count_effort);
}

static void tell_used(nq_solver_setup setup)
{
    subject s;
    bool was_used[3] = {false, true, false};
    nq_sink_binary(begin(&s, setup, 3), -1, -3);
    nq_question question = {(nq_lit[]){1, 2, 3}, 3, .was_used = was_used};
    assert_int_equal(ask(&s, question), NQ_UNSATISFIABLE);
    assert_true(was_used[0] && !was_used[1] && was_used[2]);
    nq_solver_release(&s.solver);
}

TEST(the_assumptions_of_a_refutation_are_named)
{
    with_each(NQ_TELLS_USED, tell_used);
}

static void write_proof(nq_solver_setup setup)
{
    subject s;
    setup.proof = tmpfile();
    begin_pigeons(&s, setup, 5);
    assert_int_equal(ask(&s, (nq_question){0}), NQ_UNSATISFIABLE);
    assert_true(ftell(setup.proof) > 500);
    nq_solver_release(&s.solver);
    fclose(setup.proof);
}

TEST(a_refutation_leaves_lemmas)
{
    with_each(NQ_WRITES_PROOF, write_proof);
}

RUN_TESTS(T(clauses_may_be_added_between_questions), T(assumptions_hold_for_one_question),
          T(a_deadline_ends_a_question), T(a_limit_gives_unknown_and_the_solver_goes_on),
          T(effort_is_counted), T(the_assumptions_of_a_refutation_are_named),
          T(a_refutation_leaves_lemmas))
