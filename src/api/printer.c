#include "api/context.h"
#include "format/write.h"

struct nq_printer {
    nq_output *output;
    const nq_board_format *format; /* NULL for the plainest that fits */
    nq_sheet sheet;
};

static bool choose_format(const nq_context *context, nq_printer *printer, nq_error *error)
{
    size_t index = 0;
    if (context->format &&
        !nq_find_name(nq_board_format_label, NULL, "board format", context->format, &index, error))
        return false;
    const nq_board_format *format = printer->format =
        context->format ? nq_board_format_at(index)
                        : nq_board_format_of_name(printer->output->name);
    return !format || format->has_glyphs || !context->format_options.has_glyphs ||
           NQ_FAIL(error, NQ_ERROR_USAGE, "the format '%s' takes no --glyphs", format->label.name);
}

nq_status nq_printer_new(nq_context *context, nq_output *output, nq_printer **printer)
{
    nq_error error = {0};
    *printer = nq_require_writable(output, &error) ? NQ_NEW(nq_printer, 1, &error) : NULL;
    if (*printer)
        **printer = (nq_printer){output, NULL, {&output->writer, context->format_options, 0}};
    if (*printer && !choose_format(context, *printer, &error)) {
        free(*printer);
        *printer = NULL;
    }
    return nq_end_short(context, &error);
}

nq_status nq_printer_add_instance(nq_printer *printer, const nq_instance *instance)
{
    nq_error error = {0};
    if (nq_require_writable(printer->output, &error) && NQ_REQUIRE(instance, &error) &&
        nq_sheet_add(&printer->sheet, printer->format, instance, &error))
        nq_writer_check(printer->sheet.writer, &error);
    return nq_end_short(printer->output->context, &error);
}

nq_status nq_printer_add(nq_printer *printer, const nq_board *board)
{
    nq_error error = {0};
    nq_instance queens = {0};
    nq_status status = NQ_REQUIRE(board, &error) && nq_instance_of_board(&queens, board, &error)
                           ? nq_printer_add_instance(printer, &queens)
                           : nq_end_short(printer->output->context, &error);
    nq_instance_release(&queens);
    return status;
}

nq_status nq_printer_finish(nq_printer *printer, bool is_complete)
{
    nq_error error = {0};
    if (nq_require_writable(printer->output, &error) && printer->format &&
        printer->format->put_end) {
        printer->format->put_end(&printer->sheet, is_complete);
        nq_writer_check(printer->sheet.writer, &error);
    }
    return nq_end_short(printer->output->context, &error);
}

void nq_printer_free(nq_printer *printer)
{
    free(printer);
}
