#include "support/results.h"
#include "support/shell.h"

#define RUNS "sed -E 's/.*\"n\":([0-9]+),\"engine\":\"([a-z]+)\".*\"seed\":([0-9]+).*/\\1 \\2 \\3/'"

TEST(with_no_flags_it_compares_sat_with_backtracking)
{
    const outcome *o = shell("env -i \"$(command -v nqueens)\" compare 3..5 | tr -s ' '");
    assert_int_equal(o->status, 0);
    assert_contains(o->out, "N Solvable sat backtrack mrv Fastest\n");
    assert_contains(o->out, "\n3 no ");
    assert_contains(o->out, "All 45 runs finished, and no answers disagree.");
    expect("nqueens compare 4 --details | tr '\\n' ' ' | grep -o '1 thread and no cross-check. SAT "
           "solves the "
           "whole formula, with no widening'| wc -l",
           0, "1\n", NULL);
}

TEST(counts_are_the_published_ones)
{
    expect("nqueens compare 2..8:2 --task count" ONCE FIELD("count") " | uniq -c | xargs", 0,
           "3 0 3 2 3 4 3 92\n", NULL);
    expect("nqueens compare 8 --task count --fundamental" ONCE FIELD("count") " | uniq", 0, "12\n",
           NULL);
    expect("nqueens compare 7 --task count --toroidal" ONCE FIELD("count") " | uniq", 0, "28\n",
           NULL);
}

TEST(lists_multiply_and_only_sat_has_encodings)
{
    expect("nqueens compare 5 5 6 --engine sat,mrv --amo ladder,bitwise --amo ladder "
           "--numbering rows,shuffled --seeds 2 --seed 7 -o r --report r.csv > /dev/null; "
           "wc -l < r; grep ^5 r.csv | cut -d, -f3; cat r | " FIELD("seed") " | uniq",
           0,
           "20\nsat ladder rows\nsat ladder shuffled\nsat bitwise rows\nsat bitwise shuffled\nmrv\n"
           "7\n8\n",
           NULL);
    expect("own=\"split=sh '$SOURCE/examples/split.sh'\"; "
           "nqueens compare 6 --amo all --amo-command \"$own\" --set audit=off" ONCE FIELD(
               "amo") " | cmp - <(nqueens amo list --amo-command \"$own\" | cut -d' ' -f1)",
           0, "", NULL);
}

/* Pairwise: 2n clauses for rows and columns, and one for each of the n(n-1)(5n-1)/3 attacks. */
TEST(the_formula_is_the_whole_one_unless_widening_is_asked_for)
{
    expect("nqueens compare 100 --amo pairwise --timeout 100" ONCE FIELD("clauses"), 0, "1646900\n",
           NULL);
    expect("nqueens compare 9 --amo pairwise --task count" ONCE FIELD("clauses"), 0, "1074\n",
           NULL);
    expect("nqueens compare 100 --amo pairwise --set widen=on --seeds 1 --details -o r | tr '\\n' "
           "' ' | "
           "grep -c 'a random part of the board'; (( $(cat r | " FIELD("clauses") ") < 1646900 ))",
           0, "1\n", NULL);
}

TEST(a_result_has_all_that_was_measured)
{
    expect("nqueens compare 8 --engine sat" ONCE "grep -o '\"[a-z_]*\":' | tr -d '\":' | xargs", 0,
           "schema task instance instance_hash n givens engine options amo model numbering "
           "symmetry solver "
           "widen split position timeout_seconds memory_limit_bytes threads version picosat "
           "solver_version cpu "
           "jobs seed "
           "status verdict wall_seconds encode_seconds solve_seconds cpu_seconds "
           "encode_cpu_seconds solve_cpu_seconds peak_memory_bytes variables clauses decisions "
           "propagations conflicts tuned restarts cubes replay\n",
           NULL);
}

static void expect_status(const char *arguments, const char *status)
{
    expect(text_of("nqueens compare %s" ONCE "%s | xargs", arguments, FIELD("status")), 0,
           text_of("%s\n", status), NULL);
}

TEST(what_goes_wrong_in_a_run_is_a_row)
{
    expect_status("70 4 --engine backtrack --timeout 0.5", "timeout solved");
    expect_status("400 4 --engine sat --memory 30M", "memory solved");
    expect_status("4 --solver-command 'sh -c \"kill -SEGV $$\"' --solver picosat",
                  "solved crashed");
    expect_status("4 --solver-command false --solver-command 'echo s UNKNOWN'", "failed gave-up");
    expect_status("4 --solver-command 'sleep 60' --timeout 0.1", "timeout");
    expect_status("4 --engine bitboard,mrv", "unsupported solved");
}

