#include "base/number.h"
#include "programs/cli/arguments.h"
#include "programs/cli/flags.h"
#include "programs/cli/help.h"
#include "programs/cli/outcome.h"
#include "programs/cli/watchdog.h"

#include <errno.h>
#include <signal.h>

static bool start_watchdog(cli *c)
{
    cli_watch watch = {0, cli_exit_status(c, NQ_UNKNOWN, CLI_UNKNOWN), cli_has(c, "quiet")};
    if (cli_has(c, "timeout") && !cli_own_flag_of(c->command, "timeout"))
        nq_parse_seconds(cli_value(c, "timeout"), &watch.timeout);
    c->watchdog = cli_start_watchdog(c->context, watch, &c->error);
    return c->watchdog != NULL;
}

static int run(cli *c, int argc, char **argv)
{
    if (!cli_parse(c, argc, argv))
        return CLI_ERROR;

    if (cli_has(c, "help") || cli_has(c, "version")) {
        if (cli_has(c, "help"))
            cli_print_help(c, stdout);
        else
            printf("nqueens %s\n", nq_version());
        if (fflush(stdout) != 0 || ferror(stdout))
            nq_error_set_errno(&c->error, errno, "write", "standard output");
        return CLI_DONE;
    }
    if (!c->command) {
        cli_print_help(c, stderr);
        return CLI_ERROR;
    }
    return cli_configure(c) && start_watchdog(c) ? c->command->run(c) : CLI_ERROR;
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
    fprintf(stderr, "nqueens: %s\n", c->error.message);
    return CLI_ERROR;
}

int cli_main(int argc, char **argv, const cli_command *command)
{
    /* A closed pipe and a file size limit then fail a write, and there is time to clean up. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    cli c = {.context = nq_context_new(), .command = command};
    int status = c.context || NQ_OUT_OF_MEMORY(&c.error) ? run(&c, argc, argv) : CLI_UNKNOWN;
    cli_claim_ending(c.watchdog);
    if (!nq_ok(&c.error))
        status = report_error(&c);

    nq_output_abandon(c.output);
    cli_watch_output(c.watchdog, NULL, false);
    nq_output_free(c.output);
    cli_stop_watchdog(c.watchdog);
    nq_instance_free(c.instance);
    nq_context_free(c.context);
    free(c.operands.items);
    free(c.flags.items);
    return status;
}
