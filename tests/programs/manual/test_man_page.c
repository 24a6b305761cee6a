#include "programs/cli/commands.h"
#include "programs/cli/flags.h"
#include "support/shell.h"

/* As plain text, in lines too long to be broken. */
static const char *rendered(void)
{
    need_program("groff");
    const outcome *o =
        shell("groff -ww -man -Tascii -P-cbou -rLL=400n \"$(command -v nqueens).1\"");
    assert_int_equal(o->status, 0);
    assert_string_equal(o->err, "");
    return o->out;
}

TEST(it_has_the_version_and_no_mark_is_left)
{
    const char *page = rendered();
    assert_contains(page, text_of("nqueens %s", nq_version()));
    assert_null(strchr(page, '@'));
}

TEST(it_has_every_command_and_examples_that_can_be_pasted)
{
    const char *page = rendered();
    for (size_t i = 0; cli_command_at(i); i++)
        assert_contains(page, text_of("\n   %s", cli_command_at(i)->label.name));
    assert_contains(page, " --amo-command 'split=sh examples/split.sh'\n");
}

TEST(it_has_every_flag_and_choice)
{
    const char *page = rendered();
    nq_context *context = context_with("");
    const cli_flag *flag = NULL;
    for (size_t i = 0; (flag = cli_flag_at(i)); i++) {
        assert_contains(page,
                        text_of(cli_is_setting(flag) ? "--set %s=" : "--%s", flag->label.name));
        assert_contains(page, flag->label.summary);
        for (size_t k = 0; nq_choice_name(context, flag->label.name, k); k++)
            assert_contains(page, nq_choice_summary(context, flag->label.name, k));
    }
    assert_contains(page, "-o, --output FILE");
    nq_context_free(context);
}

RUN_TESTS(T(it_has_the_version_and_no_mark_is_left),
          T(it_has_every_command_and_examples_that_can_be_pasted), T(it_has_every_flag_and_choice))
