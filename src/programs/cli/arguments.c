#include "programs/cli/arguments.h"

#include "base/number.h"
#include "programs/cli/commands.h"
#include "programs/cli/flags.h"

#include <string.h>
#include <unistd.h>

static bool fail_unknown(cli *c, const char *name, bool among_settings)
{
    nq_suggestion suggestion = {.typed = name};
    for (size_t i = 0; cli_flag_at(i); i++)
        if (cli_is_setting(cli_flag_at(i)) == among_settings)
            nq_suggestion_offer(&suggestion, cli_flag_at(i)->label.name);
    const char *kind = among_settings ? "setting" : "flag";
    const char *dashes = among_settings ? "" : "--";
    if (suggestion.nearest)
        return CLI_FAIL(c, "unknown %s '%s%s'; did you mean '%s%s'?", kind, dashes, name, dashes,
                        suggestion.nearest);
    return CLI_FAIL(c, "unknown %s '%s%s'; see 'nqueens %s --help'", kind, dashes, name,
                    (c->command ? c->command : &cli_solve)->label.name);
}

/* Flags are never abbreviated, so that a new one cannot change what an old script means. */
static const cli_flag *find_flag(cli *c, const char *typed, bool among_settings)
{
    char name[64] = "";
    nq_append(name, sizeof name, "%.*s", (int)strcspn(typed, "="), typed);
    const cli_flag *flag = cli_flag_named(name);
    if (flag && cli_is_setting(flag) == among_settings)
        return flag;
    if (flag && among_settings)
        (void)CLI_FAIL(c, "'%s' is a flag, not a setting: write --%s", name, name);
    else if (flag)
        (void)CLI_FAIL(c, "'%s' is a setting: write --set %s=%s", name, name, flag->argument);
    else
        fail_unknown(c, name, among_settings);
    return NULL;
}

static bool add_flag(cli *c, const cli_flag *flag, const char *value)
{
    if (strcmp(flag->label.name, "set") == 0) {
        if (!strchr(value, '='))
            return CLI_FAIL(c, "--set takes KEY=VALUE, such as widen=off, not '%s'", value);
        flag = find_flag(c, value, true);
        if (!flag)
            return false;
        value = strchr(value, '=') + 1;
    }
    cli_given_flag given = {flag->label.name, value};
    return NQ_PUSH(&c->flags, given, &c->error);
}

/* `rest` is the arguments from the flag on. Returns how many it took, or 0. */
static int parse_flag(cli *c, char **rest)
{
    const char *typed = rest[0];
    const char *name = typed[1] == '-' ? typed + 2 : NULL;
    const char *value = name && strchr(name, '=') ? strchr(name, '=') + 1 : NULL;
    for (size_t i = 0; cli_flag_at(i); i++)
        if (typed[1] == cli_flag_letter(cli_flag_at(i)) && typed[2] == '\0')
            name = cli_flag_at(i)->label.name;

    if (!name)
        return CLI_FAIL(c, "unknown flag '%s'; all but -o, -q and -h start with two dashes", typed);
    const cli_flag *flag = find_flag(c, name, false);
    if (!flag)
        return 0;
    if (!flag->argument)
        return value ? CLI_FAIL(c, "--%s takes no value", flag->label.name)
                     : add_flag(c, flag, "on");
    if (value)
        return add_flag(c, flag, value);
    if (!rest[1] || strncmp(rest[1], "--", 2) == 0)
        return CLI_FAIL(c, "%s needs a value: %s %s", typed, typed, flag->argument);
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

static bool configure_flag(cli *c, const cli_flag *flag, const char *value)
{
    if (!cli_offers(c->command, flag) && !(flag->tolerated & c->command->use))
        return CLI_FAIL(c, "--%s%s does not apply to '%s'; see 'nqueens %s --help'",
                        cli_is_setting(flag) ? "set " : "", flag->label.name,
                        c->command->label.name, c->command->label.name);
    if (strcmp(flag->label.name, "no-cross-check") == 0)
        return cli_has(c, "cross-check")
                   ? CLI_FAIL(c, "give --cross-check or --no-cross-check, not both")
                   : cli_try(c, nq_set_option(c->context, "cross-check", "off"));
    if (strcmp(flag->label.name, "exit-codes") == 0 && strcmp(value, "sat") != 0)
        return CLI_FAIL(c, "--exit-codes takes 'sat', not '%s'", value);
    bool is_axis = c->command->use == NQ_FOR_COMPARE && flag->part == NQ_AXIS;
    return is_axis || !nq_option_row_named(flag->label.name) ||
           cli_own_flag_of(c->command, flag->label.name) ||
           cli_try(c, nq_set_option(c->context, flag->label.name, value));
}

static bool configure_flags(cli *c, bool definitions)
{
    for (size_t i = 0; i < c->flags.count; i++) {
        cli_given_flag given = c->flags.items[i];
        const cli_flag *flag = cli_flag_named(given.name);
        if ((flag->part == NQ_DEFINITION) == definitions && !configure_flag(c, flag, given.value))
            return false;
    }
    return true;
}

/* Whoever defines an encoding with --OPTION-command, and gives it no lines, means it for all that
 * have no other. */
static bool use_own_encoding(cli *c, const char *definer, const char *option)
{
    const char *definition = cli_value(c, definer);
    if (!definition || cli_has(c, option))
        return true;
    char name[64] = "";
    nq_append(name, sizeof name, "%.*s", (int)strcspn(definition, "="), definition);
    for (size_t i = 0; i < c->flags.count; i++)
        if (strncmp(c->flags.items[i].name, option, strlen(option)) == 0 &&
            strcmp(c->flags.items[i].value, name) == 0)
            return true;
    return cli_try(c, nq_set_option(c->context, option, name));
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
    if (cli_has(c, "map") && !cli_has(c, "encoder") && command->use & (NQ_FOR_RUNS | NQ_FOR_ENCODE))
        return CLI_FAIL(c,
                        "--map tells how your own encoder numbers the squares; give --encoder too");
    if (cli_has(c, "solver-library") && (cli_has(c, "solver") || cli_has(c, "solver-command")) &&
        command->use & (NQ_FOR_SOLVE | NQ_FOR_COUNT))
        return CLI_FAIL(c, "give --solver-library or another solver, not both");
    return configure_flags(c, true) && configure_flags(c, false) &&
           use_own_encoding(c, "amo-command", "amo") &&
           use_own_encoding(c, "cardinality-command", "cardinality");
}
