#include "cli/flags.h"

#include "base/number.h"

#include <string.h>
#include <unistd.h>

static const cli_flag own_flags[] = {
    {"task", "all", NULL, "every solution, in lexicographic order", false},
    {"task", "limit", "K", "any K distinct solutions; with --all, the first K", false},
    {"task", "explain", NULL, "if there is no solution, write a few givens that are to blame",
     false},
    {"task", "size", NULL, "print only the numbers of variables and clauses", false},
    {"task", "instance", "INSTANCE", "the instance that the boards must solve", false},
    {"task", "count", "K", "how many queens, blocked squares or diagonals", false},
    {"task", "inputs", "K|A..B", "the numbers of inputs to audit (default: 0..64)", false},
    {"task", "task", "solve|count", "what each run does (default: solve)", false},
    {"task", "seeds", "K", "runs of each configuration on each instance (default: 5)", false},
    {"task", "jobs", "J", "runs at once (default: 1); they may slow each other", false},
    {"task", "report", "FILE", "also write a .html, .csv, .md, .tex or .svg; may repeat", false},
    {"task", "plot", "NAME", "which plot an .svg shows (default: time)", false},
    {"task", "baseline", "NAME", "the scatter's horizontal configuration (default: the best)",
     false},
    {"task", "against", "NAME", "and its vertical one (default: the next best)", false},
    {"instance", "place", "SQUARE", "a given queen: row,column from 1 (5,2) or chess (b4)", false},
    {"instance", "block", "SQUARE", "a square where no queen may stand; both may repeat", false},
    {"instance", "toroidal", NULL, "diagonals wrap around the edges", false},
    {"engine", "no-cross-check", NULL, "do not consult the reference", false},
    {"solver", "set", "KEY=VALUE", "one of the settings below", false},
    {"output", "json", NULL, "one JSON object a line; the last is the result", false},
    {"output", "stats", NULL, "statistics, on standard error and in the JSON", false},
    {"output", "exit-codes", "sat", "exit with 10, 20 and 0, as in SAT competitions", false},
    {"common", "output", "FILE", "write to FILE, whole or not at all; .gz and .xz compress", false},
    {"common", "quiet", NULL, "no progress and no remarks", false},
    {"common", "help", NULL, "this text", false},
    {"common", "version", NULL, "the version", false},
};

static const struct {
    char letter;
    const char *name;
} short_flags[] = {{'o', "output"}, {'q', "quiet"}, {'h', "help"}};

cli_flag cli_flag_at(size_t index)
{
    if (index < NQ_LENGTH(own_flags))
        return own_flags[index];
    index -= NQ_LENGTH(own_flags);
    return (cli_flag){nq_option_group(index), nq_option_name(index), nq_option_argument(index),
                      nq_option_summary(index), true};
}

char cli_flag_letter(cli_flag flag)
{
    for (size_t i = 0; i < NQ_LENGTH(short_flags); i++)
        if (strcmp(short_flags[i].name, flag.name) == 0)
            return short_flags[i].letter;
    return '\0';
}

bool cli_is_setting(cli_flag flag)
{
    return strcmp(flag.group, "setting") == 0;
}

static bool lists(const char *words, const char *prefix, const char *name)
{
    char padded[512];
    char word[64];
    snprintf(padded, sizeof padded, " %s ", words);
    snprintf(word, sizeof word, " %s%s ", prefix, name);
    return strstr(padded, word) != NULL;
}

bool cli_takes(const cli_command *command, cli_flag flag)
{
    return strcmp(flag.group, "common") == 0 || lists(command->flags, "@", flag.group) ||
           lists(command->flags, "", flag.name);
}

/* Flags are never abbreviated, so that a new one cannot change what an old script means. */
static bool find_flag(cli *c, const char *typed, bool among_settings, cli_flag *found)
{
    char name[64] = "";
    nq_append(name, sizeof name, "%.*s", (int)strcspn(typed, "="), typed);
    nq_suggestion suggestion = {.typed = name};
    for (size_t i = 0; (*found = cli_flag_at(i)).name; i++) {
        bool is_same = strcmp(found->name, name) == 0;
        if (is_same && cli_is_setting(*found) == among_settings)
            return true;
        if (is_same && among_settings)
            return CLI_FAIL(c, "'%s' is a flag, not a setting: write --%s", name, name);
        if (is_same)
            return CLI_FAIL(c, "'%s' is a setting: write --set %s=%s", name, name, found->argument);
        if (cli_is_setting(*found) == among_settings)
            nq_suggestion_offer(&suggestion, found->name);
    }
    const char *kind = among_settings ? "setting" : "flag";
    const char *dashes = among_settings ? "" : "--";
    if (suggestion.nearest)
        return CLI_FAIL(c, "unknown %s '%s%s'; did you mean '%s%s'?", kind, dashes, name, dashes,
                        suggestion.nearest);
    return CLI_FAIL(c, "unknown %s '%s%s'; see 'nqueens %s --help'", kind, dashes, name,
                    (c->command ? c->command : &cli_solve)->label.name);
}

static bool add_flag(cli *c, cli_flag flag, const char *value)
{
    if (strcmp(flag.name, "set") == 0) {
        if (!strchr(value, '='))
            return CLI_FAIL(c, "--set takes KEY=VALUE, such as widen=off, not '%s'", value);
        if (!find_flag(c, value, true, &flag))
            return false;
        value = strchr(value, '=') + 1;
    }
    cli_given_flag given = {flag.name, value};
    return NQ_PUSH(&c->flags, given, &c->error);
}

