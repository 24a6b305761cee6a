#include "programs/cli/cli.h"

#include "base/printable.h"
#include "programs/cli/flags.h"
#include "programs/cli/watchdog.h"

#include <assert.h>
#include <jansson.h>
#include <string.h>

const char *cli_value(const cli *c, const char *flag)
{
    assert(cli_flag_named(flag));
    for (size_t i = c->flags.count; i > 0; i--)
        if (strcmp(c->flags.items[i - 1].name, flag) == 0)
            return c->flags.items[i - 1].value;
    return NULL;
}

bool cli_try(cli *c, nq_status status)
{
    return status == NQ_OK || NQ_FAIL_BECAUSE(&c->error, status, nq_error_cause(c->context), "%s",
                                              nq_error_message(c->context));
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

bool cli_print_json_string(cli *c, const char *text)
{
    char clean[NQ_MESSAGE_SIZE] = "";
    nq_append(clean, sizeof clean, "%s", text);
    nq_make_printable(clean); /* A message may quote bytes that are not UTF-8. */
    json_t *string = json_string(clean);
    char *json = json_dumps(string, JSON_ENCODE_ANY);
    bool ok = json ? cli_print(c, "%s", json) : NQ_OUT_OF_MEMORY(&c->error);
    free(json);
    json_decref(string);
    return ok;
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
