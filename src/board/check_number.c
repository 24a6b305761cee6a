/* How many queens there are. One board cannot show that its number is the most or the fewest, so
 * any number passes for those. */
#include "board/check.h"

static bool found_wrong_number(const nq_checking *c, int queens)
{
    return NQ_FOUND(c, "the number of queens is %d, and should be %d", queens,
                    c->instance->rules.queens);
}

static bool find_clash(const nq_checking *c)
{
    if (c->instance->rules.goal != NQ_PLACE_EXACTLY)
        return false;
    int queens = nq_count_queens(c->board->columns, c->board->n);
    return queens > c->instance->rules.queens && found_wrong_number(c, queens);
}

static bool find_gap(const nq_checking *c)
{
    const nq_rules *rules = &c->instance->rules;
    if (rules->goal == NQ_PLACE_EXACTLY) {
        int queens = nq_count_queens(c->board->columns, c->board->n);
        return queens < rules->queens && found_wrong_number(c, queens);
    }
    for (int row = 0; nq_fills_every_row(rules) && row < c->board->n; row++)
        if (c->board->columns[row] == NQ_NO_QUEEN)
            return NQ_FOUND(c, "row %d has no queen", row + 1);
    return false;
}

const nq_rule_check nq_check_number = {.find_clash = find_clash, .find_gap = find_gap};