/* The solver's parent is the run. */
TEST(a_run_that_dies_or_freezes_is_a_row)
{
    expect(
        "export TMPDIR=$PWD; nqueens compare 4 5 --solver-command 'sh -c \"kill -KILL $PPID\"'" ONCE
            FIELD("note"),
        0, "ended by a signal (Killed)\nended by a signal (Killed)\n", NULL);
    expect("export TMPDIR=$PWD; nqueens compare 4 --timeout 0.3 "
           "--solver-command 'sh -c \"kill -STOP $PPID\"'" ONCE FIELD("status"),
           0, "timeout\n", NULL);
}

TEST(every_engine_answers_rightly_or_says_that_it_cannot)
{
    expect("nqueens compare 3 8 --engine all --timeout 0.1 --seeds 1 > /dev/null && "
           "nqueens compare 6 --block 1,2 --engine all --task count" ONCE
           "grep -v '\"unsupported\".*\"note\"\\|no weighting' | " FIELD("count") " | uniq",
           0, "3\n", NULL);
    expect("nqueens compare 3 --engine local --timeout 0.1" ONCE FIELD("verdict"), 0, "unknown\n",
           NULL);
    expect_status("8 --block 1,1 --engine construct,local", "unsupported solved");
    expect("nqueens compare 8 --task count --engine join,backtrack --set kernel=portable" ONCE
           "grep -c portable",
           0, "1\n", NULL);
    expect_error("nqueens compare 8 --engine bitboard", "only counts");
}

TEST(a_disagreement_is_shouted)
{
    expect("nqueens compare 3 4 -q --engine sat,mrv --solver-command 'echo s UNSATISFIABLE' -o r "
           "--report r.md > out; echo $?; grep -c 'DISPUTED\\|no winner' out r.md; "
           "nqueens report r > /dev/null",
           4, "4\nout:2\nr.md:2\n",
           "nqueens: DISAGREEMENT on N=4: sat finds no solution; mrv finds a solution.\n");
    expect("nqueens compare 6 --task count --engine sat,bitboard --seeds 1 "
           "--solver-command 'echo s UNSATISFIABLE'",
           4, NULL, "sat counts 0; bitboard counts 4");
    expect("nqueens compare 4 --seeds 1 --amo none --amo-command none=true --set audit=off", 4,
           NULL, "sat gave a wrong answer");
    expect_error("nqueens compare 4 --amo-command none=true", "the encoding 'none' is wrong");
}

TEST(an_own_encoding_is_asked_for_its_clauses_outside_the_runs)
{
    expect("echo 'echo $1 >> calls; exec nqueens amo encode ladder $1' > e.sh; "
           "nqueens compare 7 --amo-command 'e=sh e.sh' --set audit=off --seeds 2 --json | " FIELD(
               "amo") " | xargs; sort -n calls | xargs",
           0, "auto e auto e\n2 3 4 5 6 7 8 13 16 31 64\n", NULL);
}

/* The solver kills the comparison at its fourth call, and otherwise gives up. */
#define KILLER(signal)                                                                             \
    "export TMPDIR=$PWD; echo 'echo >> calls; echo s UNKNOWN; [ $(wc -l < calls) != 4 ] || "       \
    "{ kill -" signal " $(cat pid); sleep 60; }' > s.sh; "                                         \
    "go() { (echo $BASHPID > pid; exec nqueens compare 4..6 --engine sat,mrv --seeds 3 -o r "      \
    "--solver-command 'sh s.sh' > out); }; go; echo $?; wc -l < r; "
#define RESUMED                                                                                    \
    "head -n 5 r > kept; go; head -n 5 r | cmp - kept; wc -l < r; cat r | " RUNS " | sort -u | "   \
    "wc -l; wc -l < calls; cp r whole; go; cmp r whole && nqueens report r | cmp - out"

TEST(a_killed_comparison_resumes_with_no_row_lost_or_doubled)
{
    expect(KILLER("KILL") RESUMED, 0, "137\n6\n18\n18\n10\n", "r already holds 6 of the 18 runs");
    expect(KILLER("KILL") "truncate -s -40 r; " RESUMED, 0, "137\n6\n18\n18\n10\n", "holds 5 of");
    expect(KILLER("KILL") "truncate -s -1 r; " RESUMED, 0, "137\n6\n18\n18\n10\n", "holds 6 of");
    expect(KILLER("TERM") RESUMED, 0, "143\n6\n18\n18\n10\n",
           "interrupted after 6 of 18 runs; the same command goes on");
}

TEST(several_jobs_do_each_run_once_and_a_comparison_can_grow)
{
    expect("nqueens compare 4..6 --seeds 2 --jobs 3 -o r > /dev/null && "
           "nqueens compare 4..7 --seeds 3 --jobs 4 --details -o r | tr '\\n' ' ' | grep -c 'up to "
           "4 ran'; "
           "wc -l < r; cat r | " RUNS " | sort -u | wc -l",
           0, "1\n36\n36\n", "holds 18 of the 36");
}

