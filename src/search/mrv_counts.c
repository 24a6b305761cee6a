/* Whether a square is free follows from flags on its lines. A queen that comes or goes walks her
 * four lines once and adjusts the counts of the lines that cross them. */
#include "search/mrv_counts.h"

#include <string.h>

typedef struct nq_counts {
    nq_open_board board; /* with `closed` of its own */
    bool *excluded[2];   /* on a torus, what stays closed when a queen goes */
    int *free_squares;   /* by line, and at -1 a spare that stays 0 */
    int *open;           /* the rows, then the columns; of each, the open ones first */
    int *place_of;       /* each line's index in `open` */
    int *line_of_column; /* by real column: its line while that is open, and else -1 */
} counts;

void nq_counts_free(counts *c)
{
    for (nq_slope slope = NQ_FALLING; c && slope <= NQ_RISING; slope++) {
        free(c->board.closed[slope]);
        free(c->excluded[slope]);
    }
    if (c)
        free(c->open);
    free(c);
}

static void count_free_squares(counts *c, nq_budget *budget, nq_error *error)
{
    const nq_open_board *board = &c->board;
    int size = board->size;
    bool all_free = !nq_instance_has_givens(board->instance);
    for (int line = 0; line < 2 * size; line++) {
        c->open[line] = c->place_of[line] = line;
        c->free_squares[line] = all_free ? size : 0;
    }
    for (int row = 0; row < size && !all_free && nq_budget_check(budget, error); row++) {
        for (int column = 0; column < size; column++) {
            bool is_open = nq_is_open_square(board, nq_real_square(board, row, column));
            c->free_squares[row] += is_open;
            c->free_squares[size + column] += is_open;
        }
    }
    memset(c->line_of_column, -1, (size_t)board->instance->n * sizeof(int));
    for (int line = size; line < 2 * size; line++)
        c->line_of_column[board->position[line]] = line;
}

counts *nq_counts_new(const nq_open_board *board, nq_budget *budget, nq_error *error)
{
    counts *c = NQ_NEW(counts, 1, error);
    if (!c)
        return NULL;
    size_t n = (size_t)board->instance->n;
    size_t lines = 2 * (size_t)board->size;
    c->board = *board;
    c->open = NQ_NEW(int, 3 * lines + n + 1, error);
    bool ok = c->open != NULL;
    for (nq_slope slope = NQ_FALLING; slope <= NQ_RISING; slope++) {
        c->board.closed[slope] = NQ_NEW(bool, 2 * n, error);
        c->excluded[slope] = NQ_NEW(bool, 2 * n, error);
        ok = ok && c->board.closed[slope] && c->excluded[slope];
        if (ok) {
            memcpy(c->board.closed[slope], board->closed[slope], 2 * n);
            memcpy(c->excluded[slope], board->closed[slope], 2 * n);
        }
    }
    if (!ok) {
        nq_counts_free(c);
        return NULL;
    }
    c->place_of = c->open + lines;
    c->line_of_column = c->place_of + lines;
    c->free_squares = c->line_of_column + n + 1;
    count_free_squares(c, budget, error);
    return c;
}

