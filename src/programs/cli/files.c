/* The files that a command line reads and writes. */
#include "base/io/command.h"
#include "base/number.h"
#include "programs/cli/arguments.h"

#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>

/* A file that a flag names, or standard output. */
typedef struct output {
    const char *path; /* NULL for standard output */
    const char *flag; /* as it is typed */
} output;

/* A device or a pipe holds nothing that writing to it would destroy. */
static bool can_be_replaced(output out)
{
    struct stat file;
    if (!out.path)
        return fstat(STDOUT_FILENO, &file) == 0 && S_ISREG(file.st_mode);
    return stat(out.path, &file) != 0 || S_ISREG(file.st_mode);
}

static bool leads_to(output out, const char *path)
{
    return out.path ? nq_same_file(out.path, path) : nq_is_open_file(path, STDOUT_FILENO);
}

/* An input that does not exist has nothing to lose, and gets its own message later. */
static bool spare_file(cli *c, output out, const char *path)
{
    if (access(path, F_OK) != 0 || !leads_to(out, path))
        return true;
    return CLI_FAIL(c, "%s would write over the input %s; choose another file", out.flag, path);
}

/* The input may be a folder: a certificate, or instances to compare. */
static bool spare_input(cli *c, output out, const char *path)
{
    if (nq_is_all_digits(path) || strcmp(path, "-") == 0)
        return true;
    DIR *folder = opendir(path);
    if (!folder)
        return spare_file(c, out, path);
    /* If standard output is a file in the folder, the shell has only just made it. */
    for (struct dirent *entry; out.path && nq_ok(&c->error) && (entry = readdir(folder));) {
        nq_writer inside = {.error = &c->error};
        nq_put_format(&inside, "%s%s%s", path, nq_ends_with(path, "/") ? "" : "/", entry->d_name);
        spare_file(c, out, nq_writer_text(&inside));
        nq_writer_release(&inside);
    }
    closedir(folder);
    return nq_ok(&c->error);
}

/* Any word of a user's command may name its script or its data. A word with blanks, as after
 * `sh -c`, may be a command itself. */
static bool spare_command(cli *c, output out, const char *command)
{
    nq_command words = {0};
    nq_error ignored = {0}; /* Whoever runs the command says what is wrong with it. */
    nq_command_split(&words, command, &ignored);
    for (size_t i = 0; i < words.count && spare_file(c, out, words.items[i]); i++)
        if (strlen(words.items[i]) < strlen(command) && strchr(words.items[i], ' '))
            spare_command(c, out, words.items[i]);
    nq_command_release(&words);
    return nq_ok(&c->error);
}

static bool spare_value(cli *c, output out, nq_flag flag)
{
    nq_kind kind = nq_option_of(flag.option)->kind;
    if (kind == NQ_KIND_COMMAND || kind == NQ_KIND_NAMED_COMMAND)
        return spare_command(c, out, nq_definition_in(flag.value).command);
    return kind != NQ_KIND_INPUT || spare_input(c, out, flag.value);
}

static bool spare_inputs(cli *c, output out)
{
    if (nq_is_open_file(out.path ? out.path : "/dev/stdout", STDIN_FILENO))
        return CLI_FAIL(c, "%s would write over standard input; choose another file", out.flag);
    for (size_t i = 0; c->command->reads_operands && i < c->operands.count; i++)
        if (!spare_input(c, out, c->operands.items[i]))
            return false;
    for (size_t i = 0; i < c->flags.count; i++)
        if (!spare_value(c, out, c->flags.items[i]))
            return false;
    return true;
}

static bool names_output(nq_flag flag)
{
    if (flag.option == NQ_OPTION_OUTPUT)
        return strcmp(flag.value, "-") != 0;
    return nq_option_of(flag.option)->kind == NQ_KIND_OUTPUT;
}

/* Of the outputs that the flags name from `first` on. One that is repeated is the same output. */
static bool spare_outputs(cli *c, output out, size_t first)
{
    for (size_t i = first; i < c->flags.count; i++) {
        nq_flag other = c->flags.items[i];
        const char *flag = nq_option_of(other.option)->as_typed;
        if (!names_output(other) || !leads_to(out, other.value))
            continue;
        if (!out.path && other.option == NQ_OPTION_OUTPUT) /* It takes standard output's place. */
            continue;
        if (out.path && strcmp(flag, out.flag) == 0 && strcmp(other.value, out.path) == 0)
            continue;
        return CLI_FAIL(c, "%s and %s would both write to %s; give each its own file", out.flag,
                        flag, other.value);
    }
    return true;
}

static bool check_output(cli *c, output out, size_t first_other)
{
    return !can_be_replaced(out) || (spare_inputs(c, out) && spare_outputs(c, out, first_other));
}

bool cli_check_files(cli *c)
{
    for (size_t i = 0; i < c->flags.count; i++) {
        nq_flag flag = c->flags.items[i];
        output out = {.path = flag.value, .flag = nq_option_of(flag.option)->as_typed};
        if (names_output(flag) && !check_output(c, out, i + 1))
            return false;
    }
    return check_output(c, (output){.flag = "standard output"}, 0);
}
