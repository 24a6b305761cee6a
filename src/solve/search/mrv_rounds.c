#include "solve/search/mrv_rounds.h"

#include "base/pool.h"
#include "solve/search/mrv_lanes.h"
#include "solve/search/tuning.h"

#include <assert.h>
#include <string.h>

static_assert((int)LONGEST_SLICE <= (int)NQ_MOST_LEAVES, "the tallies must not overflow");

typedef NQ_VECTOR(nq_mrv_subtree *) subtrees;

typedef struct slice {
    nq_errand errand;
    nq_mrv_subtree *subtree;
    size_t turn; /* in the queue */
    subtrees untried;
    NQ_VECTOR(uint64_t) solutions; /* sets of queens */
    uint64_t nodes, work;
    uint16_t *dead_ends; /* by line */
} slice;

typedef struct search {
    nq_mrv_task *task;
    const nq_free_squares *squares;
    nq_budget *budget;
    nq_error *error;
    nq_lane_kernel *kernel;
    nq_lanes *lanes; /* by thread */

    /* What the slices of a round read. */
    int leaves;
    size_t most_solutions;
    int order[NQ_MOST_LINES];
    slice slices[SUBTREES_PER_ROUND];

    /* What their results change. */
    subtrees queue;
    uint64_t dead_ends[NQ_MOST_LINES];
    double finished_share;
    bool has_solution;
} search;

static size_t subtree_bytes(const search *s)
{
    return sizeof(nq_mrv_subtree) + 2 * s->squares->words * sizeof(uint64_t);
}

static nq_mrv_subtree *add_subtree(const search *s, subtrees *list, nq_error *error)
{
    if (!NQ_RESERVE(list, 1, error) || !nq_budget_take(s->budget, subtree_bytes(s), error))
        return NULL;
    nq_mrv_subtree *subtree = nq_alloc(1, subtree_bytes(s), error);
    if (subtree)
        list->items[list->count++] = subtree;
    else
        nq_budget_give_back(s->budget, subtree_bytes(s));
    return subtree;
}

static void free_subtree(const search *s, nq_mrv_subtree *subtree)
{
    if (subtree)
        nq_budget_give_back(s->budget, subtree_bytes(s));
    free(subtree);
}

static void release_subtrees(const search *s, subtrees *list)
{
    for (size_t i = 0; i < list->count; i++)
        free_subtree(s, list->items[i]);
    free(list->items);
}

static bool keep_untried(const search *s, const nq_lanes *lanes, slice *part, nq_error *error)
{
    double share = part->subtree->share;
    for (int depth = 0; depth < lanes->depth; depth++) {
        nq_mrv_subtree *subtree = add_subtree(s, &part->untried, error);
        if (!subtree)
            return false;
        nq_lanes_untried(lanes, depth, subtree);

        const nq_branch *branch = &lanes->branches[depth];
        uint64_t all = nq_lane_of(nq_lanes_state(lanes, depth), branch->lane, lanes->lane_bytes);
        share /= __builtin_popcountll(all);
        subtree->share = share * __builtin_popcountll(branch->untried);
    }
    return true;
}

static nq_errand *slice_at(void *user, size_t number, nq_error *error)
{
    (void)error;
    return &((search *)user)->slices[number].errand;
}

static nq_flow search_slice(void *user, nq_errand *errand, nq_error *error)
{
    search *s = user;
    slice *part = (slice *)errand;
    nq_lanes *lanes = &s->lanes[errand->worker];
    size_t words = s->squares->words;
    if (!lanes->memory && !nq_lanes_init(lanes, s->squares, error))
        return NQ_FAILED;

    nq_lanes_load(lanes, part->subtree, s->order);
    lanes->leaves_left = s->leaves;
    for (size_t found = 0; found < s->most_solutions && s->kernel(lanes); found++) {
        if (!NQ_RESERVE(&part->solutions, words, error))
            return NQ_FAILED;
        nq_lanes_solution(lanes, part->solutions.items + part->solutions.count);
        part->solutions.count += words;
    }

    part->nodes = lanes->nodes;
    part->work = (lanes->nodes + (uint64_t)lanes->square_count) *
                 (uint64_t)(lanes->count / LANES_PER_WORK + 1);
    part->dead_ends = NQ_NEW(uint16_t, s->squares->lines, error);
    for (int lane = 0; part->dead_ends && lane < lanes->count; lane++)
        part->dead_ends[lanes->line_of[lane]] =
            (uint16_t)nq_lane_of(lanes->dead_ends, lane, lanes->lane_bytes);
    return nq_go_on_if(part->dead_ends && keep_untried(s, lanes, part, error));
}

static nq_flow show(search *s, const uint64_t *queens, nq_error *error)
{
    const nq_free_squares *squares = s->squares;
    int *columns = squares->board->columns;
    for (size_t word = 0; word < squares->words; word++) {
        for (uint64_t bits = queens[word]; bits; bits &= bits - 1) {
            nq_square queen = squares->all.items[64 * word + (size_t)__builtin_ctzll(bits)].real;
            columns[queen.row] = queen.column;
        }
    }
    s->has_solution = true;
    return s->task->on_solution(s->task->user, columns, error);
}

