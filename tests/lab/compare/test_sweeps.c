#include "support/results.h"
#include "support/shell.h"

#include <math.h>

#define MRV " --engine mrv" ONCE

/* A program that keeps the instances that it is given, in the file `seen`. */
#define SPY " --program 'spy=sh -c \"cat {instance} >> seen\"' "

TEST(there_are_samples_for_each_size_and_count)
{
    expect("nqueens compare 6,8 --generate blocked --count 2..6:4 --samples 2 --seed 7" MRV FIELD(
               "instance"),
           0,
           "6 blocked=2 #7\n6 blocked=2 #8\n6 blocked=6 #7\n6 blocked=6 #8\n"
           "8 blocked=2 #7\n8 blocked=2 #8\n8 blocked=6 #7\n8 blocked=6 #8\n",
           NULL);
    expect("nqueens compare 8 --generate completion --count 0,3 --samples 1 --block 1,1" MRV FIELD(
               "givens"),
           0, "1\n4\n", NULL);
}

TEST(a_sample_is_what_generate_writes_for_its_seed)
{
    expect("nqueens compare 8 --generate diagonals --count 9 --samples 3 --min-free 3" SPY MRV
           "wc -l; for seed in 0 1 2; do "
           "nqueens generate diagonals 8 --count 9 --min-free 3 --seed $seed; done | cmp - seen",
           0, "6\n", NULL);
}

/* Stored results know a sample only by its name, so these sums must never change. */
TEST(a_seed_gives_the_same_sample_in_every_release)
{
    expect("nqueens generate blocked 5 --count 10 --min-free 3 --seed 1 --format json | sed s/2/1/ "
           "| cksum; "
           "nqueens generate diagonals 8 --count 8 --min-free 4 --seed 1 --format json | sed "
           "s/2/1/ | cksum",
           0, "1501791433 184\n2513909537 233\n", NULL);
}

/* From the results that Gent, Jefferson and Nightingale published with CSPLib's problem 079: of
 * 1,000 instances with N=12 and four squares a line left free, so many have a solution. */
TEST(the_phase_transition_is_the_published_one)
{
    static const int published[][2] = {{6, 900}, {8, 562}, {10, 210}};
    const double samples = 150;
    for (size_t i = 0; i < NQ_LENGTH(published); i++) {
        const outcome *o = shell(text_of(
            "nqueens compare 12 --generate diagonals --count %d --samples %g --min-free 4" MRV
            "grep -c '\"verdict\":\"sat\"'",
            published[i][0], samples));
        double share = published[i][1] / 1000.0;
        double deviation = sqrt(share * (1 - share) * (1 / samples + 1 / 1000.0));
        assert_true(fabs(strtod(o->out, NULL) / samples - share) < 3 * deviation);
    }
}

TEST(a_file_is_run_with_each_number_of_its_diagonals)
{
    expect("nqueens generate diagonals 8 --count 9 -o d.param; "
           "cat d.param | nqueens compare - --diagonals 2..6:4,0" SPY MRV FIELD(
               "givens") " | uniq; "
                         "for d in 2 6 0; do nqueens show d.param --diagonals $d --format json; "
                         "done | cmp - seen",
           0, "2\n6\n0\n", NULL);
    expect("nqueens generate diagonals 8 --count 9 -o d.param; for list in 2 2,3; do "
           "nqueens compare d.param --diagonals $list" MRV "grep -c '\"sweep\":\"diagonals'; done",
           0, "0\n2\n", NULL);
    expect_error("nqueens generate diagonals 8 --count 9 -o d.param; "
                 "nqueens compare d.param --diagonals 8..10",
                 "the file lists 9 diagonals");
}

TEST(a_range_in_a_parameter_is_a_list)
{
    expect("nqueens compare 8 --amo commander:group=2..6:2,9,ladder" ONCE FIELD("amo") " | xargs",
           0, "commander:group=2 commander:group=4 commander:group=6 commander:group=9 ladder\n",
           NULL);
}

TEST(files_keep_the_folders_that_tell_them_apart)
{
    expect("mkdir -p a/in b/in c; nqueens show 4 --format json | tee a/in/x b/in/x c/x > c/y; "
           "nqueens compare a/in b/in c ./c/../c/x" MRV FIELD("instance") " | xargs",
           0, "a/in/x b/in/x c/x y\n", NULL);
}

TEST(a_sweep_can_grow)
{
    expect(
        "go() { nqueens compare 8 --generate blocked --engine mrv --seeds 1 -o r \"$@\" > out; }; "
        "go --count 5 --samples 2 && go --count 4..5 --samples 3 && wc -l < r",
        0, "6\n", "holds 2 of the 6");
    expect_error("go() { nqueens compare 8 --generate blocked --count 5 -o r \"$@\" > out; }; "
                 "go; go --min-free 2",
                 "another instance, '8 blocked=5 #0'");
}