nq_choice nq_counts_choose(const counts *c, int depth, const uint64_t *weights)
{
    int size = c->board.size;
    nq_choice best = {c->open[0], c->free_squares[c->open[0]]};
    uint64_t best_weight = weights[best.line];
    for (int first = 0; first <= size; first += size) {
        for (int i = first, end = first + size - depth; i < end; i++) {
            int line = c->open[i];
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

int nq_counts_next_free(const counts *c, int depth, int line, int start)
{
    int size = c->board.size;
    for (int along = start % size;; along = along + 1 < size ? along + 1 : 0) {
        int row = line < size ? line : along;
        int column = line < size ? along : line - size;
        if (c->place_of[row] < size - depth && c->place_of[size + column] < 2 * size - depth &&
            nq_is_open_square(&c->board, nq_real_square(&c->board, row, column)))
            return along;
    }
}

#define INLINE static inline __attribute__((always_inline))

/* Whether a square is free is a coin toss, so nothing below branches on it. */
INLINE int is_free(const nq_open_board *board, int n, bool has_blocked, int row, int column)
{
    int closed =
        board->closed[NQ_FALLING][row - column + n - 1] | board->closed[NQ_RISING][row + column];
    if (has_blocked && !closed)
        return !nq_squares_contain(&board->blocked, (nq_square){row, column});
    return closed ^ 1;
}

/* `has_blocked` and `toroidal` are constants on a plain board, where this is compiled apart. */
INLINE void walk_lines(counts *c, int open, nq_square queen, int change, bool has_blocked,
                       bool toroidal)
{
    const nq_open_board board = c->board; /* Copies cannot alias the counts. */
    const int *line_of_column = c->line_of_column;
    const int *rows = c->open;
    const int *columns = c->open + board.size;
    int *free_squares = c->free_squares;
    int n = board.instance->n;

    for (int i = 0; i < open; i++)
        free_squares[columns[i]] +=
            change & -is_free(&board, n, has_blocked, queen.row, board.position[columns[i]]);
    for (int i = 0; i < open; i++) {
        int row = board.position[rows[i]];
        int attacked = is_free(&board, n, has_blocked, row, queen.column);
        for (int side = -1; side <= 1; side += 2) {
            int column = queen.column + side * (row - queen.row);
            column = toroidal ? (column + n) % n : column;
            bool is_repeat = toroidal && side > 0 && 2 * abs(row - queen.row) == n;

            /* Off the board, her own column stands in: it has no line. */
            int is_off = (unsigned)column >= (unsigned)n || is_repeat;
            column += (queen.column - column) & -is_off;
            int line = line_of_column[column];
            int is_attacked = (line >= 0) & is_free(&board, n, has_blocked, row, column);
            free_squares[line] += change & -is_attacked;
            attacked += is_attacked;
        }
        free_squares[rows[i]] += change * attacked;
    }
}

/* Adds `change` for each free square that the queen attacks. Her own lines are not open. */
static void count_attacks(counts *c, int open, nq_square queen, int change)
{
    bool has_blocked = c->board.blocked.count > 0;
    bool toroidal = c->board.instance->rules.toroidal;
    if (has_blocked || toroidal)
        walk_lines(c, open, queen, change, has_blocked, toroidal);
    else
        walk_lines(c, open, queen, change, false, false);
}

static void set_diagonals(counts *c, nq_square queen, bool attacked)
{
    const nq_instance *instance = c->board.instance;
    for (nq_slope slope = NQ_FALLING; slope <= NQ_RISING; slope++) {
        int diagonal = nq_diagonal_index(instance->n, slope, queen);
        int continuation = nq_continuation(instance, diagonal);
        c->board.closed[slope][diagonal] = attacked;
        c->board.closed[slope][continuation] = attacked || c->excluded[slope][continuation];
    }
}

/* Swaps the line to just past the open ones, where it is found again when the depth falls. */
static void close_line(counts *c, int line, int place)
{
    int other = c->open[place];
    c->open[c->place_of[line]] = other;
    c->place_of[other] = c->place_of[line];
    c->open[place] = line;
    c->place_of[line] = place;
}

void nq_counts_place(counts *c, int depth, int row, int column)
{
    int size = c->board.size;
    int open = size - depth - 1;
    nq_square queen = nq_real_square(&c->board, row, column);
    close_line(c, row, open);
    close_line(c, size + column, size + open);
    c->line_of_column[queen.column] = -1;
    count_attacks(c, open, queen, -1);
    set_diagonals(c, queen, true);
}

void nq_counts_remove(counts *c, int depth, int row, int column)
{
    nq_square queen = nq_real_square(&c->board, row, column);
    set_diagonals(c, queen, false);
    count_attacks(c, c->board.size - depth - 1, queen, +1);
    c->line_of_column[queen.column] = c->board.size + column;
}
