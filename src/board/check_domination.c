/* Every square holds a queen or is attacked, under whichever rule. */
#include "board/check.h"

#include <string.h>

static bool find_safe_square(const nq_checking *c, bool *attacked)
{
    int n = c->board->n;
    for (int row = 0; row < n; row++) {
        if (c->board->columns[row] != NQ_NO_QUEEN)
            continue;
        memset(attacked, 0, (size_t)n * sizeof *attacked);
        for (const nq_rule_check *const *check = c->checks; *check; check++)
            if ((*check)->mark_attacked)
                (*check)->mark_attacked(c, row, attacked);
        for (int column = 0; column < n; column++)
            if (!attacked[column])
                return NQ_FOUND(c, "no queen attacks the square %d,%d", row + 1, column + 1);
    }
    return false;
}

static bool find_gap(const nq_checking *c)
{
    if (!c->instance->rules.dominating)
        return false;
    bool *attacked = NQ_NEW(bool, c->board->n, c->error);
    bool ends = !attacked || find_safe_square(c, attacked);
    free(attacked);
    return ends;
}

const nq_rule_check nq_check_domination = {.find_gap = find_gap};