static bool queue_the_rest(search *s, slice *part, nq_error *error)
{
    if (!NQ_RESERVE(&s->queue, part->untried.count, error))
        return false;
    s->finished_share += part->subtree->share;
    for (size_t i = 0; i < part->untried.count; i++) {
        s->finished_share -= part->untried.items[i]->share;
        s->queue.items[s->queue.count++] = part->untried.items[i];
    }
    part->untried.count = 0;
    return true;
}

static void release_slice(void *s, nq_errand *errand)
{
    slice *part = (slice *)errand;
    free_subtree(s, part->subtree);
    release_subtrees(s, &part->untried);
    free(part->solutions.items);
    free(part->dead_ends);
    *part = (slice){0};
}

static nq_flow take_results(void *user, nq_errand *errand, nq_error *error)
{
    search *s = user;
    slice *part = (slice *)errand;
    nq_flow flow = nq_mrv_is_out_of_work(s->task) ? NQ_STOP : NQ_GO_ON;
    s->task->nodes += part->nodes;
    s->task->work += part->work;
    for (size_t i = 0; i < part->solutions.count && flow == NQ_GO_ON; i += s->squares->words)
        flow = show(s, part->solutions.items + i, error);
    if (flow != NQ_GO_ON)
        return flow;

    for (int line = 0; line < s->squares->lines; line++)
        s->dead_ends[line] += part->dead_ends[line];
    return nq_go_on_if(queue_the_rest(s, part, error));
}

/* By insertion, since the order changes little. */
static void rank_lines(search *s)
{
    for (int i = 1; i < s->squares->lines; i++) {
        int line = s->order[i];
        int place = i;
        for (; place > 0 && s->dead_ends[s->order[place - 1]] < s->dead_ends[line]; place--)
            s->order[place] = s->order[place - 1];
        s->order[place] = line;
    }
}

static int compare_slices(const void *left, const void *right)
{
    const slice *a = left;
    const slice *b = right;
    if (a->subtree->free_count != b->subtree->free_count)
        return b->subtree->free_count - a->subtree->free_count;
    return a->turn < b->turn ? -1 : 1;
}

/* Taking the oldest subtrees spreads the search, so that no barren part can hold it up. Taking the
 * newest, which are small, keeps the queue short. The largest go first, so that threads end
 * together. */
static size_t choose_subtrees(search *s)
{
    subtrees *queue = &s->queue;
    size_t count = NQ_MIN(queue->count, (size_t)SUBTREES_PER_ROUND);
    size_t first = queue->count > LONG_QUEUE ? queue->count - count : 0;
    for (size_t i = 0; i < count; i++)
        s->slices[i] = (slice){.subtree = queue->items[first + i], .turn = i};
    queue->count -= count;
    memmove(queue->items + first, queue->items + first + count,
            (queue->count - first) * sizeof(nq_mrv_subtree *));
    nq_sort(s->slices, count, sizeof(slice), compare_slices);
    return count;
}

static bool run_round(search *s, int threads)
{
    nq_errands slices = {
        .user = s,
        .count = choose_subtrees(s),
        .threads = threads,
        .lead = SLICES_AHEAD,
        .make = slice_at,
        .run = search_slice,
        .commit = take_results,
        .release = release_slice,
    };
    rank_lines(s);
    s->most_solutions = s->task->restarts && !s->has_solution ? 1 : SOLUTIONS_PER_SLICE;
    bool ok = nq_pool_run(&slices, s->budget, s->error) == NQ_GO_ON;
    for (size_t i = 0; !ok && i < slices.count; i++) /* The pool did not reach them all. */
        release_slice(s, &s->slices[i].errand);

    s->leaves = NQ_MIN(2 * s->leaves, LONGEST_SLICE);
    if (ok)
        nq_report_share(s->budget, s->task->phase, s->finished_share);
    return ok;
}

static bool queue_whole_board(search *s)
{
    nq_mrv_subtree *whole = add_subtree(s, &s->queue, s->error);
    if (!whole)
        return false;
    whole->share = 1;
    for (size_t square = 0; square < s->squares->all.count; square++)
        nq_set_add(whole->sets, square);
    for (int line = 0; line < s->squares->lines; line++)
        s->order[line] = line;
    return true;
}

bool nq_search_in_rounds(nq_mrv_task *task, const nq_free_squares *squares, nq_budget *budget,
                         nq_error *error)
{
    int threads = nq_affordable_threads(NQ_MIN(task->threads, SUBTREES_PER_ROUND),
                                        nq_lanes_bytes(squares), budget);
    search s = {
        .task = task,
        .squares = squares,
        .budget = budget,
        .error = error,
        .kernel = nq_lane_kernel_named(task->kernel),
        .lanes = NQ_NEW(nq_lanes, threads, error),
        .leaves = FIRST_SLICE,
    };
    bool ok = s.lanes && nq_budget_afford(budget, nq_lanes_bytes(squares), "the search", error) &&
              queue_whole_board(&s);
    while (ok && s.queue.count > 0)
        ok = run_round(&s, threads);

    for (int i = 0; s.lanes && i < threads; i++)
        nq_lanes_release(&s.lanes[i]);
    free(s.lanes);
    release_subtrees(&s, &s.queue);
    return ok;
}
