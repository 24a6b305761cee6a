#include "api/context.h"
#include "format/read.h"
#include "format/write.h"

struct nq_printer {
    nq_output *output;
    const nq_board_format *format;
    nq_sheet sheet;
};

static bool fill_board(nq_board *board, int n, const int *columns, nq_error *error)
{
    nq_instance givens;
    bool ok = nq_instance_init(&givens, n, error) && NQ_REQUIRE(columns, error);
    for (int row = 0; ok && row < n; row++)
        ok =
            columns[row] == NQ_NO_QUEEN || nq_instance_add_queen(&givens, row, columns[row], error);
    ok = ok && nq_board_of_givens(board, &givens, error);
    nq_instance_release(&givens);
    return ok;
}

nq_status nq_board_new(nq_context *context, int n, const int *columns, nq_board **board)
{
    nq_error error = {0};
    *board = NQ_NEW(nq_board, 1, &error);
    if (*board && !fill_board(*board, n, columns, &error)) {
        free(*board);
        *board = NULL;
    }
    return nq_end_short(context, &error);
}

void nq_board_free(nq_board *board)
{
    if (board)
        nq_board_release(board);
    free(board);
}

int nq_board_size(const nq_board *board)
{
    return board->n;
}

int nq_board_column(const nq_board *board, int row)
{
    return row >= 0 && row < board->n ? board->columns[row] : NQ_NO_QUEEN;
}

nq_status nq_read_boards(nq_context *context, nq_input *input, nq_board_fn on_board, void *user)
{
    nq_error *error = nq_begin(context);
    if (nq_require_readable(context, input, error) && NQ_REQUIRE(on_board, error))
        nq_read_board_text(&input->reader, &context->format_options, on_board, user);
    return nq_end(context);
}

nq_status nq_check(nq_context *context, const nq_instance *instance, const nq_board *board,
                   const char **flaw)
{
    nq_error error = {0};
    *flaw = "the board was not checked";
    if (NQ_REQUIRE(board, &error)) {
        nq_instance empty = {.n = board->n};
        if (nq_find_flaw(instance ? instance : &empty, board, &context->flaw, &error))
            *flaw = context->flaw.text[0] ? context->flaw.text : NULL;
    }
    return nq_end_short(context, &error);
}

static const nq_board_format *choose_format(const nq_context *context, int n, nq_error *error)
{
    size_t index = 0;
    if (!context->format)
        return nq_default_board_format(context->has_glyphs ? 1 : n);
    if (!nq_find_name(nq_board_format_label, NULL, "board format", context->format, &index, error))
        return NULL;
    const nq_board_format *format = nq_board_format_at(index);
    if (format->has_glyphs || !context->has_glyphs)
        return format;
    nq_error_set(error, NQ_ERROR_USAGE, "--format %s draws no squares, so it takes no --glyphs",
                 context->format);
    return NULL;
}

nq_status nq_printer_new(nq_context *context, nq_output *output, int n, nq_printer **printer)
{
    nq_error error = {0};
    const nq_board_format *format = choose_format(context, n, &error);
    *printer = format && nq_require_writable(output, &error) ? NQ_NEW(nq_printer, 1, &error) : NULL;
    if (*printer)
        **printer = (nq_printer){output, format, {&output->writer, context->format_options, 0}};
    return nq_end_short(context, &error);
}

nq_status nq_printer_add(nq_printer *printer, const nq_board *board)
{
    nq_error error = {0};
    if (nq_require_writable(printer->output, &error) && NQ_REQUIRE(board, &error) &&
        nq_sheet_add(&printer->sheet, printer->format, board, &error))
        nq_writer_check(printer->sheet.writer, &error);
    return nq_end_short(printer->output->context, &error);
}

nq_status nq_printer_finish(nq_printer *printer, bool is_complete)
{
    nq_error error = {0};
    if (nq_require_writable(printer->output, &error) && printer->format->put_end) {
        printer->format->put_end(&printer->sheet, is_complete);
        nq_writer_check(printer->sheet.writer, &error);
    }
    return nq_end_short(printer->output->context, &error);
}

void nq_printer_free(nq_printer *printer)
{
    free(printer);
}
