#include "support/shell.h"

/* What bash offers at the end of `line`, each followed by a blank; "files" if it adds those. As
 * bash does, the line is split at blanks and around "=". */
static const char *offered(const char *line)
{
    const outcome *o =
        shell(text_of("source \"$(command -v nqueens).bash\" && line='nqueens %s' && "
                      "compopt() { [ \"$2\" != default ] || printf 'files '; } && "
                      "read -ra COMP_WORDS <<< \"${line//=/ = }\" && "
                      "if [[ $line == *' ' ]]; then COMP_WORDS+=(''); fi && "
                      "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)) && printf ' ' && "
                      "$(complete -p nqueens | cut -d' ' -f3) && "
                      "for word in \"${COMPREPLY[@]}\"; do printf '%%s ' \"$word\"; done",
                      line));
    assert_int_equal(o->status, 0);
    assert_string_equal(o->err, "");
    return o->out;
}

TEST(it_follows_the_place_in_the_line)
{
    static const char *const cases[][2] = {
        {"cer", " files certify "},
        {"help cer", " files certify "},
        {"--seed 3 cer", " files certify "},
        {"solve ", " files "},
        {"8 --toro", " --toroidal "},
        {"info --toro", " "},
        {"solve --toroidal ", " files "},
        {"solve 8 --engine sa", " sat "},
        {"solve 8 --engine=sa", " sat "},
        {"solve 8 --engine=sat --toro", " --toroidal "},
        {"solve 8 --seed ", " "},
        {"solve 8 --base ", " 0 1 "},
        {"solve 8 -o ", " files "},
        {"solve 8 --set wi", " widen= "},
        {"solve 8 --set widen=", " on off "},
        {"solve 8 --set=widen=of", " off "},
        {"count 8 --set kernel=po", " portable "},
        {"encode 8 --format ", " dimacs icnf opb opb-2024 wcnf wcnf-2022 knf "},
        {"solve 8 --format dim", " "},
        {"generate ", " completion blocked diagonals "},
        {"generate blocked ", " "},
        {"amo ", " list encode verify "},
        {"amo verify lad", " ladder "},
        {"decode a.cnf ", " files "},
        {"compare 8 --amo ladder,seq", " ladder,sequential "},
        {"compare 8 --task ", " solve count "},
        {"compare 8 --set widen=", " on off "},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        if (strcmp(offered(cases[i][0]), cases[i][1]) != 0)
            fail_msg("after '%s' comes '%s'", cases[i][0], offered(cases[i][0]));
}

RUN_TESTS(T(it_follows_the_place_in_the_line))
