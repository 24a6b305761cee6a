/* The given queens stand, and no queen is on a blocked square or an excluded diagonal. */
#include "board/check.h"

static bool find_queen_on(const nq_checking *c, const unsigned char *slopes)
{
    int n = c->board->n;
    for (int row = 0; row < n; row++) {
        nq_square queen = {row, c->board->columns[row]};
        for (nq_slope slope = NQ_FALLING; queen.column != NQ_NO_QUEEN && slope <= NQ_RISING;
             slope++)
            if (slopes[nq_diagonal_index(n, slope, queen)] >> slope & 1)
                return NQ_FOUND(c, "the queen at %d,%d stands on an excluded diagonal", row + 1,
                                queen.column + 1);
    }
    return false;
}

static bool find_queen_on_excluded(const nq_checking *c)
{
    unsigned char *slopes = nq_excluded_slopes(c->instance, c->error);
    bool ends = !slopes || find_queen_on(c, slopes);
    free(slopes);
    return ends;
}

static bool find_clash(const nq_checking *c)
{
    const nq_instance *instance = c->instance;
    if (instance->excluded.count > 0 && find_queen_on_excluded(c))
        return true;
    for (size_t i = 0; i < instance->blocked.count; i++) {
        nq_square square = instance->blocked.items[i];
        if (c->board->columns[square.row] == square.column)
            return NQ_FOUND(c, "the queen at %d,%d stands on a blocked square", square.row + 1,
                            square.column + 1);
    }
    for (size_t i = 0; i < instance->queens.count; i++) {
        nq_square square = instance->queens.items[i];
        if (c->board->columns[square.row] != square.column)
            return NQ_FOUND(c, "the given queen at %d,%d is missing", square.row + 1,
                            square.column + 1);
    }
    return false;
}

const nq_rule_check nq_check_givens = {.find_clash = find_clash};