static void expect_spared(const char *make_file, const char *arguments, const char *message)
{
    expect_error(text_of("%s; cp r old; nqueens compare %s -o r; status=$?; "
                         "cmp r old && exit $status",
                         make_file, arguments),
                 message);
}

TEST(a_file_from_other_settings_is_never_touched)
{
    const char *results = "nqueens compare 4 5 --seeds 2 --json > r; "
                          "printf '{\"schema\":1,\"ta' >> r";
    expect_spared(results, "4 5 --timeout 3", "other settings (timeout 10 s)");
    expect_spared(results, "4 5 --engine all --amo ladder", "(amo auto)");
    expect_spared(results, "4 5 --engine sat,backtrack", "(engine mrv)");
    expect_spared(results, "4 5 --seeds 1", "(seed 1)");
    expect_spared(results, "4 5 --toroidal", "(another instance, '4')");
    expect_spared(results, "4 5 --task count", "the task 'solve'");
    expect_spared("nqueens show 4 --format json > i; nqueens compare i --json > r; "
                  "nqueens show 4 --block 1,1 --format json > i",
                  "i", "('i', before it was changed)");
    expect_spared("printf 'my notes' > r", "4", "not a plain results file");
    expect_spared("printf '{\"notes\": 1' > r", "4", "r:1: this is not a result");
    expect_spared("echo '{\"schema\":2}' > r", "4", "use a newer nqueens");
}

TEST(two_comparisons_cannot_share_a_file)
{
    expect("echo 'nqueens compare 4 -o r 2> refusal; echo s UNKNOWN' > s.sh; "
           "nqueens compare 4 --seeds 1 --solver-command 'sh s.sh' -o r > /dev/null; cat refusal",
           0, "nqueens: another comparison is writing to r\n", NULL);
}

TEST(a_folder_stands_for_its_files)
{
    expect("mkdir -p d/inner; for n in 10 9; do nqueens show $n --format json > d/b$n; done; "
           "nqueens compare d --engine mrv" ONCE FIELD("instance") " | xargs",
           0, "b9 b10\n", NULL);
}

TEST(mistakes_are_refused_before_any_run)
{
    static const char *const cases[][2] = {
        {"12..4", "is empty"},
        {"4..", "a range is like"},
        {"4..8:0", "a range is like"},
        {"0..4", "from 1"},
        {"1..99999999", "limited to 100000 numbers"},
        {"4..9 --seeds 2000000", "limited to 2000000"},
        {"8 --amo ladder,lader", "did you mean 'ladder'"},
        {"8 --engine sat,", "--engine"},
        {"8 --engine mrv --amo ladder", "is for the engine sat"},
        {"8 --task cuont", "did you mean 'count'"},
        {"8 --seeds 0", "--seeds: expected"},
        {"8 --timeout 0", "--timeout: expected a time"},
        {"8 --timeout none", "--timeout takes"},
        {"8 --json --rows n", "--rows"},
        {"8 --report r.pdf", "cannot tell the format"},
        {"8 --report nowhere/r.html", "cannot write"},
        {"8 -o r.html", "did you mean --report"},
        {"8 -o plot.png", "--report plot.svg"},
        {"8 -o Figure.PDF", "--report plot.svg"},
        {"8 -o r.jsonl.bz2", "compress"},
        {"8 -o r.jsonl.gz", "cannot compress"},
        {"8 --plot time", "--plot is for"},
        {"8 -o /dev/full", "cannot write /dev/full"},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        expect_error(text_of("nqueens compare %s", cases[i][0]), cases[i][1]);
}

RUN_TESTS(T(with_no_flags_it_compares_sat_with_backtracking), T(counts_are_the_published_ones),
          T(lists_multiply_and_only_sat_has_encodings),
          T(the_formula_is_the_whole_one_unless_widening_is_asked_for),
          T(a_result_has_all_that_was_measured), T(what_goes_wrong_in_a_run_is_a_row),
          T(a_run_that_dies_or_freezes_is_a_row),
          T(every_engine_answers_rightly_or_says_that_it_cannot), T(a_disagreement_is_shouted),
          T(an_own_encoding_is_asked_for_its_clauses_outside_the_runs),
          T(a_killed_comparison_resumes_with_no_row_lost_or_doubled),
          T(several_jobs_do_each_run_once_and_a_comparison_can_grow),
          T(a_file_from_other_settings_is_never_touched), T(two_comparisons_cannot_share_a_file),
          T(a_folder_stands_for_its_files), T(mistakes_are_refused_before_any_run))
