#include "programs/cli/commands.h"

#include "board/write/write.h"
#include "lab/compare/axes.h"

#define ADDRESS(command) &(command),
static const cli_command *const commands[] = {CLI_COMMANDS(ADDRESS)};

const cli_command *cli_command_at(size_t index)
{
    return index < NQ_LENGTH(commands) ? commands[index] : NULL;
}

const cli_command *cli_command_named(const char *name)
{
    for (size_t i = 0; i < NQ_LENGTH(commands); i++)
        if (strcmp(commands[i]->label.name, name) == 0)
            return commands[i];
    return NULL;
}

cli_flag cli_flag_of(const cli_command *command, nq_option_id id)
{
    for (const cli_flag *flag = command ? command->flags : NULL; flag && flag->option; flag++)
        if (flag->option == id)
            return *flag;
    return (cli_flag){0};
}

bool cli_takes(const cli_command *command, const nq_option *option)
{
    cli_flag flag = cli_flag_of(command, option->id);
    if (flag.option)
        return !flag.is_refused;
    return option->group == NQ_GROUP_COMMON || command->groups & 1U << option->group;
}

cli_flag_text cli_describe_flag(const cli_command *command, const nq_option *option)
{
    cli_flag flag = cli_flag_of(command, option->id);
    cli_flag_text text = {.argument = flag.argument ? flag.argument : option->argument};
    nq_append(text.summary, sizeof text.summary, "%s",
              flag.summary ? flag.summary : option->label.summary);
    if (flag.summary)
        return text;

    const char *usual = option->usual;
    if (command && command->has_axes && option->part == NQ_AXIS) {
        usual = option->compared;
        if (compare_takes_list(option))
            text.argument = "LIST";
        if (option->is_setting && option->kind == NQ_KIND_SWITCH)
            nq_append(text.summary, sizeof text.summary, ": %s", option->argument);
        char *default_in_words = strstr(text.summary, " (default:");
        if (usual && default_in_words)
            *default_in_words = '\0';
    }
    if (usual)
        nq_append(text.summary, sizeof text.summary, " (default: %s)", usual);
    return text;
}

static const nq_label *any_choice_at(cli_flag flag, const nq_option *option, size_t index)
{
    if (flag.choices)
        return flag.choices(NULL, index);
    if (option->id == NQ_OPTION_FORMAT)
        return nq_board_format_label(NULL, index);
    return nq_choice_at(option, NULL, index);
}

const nq_label *cli_choice_at(const cli_command *command, const nq_option *option, size_t index)
{
    cli_flag flag = cli_flag_of(command, option->id);
    const nq_label *choice = NULL;
    for (size_t i = 0; (choice = any_choice_at(flag, option, i)); i++)
        if ((!flag.offers || flag.offers(choice)) && index-- == 0)
            break;
    return choice;
}
