#include "search/mrv.h"

#include "base/random.h"
#include "search/mrv_board.h"

enum {
    WORK_PER_CHECK = 1 << 18,
    ROOMY_SQUARES = 16,
    FIRST_WEIGHT = 1000, /* so that a few early dead ends do not outweigh the counts */

    SPARE_NODES = 200,
    BYTES_PER_ROW = 96
};

typedef struct branch {
    nq_choice untried;
    int along; /* where on the line its queen stands, or stood last */
} branch;

typedef struct search {
    nq_mrv_task *task;
    nq_budget *budget;
    nq_error *error;
    nq_open_board board;
    const nq_tracker *tracker;
    void *state;
    nq_random random;
    uint64_t *weights;
    branch *branches;
    int depth;
    bool is_roomy;
    uint64_t check_at;             /* work */
    uint64_t restart_at, patience; /* nodes; 0 for never */
} search;

static nq_square square_of(const search *s, const branch *b)
{
    int size = s->board.size;
    int line = b->untried.line;
    return line < size ? (nq_square){line, b->along} : (nq_square){b->along, line - size};
}

static void open_branch(search *s)
{
    branch *b = &s->branches[s->depth];
    b->untried = s->tracker->choose(s->state, s->depth, s->weights);
    s->weights[b->untried.line] += b->untried.squares == 0;
    b->along = (int)nq_random_below(&s->random, (uint64_t)s->board.size);
}

static void place_next(search *s)
{
    branch *b = &s->branches[s->depth];
    b->untried.squares--;
    b->along = s->tracker->next_free(s->state, s->depth, b->untried.line, b->along + 1);
    nq_square square = square_of(s, b);
    nq_square real = nq_real_square(&s->board, square.row, square.column);
    s->board.columns[real.row] = real.column;
    s->task->nodes++;
    s->task->work += (uint64_t)(s->board.size - s->depth);
    s->tracker->place(s->state, s->depth++, square.row, square.column);
}

static void take_back(search *s)
{
    nq_square square = square_of(s, &s->branches[--s->depth]);
    s->tracker->remove(s->state, s->depth, square.row, square.column);
}

static bool may_go_on(search *s)
{
    nq_mrv_task *task = s->task;
    if (task->work_limit && task->work >= task->work_limit)
        return false;
    if (task->work < s->check_at)
        return true;
    s->check_at = task->work + WORK_PER_CHECK;
    return nq_budget_check(s->budget, s->error);
}

static void forget_weights(search *s)
{
    for (int line = 0; line < 2 * s->board.size; line++)
        s->weights[line] = FIRST_WEIGHT;
}

/* On a roomy board a stall is bad luck, and what was learnt says nothing about the next descent.
 * On a tight one the weights are the point, and the work that a restart repeats must stay small. */
static bool restart(search *s)
{
    while (s->depth > 0) {
        if (!nq_budget_check(s->budget, s->error))
            return false;
        take_back(s);
    }
    if (s->is_roomy)
        forget_weights(s);
    s->patience += s->is_roomy ? s->patience / 2 : 3 * s->patience;
    s->restart_at = s->task->nodes + s->patience;
    open_branch(s);
    return true;
}

static bool run(search *s)
{
    nq_mrv_task *task = s->task;
    forget_weights(s);
    open_branch(s);
    s->is_roomy = s->branches[0].untried.squares >= ROOMY_SQUARES;
    s->patience = 2 * (uint64_t)s->board.size + SPARE_NODES;
    s->restart_at = task->restarts ? task->nodes + s->patience : 0;

    while (may_go_on(s)) {
        if (s->branches[s->depth].untried.squares == 0) {
            if (s->depth == 0)
                return true;
            take_back(s);
            if (s->restart_at && task->nodes >= s->restart_at && !restart(s))
                return false;
            continue;
        }
        place_next(s);
        if (s->depth < s->board.size) {
            open_branch(s);
            continue;
        }
        s->restart_at = 0;
        if (!task->on_solution(task->user, s->board.columns, s->error))
            return false;
        take_back(s);
    }
    return false;
}

static bool prepare_and_run(search *s)
{
    int size = s->board.size;
    if (s->board.is_hopeless)
        return true;
    if (size == 0)
        return s->task->on_solution(s->task->user, s->board.columns, s->error);

    /* Even one descent looks at every pair of open rows. */
    uint64_t limit = s->task->work_limit;
    if (limit && (uint64_t)size * (uint64_t)size / 2 > limit)
        return false;

    s->tracker = size <= NQ_MOST_MASKED_LINES ? &nq_mask_tracker : &nq_count_tracker;
    s->state = s->tracker->create(&s->board, s->budget, s->error);
    s->weights = NQ_NEW(uint64_t, 2 * size, s->error);
    s->branches = NQ_NEW(branch, size, s->error);
    bool exhausted = s->state && s->weights && s->branches && nq_ok(s->error) && run(s);
    s->tracker->destroy(s->state);
    free(s->weights);
    free(s->branches);
    return exhausted;
}

bool nq_mrv_search(nq_mrv_task *task, nq_budget *budget, nq_error *error)
{
    search s = {.task = task, .budget = budget, .error = error, .random = {task->seed}};
    bool exhausted = nq_budget_afford(budget, BYTES_PER_ROW * (uint64_t)task->instance->n,
                                      "the search", error) &&
                     nq_open_board_init(&s.board, task->instance, error) && prepare_and_run(&s);
    nq_open_board_release(&s.board);
    return exhausted;
}
