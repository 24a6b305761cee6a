/* A stored checkpoint names jobs by number, so no release may change what a number means. */
#include "board/instance.h"
#include "support/shell.h"

static void expect_resumed(const char *sample, const char *flags, const char *count)
{
    expect(text_of("cat \"$SOURCE/tests/samples/%s\" > saved; "
                   "nqueens count %s --checkpoint saved",
                   sample, flags),
           0, count, "jobs came from saved");
}

TEST(unfinished_counts_of_release_1_go_on)
{
    expect_resumed("checkpoint-1-join.txt", "15", "2279184\n");
    expect_resumed("checkpoint-1-bitboard.txt", "14", "365596\n");
    expect_resumed("checkpoint-1-sat.txt", "10", "724\n");
    expect_resumed("checkpoint-1-givens.txt", "15 --block 8,8 --place 1,2",
                   "92457\n"); /* as mrv counts */
}

/* Even and odd boards are split in different ways. */
TEST(unfinished_counts_by_colours_go_on)
{
    expect_resumed("checkpoint-1-colour-16.txt", "16", "14772512\n");
    expect_resumed("checkpoint-1-colour-17.txt", "17", "95815104\n");
}

TEST(an_unfinished_count_under_a_rule_goes_on)
{
    expect_resumed("checkpoint-1-amazons.txt", "13 --piece amazon", "1876\n");
}

/* A new count would have other jobs, or another engine. The torus of 17 is from release 1.0.0. */
TEST(unfinished_counts_go_on_by_the_plan_that_began_them)
{
    skip_among_core_tests();
    expect_resumed("checkpoint-1-torus-17.txt", "17 --toroidal", "140692\n");
    expect_resumed("checkpoint-1-torus-19.txt", "19 --toroidal --place 2,3", "43184\n");
    expect_resumed("checkpoint-1-blocked.txt", "16 --block 5,7 --block 9,2", "12865557\n");
    expect_resumed("checkpoint-1-fewer.txt", "10 --queens 9", "56832\n");
}

TEST(a_checkpoint_of_version_1_goes_on_with_any_code_and_says_so)
{
    expect("cat \"$SOURCE/tests/samples/checkpoint-1-sat.txt\" > saved; nqueens count 10 "
           "--checkpoint saved "
           "--amo-command \"a=sh '$SOURCE/examples/split.sh'\"",
           0, "724\n", "taken on trust");
}

TEST(unfinished_counts_of_version_2_go_on_with_their_own_code)
{
    skip_among_core_tests();
    expect_resumed("checkpoint-2-sat.txt", "11", "2680\n");
    expect_resumed("checkpoint-2-sat-folded.txt", "12", "14200\n");
    expect_resumed("checkpoint-1-sat-amazons.txt", "13 --piece amazon", "1876\n");
    need_program("picosat");
    expect("cat \"$SOURCE/tests/samples/checkpoint-2-own-solver.txt\" > saved; echo 'exec picosat' "
           "> own; "
           "nqueens count 9 --checkpoint saved; echo $?; nqueens count 9 --checkpoint saved "
           "--solver-command 'sh own'",
           0, "2\n352\n", "jobs came from saved");
}

TEST(the_jobs_of_every_empty_board_keep_their_numbers)
{
    static const struct {
        const char *engine;
        int largest;
        uint64_t fingerprints;
    } stored[] = {
        {"join", 27, UINT64_C(17299925206192795732)},
        {"bitboard", 32, UINT64_C(9043286799827626079)},
        {"colour", 32, UINT64_C(14823639515896724128)},
        {"sat symmetry=none", 16, UINT64_C(1762907799476143198)}, /* as before folding */
        {"sat", 16, UINT64_C(15559850029336882867)},
    };
    for (size_t i = 0; i < NQ_LENGTH(stored); i++) {
        nq_context *context = context_with(text_of("engine=%s", stored[i].engine));
        uint64_t fingerprints = 0;
        for (int n = 1; n <= stored[i].largest; n++) {
            nq_instance board = {.n = n};
            nq_job_list *jobs = NULL;
            assert_ok(nq_job_list_new(context, &board, &jobs));
            fingerprints = 31 * fingerprints + nq_job_list_fingerprint(jobs);
            nq_job_list_free(jobs);
        }
        assert_int_equal(fingerprints, stored[i].fingerprints);
        nq_context_free(context);
    }
}

RUN_TESTS(T(unfinished_counts_go_on_by_the_plan_that_began_them),
          T(a_checkpoint_of_version_1_goes_on_with_any_code_and_says_so),
          T(unfinished_counts_of_version_2_go_on_with_their_own_code),
          T(unfinished_counts_of_release_1_go_on), T(unfinished_counts_by_colours_go_on),
          T(an_unfinished_count_under_a_rule_goes_on),
          T(the_jobs_of_every_empty_board_keep_their_numbers))
