/* Flags with no effect make no configurations, and nothing is left out in silence. */
#include "support/results.h"
#include "support/shell.h"

#define UNLIMITED "--solver-command 'echo s UNKNOWN'"

static void expect_runs(const char *arguments, const char *runs, const char *remark)
{
    const outcome *o = shell(text_of("nqueens compare %s" ONCE "wc -l", arguments));
    assert_string_equal(o->out, runs);
    if (remark)
        assert_contains(o->err, remark);
    else
        assert_string_equal(o->err, "");
}

TEST(configurations_that_differ_only_in_an_idle_flag_are_one)
{
    expect_runs("6 --cardinality all --amo ladder,bitwise", "2\n",
                "--cardinality has no effect without --queens");
    expect_runs("6 --set counted=all", "1\n", "--set counted has no effect without --queens");
    expect_runs("6 --set restart=on,off " UNLIMITED, "1\n",
                "--set restart has no effect with a solver");
    expect_runs("6 --set restart=on,off --solver picosat " UNLIMITED, "3\n", "has no effect");
    expect_runs("6 --set restart=on,off --numbering rows", "1\n", "without --numbering shuffled");
    expect_runs("6 --set widen=on,off --task count", "1\n", "--set widen has no effect on a count");
    expect_runs("6 95 --amo pairwise --set widen=on,off --timeout 0.1", "2\n",
                "--set widen has no effect on boards this small");
}

TEST(where_the_flag_has_an_effect_they_are_several)
{
    expect_runs("6 --set restart=on,off", "2\n", NULL);
    expect_runs("96 --amo pairwise --set widen=on,off --timeout 0.1", "2\n", NULL);
    expect_runs("11 --dominating --queens 8 --set widen=on,off", "2\n", NULL);
    expect_runs("6 --task count --engine sat", "1\n", NULL);
    expect_runs("6 --queens 4 --cardinality sequential,totalizer", "2\n", NULL);
    expect_runs("6 <(nqueens show 6 --queens 4 --format json) --cardinality sequential,totalizer",
                "4\n", NULL);
    expect_runs("6 --generate blocked --count 2 --samples 1 --queens 4 "
                "--cardinality sequential,totalizer",
                "2\n", NULL);
}

/* Release 1.1.0 made both configurations. */
TEST(a_stored_comparison_goes_on_with_its_twins)
{
    expect("go() { nqueens compare 6 \"$@\"; }; for c in sequential totalizer; do "
           "go --seeds 1 --cardinality $c --json; done > r; "
           "go --seeds 2 --cardinality sequential,totalizer -o r > out; cat r | " FIELD(
               "cardinality") " | xargs",
           0, "sequential totalizer sequential totalizer\n", "holds 2 of the 4");
}

/* Release 1.1.0 left an encoder's variables as they were, and recorded no numbering for it. */
TEST(a_stored_comparison_goes_on_with_the_numbering_of_its_encoder)
{
    expect("go() { nqueens compare 6 --encoder 'e=nqueens encode {n}' \"$@\"; }; "
           "go --seeds 1 --json | sed '/\"encoder\"/s/\"numbering\":\"shuffled\",//' > r; "
           "go --seeds 2 -o r > out; tail -n +3 r | grep -o -- '--numbering [a-z]*'",
           0, "--numbering shuffled\n--numbering rows\n", "holds 2 of the 4");
}

/* It did the same with a preprocessor's, but recorded the numbering that was asked for. */
TEST(a_stored_comparison_goes_on_with_the_numbering_of_its_preprocessor)
{
#define GO "go() { nqueens compare 6 --preprocess p=cat \"$@\"; }; go --seeds 1 --json "
#define GOES_ON                                                                                    \
    " > r; go --seeds 2 -o r > out; go --seeds 3 -o r > out; tail -n +3 r | grep -o -- "           \
    "'--numbering [a-z]*' | cut -d' ' -f2 | xargs; grep -c 'never shuffled' out"
    expect(GO "| sed 's/,\"renumbered\":true//'" GOES_ON, 0, "shuffled rows shuffled rows\n1\n",
           "holds 2 of the 4");
    expect(GO GOES_ON, 1, "shuffled shuffled shuffled shuffled\n0\n", "holds 2 of the 4");
}

TEST(an_encoding_that_nothing_uses_gets_a_remark)
{
    expect_runs("6 --amo ladder --amo-command mine=false", "1\n",
                "nothing uses the encoding 'mine'");
}

TEST(a_subfolder_that_is_skipped_is_named)
{
    expect(
        "mkdir -p d/inner; nqueens show 5 --format json > d/a; nqueens compare d --engine mrv" ONCE
        "wc -l",
        0, "1\n", "skipped the subfolder d/inner");
}

TEST(remarks_pass_on_no_escape_code)
{
    expect(
        "r=$'r\\e[31m'; mkdir -p d/$r; nqueens show 5 --format json > d/a$r; "
        "go() { nqueens compare d --engine mrv -o $r \"$@\"; }; "
        "{ go --seeds 1; sed -i 's/\"version\":\"[^\"]*/\"version\":\"1.0/' $r; go --seeds 2; "
        "go --seeds 1; } > all 2>&1; grep -c 'skipped\\|holds\\|was begun' all; grep -c $'\\e' all",
        1, "6\n0\n", NULL);
}

RUN_TESTS(T(configurations_that_differ_only_in_an_idle_flag_are_one),
          T(where_the_flag_has_an_effect_they_are_several),
          T(a_stored_comparison_goes_on_with_its_twins),
          T(a_stored_comparison_goes_on_with_the_numbering_of_its_encoder),
          T(a_stored_comparison_goes_on_with_the_numbering_of_its_preprocessor),
          T(an_encoding_that_nothing_uses_gets_a_remark), T(a_subfolder_that_is_skipped_is_named),
          T(remarks_pass_on_no_escape_code))
