/* What a result says of the solver, and which files a comparison goes on from. */
#include "support/results.h"
#include "support/shell.h"

#include <nqueens/nqueens.h>

TEST(a_fault_of_the_machine_stops_the_comparison_and_is_tried_again)
{
    static const char *const faults[][2] = {
        {"ulimit -f 8", "File too large"},
        {"export TMPDIR=$PWD/nowhere", "temporary file"},
    };
    for (size_t i = 0; i < NQ_LENGTH(faults); i++) {
        const outcome *o = shell(text_of(
            "go() { nqueens compare 30 --solver picosat --solver-command 'echo s UNKNOWN' "
            "--seeds 1 -o r > /dev/null; }; (%s; go); echo $?; cat r | %s; go; cat r | %s | xargs",
            faults[i][0], FIELD("status"), FIELD("status")));
        assert_string_equal(o->out, "2\nsolved\nsolved gave-up\n");
        assert_contains(o->err, faults[i][1]);
        assert_contains(o->err, "the same command goes on from r");
    }
}

TEST(a_program_that_cannot_write_is_not_blamed)
{
    static const char *const flags[] = {"--program p=", "--encoder e=", "--solver-command "};
    for (size_t i = 0; i < NQ_LENGTH(flags); i++)
        expect(text_of("ulimit -f 8; nqueens compare 4 --engine sat --seeds 1 -o r "
                       "%s'sh -c \"head -c 20000 /dev/zero > big\"'; echo $?; "
                       "grep -c 'failed\\|crashed' r",
                       flags[i]),
               1, "2\n0\n", "could not write a file");
    expect("ulimit -f 8; nqueens compare 20 --seeds 1 -o r2 "
           "--encoder 'e=sh -c \"nqueens encode {n} > {out}\"'; echo $?; grep -c failed r2",
           1, "2\n0\n", "could not write a file");
}

TEST(memory_that_the_machine_lacks_is_no_result)
{
#ifdef NQ_SANITIZED
    skip_for_lack_of("a build without sanitizers");
#endif
    expect("ulimit -d 40000; nqueens compare 300 --engine sat --amo sequential --memory 4G -o r; "
           "echo $?; wc -l < r",
           0, "2\n0\n", "of --memory are to be had here");
}

TEST(a_limit_on_processor_time_is_no_result)
{
    skip_among_core_tests();
    expect(
        "ulimit -t 1; nqueens compare 70 --engine backtrack --timeout 100 -o r; echo $?; wc -l < r",
        0, "2\n0\n", "the limit of 1 s of processor time");
}

TEST(a_solver_is_not_charged_with_the_instances_of_others)
{
    const outcome *o =
        shell("nqueens generate blocked 2000 --count 400000 -o big.json; "
              "nqueens compare 6 big.json --solver-command 'sh -c \"sleep 0.1; echo s UNKNOWN\"' "
              "--shard 1/2" ONCE FIELD("peak_memory_bytes"));
    assert_in_range(strtoll(o->out, NULL, 10), 100000, 4000000);
}

/* A solver of that name, which prints what CaDiCaL does. */
#define CADICAL(version)                                                                           \
    "mkdir -p bin; PATH=$PWD/bin:$PATH; printf '#!/bin/sh\\n[ $1 = --version ] && echo " version   \
    " && exit\\ncat > /dev/null; echo s UNSATISFIABLE; echo c conflicts: 17 0.5 per second\\n' "   \
    "> bin/cadical; chmod +x bin/cadical; "

TEST(a_solver_has_its_version_and_its_effort_recorded)
{
    expect(CADICAL("1.2.3") "nqueens compare 3 --solver cadical,picosat --seeds 1 --json > r; "
                            "cat r | " FIELD("solver_version") "; cat r | " FIELD(
                                "tuned") "; "
                                         "head -n 1 r | " FIELD("conflicts"),
           0, text_of("1.2.3\n%s\n0\n1\n17\n", nq_solver_version()), NULL);
    expect("nqueens compare 8 --textbook" ONCE FIELD("tuned"), 0, "0\n", NULL);
}

TEST(resuming_with_another_version_of_the_solver_is_refused)
{
    expect_error("go() { nqueens compare 3 --solver cadical -o r \"$@\" > out; }; " CADICAL(
                     "1.2.3") "go --seeds 1; " CADICAL("2.0") "go --seeds 2",
                 "another version of the solver: 1.2.3, and here it is 2.0");
}

TEST(a_library_is_one_more_solver)
{
    need_ipasir_library();
    const outcome *o =
        shell("nqueens compare 6 --task count --solver picosat --solver-library "
              "'" NQ_IPASIR_LIBRARY "' --seeds 1 --json | tee r | tail -n 1; wc -l < r");
    assert_contains(o->out, "\"solver_version\":\"cadical");
    assert_contains(o->out, "\"count\":\"4\"");
    assert_contains(o->out, "}\n2\n");
    expect_error("echo text > no.so; nqueens compare 6 --solver-library ./no.so", "no.so");
}

