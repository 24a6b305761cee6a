#include "solve/search/mrv_descent.h"

#include "base/random.h"
#include "solve/search/mrv_counts.h"
#include "solve/search/tuning.h"

#include <assert.h>

typedef struct branch {
    nq_choice untried;
    int along; /* where on the line its queen stands, or stood last */
} branch;

typedef struct search {
    nq_mrv_task *task;
    nq_budget *budget;
    nq_error *error;
    nq_mrv_board *board;
    nq_counts counts;
    nq_random random;
    uint64_t *weights;
    branch *branches;
    int depth;
    bool is_roomy, is_trial;
    int restarts;
    uint64_t check_at;             /* work */
    uint64_t restart_at, patience; /* nodes; 0 for never */
} search;

static nq_square square_of(const search *s, const branch *b)
{
    int size = s->board->size;
    int line = b->untried.line;
    return line < size ? (nq_square){line, b->along} : (nq_square){b->along, line - size};
}

static void begin_branch(search *s)
{
    branch *b = &s->branches[s->depth];
    b->untried = nq_counts_choose(&s->counts, s->depth, s->weights);
    if (b->untried.squares == 0)
        s->weights[b->untried.line]++;
    b->along = (int)nq_random_below(&s->random, (uint64_t)s->board->size);
}

/* Each leap makes a square dearer to look at, and regions make it look at all the squares of the
 * empty lines. */
static uint64_t work_of_node(const search *s)
{
    const nq_rules *rules = &s->board->instance->rules;
    uint64_t empty = (uint64_t)(s->board->size - s->depth);
    return empty * (1 + NQ_LEAP_DIRECTIONS * nq_leap_count(rules) + (rules->regions ? empty : 0));
}

static void place_next(search *s)
{
    branch *b = &s->branches[s->depth];
    b->untried.squares--;
    b->along = nq_counts_next_free(&s->counts, s->depth, b->untried.line, b->along + 1);
    nq_square square = square_of(s, b);
    s->task->nodes++;
    s->task->work += work_of_node(s);
    nq_counts_place(&s->counts, s->depth++, square.row, square.column);
}

static void take_back(search *s)
{
    nq_square square = square_of(s, &s->branches[--s->depth]);
    nq_counts_remove(&s->counts, s->depth, square.row, square.column);
}

static bool may_go_on(search *s)
{
    nq_mrv_task *task = s->task;
    if (nq_mrv_is_out_of_work(task))
        return false;
    if (task->work < s->check_at)
        return true;
    s->check_at = task->work + WORK_PER_CHECK;
    return nq_budget_check(s->budget, s->error);
}

static void forget_weights(search *s)
{
    for (int line = 0; line < 2 * s->board->size; line++)
        s->weights[line] = FIRST_WEIGHT;
}

/* On a roomy board a stall is bad luck, and what was learnt says nothing about the next descent.
 * On a tight one the weights are the point, and the work that a restart repeats must stay small. */
static bool restart(search *s)
{
    s->restarts++;
    while (s->depth > 0) {
        if (!nq_budget_check(s->budget, s->error))
            return false;
        take_back(s);
    }
    if (s->is_roomy)
        forget_weights(s);
    s->patience += s->is_roomy ? s->patience / 2 : 3 * s->patience;
    s->restart_at = s->task->nodes + s->patience;
    begin_branch(s);
    return true;
}

static nq_descent_end run(search *s)
{
    nq_mrv_task *task = s->task;
    forget_weights(s);
    begin_branch(s);
    s->is_roomy = s->branches[0].untried.squares >= ROOMY_SQUARES;
    int least_for_trial = task->wants_few ? ROOMY_SQUARES : WIDE_SQUARES;
    if (s->is_trial && s->branches[0].untried.squares < least_for_trial)
        return NQ_DESCENT_GAVE_UP;
    s->patience = 2 * (uint64_t)s->board->size + SPARE_NODES;
    s->restart_at = task->restarts ? task->nodes + s->patience : 0;

    while (may_go_on(s)) {
        if (s->branches[s->depth].untried.squares == 0) {
            if (s->depth == 0)
                return NQ_DESCENT_EXHAUSTED;
            take_back(s);
            if (s->restart_at && task->nodes >= s->restart_at && !restart(s))
                break;
            if (s->is_trial && s->restarts > TRIAL_RESTARTS)
                return NQ_DESCENT_GAVE_UP;
            continue;
        }
        place_next(s);
        if (s->depth < s->board->size) {
            begin_branch(s);
            continue;
        }
        s->restart_at = 0;
        if (task->on_solution(task->user, s->board->columns, s->error) != NQ_GO_ON)
            break;
        take_back(s);
    }
    return NQ_DESCENT_STOPPED;
}

nq_descent_end nq_descend(nq_mrv_task *task, nq_mrv_board *board, bool is_trial, nq_budget *budget,
                          nq_error *error)
{
    search s = {
        .task = task,
        .budget = budget,
        .error = error,
        .board = board,
        .random = {task->seed},
        .weights = NQ_NEW(uint64_t, 2 * board->size, error),
        .branches = NQ_NEW(branch, board->size, error),
        .is_trial = is_trial,
    };
    bool is_ready = s.weights && s.branches && nq_counts_init(&s.counts, board, budget, error);
    nq_descent_end end = is_ready ? run(&s) : NQ_DESCENT_STOPPED;
    assert(end == NQ_DESCENT_STOPPED || s.depth == 0);
    nq_counts_release(&s.counts);
    free(s.weights);
    free(s.branches);
    return end;
}
