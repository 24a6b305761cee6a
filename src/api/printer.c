#include "api/context.h"
#include "board/write/write.h"
#include "lab/evidence/explain.h"

#include <unistd.h>

struct nq_printer {
    nq_output *output;
    nq_sheet sheet;
};

bool nq_wants_colour(void)
{
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return !(refusal && *refusal) && terminal && *terminal && strcmp(terminal, "dumb") != 0;
}

static bool choose_format(const nq_context *context, nq_printer *printer, nq_error *error)
{
    size_t index = 0;
    if (context->settings.format && !nq_find_name(nq_board_format_label, NULL, "board format",
                                                  context->settings.format, &index, error))
        return false;
    const nq_board_format *format = context->settings.format
                                        ? nq_board_format_at(index)
                                        : nq_board_format_of_name(printer->output->name);
    if (!format && !nq_require_plain_name(printer->output->name, error))
        return false;
    printer->sheet.format = format;
    if (isatty(fileno(printer->sheet.writer->file)))
        nq_sheet_use_terminal(&printer->sheet, nq_wants_colour());
    return !format || format->has_glyphs || !context->settings.forms.has_glyphs ||
           NQ_FAIL(error, NQ_ERROR_USAGE, "the format '%s' takes no --glyphs", format->label.name);
}

nq_status nq_printer_new(nq_context *context, nq_output *output, nq_printer **printer)
{
    nq_error error = {0};
    *printer = nq_require_writable(output, &error) ? NQ_NEW(nq_printer, 1, &error) : NULL;
    if (*printer) {
        nq_sheet sheet = {.writer = &output->writer, .options = context->settings.forms};
        **printer = (nq_printer){.output = output, .sheet = sheet};
        choose_format(context, *printer, &error);
    }
    NQ_DROP_ON_FAILURE(printer, nq_printer_free, &error);
    return nq_end_short(context, &error);
}

nq_status nq_printer_add_instance(nq_printer *printer, const nq_instance *instance)
{
    nq_error error = {0};
    if (nq_require_writable(printer->output, &error) && NQ_REQUIRE(instance, &error))
        nq_sheet_add_instance(&printer->sheet, instance, &error);
    return nq_end_short(printer->output->context, &error);
}

nq_status nq_printer_add(nq_printer *printer, const nq_board *board)
{
    return nq_printer_add_with_givens(printer, board, NULL);
}

nq_status nq_printer_add_with_givens(nq_printer *printer, const nq_board *board,
                                     const nq_instance *instance)
{
    nq_error error = {0};
    if (nq_require_writable(printer->output, &error) && NQ_REQUIRE(board, &error))
        nq_sheet_add_board(&printer->sheet, board, instance, &error);
    return nq_end_short(printer->output->context, &error);
}

nq_status nq_printer_add_weighting(nq_printer *printer, const nq_instance *instance)
{
    nq_context *context = printer->output->context;
    nq_error *error = nq_begin(context);
    nq_weighting weighting = {0};
    if (nq_require_writable(printer->output, error) && NQ_REQUIRE(instance, error) &&
        nq_find_weighting(instance, &context->settings, &weighting, &context->budget, error))
        nq_sheet_add_weighting(&printer->sheet, instance, &weighting, error);
    nq_weighting_release(&weighting);
    return nq_end(context);
}

nq_status nq_printer_finish(nq_printer *printer, bool is_complete)
{
    nq_error error = {0};
    if (nq_require_writable(printer->output, &error))
        nq_sheet_finish(&printer->sheet, is_complete, &error);
    return nq_end_short(printer->output->context, &error);
}

void nq_printer_free(nq_printer *printer)
{
    if (printer)
        nq_sheet_release(&printer->sheet);
    free(printer);
}
