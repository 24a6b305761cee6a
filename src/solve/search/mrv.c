#include "solve/search/mrv.h"

#include "solve/search/mrv_descent.h"
#include "solve/search/mrv_rounds.h"
#include "solve/search/tuning.h"

/* On a roomy board a plain descent finds solutions sooner than the lanes can be set up. But it does
 * not branch on regions, which may be far tighter than the rows. */
static bool search_few_squares(nq_mrv_task *task, nq_free_squares *squares, nq_budget *budget,
                               nq_error *error)
{
    if (task->restarts && !task->instance->rules.regions) {
        nq_descent_end end = nq_descend(task, squares->board, true, budget, error);
        if (end != NQ_DESCENT_GAVE_UP)
            return end == NQ_DESCENT_EXHAUSTED;
    }
    return nq_free_squares_tabulate(squares, task->seed, error) &&
           nq_search_in_rounds(task, squares, budget, error);
}

/* Quick unless the lines are nearly dead, since it leaves each at its first free square. */
static bool has_dead_line(const nq_mrv_board *board, nq_budget *budget, nq_error *error)
{
    for (int line = 0; line < board->size && nq_budget_check(budget, error); line++) {
        int column = 0;
        int row = 0;
        while (column < board->size &&
               !nq_is_free_square(board, nq_real_square(board, line, column)))
            column++;
        while (row < board->size && !nq_is_free_square(board, nq_real_square(board, row, line)))
            row++;
        if (column == board->size || row == board->size)
            return true;
    }
    return false;
}

static bool search_board(nq_mrv_task *task, nq_mrv_board *board, nq_budget *budget, nq_error *error)
{
    uint64_t size = (uint64_t)board->size;
    if (board->is_hopeless)
        return true;
    if (size == 0)
        return task->on_solution(task->user, board->columns, error) == NQ_GO_ON;

    /* Even one descent looks at every pair of empty rows. */
    if (task->work_limit && size * size / 2 > task->work_limit) {
        task->work = task->work_limit;
        return has_dead_line(board, budget, error);
    }

    nq_free_squares squares;
    bool exhausted = false;
    if (nq_free_squares_init(&squares, board, error))
        exhausted = squares.are_few
                        ? search_few_squares(task, &squares, budget, error)
                        : nq_descend(task, board, false, budget, error) == NQ_DESCENT_EXHAUSTED;
    nq_free_squares_release(&squares);
    return exhausted;
}

bool nq_mrv_search(nq_mrv_task *task, nq_budget *budget, nq_error *error)
{
    nq_mrv_board board = {0};
    bool exhausted = nq_budget_afford(budget, BYTES_PER_ROW * (uint64_t)task->instance->n,
                                      "the search", error) &&
                     nq_mrv_board_init(&board, task->instance, error) &&
                     search_board(task, &board, budget, error);
    nq_mrv_board_release(&board);
    return exhausted;
}
