/* A user's encoder or preprocessor works with the numbering of the rows, and any other comes after.
 */
#include "support/shell.h"

/* It forbids row 1, column 2 and row 3, column 1, by the numbers that `encode` gives them. */
#define FORBIDDER "echo 'grep -v ^p; echo -2 0; echo -$((2 * $1 + 1)) 0' > p.sh; "
#define PREPROCESS " --preprocess 'p=sh p.sh {n}'"
#define CLAUSES " | grep -v ^c"

static const char *const numberings[] = {"", "--numbering rows", "--numbering compact",
                                         "--numbering shuffled --seed 5", "--scramble"};

TEST(clauses_that_a_preprocessor_adds_mean_the_same_under_every_numbering)
{
    for (size_t i = 0; i < NQ_LENGTH(numberings); i++)
        expect(text_of(FORBIDDER "nqueens solve 8 --all --format list --block 1,1 --block 2,5 "
                                 "--no-cross-check %s" PREPROCESS
                                 " | cmp - <(nqueens solve 8 --all --format list --block 1,1 "
                                 "--block 2,5 --block 1,2 --block 3,1)",
                       numberings[i]),
               0, "", NULL);
}

TEST(every_command_shows_a_preprocessor_the_same_formula)
{
    static const char *const commands[] = {"solve", "count", "compare --seeds 2",
                                           "compare --task count --seeds 1 --numbering all"};
    for (size_t i = 0; i < NQ_LENGTH(commands); i++)
        expect(text_of("nqueens %s 6 --place 1,2 --amo ladder --preprocess 'p=tee seen' > out; "
                       "nqueens encode 6 --place 1,2 --amo ladder" CLAUSES " | cmp - seen",
                       commands[i]),
               0, "", NULL);
}

TEST(the_shuffling_comes_after_a_users_program)
{
    static const char *const stages[] = {"--amo pairwise --preprocess p=cat",
                                         "--encoder 'e=nqueens encode {n} --amo pairwise'"};
    for (size_t i = 0; i < NQ_LENGTH(stages); i++)
        expect(text_of("nqueens solve 7 --seed 3 %s --solver-command 'sh -c \"cat > got; "
                       "echo s UNKNOWN\"'; "
                       "nqueens encode 7 --amo pairwise" CLAUSES
                       " | cmp -s - got || echo shuffled; "
                       "nqueens encode 7 --seed 3 --numbering shuffled %s" CLAUSES " | cmp - got",
                       stages[i], stages[i]),
               0, "shuffled\n", NULL);
}

TEST(a_formula_that_was_numbered_afterwards_decodes)
{
    static const char *const flags[] = {"--preprocess p=cat", "--preprocess p=cat --model log",
                                        "--preprocess p=cat --model order --scramble",
                                        "--encoder 'e=nqueens encode {instance}'"};
    for (size_t i = 0; i < NQ_LENGTH(flags); i++)
        expect(text_of("for numbering in compact shuffled; do nqueens encode 6 --place 2,4 "
                       "--numbering $numbering %s -o f; solve_with picosat f | "
                       "nqueens decode f --format list; done",
                       flags[i]),
               0, "2 4 6 1 3 5\n2 4 6 1 3 5\n", NULL);
}

RUN_TESTS(T(clauses_that_a_preprocessor_adds_mean_the_same_under_every_numbering),
          T(every_command_shows_a_preprocessor_the_same_formula),
          T(the_shuffling_comes_after_a_users_program),
          T(a_formula_that_was_numbered_afterwards_decodes))
