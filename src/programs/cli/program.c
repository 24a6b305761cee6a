#include "base/printable.h"
#include "base/text.h"
#include "programs/cli/arguments.h"
#include "programs/cli/watchdog.h"

#include <errno.h>
#include <signal.h>

static void on_log(void *user, nq_log_level level, const char *text)
{
    cli *c = user;
    if (level == NQ_LOG_WARNING || cli_has(c, NQ_OPTION_VERBOSE))
        cli_say(c, "%s", text);
}

/* With no command and neither flag, the short help is an error message. */
static int print_help_or_version(cli *c)
{
    bool is_asked = cli_has(c, NQ_OPTION_HELP) || cli_has(c, NQ_OPTION_VERSION);
    FILE *stream = is_asked ? stdout : stderr;
    nq_writer text = {.error = &c->error};
    if (cli_has(c, NQ_OPTION_HELP) || !is_asked)
        cli_put_help(&text, c->command, c->wants_short_help || !is_asked);
    else
        nq_put_format(&text, "nqueens %s\n", nq_version());
    if (fputs(nq_writer_text(&text), stream) == EOF || fflush(stream) != 0)
        nq_error_set_errno(&c->error, errno, "write", "standard output");
    nq_writer_release(&text);
    return is_asked ? CLI_DONE : CLI_ERROR;
}

static int run(cli *c, int argc, char **argv)
{
    if (!cli_parse(c, argc, argv))
        return CLI_ERROR;
    if (!c->command || cli_has(c, NQ_OPTION_HELP) || cli_has(c, NQ_OPTION_VERSION))
        return print_help_or_version(c);
    if (!cli_configure(c) || !cli_refuse_idle_flags(c) || !cli_check_files(c) ||
        !cli_start_watchdog(c, cli_exit_status(c, NQ_UNKNOWN, CLI_UNKNOWN)))
        return CLI_ERROR;
    nq_on_log(c->context, on_log, c);
    int status = c->command->run(c);
    if (nq_ok(&c->error))
        cli_remark_on_idle_flags(c);
    return status;
}

static int report_error(cli *c)
{
    nq_status status = c->error.status;
    if (status == NQ_ERROR_CLOSED)
        return CLI_DONE;
    if (nq_status_is_stop(status)) {
        cli_say(c, "unknown: %s", cli_stop_reason(c->watchdog, status, c->error.message));
        return cli_exit_status(c, NQ_UNKNOWN, CLI_UNKNOWN);
    }
    char *drawing = c->error.message;
    cli_warn(c, "%s", nq_next_field(&drawing, "\n"));
    for (char *row = NULL; (row = nq_next_field(&drawing, "\n"));) {
        nq_make_printable(row);
        fprintf(stderr, "%s\n", row);
    }
    return CLI_ERROR;
}

int cli_main(int argc, char **argv, const cli_command *command)
{
    /* A closed pipe and a file size limit then fail a write, and there is time to clean up. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    cli c = {.context = nq_context_new(), .command = command};
    int status = CLI_UNKNOWN;
    if (c.context)
        status = run(&c, argc, argv);
    else
        (void)NQ_OUT_OF_MEMORY(&c.error);
    cli_claim_ending(c.watchdog);
    if (!nq_ok(&c.error))
        status = report_error(&c);

    nq_printer_free(c.printer);
    cli_close_output(&c);
    cli_stop_watchdog(c.watchdog);
    nq_result_free(c.result);
    nq_instance_free(c.instance);
    nq_context_free(c.context);
    free(c.operands.items);
    free(c.flags.items);
    return status;
}
