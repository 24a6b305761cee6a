/* The formats that draw every square. */
#include "format/write.h"

#include <inttypes.h>

typedef struct style {
    const char *queen, *empty, *blocked;
    const char *row_start, *between, *row_end;
} style;

typedef struct pen {
    const nq_instance *instance;
    size_t queen, blocked; /* the next of each to be drawn */
} pen;

static bool take_if_at(const nq_squares *squares, size_t *next, int row, int column)
{
    bool is_there = *next < squares->count && squares->items[*next].row == row &&
                    squares->items[*next].column == column;
    *next += is_there;
    return is_there;
}

static void put_short(nq_writer *writer, const char *text)
{
    for (; *text; text++)
        nq_put_char(writer, *text);
}

static void put_row(nq_writer *writer, pen *p, int row, const style *s)
{
    put_short(writer, s->row_start);
    for (int column = 0; column < p->instance->n && !writer->failure; column++) {
        put_short(writer, column > 0 ? s->between : "");
        if (take_if_at(&p->instance->queens, &p->queen, row, column))
            put_short(writer, s->queen);
        else
            put_short(writer, take_if_at(&p->instance->blocked, &p->blocked, row, column)
                                  ? s->blocked
                                  : s->empty);
    }
    put_short(writer, s->row_end);
}

static void put_drawing(const nq_sheet *sheet, const nq_instance *instance, bool is_apart, style s)
{
    pen p = {instance, 0, 0};
    nq_put(sheet->writer, is_apart && sheet->boards > 0 ? "\n" : "");
    for (int row = 0; row < instance->n; row++)
        put_row(sheet->writer, &p, row, &s);
}

static style plain(const nq_sheet *sheet, const char *between)
{
    return (style){sheet->options.queen, sheet->options.empty, "#", "", between, "\n"};
}

void nq_put_grid(const nq_sheet *sheet, const nq_instance *instance)
{
    put_drawing(sheet, instance, true, plain(sheet, " "));
}

void nq_put_compact(const nq_sheet *sheet, const nq_instance *instance)
{
    put_drawing(sheet, instance, true, plain(sheet, ""));
}

void nq_put_csv(const nq_sheet *sheet, const nq_instance *instance)
{
    put_drawing(sheet, instance, true, (style){"1", "0", "#", "", ",", "\n"});
}

void nq_put_numbered(const nq_sheet *sheet, const nq_instance *instance)
{
    nq_put_format(sheet->writer, "Sol #: %" PRIu64 "\n", sheet->boards + 1);
    put_drawing(sheet, instance, false, plain(sheet, " "));
    nq_put_char(sheet->writer, '\n');
}

void nq_end_numbered(const nq_sheet *sheet, bool is_complete)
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

void nq_put_rows(const nq_sheet *sheet, const nq_instance *instance)
{
    style s = {in_json(sheet->options.queen), in_json(sheet->options.empty), "#", "\"", "", "\""};
    pen p = {instance, 0, 0};
    nq_put(sheet->writer, sheet->boards > 0 ? ",[" : "[[");
    for (int row = 0; row < instance->n; row++, s.row_start = ",\"")
        put_row(sheet->writer, &p, row, &s);
    nq_put_char(sheet->writer, ']');
}

/* "[]" would claim that there is no solution. */
void nq_end_rows(const nq_sheet *sheet, bool is_complete)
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

void nq_put_unicode(const nq_sheet *sheet, const nq_instance *instance)
{
    const style s = {"♛", " ", "#", "│ ", " │ ", " │\n"};
    pen p = {instance, 0, 0};
    nq_put(sheet->writer, sheet->boards > 0 ? "\n" : "");
    put_rule(sheet->writer, instance->n, "┌", "┬", "┐\n");
    for (int row = 0; row < instance->n; row++) {
        if (row > 0)
            put_rule(sheet->writer, instance->n, "├", "┼", "┤\n");
        put_row(sheet->writer, &p, row, &s);
    }
    put_rule(sheet->writer, instance->n, "└", "┴", "┘\n");
}
