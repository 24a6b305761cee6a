/* What solvers report, and what reaches them. recorded/ has each solver's output for the formula of
 * `nqueens encode 10 --toroidal`, and CaDiCaL's for two contradictory unit clauses. */
#include "support/shell.h"

#define SOLVE "nqueens solve --engine sat --no-cross-check --stats "
#define STATISTICS(names) " 2>&1 > /dev/null | grep -E '^(" names ") ' | xargs; true"
#define EFFORT STATISTICS("solver_version|conflicts|decisions|propagations")
#define HELP STATISTICS("tuned|restarts|widened|cubes")

/* Puts a script on the PATH under a solver's name. */
static const char *with_fake(const char *program, const char *script, const char *command)
{
    return text_of("mkdir bin; cat > bin/%s <<'END'\n#!/bin/sh\n%s\nEND\nchmod +x bin/*; "
                   "PATH=$PWD/bin:$PATH; %s",
                   program, script, command);
}

TEST(each_solver_has_the_figures_of_its_recorded_output)
{
    const char *cases[][4] = {
        {"cadical", "cadical", "cadical",
         "solver_version sc2021 decisions 2074 propagations 35434 conflicts 1726\n"},
        {"cadical", "cadical", "cadical-no-search",
         "solver_version sc2021 decisions 0 propagations 1 conflicts 0\n"},
        {"kissat", "kissat", "kissat",
         "solver_version 4.0.4 decisions 2820 propagations 94791 conflicts 1882\n"},
        {"minisat", "minisat", "minisat", "decisions 2214 propagations 40176 conflicts 1761\n"},
        {"cryptominisat", "cryptominisat5", "cryptominisat5",
         "solver_version 5.11.4 decisions 2152 propagations 39000 conflicts 1661\n"},
        {"clasp", "clasp", "clasp", "solver_version 3.3.5 decisions 1530 conflicts 1498\n"},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++) {
        const char *script = text_of("case $2 in *.out) echo UNSAT > \"$2\"; esac; "
                                     "cat \"$SOURCE/tests/logic/sat/recorded/%s.out\"",
                                     cases[i][2]);
        expect(with_fake(cases[i][1], script, text_of(SOLVE "3 --solver %s" EFFORT, cases[i][0])),
               0, cases[i][3], NULL);
    }
}

TEST(the_built_in_picosat_has_the_figures_of_the_program)
{
    const char *recorded = "solver_version 965 decisions 2064 propagations 55270 conflicts 1662\n";
    expect(SOLVE "3 --solver-command \"cat '$SOURCE/tests/logic/sat/recorded/picosat.out'\"" EFFORT,
           0, recorded, NULL);
    if (strcmp(nq_solver_version(), "965") != 0)
        skip_for_lack_of("PicoSAT 965");
    expect(SOLVE "10 --toroidal --textbook" EFFORT, 0, recorded, NULL);
}

TEST(what_a_solver_does_not_report_is_absent_and_not_zero)
{
    expect(SOLVE "3 --solver-command 'echo s UNSATISFIABLE'" EFFORT, 0, "\n", NULL);
    expect(with_fake("kissat", "echo c conflicts: 2.5 per second; echo s UNSATISFIABLE",
                     SOLVE "3 --solver kissat" EFFORT),
           0, "\n", NULL);
}

TEST(the_effort_of_a_count_is_that_of_all_its_questions)
{
    need_program("picosat");
    expect(with_fake("kissat", "echo c conflicts: 7; exec picosat",
                     "nqueens count 6 --solver kissat --stats" STATISTICS("conflicts")),
           0, "conflicts 35\n", NULL);
}

TEST(the_seed_reaches_each_solver)
{
    const char *cases[][3] = {{"cadical", "cadical", "--seed=7\n"},
                              {"kissat", "kissat", "--seed=7\n"},
                              {"minisat", "minisat", "-rnd-seed=7\n"},
                              {"cryptominisat", "cryptominisat5", "--random 7\n"},
                              {"clasp", "clasp", "--seed=7\n"}};
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        expect(with_fake(cases[i][1], "echo \" $*\" > words",
                         text_of(SOLVE "3 --seed 7 --solver %s; grep -oE -- '-[-a-z]+[= ]7$' words",
                                 cases[i][0])),
               0, cases[i][2], NULL);
    expect("for s in 0 18446744073709551615; do " SOLVE "3 --seed $s "
           "--solver-command 'sh -c \"echo {seed} >> seeds\"'; done; cat seeds",
           0, "0\n18446744073709551615\n", NULL);
}

