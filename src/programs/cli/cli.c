#include "programs/cli/cli.h"

#include "base/printable.h"
#include "board/write/write.h"
#include "programs/cli/watchdog.h"

#include <assert.h>

const char *cli_next_value(const cli *c, nq_option_id flag, size_t *position)
{
    while (*position < c->flags.count) {
        nq_flag given = c->flags.items[(*position)++];
        if (given.option == flag)
            return given.value;
    }
    return NULL;
}

const char *cli_value(const cli *c, nq_option_id flag)
{
    return nq_flag_value(&c->flags, flag);
}

bool cli_numbers(cli *c, nq_option_id flag, nq_numbers *numbers)
{
    const char *list = NULL;
    for (size_t i = 0; nq_ok(&c->error) && (list = cli_next_value(c, flag, &i));)
        if (!nq_parse_numbers(numbers, list, &c->error))
            nq_error_prefix(&c->error, "%s", nq_option_of(flag)->as_typed);
    return nq_ok(&c->error);
}

uint64_t cli_number(const cli *c, nq_option_id flag)
{
    return nq_option_number(&c->context->settings, flag);
}

bool cli_add_flag(cli *c, nq_option_id flag, const char *value)
{
    nq_flag given = {.option = flag, .value = value};
    return NQ_PUSH(&c->flags, given, &c->error);
}

bool cli_set(cli *c, nq_option_id option, const char *value)
{
    return cli_try(c, nq_set_option_of(c->context, option, value));
}

bool cli_try(cli *c, nq_status status)
{
    if (status != NQ_OK && nq_ok(&c->error))
        c->error = c->context->last_failure;
    return status == NQ_OK;
}

/* Every message passes here, so no escape code in a name reaches the terminal. */
NQ_PRINTF(3, 0)
static void print_message(cli *c, const char *start, const char *format, va_list arguments)
{
    char line[2 * NQ_MESSAGE_SIZE];
    vsnprintf(line, sizeof line, format, arguments);
    nq_make_printable(line);
    cli_hide_progress(c->watchdog);
    fprintf(stderr, "%s%s\n", start, line);
}

void cli_say(cli *c, const char *format, ...)
{
    if (cli_has(c, NQ_OPTION_QUIET))
        return;
    va_list arguments;
    va_start(arguments, format);
    print_message(c, "", format, arguments);
    va_end(arguments);
}

void cli_warn(cli *c, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_message(c, "nqueens: ", format, arguments);
    va_end(arguments);
}

bool cli_open_output(cli *c)
{
    return cli_open_output_at(c, cli_value(c, NQ_OPTION_OUTPUT));
}

bool cli_open_text_output(cli *c)
{
    const char *path = cli_value(c, NQ_OPTION_OUTPUT);
    const char *promise = path ? nq_promised_extension(path) : NULL;
    bool is_json = cli_has(c, NQ_OPTION_JSON);
    if (!promise || (is_json && strncmp(promise, ".json", strlen(".json")) == 0))
        return cli_open_output(c);
    return CLI_FAIL(c, "%s: this is %s, and cannot be written as %s; choose another name", path,
                    is_json ? "JSON" : "plain text", promise);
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
    assert(!c->output->is_committed);
    cli_before_output(c->watchdog);
    va_list arguments;
    va_start(arguments, format);
    nq_put_arguments(&c->output->writer, format, arguments);
    va_end(arguments);
    return nq_writer_check(&c->output->writer, &c->error);
}

/* A pipe may block for ever, so the time-out holds until the last byte is out. */
bool cli_commit_output(cli *c)
{
    cli_hide_progress(c->watchdog);
    if (!nq_ok(&c->error) || !cli_try(c, nq_output_flush(c->output)))
        return false;
    cli_claim_ending(c->watchdog);
    return cli_try(c, nq_output_commit(c->output));
}

void cli_close_output(cli *c)
{
    nq_output_abandon(c->output);
    cli_watch_output(c->watchdog, NULL, false);
    nq_output_free(c->output);
    c->output = NULL;
}

bool cli_open_printer(cli *c)
{
    assert(!c->printer);
    if (!c->output && !cli_open_output(c))
        return false;
    return cli_try(c, nq_printer_new(c->context, c->output, &c->printer));
}

bool cli_draw(cli *c, const nq_instance *instance, const nq_board *board)
{
    cli_before_output(c->watchdog);
    return cli_try(c, board ? nq_printer_add_with_givens(c->printer, board, instance)
                            : nq_printer_add_instance(c->printer, instance));
}

void cli_remark_with_sketch(cli *c, const nq_instance *instance, const nq_board *board)
{
    nq_writer text = {.error = &c->error};
    nq_sheet sheet = {.writer = &text, .format = nq_sketch_format};
    bool ok = board ? nq_sheet_add_board(&sheet, board, instance, &c->error)
                    : nq_sheet_add_instance(&sheet, instance, &c->error);
    if (ok && !cli_has(c, NQ_OPTION_QUIET))
        fputs(nq_writer_text(&text), stderr);
    nq_writer_release(&text);
}

int cli_exit_status(const cli *c, nq_verdict verdict, cli_exit usual)
{
    return cli_has(c, NQ_OPTION_EXIT_CODES) ? (int)verdict : (int)usual;
}

bool cli_is(const cli *c, nq_option_id flag, const char *value)
{
    return cli_has(c, flag) && strcmp(cli_value(c, flag), value) == 0;
}
