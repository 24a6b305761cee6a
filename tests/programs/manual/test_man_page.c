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

TEST(its_flags_and_examples_can_be_pasted)
{
    const char *page = rendered();
    assert_contains(page, "-o, --output FILE");
    assert_contains(page, " --amo-command 'split=sh examples/split.sh'\n");
}

RUN_TESTS(T(it_has_the_version_and_no_mark_is_left), T(its_flags_and_examples_can_be_pasted))
