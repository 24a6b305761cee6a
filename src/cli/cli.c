#include "cli/cli.h"

#include "cli/watchdog.h"

#include <string.h>

static const cli_command *const commands[] = {
    &cli_solve,    &cli_count,   &cli_encode, &cli_decode,  &cli_check,  &cli_show, &cli_trace,
    &cli_generate, &cli_compare, &cli_report, &cli_certify, &cli_verify, &cli_amo,  &cli_info,
};

const cli_command *cli_command_at(size_t index)
{
    return index < NQ_LENGTH(commands) ? commands[index] : NULL;
}

const cli_own_flag *cli_own_flag_of(const cli_command *command, const char *flag)
{
    for (const cli_own_flag *own = command->own_flags; own && own->name; own++)
        if (strcmp(own->name, flag) == 0)
            return own;
    return NULL;
}

const char *cli_value(const cli *c, const char *flag)
{
    for (size_t i = c->flags.count; i > 0; i--)
        if (strcmp(c->flags.items[i - 1].name, flag) == 0)
            return c->flags.items[i - 1].value;
    return NULL;
}

bool cli_try(cli *c, nq_status status)
{
    return status == NQ_OK || NQ_FAIL(&c->error, status, "%s", nq_error_message(c->context));
}

void cli_say(cli *c, const char *format, ...)
{
    if (cli_has(c, "quiet"))
        return;
    cli_hide_progress(c->watchdog);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
}

bool cli_open_output(cli *c)
{
    return cli_open_output_at(c, cli_value(c, "output"));
}

bool cli_open_output_at(cli *c, const char *path)
{
    bool to_file = path && strcmp(path, "-") != 0;
    if (!cli_try(c, to_file
                        ? nq_output_open(c->context, path, &c->output)
                        : nq_output_from_stream(c->context, "standard output", stdout, &c->output)))
        return false;
    cli_watch_output(c->watchdog, c->output, !to_file);
    return true;
}

bool cli_print(cli *c, const char *format, ...)
{
    char text[2 * NQ_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    cli_before_output(c->watchdog);
    return cli_try(c, nq_output_write(c->output, text, strlen(text)));
}

/* Messages may quote a file, so what is not ASCII may not be valid UTF-8 either. */
bool cli_print_json_string(cli *c, const char *text)
{
    bool ok = cli_print(c, "\"");
    for (; ok && *text; text++) {
        unsigned char byte = (unsigned char)*text;
        ok = cli_print(c, "%s%c", strchr("\"\\", byte) ? "\\" : "",
                       byte < ' ' || byte > '~' ? '?' : byte);
    }
    return ok && cli_print(c, "\"");
}

/* A pipe may block for ever, so the time-out holds until the last byte is out. */
bool cli_commit_output(cli *c)
{
    cli_hide_progress(c->watchdog);
    if (!cli_try(c, nq_output_flush(c->output)))
        return false;
    cli_claim_ending(c->watchdog);
    return cli_try(c, nq_output_commit(c->output));
}
