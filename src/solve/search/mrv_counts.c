/* Whether a square is free follows from flags on its lines. A queen that comes or goes walks her
 * four lines once and adjusts the counts of the lines that cross them. So she does for what she
 * attacks besides, by leaps or in her region. */
#include "solve/search/mrv_counts.h"

#include <assert.h>
#include <string.h>

static void count_free_squares(nq_counts *c, nq_budget *budget, nq_error *error)
{
    const nq_mrv_board *board = &c->board;
    int size = board->size;
    bool all_free = !nq_instance_has_givens(board->instance);
    for (int line = 0; line < 2 * size; line++) {
        c->empty[line] = c->place_of[line] = line;
        c->free_squares[line] = all_free ? size : 0;
    }
    for (int row = 0; row < size && !all_free && nq_budget_check(budget, error); row++) {
        for (int column = 0; column < size; column++) {
            bool is_free = nq_is_free_square(board, nq_real_square(board, row, column));
            c->free_squares[row] += is_free;
            c->free_squares[size + column] += is_free;
        }
    }
    memset(c->line_of_column, -1, (size_t)board->instance->n * sizeof(int));
    for (int line = size; line < 2 * size; line++)
        c->line_of_column[board->position[line]] = line;
}

bool nq_counts_init(nq_counts *c, nq_mrv_board *board, nq_budget *budget, nq_error *error)
{
    size_t n = (size_t)board->instance->n;
    size_t lines = 2 * (size_t)board->size;
    *c = (nq_counts){
        .board = *board,
        .empty = NQ_NEW(int, 3 * lines + n + 1, error),
        .landings =
            NQ_NEW(nq_square, NQ_LEAP_DIRECTIONS * board->instance->rules.leaps.count, error),
    };
    if (!c->empty || !c->landings)
        return false;
    c->place_of = c->empty + lines;
    c->line_of_column = c->place_of + lines;
    c->free_squares = c->line_of_column + n + 1;
    count_free_squares(c, budget, error);
    return nq_ok(error);
}

void nq_counts_release(nq_counts *c)
{
    free(c->landings);
    free(c->empty);
}

nq_choice nq_counts_choose(const nq_counts *c, int depth, const uint64_t *weights)
{
    int size = c->board.size;
    nq_choice best = {c->empty[0], c->free_squares[c->empty[0]]};
    uint64_t best_weight = weights[best.line];
    for (int first = 0; first <= size; first += size) {
        for (int i = first, end = first + size - depth; i < end; i++) {
            int line = c->empty[i];
            int squares = c->free_squares[line];
            bool is_tighter =
                (uint64_t)squares * best_weight < (uint64_t)best.squares * weights[line];
            if (__builtin_expect(!is_tighter && squares > 1, 1))
                continue;

            /* Dead ends and forced moves come first, whatever their weight. */
            if (squares == 0)
                return (nq_choice){line, 0};
            if (best.squares > 1) {
                best = (nq_choice){line, squares};
                best_weight = weights[line];
            }
        }
    }
    return best;
}

int nq_counts_next_free(const nq_counts *c, int depth, int line, int start)
{
    int size = c->board.size;
    for (int along = start % size;; along = along + 1 < size ? along + 1 : 0) {
        int row = line < size ? line : along;
        int column = line < size ? along : line - size;
        if (c->place_of[row] < size - depth && c->place_of[size + column] < 2 * size - depth &&
            nq_is_free_square(&c->board, nq_real_square(&c->board, row, column)))
            return along;
    }
}

#define INLINE static inline __attribute__((always_inline))

/* Whether a square is free is a coin toss, so nothing below branches on it. */
INLINE int is_free(const nq_mrv_board *board, int n, bool is_irregular, int row, int column)
{
    int closed =
        board->closed[NQ_FALLING][row - column + n - 1] | board->closed[NQ_RISING][row + column];
    if (is_irregular && !closed)
        return !nq_is_barred_irregularly(board, (nq_square){row, column});
    return closed ^ 1;
}

