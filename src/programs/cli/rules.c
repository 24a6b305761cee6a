/* The flags that add rules and givens to an instance, and an instance in words. */
#include "programs/cli/rules.h"

#include "board/fields.h"

#include <string.h>

static bool choose_piece(cli *c, nq_instance *instance, const char *piece)
{
    if (strcmp(piece, "amazon") == 0 || strcmp(piece, "superqueen") == 0)
        return cli_try(c, nq_instance_add_leap(c->context, instance, 1, 2));
    if (strcmp(piece, "queen") != 0)
        return CLI_FAIL(c, "--piece takes queen or amazon, not '%s'; --leap makes others", piece);
    if (instance->rules.leaps.count > 0 && !cli_has(c, NQ_OPTION_LEAP))
        return CLI_FAIL(c, "--piece queen cannot take away the leaps that the instance states");
    return true;
}

static bool apply(cli *c, nq_instance *instance, nq_flag flag)
{
    const nq_option *option = nq_option_of(flag.option);
    if (flag.option == NQ_OPTION_PIECE)
        return choose_piece(c, instance, flag.value);
    for (nq_field_id field = 0; field < NQ_FIELD_COUNT; field++)
        if (nq_fields[field].flag && strcmp(nq_fields[field].flag, option->label.name) == 0)
            return nq_field_add(field, instance, option->as_typed, flag.value, &c->error);
    return true;
}

bool cli_apply_instance_flags(cli *c, nq_instance *instance)
{
    for (size_t i = 0; i < c->flags.count; i++)
        if (!apply(c, instance, c->flags.items[i]))
            return false;
    if (cli_has(c, NQ_OPTION_DOMINATING) && !cli_has(c, NQ_OPTION_QUEENS) &&
        nq_instance_queens_to_place(instance) == nq_instance_size(instance))
        cli_say(c, "a queen in every row always dominates; --queens min finds the fewest that do");
    return nq_instance_queens_to_place(instance) != NQ_FEWEST_QUEENS ||
           nq_instance_is_dominating(instance) ||
           CLI_FAIL(c, "--queens min needs --dominating: without it, no queen has to be added");
}

/* The word before the next part of a description. */
static const char *joint(const char *text)
{
    return strstr(text, " with ") ? "and" : "with";
}

static void describe_rules(const nq_instance *instance, char *text, size_t size)
{
    int queens = nq_instance_queens_to_place(instance);
    const char *kind = nq_instance_is_dominating(instance) ? "dominating queen" : "queen";
    if (queens >= 0 && (queens < nq_instance_size(instance) || nq_instance_is_dominating(instance)))
        nq_append(text, size, " with %d %s%s", queens, kind, queens == 1 ? "" : "s");
    else if (queens < 0)
        nq_append(text, size, " with the %s %ss", queens == NQ_MOST_QUEENS ? "most" : "fewest",
                  kind);
    if (nq_instance_region(instance, 0, 0) >= 0)
        nq_append(text, size, " %s regions", joint(text));
    int shorter = 0;
    int longer = 0;
    for (size_t i = 0; nq_instance_leap(instance, i, &shorter, &longer); i++)
        nq_append(text, size, " %s the leap %d,%d", joint(text), shorter, longer);
}

void cli_describe_instance(const nq_instance *instance, char *text, size_t size)
{
    const char *const kinds[] = {"given queen", "blocked square", "excluded diagonal"};
    const size_t counts[] = {nq_instance_queens(instance), nq_instance_blocked(instance),
                             nq_instance_excluded(instance)};
    snprintf(text, size, "%sN=%d", nq_instance_is_toroidal(instance) ? "the torus " : "",
             nq_instance_size(instance));
    describe_rules(instance, text, size);
    for (size_t i = 0; i < NQ_LENGTH(kinds); i++)
        if (counts[i] > 0)
            nq_append(text, size, " %s %zu %s%s", joint(text), counts[i], kinds[i],
                      counts[i] == 1 ? "" : "s");
}
