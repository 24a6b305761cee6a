/* From the flags that were given to the library's options. No flag is ignored: one that the command
 * does not take, or that another would override, is refused. */
#include "base/io/codec.h"
#include "base/io/command.h"
#include "programs/cli/arguments.h"

static bool check_operands(cli *c)
{
    const cli_command *command = c->command;
    const char *name = command->label.name;
    if (c->operands.count < command->least_operands)
        return CLI_FAIL(c, "an argument is missing; usage: nqueens %s %s", name, command->usage);
    if (c->operands.count <= command->most_operands)
        return true;
    const char *surplus = c->operands.items[command->most_operands];
    if (cli_command_named(surplus))
        return CLI_FAIL(c, "the command comes first: nqueens %s %s", surplus,
                        cli_command_named(surplus)->usage);
    return CLI_FAIL(c, "unexpected argument '%s'; 'nqueens %s -h' has the usage and examples",
                    surplus, name);
}

/* Whether each value that is given makes another configuration to compare. */
static bool is_axis(const cli *c, const nq_option *option)
{
    if (!c->command->has_axes || option->part == NQ_DEFINITION)
        return false;
    return option->part == NQ_AXIS || option->adds_to;
}

static bool check_flag(cli *c, nq_flag given)
{
    const nq_option *option = nq_option_of(given.option);
    const char *command = c->command->label.name;
    if (!cli_takes(c->command, option) && cli_command_named(option->label.name))
        return CLI_FAIL(c, "%s does not apply to '%s'; did you mean 'nqueens %s'?",
                        option->as_typed, command, option->label.name);
    if (!cli_takes(c->command, option))
        return CLI_FAIL(c, "%s does not apply to '%s'; see 'nqueens %s --help'", option->as_typed,
                        command, command);

    cli_flag flag = cli_flag_of(c->command, option->id);
    if (flag.needs && !cli_has(c, flag.needs))
        return CLI_FAIL(c, "%s has no use alone; give %s too", option->as_typed,
                        nq_option_of(flag.needs)->as_typed);
    if (is_axis(c, option))
        return true;

    const char *last = cli_value(c, option->id);
    if (!option->may_repeat && !flag.may_repeat && strcmp(given.value, last) != 0)
        return CLI_FAIL(c, "%s is given twice, as '%s' and as '%s'; keep one", option->as_typed,
                        given.value, last);
    for (size_t i = 0; i < NQ_LENGTH(option->rivals) && option->rivals[i]; i++)
        if (cli_has(c, option->rivals[i]))
            return CLI_FAIL(c, "give %s or %s, not both", option->as_typed,
                            nq_option_of(option->rivals[i])->as_typed);
    return true;
}

static bool set_options(cli *c, bool definitions)
{
    for (size_t i = 0; i < c->flags.count; i++) {
        nq_flag given = c->flags.items[i];
        const nq_option *option = nq_option_of(given.option);
        bool is_left_to_command = cli_flag_of(c->command, option->id).is_own ||
                                  (c->command->has_axes && option->part == NQ_AXIS);
        if (is_left_to_command || (option->part == NQ_DEFINITION) != definitions)
            continue;
        if (!cli_set(c, option->id, given.value))
            return false;
    }
    return true;
}

/* Whether a flag or an operand asks for the user's encoding of that name, or for a list of all. */
static bool is_asked_for(const cli *c, const char *name)
{
    for (size_t i = 0; i < c->flags.count; i++) {
        nq_flag flag = c->flags.items[i];
        if (nq_option_of(flag.option)->kind == NQ_KIND_ENCODING &&
            nq_amo_is_named(flag.value, name))
            return true;
    }
    for (size_t i = 0; !c->command->reads_operands && i < c->operands.count; i++)
        if (nq_amo_is_named(c->operands.items[i], name) ||
            strcmp(c->operands.items[i], "list") == 0)
            return true;
    return false;
}

/* If no flag names the encoding that --OPTION-command defines, it becomes the value of --OPTION. */
static bool use_own_encoding(cli *c, nq_flag definition)
{
    const nq_option *user = nq_option_of(nq_option_of(definition.option)->adds_to);
    nq_definition own = nq_definition_in(definition.value);
    if (user->id == NQ_OPTION_IMPLIED) { /* The library uses it unless the flag says otherwise. */
        if (cli_has(c, user->id) && !nq_implied_names(cli_value(c, user->id), own.name))
            cli_say(c, "'%s' is not used: --implied does not name it", own.name);
        return true;
    }
    if (is_asked_for(c, own.name))
        return true;
    if (cli_has(c, user->id) || !cli_takes(c->command, user) ||
        definition.value != cli_value(c, definition.option))
        return CLI_FAIL(c, "nothing uses the encoding '%s'; ask for it by name, or leave it out",
                        own.name);
    return cli_set(c, user->id, own.name);
}

static bool name_asks_for_json(const cli *c)
{
    const char *path = cli_value(c, NQ_OPTION_OUTPUT);
    if (!path || !c->command->name_chooses_json || cli_has(c, NQ_OPTION_FORMAT))
        return false;
    return nq_has_extension(path, ".json") || nq_has_extension(path, ".jsonl");
}

bool cli_configure(cli *c)
{
    for (size_t i = 0; i < c->flags.count; i++)
        if (!check_flag(c, c->flags.items[i]))
            return false;
    if (!check_operands(c))
        return false;
    if (name_asks_for_json(c) && !cli_add_flag(c, NQ_OPTION_JSON, "on"))
        return false;

    /* The user's own encodings come first, so that other flags can name them. */
    if (!set_options(c, true) || !set_options(c, false))
        return false;
    if (cli_has(c, NQ_OPTION_NO_CROSS_CHECK) && !cli_set(c, NQ_OPTION_CROSS_CHECK, "off"))
        return false;
    for (size_t i = 0; !c->command->has_axes && i < c->flags.count; i++) {
        const nq_option *option = nq_option_of(c->flags.items[i].option);
        if (option->part == NQ_DEFINITION && option->adds_to &&
            !use_own_encoding(c, c->flags.items[i]))
            return false;
    }
    return true;
}