/* The results of `compare 6 --engine sat,mrv --seeds 1 --memory 1G` by release 1.0.0, with its
 * version and processor to be filled in. */
#define OLD_LINE(configuration)                                                                    \
    "{\"schema\":1,\"task\":\"solve\",\"instance\":\"6\",\"instance_hash\":\"30fb1e7f30672ce2\","  \
    "\"n\":6," configuration ",\"timeout_seconds\":10.0,\"memory_limit_bytes\":1073741824,"        \
    "\"threads\":1,\"version\":\"VERSION\",\"picosat\":\"PICOSAT\",\"cpu\":\"CPU\",\"jobs\":1,"    \
    "\"seed\":0,\"status\":\"solved\",\"verdict\":\"sat\",\"wall_seconds\":0.001}\n"
#define OLD_SAT                                                                                    \
    "\"engine\":\"sat\",\"options\":{\"amo\":\"auto\",\"model\":\"direct\",\"numbering\":"         \
    "\"shuffled\",\"symmetry\":\"none\",\"solver\":\"picosat\",\"widen\":\"off\",\"split\":"       \
    "\"off\"}"

static const char *resume_from(const char *release, const char *afterwards)
{
    return text_of(
        "cpu=$(nqueens compare 1 --engine mrv" ONCE "%s); "
        "printf %%s '%s' | sed \"s|VERSION|%s|; s|PICOSAT|%s|; s|CPU|$cpu|\" | tee old > r; "
        "go() { nqueens compare 6 --engine sat,mrv --seeds 2 --memory 1G -o r > out; }; %s",
        "sed -E 's/.*\"cpu\":\"([^\"]*).*/\\1/'",
        OLD_LINE(OLD_SAT) OLD_LINE("\"engine\":\"mrv\",\"options\":{}"), release,
        nq_solver_version(), afterwards);
}

TEST(results_of_the_first_release_are_resumed)
{
    expect(resume_from("1.0.0", "go && go && head -n 2 r | cmp - old && wc -l < r && "
                                "nqueens report r | cmp - out && grep -c '2 configurations' out"),
           0, "4\n1\n", "holds 2 of the 4");
}

TEST(a_report_names_both_releases_of_a_resumed_comparison)
{
    expect(resume_from("1.0", "go && go && nqueens report r --details | tr '\\n' ' ' | "
                              "grep -o 'nqueens 1.0 and [0-9.]*'"),
           0, text_of("nqueens 1.0 and %s\n", nq_version()), "was begun by nqueens 1.0,");
    expect_error(resume_from("1.99.0", "go"), "(version 1.99.0)");
    expect_error(resume_from("0.9.0", "go"), "(version 0.9.0)");
}

/* As release 1.1.0 stored them. */
TEST(an_instance_keeps_its_hash)
{
    static const char *const cases[][2] = {
        {"6", "30fb1e7f30672ce2\n"},
        {"6 --toroidal --place 2,3 --place 1,1 --block 4,4", "e4c16b139b5db426\n"},
        {"6 --piece amazon --queens 4", "0e38834a7655f0ba\n"},
        {"6 --queens min --dominating", "bbc79c301f9d51dc\n"},
        {"6 --fundamental", "284f2b9e6867b669\n"},
        {"<(printf 'AABB\\nAABB\\nCCDD\\nCCDD\\n')", "390ea031fe192910\n"},
        {"<(nqueens generate diagonals 6 --count 3)", "fc3fd280ae730be1\n"},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        expect(text_of("nqueens compare %s --engine sat" ONCE "%s", cases[i][0],
                       FIELD("instance_hash")),
               0, cases[i][1], NULL);
}

TEST(any_line_ends_are_ordinary)
{
    static const char *const changes[] = {"tr '\\n' '\\r'", "sed 's/$/\\r/'"};
    for (size_t i = 0; i < NQ_LENGTH(changes); i++)
        expect(text_of("nqueens compare 4 5 --seeds 1 --json > plain; %s < plain > r; "
                       "nqueens report r | cmp - <(nqueens report plain) && "
                       "nqueens compare 4..6 --seeds 1 -o r > out && nqueens report r | cmp - out",
                       changes[i]),
               0, "", "holds 6 of the 9");
}

RUN_TESTS(T(a_fault_of_the_machine_stops_the_comparison_and_is_tried_again),
          T(a_program_that_cannot_write_is_not_blamed),
          T(memory_that_the_machine_lacks_is_no_result), T(a_limit_on_processor_time_is_no_result),
          T(a_solver_is_not_charged_with_the_instances_of_others),
          T(a_solver_has_its_version_and_its_effort_recorded),
          T(resuming_with_another_version_of_the_solver_is_refused),
          T(a_library_is_one_more_solver), T(results_of_the_first_release_are_resumed),
          T(a_report_names_both_releases_of_a_resumed_comparison), T(an_instance_keeps_its_hash),
          T(any_line_ends_are_ordinary))
