/* The formats that name squares. */
#include "format/instance_json.h"
#include "format/write.h"

void nq_put_list(const nq_sheet *sheet, const nq_instance *instance)
{
    for (int row = 0; row < instance->n; row++) {
        nq_put_number(sheet->writer, instance->queens.items[row].column + 1);
        nq_put_char(sheet->writer, row + 1 < instance->n ? ' ' : '\n');
    }
}

/* After z come aa, ab and so on, as in a spreadsheet. */
static void put_file(nq_writer *writer, int column)
{
    if (column >= 26)
        put_file(writer, column / 26 - 1);
    nq_put_char(writer, (char)('a' + column % 26));
}

void nq_put_algebraic(const nq_sheet *sheet, const nq_instance *instance)
{
    for (int row = 0; row < instance->n; row++) {
        put_file(sheet->writer, instance->queens.items[row].column);
        nq_put_number(sheet->writer, instance->n - row);
        nq_put_char(sheet->writer, row + 1 < instance->n ? ' ' : '\n');
    }
}

static void put_gap(nq_writer *writer, int squares)
{
    if (squares > 0)
        nq_put_number(writer, squares);
}

void nq_put_fen(const nq_sheet *sheet, const nq_instance *instance)
{
    const nq_squares *queens = &instance->queens;
    size_t next = 0;
    for (int row = 0; row < instance->n; row++) {
        int column = 0;
        for (; next < queens->count && queens->items[next].row == row; next++) {
            put_gap(sheet->writer, queens->items[next].column - column);
            nq_put_char(sheet->writer, 'Q');
            column = queens->items[next].column + 1;
        }
        put_gap(sheet->writer, instance->n - column);
        nq_put(sheet->writer, row + 1 < instance->n ? "/" : " w - - 0 1\n");
    }
}

static void put_squares(nq_writer *writer, const char *before, const nq_squares *squares, int base)
{
    nq_put_format(writer, "%s[", before);
    for (size_t i = 0; i < squares->count; i++)
        nq_put_format(writer, "%s[%d, %d]", i ? ", " : "", squares->items[i].row + base,
                      squares->items[i].column + base);
    nq_put_char(writer, ']');
}

/* Streamed, since a tree of values would take fifty times the instance's memory. */
void nq_put_json(const nq_sheet *sheet, const nq_instance *instance)
{
    nq_writer *writer = sheet->writer;
    nq_put_format(writer, "{\"schema\": %d, \"kind\": \"instance\", \"n\": %d, \"toroidal\": %s",
                  NQ_INSTANCE_SCHEMA, instance->n, instance->toroidal ? "true" : "false");
    put_squares(writer, ", \"queens\": ", &instance->queens, 1);
    put_squares(writer, ", \"blocked\": ", &instance->blocked, 1);
    nq_put(writer, ", \"excluded\": [");
    for (size_t i = 0; i < instance->excluded.count; i++)
        nq_put_format(writer, "%s[\"%s\", %d]", i ? ", " : "",
                      nq_slope_name(instance->excluded.items[i].slope),
                      instance->excluded.items[i].index + 1);
    nq_put(writer, "]}\n");
}

void nq_put_param(const nq_sheet *sheet, const nq_instance *instance)
{
    nq_writer *writer = sheet->writer;
    size_t diagonals = instance->excluded.count;
    nq_put(writer, sheet->boards > 0 ? "----------\n" : "");
    nq_put_format(writer, "%sn = %d\n", diagonals > 0 ? "" : "letting ", instance->n);
    if (diagonals > 0) {
        nq_put_format(writer, "numdiags = %zu\ndiags = [", diagonals);
        for (size_t i = 0; i < diagonals; i++)
            nq_put_format(writer, "%s[%d, %d]", i ? ", " : "", instance->excluded.items[i].index,
                          instance->excluded.items[i].slope == NQ_RISING);
        nq_put_char(writer, ']');
    } else if (instance->blocked.count > 0) {
        put_squares(writer, "letting blocks = ", &instance->blocked, 1);
    } else {
        put_squares(writer, "letting init = ", &instance->queens, 0);
    }
    nq_put_char(writer, '\n');
}
