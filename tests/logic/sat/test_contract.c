/* What every back end must do, and what each must do that says it can. */
#include "base/os/system.h"
#include "logic/sat/library.h"
#include "logic/sat/table.h"
#include "support/shell.h"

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

/* Unsatisfiable for even n (Pólya), and no solver's preprocessing sees why. */
static void begin_queens_on_torus(subject *s, nq_solver_setup setup, int n)
{
    nq_sink *sink = begin(s, setup, n * n);
    for (int a = 0; a < n * n; a++) {
        nq_sink_literal(sink, a + 1);
        if (a % n == n - 1)
            nq_sink_end(sink);
    }
    for (int a = 0; a < n * n; a++) {
        for (int b = 0; b < a; b++) {
            int down = a / n - b / n;
            int right = a % n - b % n;
            if (down == 0 || right == 0 || (down + right) % n == 0 || (down - right) % n == 0)
                nq_sink_binary(sink, -(a + 1), -(b + 1));
        }
    }
}

static void clauses_may_be_added_between_questions(nq_solver_setup setup)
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

static void assumptions_hold_for_one_question(nq_solver_setup setup)
{
    subject s;
    nq_sink_binary(begin(&s, setup, 2), -1, -2);
    assert_int_equal(ask(&s, (nq_question){(nq_lit[]){1, 2}, .assumption_count = 2}),
                     NQ_UNSATISFIABLE);
    assert_int_equal(ask(&s, (nq_question){(nq_lit[]){2}, .assumption_count = 1}), NQ_SATISFIABLE);
    assert_true(nq_holds(s.solver.model, 2) && !nq_holds(s.solver.model, 1));
    nq_solver_release(&s.solver);
}

static void a_deadline_ends_a_question(nq_solver_setup setup)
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

static void a_propagation_limit_gives_unknown_and_the_solver_goes_on(nq_solver_setup setup)
{
    subject s;
    begin_pigeons(&s, setup, 8);
    assert_int_equal(ask(&s, (nq_question){.propagation_limit = 100}), NQ_UNKNOWN);
    assert_int_equal(ask(&s, (nq_question){0}), NQ_UNSATISFIABLE);
    nq_solver_release(&s.solver);
}

static void a_conflict_limit_gives_unknown_and_the_solver_goes_on(nq_solver_setup setup)
{
    subject s;
    begin_queens_on_torus(&s, setup, 10);
    assert_int_equal(ask(&s, (nq_question){.conflict_limit = 5}), NQ_UNKNOWN);
    assert_int_equal(ask(&s, (nq_question){0}), NQ_UNSATISFIABLE);
    nq_solver_release(&s.solver);
}

static void the_effort_that_is_promised_is_counted(nq_solver_setup setup)
{
    subject s;
    begin_queens_on_torus(&s, setup, 8);
    assert_int_equal(ask(&s, (nq_question){0}), NQ_UNSATISFIABLE);
    const nq_effort *effort = nq_solver_effort(&s.solver);
    for (nq_effort_kind kind = 0; kind < NQ_EFFORT_KINDS; kind++) {
        bool is_promised = nq_backend_can(
            setup.backend, kind == NQ_PROPAGATIONS ? NQ_COUNTS_PROPAGATIONS : NQ_COUNTS_SEARCH);
        assert_int_equal(!effort->is_unknown[kind], is_promised);
        assert_true(!is_promised || effort->counts[kind] > 20);
    }
    nq_solver_release(&s.solver);
}

/* MiniSat prints no version, and the user's command is not asked. */
static void the_version_is_the_same_before_and_after_a_question(nq_solver_setup setup)
{
    subject s;
    nq_version_text before;
    nq_sink_unit(begin(&s, setup, 1), 1);
    assert_true(nq_find_version(setup.backend, &before, &s.budget, &s.error));
    assert_int_equal(ask(&s, (nq_question){0}), NQ_SATISFIABLE);
    assert_true(*before.text || setup.command);
    assert_string_equal(s.solver.version.text, strstr(before.text, "crc32-") ? "" : before.text);
    nq_solver_release(&s.solver);
}

static void any_seed_is_taken(nq_solver_setup setup)
{
    setup.seed = UINT64_MAX;
    assumptions_hold_for_one_question(setup);
}

static void the_assumptions_of_a_refutation_are_named(nq_solver_setup setup)
{
    subject s;
    bool was_used[3] = {false, true, false};
    nq_sink_binary(begin(&s, setup, 3), -1, -3);
    nq_question question = {(nq_lit[]){1, 2, 3}, 3, .was_used = was_used};
    assert_int_equal(ask(&s, question), NQ_UNSATISFIABLE);
    assert_true(was_used[0] && !was_used[1] && was_used[2]);
    nq_solver_release(&s.solver);
}

static void a_refutation_leaves_lemmas(nq_solver_setup setup)
{
    subject s;
    setup.proof = tmpfile();
    begin_queens_on_torus(&s, setup, 8);
    assert_int_equal(ask(&s, (nq_question){0}), NQ_UNSATISFIABLE);
    assert_true(ftell(setup.proof) > 500);
    nq_solver_release(&s.solver);
    fclose(setup.proof);
}

static void hold_to_contract(nq_solver_setup setup)
{
    static const struct {
        nq_capability promise;
        void (*check)(nq_solver_setup setup);
    } terms[] = {
        {0, clauses_may_be_added_between_questions},
        {0, assumptions_hold_for_one_question},
        {0, a_deadline_ends_a_question},
        {0, the_effort_that_is_promised_is_counted},
        {0, the_version_is_the_same_before_and_after_a_question},
        {0, any_seed_is_taken},
        {NQ_OBEYS_LIMIT, a_propagation_limit_gives_unknown_and_the_solver_goes_on},
        {NQ_OBEYS_CONFLICT_LIMIT, a_conflict_limit_gives_unknown_and_the_solver_goes_on},
        {NQ_TELLS_USED, the_assumptions_of_a_refutation_are_named},
        {NQ_WRITES_PROOF, a_refutation_leaves_lemmas},
    };
    print_message("%s\n", setup.backend->label.name);
    for (size_t i = 0; i < NQ_LENGTH(terms); i++)
        if (!terms[i].promise || nq_backend_can(setup.backend, terms[i].promise))
            terms[i].check(setup);
}

TEST(each_installed_solver_keeps_the_contract)
{
    skip_among_core_tests();
    for (size_t i = 0; nq_backend_at(i); i++)
        if (nq_backend_is_installed(nq_backend_at(i)))
            hold_to_contract((nq_solver_setup){.backend = nq_backend_at(i)});
}

TEST(a_command_keeps_the_contract)
{
    need_program("picosat");
    hold_to_contract((nq_solver_setup){.backend = &nq_any_program, .command = "picosat"});
}

TEST(an_ipasir_library_keeps_the_contract)
{
    need_ipasir_library();
    nq_backend *library = nq_library_load(NQ_IPASIR_LIBRARY, &(nq_error){0});
    assert_non_null(library);
    assert_true(nq_backend_can(library, NQ_OBEYS_CONFLICT_LIMIT));
    hold_to_contract((nq_solver_setup){.backend = library});
    nq_library_unload(library);
}

RUN_TESTS(T(each_installed_solver_keeps_the_contract), T(a_command_keeps_the_contract),
          T(an_ipasir_library_keeps_the_contract))
