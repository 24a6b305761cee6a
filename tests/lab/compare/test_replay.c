/* `replay` holds the flags with which `encode` writes the formula that the solver got. */
#include "support/results.h"
#include "support/shell.h"

/* A solver that keeps its formulas as got-0, got-1, ..., and then `replay OPERAND`, which compares
 * each with what the result on the same line says. */
#define SET_UP                                                                                     \
    "echo 'cat > got-$(ls | grep -c ^got-); echo s UNKNOWN' > s.sh; "                              \
    "echo 'exec nqueens amo encode ladder $1' > amo.sh; "                                          \
    "replay() { k=0; sed -E 's/.*\"replay\":\"(([^\"\\\\]|\\\\.)*)\".*/\\1/; s/\\\\(.)/\\1/g' | "  \
    "while read -r flags; do eval \"nqueens encode $1 $flags\" | grep -v ^c | cmp - got-$k && "    \
    "echo same; k=$((k + 1)); done; }; "
#define SOLVER " --solver-command 'sh s.sh' --json"

static const char *const flags[] = {
    "",
    "--seed 7 --amo commander:group=2 --amo-rows bitwise",
    "--amo-diagonals ladder",
    "--place 5,2 --place 1,1 --block c3 --numbering rows",
    "--place 1,2 --model order --numbering compact --count-preserving",
    "--toroidal --symmetry full --scramble --seed 3",
    "--fundamental",
    "--textbook --set at-least-one=rows",
    "--queens 6 --piece amazon --cardinality sequential --set counted=rows",
    "--queens 5",
};

TEST(solve_says_how_to_write_its_formula)
{
    for (size_t i = 0; i < NQ_LENGTH(flags); i++)
        expect(text_of(SET_UP "nqueens solve 13 %s" SOLVER " > r; replay 13 < r", flags[i]), 0,
               "same\n", NULL);
}

TEST(compare_says_so_for_each_run)
{
    for (size_t i = 0; i < NQ_LENGTH(flags); i++)
        expect(text_of(SET_UP "nqueens compare 13 --seeds 2 %s" SOLVER " > r; replay 13 < r",
                       flags[i]),
               0, "same\nsame\n", NULL);
    expect(SET_UP "nqueens compare 6 --seeds 1 --task count --set split=off --fundamental" SOLVER
                  " > r; replay 6 < r",
           0, "same\n", NULL);
    expect(SET_UP "nqueens compare 6 --seeds 1 --amo-command 'a=sh amo.sh' --set audit=off "
                  "--set patience=60" SOLVER " > r; replay 6 < r",
           0, "same\nsame\n", NULL);
    expect(SET_UP "nqueens generate diagonals 9 --count 6 -o i.json; "
                  "nqueens compare i.json --seeds 1 --diagonals 5,2" SOLVER
                  " > r; replay i.json < r",
           0, "same\nsame\n", NULL);
}

TEST(a_users_programs_are_part_of_it)
{
    static const char *const own[] = {
        "--amo-command 'a=sh amo.sh' --set audit=off",
        "--amo-command 'a=sh amo.sh' --set audit=off --amo-rows a",
        "--preprocess \"p=sh -c 'cat {cnf} > {out}'\" --block 1,1",
        "--encoder 'e=nqueens encode {n}' --map 1:1:N --seed 2",
    };
    for (size_t i = 0; i < NQ_LENGTH(own); i++) {
        expect(text_of(SET_UP "nqueens solve 9 %s" SOLVER " > r; replay 9 < r", own[i]), 0,
               "same\n", NULL);
        expect(text_of(SET_UP "nqueens compare 9 --seeds 2 %s" SOLVER " > r; replay 9 < r | uniq",
                       own[i]),
               0, "same\n", NULL);
    }
}

TEST(a_run_without_one_formula_has_none)
{
    static const char *const commands[] = {
        "solve 200", "solve 8 --engine mrv", "solve 6 --queens min --dominating",
        "count 10 --engine sat", "compare 10 --task count --seeds 1"};
    for (size_t i = 0; i < NQ_LENGTH(commands); i++)
        expect(text_of("nqueens %s --json > r && grep -c replay r", commands[i]), 1, "0\n", NULL);
}

RUN_TESTS(T(solve_says_how_to_write_its_formula), T(compare_says_so_for_each_run),
          T(a_users_programs_are_part_of_it), T(a_run_without_one_formula_has_none))
