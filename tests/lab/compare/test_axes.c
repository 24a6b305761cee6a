/* The axes follow from the rows of the options, and the rules reach every run. */
#include "solve/options/table.h"
#include "support/results.h"
#include "support/shell.h"

/* What `all` stands for, each value after a blank. */
static const char *all_values(const nq_context *context, const char *option)
{
    const char *values = "";
    const char *name = NULL;
    for (size_t i = 0; (name = nq_choice_name(context, option, i)); i++)
        if (strcmp(name, "auto") != 0 &&
            (strcmp(option, "solver") != 0 || nq_solver_is_installed(name)))
            values = text_of("%s %s", values, name);
    return values;
}

TEST(every_axis_with_choices_runs_with_each)
{
    nq_context *context = nq_context_new();
    const nq_option *row = NULL;
    size_t axes = 0;
    for (size_t i = 0; (row = nq_option_at(i)); i++) {
        const char *name = row->label.name;
        if (row->part != NQ_AXIS || !nq_choice_name(context, name, 0))
            continue;
        axes++;
        bool counts_queens = row->id == NQ_OPTION_CARDINALITY || row->id == NQ_OPTION_COUNTED;
        expect(text_of("nqueens compare 5 %s --%s%s=all" ONCE "grep '\"solved\"' | "
                       "sed -E 's/.*\"%s\":\"([^\"]*).*/ \\1/' | tr -d '\\n'",
                       counts_queens ? "--queens 3" : "", row->is_setting ? "set " : "", name,
                       name),
               0, all_values(context, name), NULL);
    }
    assert_true(axes >= 10);
    nq_context_free(context);
}

TEST(the_seed_reaches_the_solver_and_the_scrambling)
{
    expect("nqueens compare 3 --seed 4 --seeds 2 --solver-command "
           "'sh -c \"echo {seed} >> seeds; echo s UNSATISFIABLE\"' > out; xargs < seeds",
           0, "4 5\n", NULL);
    expect("for flag in '' --scramble; do nqueens compare 3 --textbook --seeds 3 $flag "
           "--solver-command 'sh -c \"cksum >> sums; echo s UNSATISFIABLE\"' > out; "
           "sort -u sums | wc -l; rm sums; done",
           0, "1\n3\n", NULL);
}

/* The first two are in A051223 and A075324 of the OEIS. */
TEST(runs_follow_the_rules_of_their_instance)
{
    expect("nqueens compare 10 --piece amazon --task count --engine sat,backtrack" ONCE FIELD(
               "count") " | xargs",
           0, "4 4\n", NULL);
    expect("nqueens compare 6 --dominating --queens min --cardinality sequential,totalizer "
           "--set counted=rows,lines" ONCE FIELD("placed") " | xargs",
           0, "4 4 4 4\n", NULL);
    expect("nqueens compare 3 --queens max --engine sat,backtrack" ONCE FIELD("placed") " | xargs",
           0, "2 2\n", NULL);
}

static const char *beside_sat(const char *instance, const char *board)
{
    return text_of("nqueens compare %s --engine sat --seeds 1 --program 'p=echo %s'", instance,
                   board);
}

TEST(a_program_is_held_to_the_rules_and_to_the_optimum)
{
    expect(beside_sat("4 --piece amazon", "2 4 1 3"), 4, NULL, "p gave a wrong answer");
    expect(beside_sat("3 --queens max", "1 3 -"), 0, NULL, NULL);
    expect(beside_sat("3 --queens max", "1 - -"), 4, NULL, "sat places 2 queens; p places 1");
}

TEST(an_own_cardinality_encoding_is_compared_with_the_default)
{
    expect("echo 'exec nqueens amo encode sequential $1 --bound $2' > c.sh; "
           "nqueens compare 5 --queens 3 --cardinality-command 'c=sh c.sh' --set audit=off" ONCE
           "grep '\"solved\"' | " FIELD("cardinality") " | tail -n +2",
           0, "c\n", NULL);
}

RUN_TESTS(T(every_axis_with_choices_runs_with_each),
          T(the_seed_reaches_the_solver_and_the_scrambling),
          T(runs_follow_the_rules_of_their_instance),
          T(a_program_is_held_to_the_rules_and_to_the_optimum),
          T(an_own_cardinality_encoding_is_compared_with_the_default))
