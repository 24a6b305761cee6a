/* --solver-library, on Debian's CaDiCaL and on small libraries that misbehave. */
#include "logic/sat/library.h"
#include "solve/run/settings.h"
#include "support/shell.h"

#define LIBRARY " --solver-library '" NQ_IPASIR_LIBRARY "'"

TEST(it_solves_lists_and_counts)
{
    need_ipasir_library();
    expect("nqueens count 10 --quiet" LIBRARY, 0, "724\n", NULL);
    expect_error("nqueens count 4 --solver cadical" LIBRARY, "not both");
    expect("nqueens 40" LIBRARY " | nqueens check", 0, "board 1: valid\n", NULL);
    expect("nqueens 3" LIBRARY, 1, "", "agreed");
    expect("nqueens 1" LIBRARY " --format list", 0, "1\n", NULL);
    expect("nqueens count 9 --threads 2" LIBRARY, 0, "352\n", "agreed");
    expect("nqueens count 7 --model log --fundamental" LIBRARY, 0, "6\n", NULL);
    expect("nqueens 8 --all" LIBRARY " | cmp - <(nqueens 8 --all --engine backtrack)", 0, "", NULL);
    expect("nqueens 8 --stats" LIBRARY " 2>&1 | grep -c '^solver_version *cadical'", 0, "1\n",
           NULL);
    expect("cp '" NQ_IPASIR_LIBRARY "' here.so; nqueens count 5 --solver-library here.so", 0,
           "10\n", NULL);
}

TEST(it_is_restarted_and_widened_on_request)
{
    skip_among_core_tests();
    need_ipasir_library();
    expect("nqueens 12 --toroidal --implied none --set restart=on --stats" LIBRARY
           " 2> log; echo $?; "
           "grep -cE '^restarts +[1-9]' log",
           0, "1\n1\n", NULL);
    expect("nqueens 150 --set widen=on --stats" LIBRARY " 2> log | nqueens check; "
           "grep -c '^widened *1' log",
           0, "board 1: valid\n1\n", NULL);
}

TEST(the_library_obeys_a_timeout)
{
    need_ipasir_library();
    nq_context *context = nq_context_new();
    assert_ok(nq_set_option(context, "solver-library", NQ_IPASIR_LIBRARY));
    set_options(context, "timeout=0.1 split=off");
    nq_instance *instance = empty_board(20);
    nq_result *result = NULL;
    assert_ok(nq_count(context, instance, &result));
    assert_int_equal(nq_result_stop(result), NQ_ERROR_TIMEOUT);
    nq_result_free(result);
    nq_instance_free(instance);
    nq_context_free(context);
}

static const char *version_after(nq_context *context, const char *option, const char *value)
{
    const char *version = NULL;
    assert_ok(nq_set_option(context, option, value));
    assert_ok(nq_chosen_solver_version(context, &version));
    return version;
}

TEST(the_solver_that_was_chosen_last_is_in_force)
{
    need_ipasir_library();
    const char *ways_back[][3] = {{"solver-library", NULL, nq_solver_version()},
                                  {"solver", "picosat", nq_solver_version()},
                                  {"solver-command", "true", ""}};
    nq_context *context = context_with("solver-command=false");
    for (size_t i = 0; i < NQ_LENGTH(ways_back); i++) {
        assert_contains(version_after(context, "solver-library", NQ_IPASIR_LIBRARY), "cadical");
        assert_string_equal(version_after(context, ways_back[i][0], ways_back[i][1]),
                            ways_back[i][2]);
    }
    nq_context_free(context);
}

/* Builds fake.so, which answers every question with `answer`, and lacks the functions `omitted`. */
static const char *with_fake(int answer, const char *omitted, const char *command)
{
    need_program("cc");
    return text_of("grep -vE '%s' > fake.c <<'END'\n"
                   "const char *ipasir_signature(void) { return \"fake\"; }\n"
                   "void *ipasir_init(void) { return \"\"; }\n"
                   "void ipasir_release(void *s) {}\n"
                   "void ipasir_add(void *s, int l) {}\n"
                   "void ipasir_assume(void *s, int l) {}\n"
                   "int ipasir_solve(void *s) { return %d; }\n"
                   "int ipasir_val(void *s, int l) { return l; }\n"
                   "int ipasir_failed(void *s, int l) { return 0; }\n"
                   "void ipasir_set_terminate(void *s, void *u, int (*f)(void *)) {}\n"
                   "END\ncc -shared -fPIC -o fake.so fake.c && %s --solver-library ./fake.so",
                   omitted, answer, command);
}