/* With every time made the same, the reports can be compared byte by byte. */
TEST(joined_shards_give_the_report_of_one_run)
{
    expect(
        "go() { nqueens compare 5..7 --generate blocked --count 3,9 --samples 2 --seeds 2 --json "
        "\"$@\" | sed -E 's/(_seconds|peak_memory_bytes)\":[^,}]*/\\1\":1/g'; }; "
        "go > whole; for i in 1 2 3 4 5; do go --shard $i/5 --jobs 1 > part$i; done; "
        "cat part? | wc -l; wc -l < part5; for format in text csv; do "
        "nqueens report part5 part[1-4] --format $format | "
        "cmp - <(nqueens report whole --format $format); done",
        0, "72\n12\n", NULL);
}

TEST(a_shard_resumes_and_may_be_empty)
{
    expect("go() { nqueens compare 4..6 --seeds 1 --shard 2/2 -o r > out; }; go; go; wc -l < r", 0,
           "3\n", "holds 3 of the 3");
    expect("nqueens compare 4 --seeds 1 --shard 2/2", 0, "", "no runs to make");
    expect("nqueens compare 4 --seeds 1 --shard 1/2 -o 1 > out; "
           "nqueens compare 4 --seeds 1 --shard 2/2 -o 2; nqueens report 1 2 | cmp - out",
           0, "", NULL);
}

TEST(a_result_names_its_shard)
{
    expect("nqueens compare 4..6 --engine mrv --shard 2/3" ONCE FIELD("shard"), 0, "2/3\n", NULL);
    expect("nqueens compare 4..6 --engine mrv --shard 2/8" ONCE FIELD("shards_with_runs"), 0, "3\n",
           NULL);
    expect("nqueens compare 4 --shard 1/1" ONCE "grep -c shard", 1, "0\n", NULL);
    expect_error("nqueens compare 4 --shard 1/2" ONCE "sed 's|1/2|3/2|' | nqueens report -",
                 "\"shard\" is not like");
}

TEST(the_example_for_slurm_makes_its_share)
{
    expect(
        "SLURM_ARRAY_TASK_ID=7 SLURM_ARRAY_TASK_COUNT=100 sh \"$SOURCE/examples/shards.sh\" > out; "
        "wc -l < shard-7.jsonl",
        0, "22\n", NULL);
}

TEST(a_bad_sweep_is_refused_before_anything_runs)
{
    static const char *const cases[][2] = {
        {"8 --generate blocked", "needs --count"},
        {"8 --generate bloked --count 2", "did you mean 'blocked'"},
        {"8 --generate blocked --count 9..3", "is empty"},
        {"8 --generate blocked --count 3..x", "a range is like"},
        {"8 --generate blocked --count 0..99999999999", "too large"},
        {"8 --generate blocked --count 60..65", "room for only 64"},
        {"8 4 --generate blocked --count 1..17", "room for only 16"},
        {"8 --generate blocked --count 1..33 --min-free 4", "reached at most 32 squares"},
        {"12 --generate diagonals --count 1..30 --min-free 4", "lower --count or --min-free"},
        {"8 --generate blocked --count 1..50 --samples 9999", "limited to 100000"},
        {"8 --generate blocked --count 3 --samples 0", "--samples: expected"},
        {"8 --generate diagonals --count 3 --diagonals 2", "is for files"},
        {"/dev/null --generate blocked --count 3", "takes board sizes"},
        {"8 --count 3", "needs --generate"},
        {"8 --min-free 3", "needs --generate"},
        {"8 --diagonals 1..3", "needs a file"},
        {"8 --amo commander:group=5..2", "is empty"},
        {"8 --shard 0/2", "--shard takes"},
        {"8 --shard 3/2", "--shard takes"},
        {"8 --shard 2", "--shard takes"},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        expect_error(
            text_of("nqueens compare %s -o r; status=$?; [ ! -e r ] && exit $status", cases[i][0]),
            cases[i][1]);
}

RUN_TESTS(T(there_are_samples_for_each_size_and_count),
          T(a_sample_is_what_generate_writes_for_its_seed),
          T(a_seed_gives_the_same_sample_in_every_release),
          T(the_phase_transition_is_the_published_one),
          T(a_file_is_run_with_each_number_of_its_diagonals), T(a_range_in_a_parameter_is_a_list),
          T(files_keep_the_folders_that_tell_them_apart), T(a_sweep_can_grow),
          T(joined_shards_give_the_report_of_one_run), T(a_shard_resumes_and_may_be_empty),
          T(a_result_names_its_shard), T(the_example_for_slurm_makes_its_share),
          T(a_bad_sweep_is_refused_before_anything_runs))