/* `is_irregular` and `toroidal` are constants on a plain board, where this is compiled apart. */
INLINE void walk_lines(nq_counts *c, int empty, nq_square queen, int change, bool is_irregular,
                       bool toroidal)
{
    const nq_mrv_board board = c->board; /* Copies cannot alias the counts. */
    const int *line_of_column = c->line_of_column;
    const int *rows = c->empty;
    const int *columns = c->empty + board.size;
    int *free_squares = c->free_squares;
    int n = board.instance->n;
    bool has_diagonals = !is_irregular || nq_has_diagonals(&board.instance->rules);

    for (int i = 0; i < empty; i++)
        free_squares[columns[i]] +=
            change & -is_free(&board, n, is_irregular, queen.row, board.position[columns[i]]);
    for (int i = 0; i < empty; i++) {
        int row = board.position[rows[i]];
        int attacked = is_free(&board, n, is_irregular, row, queen.column);
        for (int side = -1; has_diagonals && side <= 1; side += 2) {
            int column = queen.column + side * (row - queen.row);
            column = toroidal ? (column + n) % n : column;
            bool is_repeat = toroidal && side > 0 && 2 * abs(row - queen.row) == n;

            /* Off the board, her own column stands in: it has no line. */
            int is_off = (unsigned)column >= (unsigned)n || is_repeat;
            column += (queen.column - column) & -is_off;
            int line = line_of_column[column];
            int is_attacked = (line >= 0) & is_free(&board, n, is_irregular, row, column);
            free_squares[line] += change & -is_attacked;
            attacked += is_attacked;
        }
        free_squares[rows[i]] += change * attacked;
    }
}

static void count_if_free(nq_counts *c, int row_line, int column_line, int change)
{
    nq_square real = {c->board.position[row_line], c->board.position[column_line]};
    if (nq_is_free_square(&c->board, real)) {
        c->free_squares[row_line] += change;
        c->free_squares[column_line] += change;
    }
}

/* The line of a real row, which must be empty. */
static int line_of_row(const nq_counts *c, int row)
{
    const int *rows = c->board.position;
    const int *found =
        nq_find_sorted(&row, rows, (size_t)c->board.size, sizeof row, nq_compare_ints);
    assert(found);
    return (int)(found - rows);
}

static void walk_leaps(nq_counts *c, nq_square queen, int change)
{
    const nq_instance *instance = c->board.instance;
    size_t count = 0;
    for (size_t i = 0; i < instance->rules.leaps.count; i++) {
        for (int direction = 0; direction < NQ_LEAP_DIRECTIONS; direction++) {
            nq_square *end = &c->landings[count];
            count += nq_mrv_leap(instance, queen, instance->rules.leaps.items[i], direction, end) &&
                     c->board.columns[end->row] < 0 && c->line_of_column[end->column] >= 0 &&
                     !nq_mrv_are_in_line(instance, queen, *end);
        }
    }
    nq_sort(c->landings, count, sizeof *c->landings, nq_compare_squares);
    for (const nq_square *end = c->landings; end < c->landings + count; end++)
        if (end == c->landings || nq_compare_squares(end - 1, end) != 0)
            count_if_free(c, line_of_row(c, end->row), c->line_of_column[end->column], change);
}

/* A region can lie anywhere. This takes in her leaps. */
static void walk_all_squares(nq_counts *c, int empty, nq_square queen, int change)
{
    const int *position = c->board.position;
    const int *columns = c->empty + c->board.size;
    for (const int *row = c->empty; row < c->empty + empty; row++)
        for (const int *column = columns; column < columns + empty; column++)
            if (nq_mrv_attacks(c->board.instance, queen,
                               (nq_square){position[*row], position[*column]}))
                count_if_free(c, *row, *column, change);
}

/* Adds `change` for each free square that the queen attacks. Her own lines are not empty, and she
 * is not marked on the board. */
static void count_attacks(nq_counts *c, int empty, nq_square queen, int change)
{
    const nq_rules *rules = &c->board.instance->rules;
    if (c->board.is_irregular || rules->toroidal)
        walk_lines(c, empty, queen, change, c->board.is_irregular, rules->toroidal);
    else
        walk_lines(c, empty, queen, change, false, false);
    if (rules->regions)
        walk_all_squares(c, empty, queen, change);
    else if (rules->leaps.count > 0)
        walk_leaps(c, queen, change);
}

/* Swaps the line to just past the empty ones, where it is found again when the depth falls. */
static void close_line(nq_counts *c, int line, int place)
{
    int other = c->empty[place];
    c->empty[c->place_of[line]] = other;
    c->place_of[other] = c->place_of[line];
    c->empty[place] = line;
    c->place_of[line] = place;
}

void nq_counts_place(nq_counts *c, int depth, int row, int column)
{
    int size = c->board.size;
    int empty = size - depth - 1;
    nq_square queen = nq_real_square(&c->board, row, column);
    close_line(c, row, empty);
    close_line(c, size + column, size + empty);
    c->line_of_column[queen.column] = -1;
    count_attacks(c, empty, queen, -1);
    nq_mrv_mark_queen(&c->board, queen, true);
}

void nq_counts_remove(nq_counts *c, int depth, int row, int column)
{
    nq_square queen = nq_real_square(&c->board, row, column);
    nq_mrv_mark_queen(&c->board, queen, false);
    count_attacks(c, c->board.size - depth - 1, queen, +1);
    c->line_of_column[queen.column] = c->board.size + column;
}
