#include "solve/run/optimum.h"

#include "board/checker.h"

#include <string.h>

nq_optimum nq_optimum_of(const nq_instance *instance)
{
    /* It takes a queen to attack anything. */
    nq_goal goal = instance->rules.goal;
    return (nq_optimum){goal, instance->n, .cost = instance->n + 1,
                        .floor = goal == NQ_PLACE_FEWEST ? 1 : 0};
}

bool nq_optimum_offer(nq_optimum *optimum, const nq_instance *instance, const nq_board *board,
                      const char *source, nq_error *error)
{
    if (!nq_require_solution(instance, board, source, error))
        return false;
    int cost = nq_cost_of(optimum, nq_count_queens(board->columns, board->n));
    if (cost >= optimum->cost)
        return true;
    if (cost < optimum->floor)
        return NQ_FAIL(error, NQ_ERROR_DISAGREEMENT, "%s, %s, is better than was proved possible",
                       source, nq_describe_columns(board->columns, board->n).text);
    if (!optimum->best.columns && !nq_board_init(&optimum->best, board->n, error))
        return false;
    memcpy(optimum->best.columns, board->columns, (size_t)board->n * sizeof *board->columns);
    optimum->cost = cost;
    return true;
}

nq_instance nq_instance_with_queens(const nq_instance *instance, int queens)
{
    nq_instance fixed = *instance;
    nq_error never = {0};
    nq_rules_set_goal(&fixed.rules, fixed.n, queens, &never);
    return fixed;
}
