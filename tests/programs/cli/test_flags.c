/* No flag is ignored in silence. Every case here comes from the table of options. */
#include "base/random.h"
#include "programs/cli/arguments.h"
#include "support/shell.h"

enum {
    MOST_WORDS = 12
};

static const char *typed(const nq_option *option, const char *value)
{
    if (!option->argument)
        return option->as_typed;
    return text_of("--%s%s=%s", option->is_setting ? "set=" : "", option->label.name, value);
}

/* Why the command refuses two flags, before it runs; or "". */
static const char *refusal(const cli_command *command, const char *first, const char *second)
{
    const char *words[MOST_WORDS] = {"nqueens", first, second};
    int count = 3;
    for (size_t i = 0; i < command->least_operands; i++)
        words[count++] = "4";
    cli c = {.context = nq_context_new(), .command = command};
    if (cli_parse(&c, count, (char **)words))
        cli_configure(&c);
    nq_context_free(c.context);
    free(c.operands.items);
    free(c.flags.items);
    return text_of("%s", c.error.message);
}

static void check_refusals(const cli_command *command, const nq_option *option)
{
    const char *flag = typed(option, "1");
    if (!cli_takes(command, option)) {
        assert_contains(refusal(command, flag, flag), "does not apply");
        return;
    }
    cli_flag own = cli_flag_of(command, option->id);
    bool is_axis = option->part == NQ_AXIS || (option->adds_to && option->part != NQ_DEFINITION);
    if (command->has_axes && is_axis)
        return;
    if (option->argument && !option->may_repeat && !own.may_repeat)
        assert_contains(refusal(command, flag, typed(option, "2")), own.needs ? "alone" : "twice");
    for (size_t i = 0; i < NQ_LENGTH(option->rivals) && option->rivals[i]; i++) {
        if (!cli_takes(command, nq_option_of(option->rivals[i])))
            continue;
        const char *rival = typed(nq_option_of(option->rivals[i]), "1");
        assert_contains(refusal(command, flag, rival), "not both");
        assert_contains(refusal(command, rival, flag), "not both");
    }
}

TEST(a_flag_that_is_foreign_repeated_or_overridden_is_refused)
{
    for (size_t i = 0; cli_command_at(i); i++)
        for (size_t k = 0; nq_option_at(k); k++)
            check_refusals(cli_command_at(i), nq_option_at(k));
}

/* Values to try until one has an effect, and then NULL. */
static const char *sample(const cli_command *command, const nq_option *option, size_t index)
{
    static const char *const texts[NQ_OPTION_IDS] = {
        [NQ_OPTION_PLACE] = "1,1",    [NQ_OPTION_BLOCK] = "1,2", [NQ_OPTION_LEAP] = "1,2",
        [NQ_OPTION_PIECE] = "amazon", [NQ_OPTION_GLYPHS] = "q-", [NQ_OPTION_MAP] = "1:1:N",
        [NQ_OPTION_BASE] = "0"};
    if (cli_choice_at(command, option, 0)) {
        const nq_label *choice = cli_choice_at(command, option, index);
        return choice ? choice->name : NULL;
    }
    if (option->kind == NQ_KIND_SWITCH && option->argument && index == 1)
        return "off";
    if (index > 0)
        return NULL;
    if (texts[option->id])
        return texts[option->id];
    if (option->kind == NQ_KIND_SWITCH)
        return "on";
    return option->kind == NQ_KIND_NAMED_COMMAND ? "own=false" : "3";
}

/* A hash of all that a run prints and writes, but for the lines with times. */
static uint64_t effects(const char *run, const char *flag)
{
    const char *text = shell(text_of("%s %s 2>&1; echo $?; for f in * */*; do "
                                     "[ ! -f \"$f\" ] || echo \"$f $(< \"$f\")\"; done",
                                     run, flag))
                           ->out;
    uint64_t hash = 0;
    for (; *text; text++) {
        if (strncmp(text, "seconds", strlen("seconds")) == 0)
            text = strchr(text, '\n');
        hash = nq_mix(hash + (unsigned char)*text);
    }
    return hash;
}

/* A run may have nothing more or less to say, may stay within its limits, and may need no luck. */
static bool is_obeyed_by_doing_nothing(const nq_option *option)
{
    return option->group == NQ_GROUP_RESOURCES || option->id == NQ_OPTION_QUIET ||
           option->id == NQ_OPTION_VERBOSE;
}

static bool matters(const cli_command *command, const nq_option *option, const char *run,
                    uint64_t usual)
{
    const char *value = NULL;
    for (size_t i = 0; (value = sample(command, option, i)); i++)
        if (effects(run, typed(option, value)) != usual)
            return true;
    return false;
}

/* `skipped` has the flags that ask for what this run does anyway, or for a case that it never
 * meets. */
static void expect_every_flag_to_matter(const cli_command *command, const char *run,
                                        const char *skipped)
{
    uint64_t usual = effects(run, "");
    assert_int_equal(effects(run, ""), usual);
    const nq_option *option = NULL;
    for (size_t i = 0; (option = nq_option_at(i)); i++) {
        if (!cli_takes(command, option) || is_obeyed_by_doing_nothing(option) ||
            strstr(text_of("%s %s ", run, skipped), text_of("%s ", option->as_typed)))
            continue;
        if (!matters(command, option, run, usual))
            fail_msg("'%s' ignores %s", run, option->as_typed);
    }
}

