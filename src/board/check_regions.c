/* A region holds at most one queen. There are n of them, so n queens leave none empty. */
#include "board/check.h"

/* The row of the first queen in the square's region, or n. */
static int first_queen_in_region(const nq_checking *c, nq_square square)
{
    int region = nq_region_of(c->instance, square);
    const int *columns = c->board->columns;
    int row = 0;
    while (row < c->board->n &&
           (columns[row] == NQ_NO_QUEEN ||
            nq_region_of(c->instance, (nq_square){row, columns[row]}) != region))
        row++;
    return row;
}

static bool find_clash(const nq_checking *c)
{
    for (int row = 0; c->instance->rules.regions && row < c->board->n; row++) {
        nq_square queen = {row, c->board->columns[row]};
        int first = queen.column == NQ_NO_QUEEN ? row : first_queen_in_region(c, queen);
        if (first != row)
            return nq_found_pair(c, first, queen, "stand in the same region");
    }
    return false;
}

static void mark_attacked(const nq_checking *c, int row, bool *attacked)
{
    for (int column = 0; c->instance->rules.regions && column < c->board->n; column++)
        if (first_queen_in_region(c, (nq_square){row, column}) < c->board->n)
            attacked[column] = true;
}

const nq_rule_check nq_check_regions = {.find_clash = find_clash, .mark_attacked = mark_attacked};
