#include "board/checker.h"

#include "base/names.h"

#include <limits.h>

#define FOUND(flaw, ...) (nq_append((flaw)->text, sizeof(flaw)->text, __VA_ARGS__), true)

enum {
    COLUMN,
    FALLING,
    RISING,
    DIRECTIONS
};

static int line_of(int n, bool toroidal, int direction, int row, int column)
{
    if (direction == COLUMN)
        return column;
    int index = direction == RISING ? row + column : row - column + n - 1;
    return toroidal ? index % n : index;
}

/* `taken` has a bit for each line. Returns whether it was set already. */
static bool take(unsigned char *taken, int n, int direction, int line)
{
    size_t bit = (size_t)direction * 2 * (size_t)n + (size_t)line;
    bool was_taken = taken[bit / CHAR_BIT] >> bit % CHAR_BIT & 1;
    taken[bit / CHAR_BIT] |= (unsigned char)(1 << bit % CHAR_BIT);
    return was_taken;
}

static int first_row_on(const nq_board *board, bool toroidal, int direction, int line)
{
    int row = 0;
    while (board->columns[row] == NQ_NO_QUEEN ||
           line_of(board->n, toroidal, direction, row, board->columns[row]) != line)
        row++;
    return row;
}

static bool found_pair(nq_flaw *flaw, const nq_board *board, int row, nq_square other,
                       const char *line)
{
    return FOUND(flaw, "the queens at %d,%d and %d,%d attack each other along a %s", row + 1,
                 board->columns[row] + 1, other.row + 1, other.column + 1, line);
}

static bool find_attack(const nq_board *board, bool toroidal, unsigned char *taken, nq_flaw *flaw)
{
    const char *diagonal = toroidal ? "diagonal of the torus" : "diagonal";
    if (board->surplus.count > 0)
        return found_pair(flaw, board, board->surplus.items[0].row, board->surplus.items[0], "row");

    for (int row = 0; row < board->n; row++) {
        int column = board->columns[row];
        for (int direction = 0; column != NQ_NO_QUEEN && direction < DIRECTIONS; direction++) {
            int line = line_of(board->n, toroidal, direction, row, column);
            if (take(taken, board->n, direction, line))
                return found_pair(flaw, board, first_row_on(board, toroidal, direction, line),
                                  (nq_square){row, column},
                                  direction == COLUMN ? "column" : diagonal);
        }
    }
    return false;
}

static bool find_queen_on_excluded(const nq_instance *instance, const nq_board *board,
                                   unsigned char *excluded, nq_flaw *flaw)
{
    int n = board->n;
    for (size_t i = 0; i < instance->excluded.count; i++) {
        nq_diagonal diagonal = instance->excluded.items[i];
        take(excluded, n, diagonal.slope == NQ_RISING ? RISING : FALLING, diagonal.index);
    }
    /* No two queens share a diagonal by now, so only an exclusion can have set a bit. */
    for (int row = 0; instance->excluded.count > 0 && row < n; row++) {
        int column = board->columns[row];
        for (int direction = FALLING; column != NQ_NO_QUEEN && direction <= RISING; direction++)
            if (take(excluded, n, direction, line_of(n, false, direction, row, column)))
                return FOUND(flaw, "the queen at %d,%d stands on an excluded diagonal", row + 1,
                             column + 1);
    }
    return false;
}

static bool find_broken_given(const nq_instance *instance, const nq_board *board, nq_flaw *flaw)
{
    for (size_t i = 0; i < instance->blocked.count; i++) {
        nq_square square = instance->blocked.items[i];
        if (board->columns[square.row] == square.column)
            return FOUND(flaw, "the queen at %d,%d stands on a blocked square", square.row + 1,
                         square.column + 1);
    }
    for (size_t i = 0; i < instance->queens.count; i++) {
        nq_square square = instance->queens.items[i];
        if (board->columns[square.row] != square.column)
            return FOUND(flaw, "the given queen at %d,%d is missing", square.row + 1,
                         square.column + 1);
    }
    return false;
}

static bool find_broken_rule(const nq_instance *instance, const nq_board *board, nq_flaw *flaw,
                             nq_error *error)
{
    size_t bytes = (size_t)board->n * 2 * DIRECTIONS / CHAR_BIT + 1;
    unsigned char *bits = nq_alloc(2, bytes, error);
    if (!bits)
        return false;
    (void)(find_attack(board, instance->toroidal, bits, flaw) ||
           find_queen_on_excluded(instance, board, bits + bytes, flaw) ||
           find_broken_given(instance, board, flaw));
    free(bits);
    return true;
}

bool nq_find_flaw(const nq_instance *instance, const nq_board *board, nq_flaw *flaw,
                  nq_error *error)
{
    flaw->text[0] = '\0';
    if (board->n != instance->n)
        return FOUND(flaw, "the board has %d rows, and the instance %d", board->n, instance->n);
    for (int row = 0; row < board->n; row++)
        if (board->columns[row] < NQ_NO_QUEEN || board->columns[row] >= board->n)
            return FOUND(flaw, "the queen of row %d is off the board", row + 1);

    if (!find_broken_rule(instance, board, flaw, error))
        return false;
    for (int row = 0; !flaw->text[0] && row < board->n; row++)
        if (board->columns[row] == NQ_NO_QUEEN)
            return FOUND(flaw, "row %d has no queen", row + 1);
    return true;
}

bool nq_find_flaw_in_givens(const nq_instance *instance, nq_flaw *flaw, nq_error *error)
{
    flaw->text[0] = '\0';
    if (instance->queens.count == 0)
        return true;

    nq_board givens;
    bool ok = nq_board_of_givens(&givens, instance, error) &&
              find_broken_rule(instance, &givens, flaw, error);
    nq_board_release(&givens);
    return ok;
}

bool nq_require_solution(const nq_instance *instance, const nq_board *board, const char *source,
                         nq_error *error)
{
    nq_flaw flaw;
    return nq_find_flaw(instance, board, &flaw, error) &&
           (!flaw.text[0] ||
            NQ_FAIL(error, NQ_ERROR_DISAGREEMENT, "%s is no solution: %s", source, flaw.text));
}
