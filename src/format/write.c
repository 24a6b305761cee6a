#include "format/write.h"

#include <inttypes.h>

enum {
    LARGEST_DEFAULT_GRID = 100
};

static void put_glyph(nq_writer *writer, const char *glyph, bool in_json)
{
    if (in_json && (*glyph == '"' || *glyph == '\\'))
        nq_put_char(writer, '\\');
    for (; *glyph; glyph++)
        nq_put_char(writer, *glyph);
}

static void put_row(const nq_sheet *sheet, const nq_board *board, int row, bool spaced,
                    bool in_json)
{
    const nq_format_options *options = &sheet->options;
    for (int column = 0; column < board->n && !sheet->writer->failure; column++) {
        if (spaced && column > 0)
            nq_put_char(sheet->writer, ' ');
        put_glyph(sheet->writer, column == board->columns[row] ? options->queen : options->empty,
                  in_json);
    }
}

static void put_drawing(const nq_sheet *sheet, const nq_board *board, bool spaced)
{
    for (int row = 0; row < board->n; row++) {
        put_row(sheet, board, row, spaced, false);
        nq_put_char(sheet->writer, '\n');
    }
}

static void put_grid(const nq_sheet *sheet, const nq_board *board)
{
    nq_put(sheet->writer, sheet->boards > 0 ? "\n" : "");
    put_drawing(sheet, board, true);
}

static void put_compact(const nq_sheet *sheet, const nq_board *board)
{
    nq_put(sheet->writer, sheet->boards > 0 ? "\n" : "");
    put_drawing(sheet, board, false);
}

static void put_list(const nq_sheet *sheet, const nq_board *board)
{
    for (int row = 0; row < board->n; row++) {
        nq_put_number(sheet->writer, board->columns[row] + 1);
        nq_put_char(sheet->writer, row + 1 < board->n ? ' ' : '\n');
    }
}

static void put_rows(const nq_sheet *sheet, const nq_board *board)
{
    nq_put(sheet->writer, sheet->boards > 0 ? ",[" : "[[");
    for (int row = 0; row < board->n; row++) {
        nq_put(sheet->writer, row > 0 ? ",\"" : "\"");
        put_row(sheet, board, row, false, true);
        nq_put_char(sheet->writer, '"');
    }
    nq_put_char(sheet->writer, ']');
}

/* "[]" would claim that there is no solution. */
static void end_rows(const nq_sheet *sheet, bool is_complete)
{
    if (sheet->boards > 0)
        nq_put(sheet->writer, "]\n");
    else if (is_complete)
        nq_put(sheet->writer, "[]\n");
}

static void put_numbered(const nq_sheet *sheet, const nq_board *board)
{
    nq_put_format(sheet->writer, "Sol #: %" PRIu64 "\n", sheet->boards + 1);
    put_drawing(sheet, board, true);
    nq_put_char(sheet->writer, '\n');
}

static void end_numbered(const nq_sheet *sheet, bool is_complete)
{
    if (is_complete && sheet->boards == 0)
        nq_put(sheet->writer, "Sorry, no solutions exist\n");
    else if (is_complete)
        nq_put_format(sheet->writer, "Found %" PRIu64 " unique solution%s\n", sheet->boards,
                      sheet->boards == 1 ? "" : "s");
}

enum {
    GRID,
    LIST
};

static const nq_board_format formats[] = {
    [GRID] = {{"grid", ". Q . .  (the default up to N=100)"}, true, put_grid, NULL},
    [LIST] = {{"list", "2 4 1 3: each row's column (the default above)"}, false, put_list, NULL},
    {{"compact", ".Q.."}, true, put_compact, NULL},
    {{"rows", "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]"}, true, put_rows, end_rows},
    {{"numbered", "grids under 'Sol #: 1', and a total"}, true, put_numbered, end_numbered},
};

const nq_board_format *nq_board_format_at(size_t index)
{
    return index < NQ_LENGTH(formats) ? &formats[index] : NULL;
}

const nq_label *nq_board_format_label(const void *unused, size_t index)
{
    (void)unused;
    return (const nq_label *)nq_board_format_at(index);
}

const nq_board_format *nq_default_board_format(int n)
{
    return &formats[n <= LARGEST_DEFAULT_GRID ? GRID : LIST];
}

bool nq_sheet_add(nq_sheet *sheet, const nq_board_format *format, const nq_board *board,
                  nq_error *error)
{
    if (board->surplus.count > 0)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "a board with two queens in a row cannot be written");
    for (int row = 0; !format->has_glyphs && row < board->n; row++)
        if (board->columns[row] == NQ_NO_QUEEN)
            return NQ_FAIL(error, NQ_ERROR_USAGE, "the format '%s' cannot hold an empty row",
                           format->label.name);
    format->put_board(sheet, board);
    sheet->boards++;
    return true;
}
