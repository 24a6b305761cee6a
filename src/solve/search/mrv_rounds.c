#include "solve/search/mrv_rounds.h"

#include "base/pool.h"
#include "solve/search/mrv_lanes.h"

#include <assert.h>
#include <string.h>

enum {
    CUBES_PER_ROUND = 256,
    LONG_QUEUE = 4096,
    FIRST_SLICE = 256, /* leaves */
    LONGEST_SLICE = 1 << 13,
    SOLUTIONS_PER_SLICE = 2048,
    LANES_PER_WORK = 8, /* that take as long as one line does without vectors */
    PROGRESS_STEPS = 1000000000
};

static_assert((int)LONGEST_SLICE <= (int)NQ_MOST_LEAVES, "the tallies must not overflow");

typedef NQ_VECTOR(nq_mrv_cube *) cubes;

typedef struct slice {
    nq_mrv_cube *cube;
    size_t turn; /* in the queue */
    cubes untried;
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
    slice slices[CUBES_PER_ROUND];

    /* What their results change. */
    cubes queue;
    uint64_t dead_ends[NQ_MOST_LINES];
    double finished_share;
    bool has_solution, has_ended;
} search;

static size_t cube_bytes(const search *s)
{
    return sizeof(nq_mrv_cube) + 2 * s->squares->words * sizeof(uint64_t);
}

static nq_mrv_cube *add_cube(const search *s, cubes *list, nq_error *error)
{
    if (!NQ_RESERVE(list, 1, error) || !nq_budget_take(s->budget, cube_bytes(s), error))
        return NULL;
    nq_mrv_cube *cube = nq_alloc(1, cube_bytes(s), error);
    if (cube)
        list->items[list->count++] = cube;
    else
        nq_budget_give_back(s->budget, cube_bytes(s));
    return cube;
}

static void free_cube(const search *s, nq_mrv_cube *cube)
{
    if (cube)
        nq_budget_give_back(s->budget, cube_bytes(s));
    free(cube);
}

static void release_cubes(const search *s, cubes *list)
{
    for (size_t i = 0; i < list->count; i++)
        free_cube(s, list->items[i]);
    free(list->items);
}

static bool keep_untried(const search *s, const nq_lanes *lanes, slice *part, nq_error *error)
{
    double share = part->cube->share;
    for (int depth = 0; depth < lanes->depth; depth++) {
        nq_mrv_cube *cube = add_cube(s, &part->untried, error);
        if (!cube)
            return false;
        nq_lanes_untried(lanes, depth, cube);

        const nq_branch *branch = &lanes->branches[depth];
        uint64_t all = nq_lane_of(nq_lanes_state(lanes, depth), branch->lane, lanes->lane_bytes);
        share /= __builtin_popcountll(all);
        cube->share = share * __builtin_popcountll(branch->untried);
    }
    return true;
}

static bool search_slice(void *user, nq_pool *pool, size_t job, int worker, nq_error *error)
{
    (void)pool;
    search *s = user;
    slice *part = &s->slices[job];
    nq_lanes *lanes = &s->lanes[worker];
    size_t words = s->squares->words;
    if (!lanes->memory && !nq_lanes_init(lanes, s->squares, error))
        return false;

    nq_lanes_load(lanes, part->cube, s->order);
    lanes->leaves_left = s->leaves;
    for (size_t found = 0; found < s->most_solutions && s->kernel(lanes); found++) {
        if (!NQ_RESERVE(&part->solutions, words, error))
            return false;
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
    return part->dead_ends && keep_untried(s, lanes, part, error);
}

static bool show(search *s, const uint64_t *queens)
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
    return s->task->on_solution(s->task->user, columns, s->error);
}

static bool queue_the_rest(search *s, slice *part, nq_error *error)
{
    if (!NQ_RESERVE(&s->queue, part->untried.count, error))
        return false;
    s->finished_share += part->cube->share;
    for (size_t i = 0; i < part->untried.count; i++) {
        s->finished_share -= part->untried.items[i]->share;
        s->queue.items[s->queue.count++] = part->untried.items[i];
    }
    part->untried.count = 0;
    return true;
}

static void release_slice(const search *s, slice *part)
{
    free_cube(s, part->cube);
    release_cubes(s, &part->untried);
    free(part->solutions.items);
    free(part->dead_ends);
    *part = (slice){0};
}

static bool take_results(void *user, size_t job, nq_error *error)
{
    search *s = user;
    slice *part = &s->slices[job];
    s->has_ended = nq_mrv_is_out_of_work(s->task);
    s->task->nodes += part->nodes;
    s->task->work += part->work;
    for (size_t i = 0; i < part->solutions.count && !s->has_ended; i += s->squares->words)
        s->has_ended = !show(s, part->solutions.items + i);
    if (s->has_ended)
        return NQ_FAIL(error, NQ_ERROR_INTERRUPTED, "the search has ended");

    for (int line = 0; line < s->squares->lines; line++)
        s->dead_ends[line] += part->dead_ends[line];
    bool ok = queue_the_rest(s, part, error);
    release_slice(s, part);
    return ok;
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
    if (a->cube->free_count != b->cube->free_count)
        return b->cube->free_count - a->cube->free_count;
    return a->turn < b->turn ? -1 : 1;
}

/* Taking the oldest cubes spreads the search, so that no barren part can hold it up. Taking the
 * newest, which are small, keeps the queue short. The largest go first, so that threads end
 * together. */
static size_t choose_cubes(search *s)
{
    cubes *queue = &s->queue;
    size_t count = NQ_MIN(queue->count, (size_t)CUBES_PER_ROUND);
    size_t first = queue->count > LONG_QUEUE ? queue->count - count : 0;
    for (size_t i = 0; i < count; i++)
        s->slices[i] = (slice){.cube = queue->items[first + i], .turn = i};
    queue->count -= count;
    memmove(queue->items + first, queue->items + first + count,
            (queue->count - first) * sizeof(nq_mrv_cube *));
    qsort(s->slices, count, sizeof(slice), compare_slices);
    return count;
}

static bool run_round(search *s, int threads)
{
    nq_jobs jobs = {
        .count = choose_cubes(s), .user = s, .run = search_slice, .commit = take_results};
    rank_lines(s);
    s->most_solutions = s->task->restarts && !s->has_solution ? 1 : SOLUTIONS_PER_SLICE;

    nq_error failure = {0};
    bool ok = nq_pool_run(&jobs, threads, s->budget, &failure);
    if (!ok && !s->has_ended && nq_ok(s->error))
        *s->error = failure;
    for (size_t i = 0; i < jobs.count; i++)
        release_slice(s, &s->slices[i]);

    s->leaves = NQ_MIN(2 * s->leaves, LONGEST_SLICE);
    if (ok && s->task->phase)
        nq_budget_report(s->budget, s->task->phase,
                         (uint64_t)(NQ_MIN(NQ_MAX(s->finished_share, 0), 1) * PROGRESS_STEPS),
                         PROGRESS_STEPS);
    return ok;
}

static bool queue_whole_board(search *s)
{
    nq_mrv_cube *whole = add_cube(s, &s->queue, s->error);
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
    int threads = nq_affordable_threads(NQ_MIN(task->threads, CUBES_PER_ROUND),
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
    release_cubes(&s, &s.queue);
    return ok;
}