/* `rest` is the arguments from the flag on. Returns how many it took, or 0. */
static int parse_flag(cli *c, char **rest)
{
    const char *typed = rest[0];
    const char *name = typed[1] == '-' ? typed + 2 : NULL;
    const char *value = name && strchr(name, '=') ? strchr(name, '=') + 1 : NULL;
    for (size_t i = 0; i < NQ_LENGTH(short_flags); i++)
        if (typed[1] == short_flags[i].letter && typed[2] == '\0')
            name = short_flags[i].name;

    cli_flag flag;
    if (!name)
        return CLI_FAIL(c, "unknown flag '%s'; all but -o, -q and -h start with two dashes", typed);
    if (!find_flag(c, name, false, &flag))
        return 0;
    if (!flag.argument)
        return value ? CLI_FAIL(c, "--%s takes no value", flag.name) : add_flag(c, flag, "on");
    if (value)
        return add_flag(c, flag, value);
    if (!rest[1] || strncmp(rest[1], "--", 2) == 0)
        return CLI_FAIL(c, "%s needs a value: %s %s", typed, typed, flag.argument);
    return add_flag(c, flag, rest[1]) ? 2 : 0;
}

/* The first operand is a command, or else the instance to solve. */
static bool add_operand(cli *c, const char *word)
{
    if (c->command)
        return NQ_PUSH(&c->operands, word, &c->error);
    if (strcmp(word, "help") == 0)
        return NQ_PUSH(&c->flags, ((cli_given_flag){"help", "on"}), &c->error);

    nq_suggestion suggestion = {.typed = word};
    for (size_t i = 0; (c->command = cli_command_at(i)); i++) {
        if (strcmp(c->command->label.name, word) == 0)
            return true;
        nq_suggestion_offer(&suggestion, c->command->label.name);
    }
    if (suggestion.nearest && access(word, F_OK) != 0)
        return CLI_FAIL(c, "unknown command '%s'; did you mean '%s'?", word, suggestion.nearest);
    c->command = &cli_solve;
    return NQ_PUSH(&c->operands, word, &c->error);
}

bool cli_parse(cli *c, int argc, char **argv)
{
    bool only_operands = false;
    for (int i = 1, taken = 1; i < argc; i += taken) {
        const char *word = argv[i];
        bool is_flag = word[0] == '-' && word[1] && !nq_is_digit(word[1]) && !only_operands;
        if (is_flag && strcmp(word, "--") == 0)
            taken = only_operands = true;
        else
            taken = is_flag ? parse_flag(c, argv + i) : add_operand(c, word);
        if (taken == 0)
            return false;
    }
    return true;
}

static bool configure_flag(cli *c, cli_flag flag, const char *value)
{
    if (!cli_takes(c->command, flag))
        return CLI_FAIL(c, "--%s%s does not apply to '%s'; see 'nqueens %s --help'",
                        cli_is_setting(flag) ? "set " : "", flag.name, c->command->label.name,
                        c->command->label.name);
    if (strcmp(flag.name, "no-cross-check") == 0)
        return cli_has(c, "cross-check")
                   ? CLI_FAIL(c, "give --cross-check or --no-cross-check, not both")
                   : cli_try(c, nq_set_option(c->context, "cross-check", "off"));
    if (strcmp(flag.name, "exit-codes") == 0 && strcmp(value, "sat") != 0)
        return CLI_FAIL(c, "--exit-codes takes 'sat', not '%s'", value);
    return !flag.is_option || cli_own_flag_of(c->command, flag.name) ||
           cli_try(c, nq_set_option(c->context, flag.name, value));
}

static bool configure_flags(cli *c, bool definitions)
{
    for (size_t i = 0; i < c->flags.count; i++) {
        cli_given_flag given = c->flags.items[i];
        size_t index = 0;
        while (strcmp(cli_flag_at(index).name, given.name) != 0)
            index++;
        if ((strcmp(given.name, "amo-command") == 0) == definitions &&
            !configure_flag(c, cli_flag_at(index), given.value))
            return false;
    }
    return true;
}

/* Whoever defines an encoding and gives it no lines means it for all that have no other. */
static bool use_own_encoding(cli *c)
{
    const char *definition = cli_value(c, "amo-command");
    if (!definition || cli_has(c, "amo"))
        return true;
    char name[64] = "";
    nq_append(name, sizeof name, "%.*s", (int)strcspn(definition, "="), definition);
    for (size_t i = 0; i < c->flags.count; i++)
        if (strncmp(c->flags.items[i].name, "amo-", 4) == 0 &&
            strcmp(c->flags.items[i].value, name) == 0)
            return true;
    return cli_try(c, nq_set_option(c->context, "amo", name));
}

bool cli_configure(cli *c)
{
    const cli_command *command = c->command;
    if (c->operands.count > command->most_operands)
        return CLI_FAIL(c, "unexpected argument '%s'; usage: nqueens %s %s",
                        c->operands.items[command->most_operands], command->label.name,
                        command->usage);
    if (c->operands.count < command->least_operands)
        return CLI_FAIL(c, "an argument is missing; usage: nqueens %s %s", command->label.name,
                        command->usage);
    return configure_flags(c, true) && configure_flags(c, false) && use_own_encoding(c);
}