/* It gives up on its first three formulas, if it has a limit. */
#define STALLING                                                                                   \
    "tee formula | cksum >> sums; echo \"$*\" | sed -E 's/--seed=[0-9]+ ?//' >> limits\n"          \
    "case \"$*\" in *-c*) [ $(wc -l < sums) -le 3 ] && exec echo s UNKNOWN; esac\n"                \
    "exec picosat formula"

TEST(on_request_a_solver_that_stalls_is_restarted_on_another_formula)
{
    need_program("picosat");
    expect(with_fake("kissat", STALLING,
                     SOLVE "8 --solver kissat --set restart=on" HELP "; sort -u sums | wc -l; "
                           "cat limits"),
           0,
           "tuned 0 restarts 3 cubes 0 widened 0\n4\n"
           "--conflicts=2000\n--conflicts=2000\n--conflicts=2000\n--conflicts=4000\n",
           NULL);
    expect(with_fake("cadical", STALLING,
                     SOLVE "100 --solver cadical --set widen=on" HELP "; head -n 1 limits"),
           0, "tuned 0 restarts 3 cubes 0 widened 1\n-c 2000\n", NULL);
}

TEST(unasked_another_solver_runs_once_on_the_whole_formula)
{
    need_program("picosat");
    expect(with_fake("kissat", STALLING, SOLVE "30 --solver kissat" HELP "; cat limits"), 0,
           "tuned 0 restarts 0 cubes 0 widened 0\n\n", NULL);
}

TEST(restarts_lose_no_verdict)
{
    skip_among_core_tests();
    need_program("cadical");
    expect("nqueens 120 --solver cadical --set widen=on --set restart=on | nqueens check", 0,
           "board 1: valid\n", NULL);
    expect("nqueens 12 --toroidal --implied none --solver cadical --set restart=on --stats 2> log; "
           "echo $?; grep -cE '^restarts +[1-9]' log",
           0, "1\n1\n", NULL);
}

TEST(a_result_says_what_help_picosat_had)
{
    expect(SOLVE "200" STATISTICS("tuned|widened"), 0, "tuned 1 widened 1\n", NULL);
    expect(SOLVE "20 --textbook" HELP, 0, "tuned 0 restarts 0 cubes 0 widened 0\n", NULL);
    expect("nqueens count 11 --engine sat --stats" HELP, 0,
           "tuned 1 restarts 0 cubes 40 widened 0\n", NULL);
    expect("nqueens count 9 --set split=off --stats" STATISTICS("cubes"), 0, "cubes 0\n", NULL);
}

static void assert_version(const char *options, const char *expected)
{
    nq_context *context = context_with(options);
    const char *version = NULL;
    assert_ok(nq_chosen_solver_version(context, &version));
    assert_string_equal(version, expected);
    nq_context_free(context);
}

TEST(the_version_is_known_before_a_run)
{
    assert_version("", nq_solver_version());
    assert_version("solver-command=no-such-solver", "");
    need_program("cadical");
    assert_version("solver=cadical", text_of("%s", shell("cadical --version | tr -d '\\n'")->out));
    need_program("minisat");
    assert_version("solver=minisat", /* gzip ends a file with its CRC-32, and then its size. */
                   text_of("crc32-%s", shell("gzip < $(command -v minisat) | tail -c 8 | "
                                             "od -An -tx1 -N4 | awk '{ printf $4 $3 $2 $1 }'")
                                           ->out));
}

RUN_TESTS(T(each_solver_has_the_figures_of_its_recorded_output),
          T(the_built_in_picosat_has_the_figures_of_the_program),
          T(what_a_solver_does_not_report_is_absent_and_not_zero),
          T(the_effort_of_a_count_is_that_of_all_its_questions), T(the_seed_reaches_each_solver),
          T(on_request_a_solver_that_stalls_is_restarted_on_another_formula),
          T(unasked_another_solver_runs_once_on_the_whole_formula), T(restarts_lose_no_verdict),
          T(a_result_says_what_help_picosat_had), T(the_version_is_known_before_a_run))
