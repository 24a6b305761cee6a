#include "programs/cli/rules.h"

#include "base/number.h"

#include <string.h>

static bool add_leap(cli *c, nq_instance *instance, const char *value)
{
    const char *rest = value;
    uint64_t rows = 0;
    uint64_t columns = 0;
    if (!nq_scan_unsigned(&rest, &rows) || *rest++ != ',' ||
        !nq_parse_unsigned(rest + strspn(rest, " "), &columns) ||
        NQ_MAX(rows, columns) > NQ_MAX_SIZE)
        return CLI_FAIL(c, "--leap takes two distances from 0 to %d, such as 1,2, not '%s'",
                        NQ_MAX_SIZE, value);
    return cli_try(c, nq_instance_add_leap(c->context, instance, (int)rows, (int)columns));
}

static bool choose_piece(cli *c, nq_instance *instance, const char *value)
{
    if (strcmp(value, "amazon") == 0 || strcmp(value, "superqueen") == 0)
        return cli_try(c, nq_instance_add_leap(c->context, instance, 1, 2));
    return strcmp(value, "queen") == 0 ||
           CLI_FAIL(c, "--piece takes queen or amazon, not '%s'; --leap makes others", value);
}

static bool set_queens(cli *c, nq_instance *instance, const char *value)
{
    uint64_t number = 0;
    int queens = 0;
    if (strcmp(value, "max") == 0)
        queens = NQ_MOST_QUEENS;
    else if (strcmp(value, "min") == 0)
        queens = NQ_FEWEST_QUEENS;
    else if (nq_parse_unsigned(value, &number) && number <= INT32_MAX)
        queens = (int)number;
    else
        return CLI_FAIL(c, "--queens takes a number from 0 to %d, max or min, not '%s'",
                        nq_instance_size(instance), value);
    return cli_try(c, nq_instance_set_queens_to_place(c->context, instance, queens));
}

static bool apply(cli *c, nq_instance *instance, cli_given_flag flag)
{
    switch (flag.option) {
    case NQ_OPTION_TOROIDAL:
        nq_instance_set_toroidal(instance, true);
        return true;
    case NQ_OPTION_DOMINATING:
        nq_instance_set_dominating(instance, true);
        return true;
    case NQ_OPTION_LEAP:
        return add_leap(c, instance, flag.value);
    case NQ_OPTION_PIECE:
        return choose_piece(c, instance, flag.value);
    case NQ_OPTION_QUEENS:
        return set_queens(c, instance, flag.value);
    default:
        return true;
    }
}

bool cli_apply_rule_flags(cli *c, nq_instance *instance)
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
