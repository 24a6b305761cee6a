/* The formats that name squares. */
#include "board/instance_json.h"
#include "board/region_names.h"
#include "board/write/write.h"

/* Something for each row's queen, and a dash for an empty row. */
static void put_each_row(nq_writer *writer, const nq_position *position,
                         void (*put)(nq_writer *writer, nq_square queen, int n))
{
    size_t next = 0;
    for (int row = 0; row < position->n; row++) {
        if (next < position->queens && nq_queen_at(position, next).row == row)
            put(writer, nq_queen_at(position, next++), position->n);
        else
            nq_put_char(writer, '-');
        nq_put_char(writer, row + 1 < position->n ? ' ' : '\n');
    }
}

static void put_column(nq_writer *writer, nq_square queen, int n)
{
    (void)n;
    nq_put_number(writer, queen.column + 1);
}

void nq_put_list(nq_sheet *sheet, const nq_position *position)
{
    put_each_row(sheet->writer, position, put_column);
}

/* After z come aa, ab and so on, as in a spreadsheet. */
static void put_file(nq_writer *writer, int column)
{
    if (column >= 26)
        put_file(writer, column / 26 - 1);
    nq_put_char(writer, (char)('a' + column % 26));
}

static void put_chess_square(nq_writer *writer, nq_square queen, int n)
{
    put_file(writer, queen.column);
    nq_put_number(writer, n - queen.row);
}

void nq_put_algebraic(nq_sheet *sheet, const nq_position *position)
{
    put_each_row(sheet->writer, position, put_chess_square);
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
        nq_put(sheet->writer, row + 1 < position->n ? "/" : " w - - 0 1\n");
    }
}

static void put_pair(nq_writer *writer, size_t index, nq_square square, int base)
{
    nq_put(writer, index > 0 ? ", [" : "[");
    nq_put_number(writer, square.row + base);
    nq_put(writer, ", ");
    nq_put_number(writer, square.column + base);
    nq_put_char(writer, ']');
}

static void put_queens(nq_writer *writer, const char *before, const nq_position *position, int base)
{
    nq_put_format(writer, "%s[", before);
    for (size_t i = 0; i < position->queens; i++)
        put_pair(writer, i, nq_queen_at(position, i), base);
    nq_put_char(writer, ']');
}

static void put_blocked(nq_writer *writer, const char *before, const nq_position *position)
{
    nq_put_format(writer, "%s[", before);
    for (size_t i = 0; i < position->givens.blocked.count; i++)
        put_pair(writer, i, position->givens.blocked.items[i], 1);
    nq_put_char(writer, ']');
}

/* Rows are strings if each region has a letter or a digit, and else lists of numbers. */
static void put_regions(nq_writer *writer, const nq_position *position)
{
    const nq_rules *rules = &position->givens.rules;
    int n = position->n;
    nq_region_names names = nq_name_regions(rules, n);
    bool are_strings = names == NQ_NAMED_BY_CHARACTERS || n < 10;
    nq_put(writer, ", \"regions\": [");
    for (int row = 0; row < n; row++) {
        nq_put_format(writer, "%s%c", row > 0 ? ", " : "", are_strings ? '"' : '[');
        for (int column = 0; column < n; column++)
            nq_put_format(
                writer, "%s%s", column > 0 && !are_strings ? ", " : "",
                nq_region_name(rules, names, nq_region_at(position, (nq_square){row, column}))
                    .text);
        nq_put_char(writer, are_strings ? '"' : ']');
    }
    nq_put_char(writer, ']');
}

static void put_rules(nq_writer *writer, const nq_position *position)
{
    const nq_rules *rules = &position->givens.rules;
    for (size_t i = 0; i < rules->leaps.count; i++)
        nq_put_format(writer, "%s[%d, %d]%s", i == 0 ? ", \"leaps\": [" : ", ",
                      rules->leaps.items[i].shorter, rules->leaps.items[i].longer,
                      i + 1 == rules->leaps.count ? "]" : "");
    if (rules->regions)
        put_regions(writer, position);
    if (rules->goal == NQ_PLACE_EXACTLY)
        nq_put_format(writer, ", \"place\": %d", rules->queens);
    if (nq_seeks_optimum(rules))
        nq_put_format(writer, ", \"place\": \"%s\"", rules->goal == NQ_PLACE_MOST ? "max" : "min");
    if (rules->dominating)
        nq_put(writer, ", \"dominating\": true");
}

/* Streamed, since a tree of values would take fifty times the instance's memory. */
void nq_put_json(nq_sheet *sheet, const nq_position *position)
{
    nq_writer *writer = sheet->writer;
    const nq_rules *rules = &position->givens.rules;
    int schema =
        nq_rules_in_use(rules) & ~(unsigned)NQ_RULE_TORUS ? NQ_RULES_SCHEMA : NQ_INSTANCE_SCHEMA;
    nq_put_format(writer, "{\"schema\": %d, \"kind\": \"instance\", \"n\": %d, \"toroidal\": %s",
                  schema, position->n, rules->toroidal ? "true" : "false");
    put_rules(writer, position);
    put_queens(writer, ", \"queens\": ", position, 1);
    put_blocked(writer, ", \"blocked\": ", position);
    nq_put(writer, ", \"excluded\": [");
    for (size_t i = 0; i < position->givens.excluded.count; i++)
        nq_put_format(writer, "%s[\"%s\", %d]", i ? ", " : "",
                      nq_slope_name(position->givens.excluded.items[i].slope),
                      position->givens.excluded.items[i].index + 1);
    nq_put(writer, "]}\n");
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
        put_blocked(writer, "letting blocks = ", position);
    } else {
        put_queens(writer, "letting init = ", position, 0);
    }
    nq_put_char(writer, '\n');
}
