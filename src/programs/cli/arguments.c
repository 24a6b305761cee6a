#include "programs/cli/arguments.h"

#include "base/number.h"

#include <unistd.h>

static void fail_unknown(cli *c, const char *name, bool among_settings)
{
    nq_suggestion suggestion = {.typed = name};
    for (size_t i = 0; nq_option_at(i); i++)
        if (nq_option_at(i)->is_setting == among_settings)
            nq_suggestion_offer(&suggestion, nq_option_at(i)->label.name);
    const char *kind = among_settings ? "setting" : "flag";
    const char *dashes = among_settings ? "" : "--";
    if (suggestion.nearest)
        (void)CLI_FAIL(c, "unknown %s '%s%s'; did you mean '%s%s'?", kind, dashes, name, dashes,
                       suggestion.nearest);
    else
        (void)CLI_FAIL(c, "unknown %s '%s%s'; see 'nqueens %s --help'", kind, dashes, name,
                       (c->command ? c->command : &cli_solve)->label.name);
}

/* Flags are never abbreviated, so that a new one cannot change what an old script means. */
static const nq_option *find_option(cli *c, const char *typed, bool among_settings)
{
    char name[64] = "";
    nq_append(name, sizeof name, "%.*s", (int)strcspn(typed, "="), typed);
    const nq_option *option = nq_option_named(name);
    if (!option)
        fail_unknown(c, name, among_settings);
    else if (option->is_setting == among_settings)
        return option;
    else if (among_settings)
        (void)CLI_FAIL(c, "'%s' is a flag, not a setting: write --%s", name, name);
    else
        (void)CLI_FAIL(c, "'%s' is a setting: write --set %s=%s", name, name, option->argument);
    return NULL;
}

static const nq_option *find_flag(cli *c, const char *typed)
{
    if (typed[1] == '-')
        return find_option(c, typed + 2, false);
    for (size_t i = 0; nq_option_at(i); i++)
        if (typed[1] == nq_option_at(i)->letter && typed[2] == '\0')
            return nq_option_at(i);
    if (nq_option_named(typed + 1))
        (void)CLI_FAIL(c, "unknown flag '%s'; did you mean '-%s'?", typed, typed);
    else
        (void)CLI_FAIL(c, "unknown flag '%s'; the only short ones are -o FILE, -q and -h", typed);
    return NULL;
}

static bool add_setting(cli *c, const char *setting)
{
    const char *equals = strchr(setting, '=');
    if (!equals)
        return CLI_FAIL(c, "--set takes KEY=VALUE, such as widen=off, not '%s'", setting);
    const nq_option *option = find_option(c, setting, true);
    return option && cli_add_flag(c, option->id, equals + 1);
}

/* What follows the flag's "=", or else the next word. `*words` moves to the last word taken. */
static const char *take_value(cli *c, char ***words, const char *argument)
{
    const char *typed = (*words)[0];
    const char *next = (*words)[1];
    if (strchr(typed, '='))
        return strchr(typed, '=') + 1;
    if (!next || strncmp(next, "--", 2) == 0) {
        (void)CLI_FAIL(c, "%s needs a value: %s %s", typed, typed, argument);
        return NULL;
    }
    ++*words;
    return next;
}

static bool parse_flag(cli *c, char ***words)
{
    const char *typed = **words;
    if (strcmp(typed, "--set") == 0 || strncmp(typed, "--set=", strlen("--set=")) == 0) {
        const char *setting = take_value(c, words, "KEY=VALUE");
        return setting && add_setting(c, setting);
    }
    const nq_option *option = find_flag(c, typed);
    if (!option)
        return false;
    /* A flag that does not apply is refused for that, later, and not for lacking a value. */
    bool is_foreign = c->command && !cli_takes(c->command, option);
    if (option->argument && (!is_foreign || (*words)[1] || strchr(typed, '='))) {
        const char *value = take_value(c, words, option->argument);
        return value && cli_add_flag(c, option->id, value);
    }
    if (strchr(typed, '='))
        return CLI_FAIL(c, "%s takes no value", option->as_typed);
    c->wants_short_help |= strcmp(typed, "-h") == 0;
    return cli_add_flag(c, option->id, "on");
}

/* The first operand is a command, or else the instance to solve. */
static bool add_operand(cli *c, const char *word)
{
    if (c->command)
        return NQ_PUSH(&c->operands, word, &c->error);
    if (strcmp(word, "help") == 0)
        return cli_add_flag(c, NQ_OPTION_HELP, "on");
    if ((c->command = cli_command_named(word)))
        return true;

    nq_suggestion suggestion = {.typed = word};
    for (size_t i = 0; cli_command_at(i); i++)
        nq_suggestion_offer(&suggestion, cli_command_at(i)->label.name);
    bool is_file = access(word, F_OK) == 0;
    if (!is_file && suggestion.nearest)
        return CLI_FAIL(c, "unknown command '%s'; did you mean '%s'?", word, suggestion.nearest);
    if (!is_file && !word[strspn(word, "abcdefghijklmnopqrstuvwxyz")])
        return CLI_FAIL(
            c, "'%s' is no command, and neither a board size nor a file; see 'nqueens -h'", word);
    c->command = &cli_solve;
    return NQ_PUSH(&c->operands, word, &c->error);
}

bool cli_parse(cli *c, int argc, char **argv)
{
    bool only_operands = false;
    for (char **words = argv + 1; words < argv + argc && *words && nq_ok(&c->error); words++) {
        const char *word = *words;
        bool is_flag = word[0] == '-' && word[1] && !nq_is_digit(word[1]) && !only_operands;
        if (!is_flag)
            add_operand(c, word);
        else if (strcmp(word, "--") == 0)
            only_operands = true;
        else
            parse_flag(c, &words);
    }
    return nq_ok(&c->error);
}
