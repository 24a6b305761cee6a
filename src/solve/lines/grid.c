#include "solve/lines/grid.h"

#include <assert.h>

/* Each family has room for positions from -n to 2n. */
enum {
    SPAN = 3
};

static int slot_of(const nq_instance *instance, nq_family family, nq_square square)
{
    int n = instance->n;
    int positions[] = {square.row, square.column, square.row - square.column,
                       square.row + square.column};
    int position = instance->rules.toroidal ? (positions[family] + n) % n : positions[family];
    return SPAN * n * (int)family + n + position;
}

static bool list_squares(nq_grid *grid, nq_budget *budget, nq_error *error)
{
    const nq_mrv_board *board = &grid->board;
    for (int row = 0; row < board->size && !board->is_hopeless; row++) {
        uint64_t bytes = grid->squares.count * sizeof(nq_free_square);
        if (!nq_budget_check(budget, error) ||
            !nq_budget_afford(budget, 2 * bytes, "the list of free squares", error))
            return false;
        for (int column = 0; column < board->size; column++) {
            nq_free_square square = {.real = nq_real_square(board, row, column),
                                     .line_count = NQ_FAMILIES};
            if (!nq_is_free_square(board, square.real))
                continue;
            for (nq_family family = 0; family < NQ_FAMILIES; family++)
                square.lines[family] = slot_of(board->instance, family, square.real);
            if (!NQ_PUSH(&grid->squares, square, error))
                return false;
        }
    }
    return true;
}

/* Replaces the slots that the squares name with numbers that have no gaps. */
static void number_lines(nq_grid *grid, int *number_of_slot)
{
    int n = grid->board.instance->n;
    nq_free_square *squares = grid->squares.items;
    for (size_t i = 0; i < grid->squares.count; i++)
        for (nq_family family = 0; family < NQ_FAMILIES; family++)
            number_of_slot[squares[i].lines[family]] = 1;

    int lines = 0;
    for (int slot = 0; slot < NQ_FAMILIES * SPAN * n; slot++) {
        if (number_of_slot[slot]) {
            grid->positions[lines] = slot % (SPAN * n) - n;
            number_of_slot[slot] = lines++;
        }
        grid->first_line[slot / (SPAN * n) + 1] = lines;
    }
    for (size_t i = 0; i < grid->squares.count; i++)
        for (nq_family family = 0; family < NQ_FAMILIES; family++)
            squares[i].lines[family] = number_of_slot[squares[i].lines[family]];
}

bool nq_grid_init(nq_grid *grid, const nq_instance *instance, nq_budget *budget, nq_error *error)
{
    assert(nq_has_diagonals(&instance->rules) && !nq_seeks_optimum(&instance->rules));
    int n = instance->n;
    *grid = (nq_grid){.positions = NQ_NEW(int, 6 * n, error)};
    if (!grid->positions || !nq_mrv_board_init(&grid->board, instance, error))
        return false;
    int given = n - grid->board.size;
    grid->queens = (nq_fills_every_row(&instance->rules) ? n : instance->rules.queens) - given;

    int *number_of_slot = nq_alloc((size_t)n, sizeof(int[NQ_FAMILIES][SPAN]), error);
    bool ok = number_of_slot && list_squares(grid, budget, error);
    if (ok)
        number_lines(grid, number_of_slot);
    free(number_of_slot);
    return ok;
}

void nq_grid_release(nq_grid *grid)
{
    nq_mrv_board_release(&grid->board);
    free(grid->squares.items);
    free(grid->positions);
}

nq_family nq_short_family(const nq_grid *grid)
{
    nq_family family = NQ_ROWS;
    while (family < NQ_FAMILIES && nq_family_size(grid, family) >= grid->queens)
        family++;
    return family;
}

/* The least sum of squared distances from the centre that the lines of the queens can have. */
static double least_spread(const nq_grid *grid, nq_family family, double centre)
{
    const int *first = grid->positions + grid->first_line[family];
    const int *last = grid->positions + grid->first_line[family + 1] - 1;
    while (last - first >= grid->queens) {
        if (centre - *first > *last - centre)
            first++;
        else
            last--;
    }
    double spread = 0;
    for (; first <= last; first++)
        spread += (*first - centre) * (*first - centre);
    return spread;
}

static double mean_position(const nq_grid *grid, nq_family family)
{
    double sum = 0;
    for (int line = grid->first_line[family]; line < grid->first_line[family + 1]; line++)
        sum += grid->positions[line];
    return sum / nq_family_size(grid, family);
}

double nq_room_on_diagonals(const nq_grid *grid)
{
    if (grid->queens < 2 || nq_short_family(grid) != NQ_FAMILIES)
        return 0;
    double row = mean_position(grid, NQ_ROWS);
    double column = mean_position(grid, NQ_COLUMNS);
    double whole = 2 * (least_spread(grid, NQ_ROWS, row) + least_spread(grid, NQ_COLUMNS, column));
    double taken = least_spread(grid, NQ_FALLING_LINES, row - column) +
                   least_spread(grid, NQ_RISING_LINES, row + column);
    return 1 - taken / whole;
}