TEST(a_file_that_is_no_such_library_is_refused_with_what_it_lacks)
{
    expect_error("nqueens 8 --solver-library none.so", "none.so: No such file");
    expect_error("seq 99 > text; nqueens 8 --solver-library text", "does not load as a shared");
    expect_error("touch a.a; nqueens 8 --solver-library a.a", "static library; make a shared one");
    expect_error(with_fake(0, "_val|_assume", "nqueens 8"),
                 "no IPASIR library: it lacks ipasir_assume, ipasir_val");
}

TEST(its_answers_are_checked)
{
    expect(with_fake(0, "nothing", "nqueens 8"), 3, "", "the solver 'fake' gave up");
    expect(with_fake(10, "nothing", "nqueens 8"), 4, "", NULL);
    expect(with_fake(20, "nothing", "nqueens 8"), 4, "", "backtrack finds");
}

/* It stalls in its first solver, and reports no clause. Like MiniSat, it allocates the longest. */
static const char *with_silent(const char *signature, const char *command)
{
    need_program("cc");
    return text_of("cat > silent.c <<'END'\n"
                   "#include <stdlib.h>\n"
                   "static int solvers, (*stop)(void *); static void *user;\n"
                   "const char *ipasir_signature(void) { return \"%s\"; }\n"
                   "void *ipasir_init(void) { solvers++; return \"\"; }\n"
                   "void ipasir_release(void *s) {}\n"
                   "void ipasir_add(void *s, int l) {}\n"
                   "void ipasir_assume(void *s, int l) {}\n"
                   "int ipasir_solve(void *s) { for (int i = 0; solvers == 1 && i < 99999; i++)\n"
                   "    if (stop(user)) return 0; return 20; }\n"
                   "int ipasir_val(void *s, int l) { return l; }\n"
                   "int ipasir_failed(void *s, int l) { return 0; }\n"
                   "void ipasir_set_terminate(void *s, void *u, int (*f)(void *))\n"
                   "{ user = u; stop = f; }\n"
                   "void ipasir_set_learn(void *s, void *u, int longest, void *f)\n"
                   "{ if (longest > 1000) abort(); }\n"
                   "END\ncc -shared -fPIC -o s.so silent.c && %s --solver-library ./s.so",
                   signature, command);
}

TEST(a_library_that_reports_no_clause_is_restarted_all_the_same)
{
    expect(with_silent("silent", "exec 2> log; trap 'grep -c \"^restarts  *1\" log' EXIT; "
                                 "nqueens 6 --toroidal --set restart=on --stats"),
           1, "1\n", NULL);
    expect(with_silent("picosat965", "nqueens 6 --toroidal --set restart=on"), 1, "",
           "restart=on has no effect");
}

TEST(only_a_library_known_to_allow_it_gets_threads_unasked)
{
    need_ipasir_library();
    nq_backend *cadical = nq_library_load(NQ_IPASIR_LIBRARY, &(nq_error){0});
    assert_false(cadical->may_fail_on_threads);
    nq_library_unload(cadical);

    nq_settings settings = {.solver.library = &(nq_backend){.may_fail_on_threads = true}};
    assert_int_equal(nq_thread_count(&settings), 1);
    settings.run.threads = 3;
    assert_int_equal(nq_thread_count(&settings), 3);
}

RUN_TESTS(T(it_solves_lists_and_counts), T(it_is_restarted_and_widened_on_request),
          T(the_library_obeys_a_timeout), T(the_solver_that_was_chosen_last_is_in_force),
          T(a_file_that_is_no_such_library_is_refused_with_what_it_lacks),
          T(its_answers_are_checked), T(a_library_that_reports_no_clause_is_restarted_all_the_same),
          T(only_a_library_known_to_allow_it_gets_threads_unasked))
