/* The formats that name squares. */
#include "board/fields.h"
#include "board/write/write.h"

/* After z come aa, ab and so on, as in a spreadsheet. */
static void put_file(nq_writer *writer, unsigned column)
{
    if (column >= 26)
        put_file(writer, column / 26 - 1);
    nq_put_char(writer, (char)('a' + column % 26));
}

/* The column or the chess square of each row's queen, and a dash for an empty row. */
void nq_put_list(nq_sheet *sheet, const nq_position *position)
{
    nq_writer *writer = sheet->writer;
    size_t next = 0;
    for (int row = 0; row < position->n; row++) {
        if (next == position->queens || nq_queen_at(position, next).row != row) {
            nq_put_char(writer, '-');
        } else if (sheet->current->is_for_chess) {
            put_file(writer, (unsigned)nq_queen_at(position, next++).column);
            nq_put_number(writer, position->n - row);
        } else {
            nq_put_number(writer, nq_queen_at(position, next++).column + 1);
        }
        nq_put_char(writer, row + 1 < position->n ? ' ' : '\n');
    }
}

static void put_gap(nq_writer *writer, int squares)
{
    if (squares > 0)
        nq_put_number(writer, squares);
}

void nq_put_fen(nq_sheet *sheet, const nq_position *position)
{
    size_t next = 0;
    for (int row = 0; row < position->n; row++) {
        int column = 0;
        for (; next < position->queens && nq_queen_at(position, next).row == row; next++) {
            put_gap(sheet->writer, nq_queen_at(position, next).column - column);
            nq_put_char(sheet->writer, 'Q');
            column = nq_queen_at(position, next).column + 1;
        }
        put_gap(sheet->writer, position->n - column);
        nq_put_char(sheet->writer, row + 1 < position->n ? '/' : ' ');
    }
    nq_put(sheet->writer, "w - - 0 1\n");
}

/* Squares count from `base`. */
static void put_pairs(nq_writer *writer, nq_field_id field, const nq_position *position, int base)
{
    nq_field_value value;
    nq_put_char(writer, '[');
    for (size_t i = 0; nq_field_value_at(field, position, i, &value); i++) {
        for (const char *c = i > 0 ? ", [" : "["; *c; c++) /* faster than a call */
            nq_put_char(writer, *c);
        if (nq_fields[field].shape == NQ_SHAPE_DIAGONALS)
            nq_put_format(writer, "\"%s\"", nq_slope_name((nq_slope)value.first));
        else
            nq_put_number(writer, value.first - 1 + base);
        nq_put_char(writer, ',');
        nq_put_char(writer, ' ');
        nq_put_number(writer, value.second - 1 + base);
        nq_put_char(writer, ']');
    }
    nq_put_char(writer, ']');
}

/* Rows are strings if each region has a letter or a digit, and else lists of numbers. */
static void put_regions(nq_writer *writer, const nq_position *position)
{
    const nq_rules *rules = &position->givens.rules;
    const int *region = rules->regions;
    int n = position->n;
    bool are_strings = nq_longest_region_name(rules, n) == 1;
    nq_put_char(writer, '[');
    for (int row = 0; row < n; row++) {
        nq_put_format(writer, "%s%c", row > 0 ? ", " : "", are_strings ? '"' : '[');
        for (int column = 0; column < n; column++)
            nq_put_format(writer, "%s%s", column > 0 && !are_strings ? ", " : "",
                          nq_region_name(rules, n, *region++).text);
        nq_put_char(writer, are_strings ? '"' : ']');
    }
    nq_put_char(writer, ']');
}

static void put_member(nq_writer *writer, nq_field_id field, const nq_position *position)
{
    nq_field_value value = {0, 0};
    nq_field_shape shape = nq_fields[field].shape;
    bool has_value = nq_field_value_at(field, position, 0, &value);
    if (!has_value && !nq_fields[field].is_always_in_json)
        return;
    nq_put_format(writer, ", \"%s\": ", nq_fields[field].key);
    if (shape == NQ_SHAPE_SWITCH)
        nq_put(writer, has_value ? "true" : "false");
    else if (shape == NQ_SHAPE_GOAL && value.first >= 0)
        nq_put_number(writer, value.first);
    else if (shape == NQ_SHAPE_GOAL)
        nq_put(writer, value.first == NQ_MOST_QUEENS ? "\"max\"" : "\"min\"");
    else if (shape == NQ_SHAPE_GRID)
        put_regions(writer, position);
    else
        put_pairs(writer, field, position, 1);
}

/* Streamed, since a tree of values would take fifty times the instance's memory. */
void nq_put_json(nq_sheet *sheet, const nq_position *position)
{
    nq_put_format(sheet->writer, "{\"schema\": %d, \"kind\": \"instance\", \"n\": %d",
                  NQ_INSTANCE_SCHEMA, position->n);
    for (nq_field_id field = 0; field < NQ_FIELD_COUNT; field++)
        put_member(sheet->writer, field, position);
    nq_put(sheet->writer, "}\n");
}

void nq_put_param(nq_sheet *sheet, const nq_position *position)
{
    nq_writer *writer = sheet->writer;
    size_t diagonals = position->givens.excluded.count;
    nq_put(writer, sheet->boards > 0 ? "----------\n" : "");
    nq_put_format(writer, "%sn = %d\n", diagonals > 0 ? "" : "letting ", position->n);
    if (diagonals > 0) {
        nq_put_format(writer, "numdiags = %zu\ndiags = [", diagonals);
        for (size_t i = 0; i < diagonals; i++)
            nq_put_format(writer, "%s[%d, %d]", i ? ", " : "",
                          position->givens.excluded.items[i].index,
                          position->givens.excluded.items[i].slope == NQ_RISING);
        nq_put_char(writer, ']');
    } else if (position->givens.blocked.count > 0) {
        nq_put(writer, "letting blocks = ");
        put_pairs(writer, NQ_FIELD_BLOCKED, position, 1);
    } else {
        nq_put(writer, "letting init = ");
        put_pairs(writer, NQ_FIELD_QUEENS, position, 0);
    }
    nq_put_char(writer, '\n');
}
