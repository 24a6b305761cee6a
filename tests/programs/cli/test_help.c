#include "programs/cli/commands.h"
#include "programs/cli/flags.h"
#include "support/shell.h"

TEST(help_fits_80_columns)
{
    expect("nqueens --help | awk 'length > 80'", 0, "", NULL);
    for (size_t i = 0; cli_command_at(i); i++)
        expect(text_of("nqueens %s --help | awk 'length > 80'", cli_command_at(i)->label.name), 0,
               "", NULL);
}

TEST(the_first_screen_has_the_main_flags)
{
    const char *screen = shell("nqueens solve --help | sed 24q")->out;
    static const char *const flags[] = {"--all ", "--place ", "--engine ", "--amo ", "--output "};
    for (size_t i = 0; i < NQ_LENGTH(flags); i++)
        assert_contains(screen, text_of(" %s", flags[i]));
}

TEST(help_offers_only_what_a_command_can_use)
{
    expect(
        "nqueens certify --help | grep -E -e '--(symmetry|fundamental|engine|amo-command)|minisat'",
        1, "", NULL);
    expect("nqueens solve --help | grep -E '^ +(bitboard|join) '", 1, "", NULL);
    expect("nqueens count --help | grep -E '^ +(local|construct) '", 1, "", NULL);
    expect("nqueens certify 4 --engine sat --symmetry none -o evidence", 0, NULL, NULL);
}

TEST(the_sources_ask_only_for_flags_that_exist)
{
    char *names = strdup(shell("grep -rhoE 'cli_(has|value|own_flag_of)\\([^,]*, \"[^\"]*' "
                               "\"$SOURCE\"/src | cut -d '\"' -f 2 | sort -u")
                             ->out);
    size_t count = 0;
    for (char *rest = NULL, *name = strtok_r(names, "\n", &rest); name;
         name = strtok_r(NULL, "\n", &rest), count++)
        if (!cli_flag_named(name))
            fail_msg("there is no flag '%s'", name);
    assert_true(count > 20);
    free(names);
}

RUN_TESTS(T(help_fits_80_columns), T(the_first_screen_has_the_main_flags),
          T(help_offers_only_what_a_command_can_use), T(the_sources_ask_only_for_flags_that_exist))
