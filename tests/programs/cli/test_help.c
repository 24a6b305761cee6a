#include "programs/cli/commands.h"
#include "support/shell.h"

static void expect_fit(const char *command)
{
    expect(text_of("nqueens %s -h | awk 'length > 80 || NR > 24'", command), 0, "", NULL);
    expect(text_of("nqueens %s --help | awk 'length > 80'", command), 0, "", NULL);
}

TEST(short_help_fits_a_screen_and_all_help_its_width)
{
    expect_fit("");
    for (size_t i = 0; cli_command_at(i); i++)
        expect_fit(cli_command_at(i)->label.name);
}

TEST(short_help_has_the_main_flags_and_long_help_the_rest)
{
    expect("nqueens solve -h | grep -cE '^  (--all|--place|--engine|--amo|--leap) '", 0, "4\n",
           NULL);
    expect("nqueens solve --help | grep -cE '^  (--all|--place|--engine|--amo|--leap) '", 0, "5\n",
           NULL);
}

TEST(help_offers_only_what_a_command_can_use)
{
    expect(
        "nqueens certify --help | grep -E -e '--(symmetry|fundamental|engine|amo-command)|minisat'",
        1, "", NULL);
    expect("nqueens solve --help | grep -E '^ +(bitboard|join) '", 1, "", NULL);
    expect("nqueens count --help | grep -E '^ +(local|construct) '", 1, "", NULL);
}

RUN_TESTS(T(short_help_fits_a_screen_and_all_help_its_width),
          T(short_help_has_the_main_flags_and_long_help_the_rest),
          T(help_offers_only_what_a_command_can_use))
