/* The formats that draw every square. */
#include "board/write/write.h"

#include <inttypes.h>

typedef struct style {
    const char *queen, *empty;
    const char *row_start, *between, *row_end;
} style;

typedef struct pen {
    const nq_position *position;
    size_t queen, blocked; /* the next of each to be drawn */
} pen;

static bool is_same(nq_square a, nq_square b)
{
    return a.row == b.row && a.column == b.column;
}

static const char *take_glyph(pen *p, nq_square square, const style *s)
{
    const nq_squares *blocked = &p->position->givens.blocked;
    if (p->queen < p->position->queens && is_same(nq_queen_at(p->position, p->queen), square)) {
        p->queen++;
        return s->queen;
    }
    if (p->blocked < blocked->count && is_same(blocked->items[p->blocked], square)) {
        p->blocked++;
        return "#";
    }
    return s->empty;
}

static void put_short(nq_writer *writer, const char *text)
{
    for (; *text; text++)
        nq_put_char(writer, *text);
}

static void put_row(nq_writer *writer, pen *p, int row, const style *s)
{
    put_short(writer, s->row_start);
    for (int column = 0; column < p->position->n && !writer->failure; column++) {
        put_short(writer, column > 0 ? s->between : "");
        put_short(writer, take_glyph(p, (nq_square){row, column}, s));
    }
    put_short(writer, s->row_end);
}

static void put_drawing(const nq_sheet *sheet, const nq_position *position, const char *between)
{
    style s = {sheet->options.queen, sheet->options.empty, "", between, "\n"};
    if (!sheet->current->has_glyphs)
        s = (style){"1", "0", "", between, "\n"};
    pen p = {position, 0, 0};
    for (int row = 0; row < position->n; row++)
        put_row(sheet->writer, &p, row, &s);
}

void nq_put_grid(nq_sheet *sheet, const nq_position *position)
{
    nq_put(sheet->writer, sheet->boards > 0 ? "\n" : "");
    put_drawing(sheet, position, sheet->current->between);
}

void nq_put_numbered(nq_sheet *sheet, const nq_position *position)
{
    nq_put_format(sheet->writer, "Sol #: %" PRIu64 "\n", sheet->boards + 1);
    put_drawing(sheet, position, " ");
    nq_put_char(sheet->writer, '\n');
}

void nq_end_numbered(nq_sheet *sheet, bool is_complete)
{
    if (is_complete && sheet->boards == 0)
        nq_put(sheet->writer, "Sorry, no solutions exist\n");
    else if (is_complete)
        nq_put_format(sheet->writer, "Found %" PRIu64 " unique solution%s\n", sheet->boards,
                      sheet->boards == 1 ? "" : "s");
}

static const char *in_json(const char *glyph)
{
    return *glyph == '"' ? "\\\"" : *glyph == '\\' ? "\\\\" : glyph;
}

void nq_put_rows(nq_sheet *sheet, const nq_position *position)
{
    style s = {in_json(sheet->options.queen), in_json(sheet->options.empty), "\"", "", "\""};
    pen p = {position, 0, 0};
    nq_put(sheet->writer, sheet->boards > 0 ? ",[" : "[[");
    for (int row = 0; row < position->n; row++, s.row_start = ",\"")
        put_row(sheet->writer, &p, row, &s);
    nq_put_char(sheet->writer, ']');
}

/* "[]" would claim that there is no solution. */
void nq_end_rows(nq_sheet *sheet, bool is_complete)
{
    if (sheet->boards > 0)
        nq_put(sheet->writer, "]\n");
    else if (is_complete)
        nq_put(sheet->writer, "[]\n");
}

static void put_rule(nq_writer *writer, int n, const char *left, const char *middle,
                     const char *right)
{
    for (int column = 0; column < n && !writer->failure; column++) {
        put_short(writer, column == 0 ? left : middle);
        put_short(writer, "───");
    }
    put_short(writer, right);
}

void nq_put_unicode(nq_sheet *sheet, const nq_position *position)
{
    const style s = {"♛", " ", "│ ", " │ ", " │\n"};
    pen p = {position, 0, 0};
    nq_put(sheet->writer, sheet->boards > 0 ? "\n" : "");
    put_rule(sheet->writer, position->n, "┌", "┬", "┐\n");
    for (int row = 0; row < position->n; row++) {
        if (row > 0)
            put_rule(sheet->writer, position->n, "├", "┼", "┤\n");
        put_row(sheet->writer, &p, row, &s);
    }
    put_rule(sheet->writer, position->n, "└", "┴", "┘\n");
}