TEST(every_flag_of_a_search_has_an_effect_or_gets_a_word)
{
    skip_among_core_tests();
    expect_every_flag_to_matter(
        &cli_solve, "nqueens solve 6 --engine sat --stats",
        "--explain --cross-check --count-preserving --set split --set restart");
    expect_every_flag_to_matter(&cli_solve, "nqueens solve 6 --engine backtrack --json",
                                "--explain --no-cross-check");
    expect_every_flag_to_matter(&cli_count, "nqueens count 6 --engine sat --stats",
                                "--cross-check --count-preserving --set split");
    expect_every_flag_to_matter(&cli_trace, "nqueens trace 5 --engine sat",
                                "--count-preserving --numbering");
    expect_every_flag_to_matter(&cli_certify, "nqueens certify 5 --output c", "");
}

TEST(every_flag_of_a_formula_has_an_effect_or_gets_a_word)
{
    skip_among_core_tests();
    expect_every_flag_to_matter(&cli_encode, "nqueens encode 6 --amo bitwise", "--textbook");
    expect_every_flag_to_matter(&cli_encode, "nqueens encode 6 --amo bitwise --size",
                                "--textbook --numbering --scramble --set order");
    expect_every_flag_to_matter(&cli_encode, "nqueens encode 6 --format opb",
                                "--textbook --count-preserving");
    expect_every_flag_to_matter(&cli_decode,
                                "nqueens encode 4 -o f; echo v 2 8 9 15 0 | nqueens decode f",
                                "--cross-check --fundamental");
    expect_every_flag_to_matter(&cli_audit, "nqueens encode 4 | nqueens audit -", "--map");
    expect_every_flag_to_matter(&cli_amo, "nqueens amo list", "");
    expect_every_flag_to_matter(&cli_amo, "nqueens amo encode sequential 5", "");
    expect_every_flag_to_matter(&cli_amo, "nqueens amo verify sequential --inputs 5", "");
}

TEST(every_other_flag_has_an_effect_or_gets_a_word)
{
    expect_every_flag_to_matter(&cli_check, "echo 2 4 1 3 | nqueens check -", "--glyphs");
    expect_every_flag_to_matter(&cli_show, "nqueens show 4", "");
    expect_every_flag_to_matter(&cli_generate, "nqueens generate blocked 4 --count 9", "");
    expect_every_flag_to_matter(&cli_info, "nqueens info", "");
}

/* The results are kept without their times and their memory. */
#define COMPARE                                                                                    \
    "f() { nqueens compare 5 6 --engine sat --seeds 1 --metric conflicts --output r \"$@\" | sed " \
    "-E \"$times\"; "                                                                              \
    "[ ! -f r ] || { sed -E \"$times\" r; rm r; }; }; times='s/(seconds|bytes)\":[^,}]*//g'; f"
#define REPORT "nqueens report \"$SOURCE/tests/samples/results-1.jsonl\""

TEST(every_flag_of_a_comparison_has_an_effect_or_gets_a_word)
{
    expect_every_flag_to_matter(&cli_compare, COMPARE, "--no-cross-check");
    expect_every_flag_to_matter(&cli_report, REPORT, "--partial");
    expect_every_flag_to_matter(&cli_report, REPORT " --format html", "--partial --details");
    expect_every_flag_to_matter(&cli_report, REPORT " --format csv", "--partial");
    expect_every_flag_to_matter(&cli_report, REPORT " --plot cactus", "--partial");
    expect_every_flag_to_matter(&cli_report, REPORT " --table ranking", "--partial");
}

TEST(flags_that_leave_each_other_no_use_are_refused)
{
    static const char *const cases[][2] = {
        {"encode 6 --fundamental --symmetry none", "--symmetry has no use with --fundamental"},
        {"6 --amo ladder --amo-command e=false", "nothing uses the encoding 'e'"},
        {"6 --amo-command e=false --amo-command f=false", "nothing uses the encoding 'e'"},
        {"6 --amo ladder --amo-rows nested --amo-columns nested --amo-diagonals nested", "--amo "},
        {"6 --encoder e=false --cardinality sequential", "has no use with --encoder"},
        {"6 --textbook --set restart=on", "without --numbering shuffled"},
        {"6 --all --set widen=on", "to count or list all"},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        expect_error(text_of("nqueens %s", cases[i][0]), cases[i][1]);
    expect("nqueens count 6 --seed 1 --seed 1 --fundamental --symmetry full", 0, "1\n", NULL);
}

TEST(a_flag_that_the_instance_or_the_solver_leaves_idle_gets_a_remark)
{
    expect("nqueens count 6 --cardinality sequential", 0, "4\n", "no effect without --queens");
    expect("nqueens count 3 --queens 2 --cardinality sequential 2>&1 | grep effect", 1, "", NULL);
    expect("nqueens 6 --set restart=on 2>&1 | grep effect", 1, "", NULL);
    expect("nqueens 95 --set widen=on", 0, NULL,
           "widen=on has no effect: it is for a search with 96 or more");
    expect("nqueens 96 --set widen=on --place 1,1", 0, NULL, "widen=on has no effect");
    expect("nqueens 96 --set widen=on 2>&1 | grep effect", 1, "", NULL);
    need_program("minisat");
    expect("nqueens 6 --solver minisat --set restart=on", 0, NULL, "restart=on has no effect");
}

RUN_TESTS(T(a_flag_that_is_foreign_repeated_or_overridden_is_refused),
          T(every_flag_of_a_search_has_an_effect_or_gets_a_word),
          T(every_flag_of_a_formula_has_an_effect_or_gets_a_word),
          T(every_other_flag_has_an_effect_or_gets_a_word),
          T(every_flag_of_a_comparison_has_an_effect_or_gets_a_word),
          T(flags_that_leave_each_other_no_use_are_refused),
          T(a_flag_that_the_instance_or_the_solver_leaves_idle_gets_a_remark))
