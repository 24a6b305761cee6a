/* The counter for fewer queens than rows. It places them from the top, but never the last two: they
 * can stand on any two free squares, except those on one line.
 *
 * For symmetry, the squares are divided into *orbits*: those that are images of each other. A job
 * counts the boards whose first queens are in one orbit, and of the ways to place those it takes
 * one of each kind, with a weight. */
#include "base/random.h"
#include "solve/count/free_list.h"
#include "solve/count/job_engine.h"
#include "solve/count/tuning.h"

/* Stored checkpoints depend on these. */
enum {
    LEAST_TO_SPLIT = 5, /* queens, from which an orbit's work is dealt to several jobs, */
    PARTS = 64,         /* namely so many */
    NO_ORBIT = -1       /* of the one job that two queens need */
};

typedef struct counter {
    nq_free_board board;
    bool has_only_lines;   /* so that two squares attack each other by sharing just one */
    nq_position *orbit_of; /* for each free square, the first of its images */
    NQ_VECTOR(nq_position) orbits;
    size_t parts;
} counter;

typedef struct search {
    nq_free_board board;
    const counter *counter;
    nq_worker *worker;
    nq_error *error;
    uint64_t check_at; /* nodes */
    int32_t *on_line;  /* the free squares on each line; all 0 between calls */
    size_t part;
    nq_position images[NQ_SYMMETRIES]; /* the job's orbit */
} search;

static uint64_t count_pairs(const search *s, nq_free_list list)
{
    size_t n = (size_t)s->board.n;
    int32_t *rows = s->on_line;
    int32_t *columns = rows + n;
    int32_t *falling = columns + 2 * n;
    int32_t *rising = falling + n;
    uint64_t pairs = list.count * (list.count - 1) / 2;
    for (size_t i = 0; i < list.count; i++) {
        nq_square q = nq_square_at(&s->board, list.items[i]);
        pairs -= (uint64_t)(rows[q.row]++ + columns[q.column]++ + falling[q.row - q.column]++ +
                            rising[q.row + q.column]++);
    }
    for (size_t i = 0; i < list.count; i++) {
        nq_square q = nq_square_at(&s->board, list.items[i]);
        rows[q.row] = columns[q.column] = falling[q.row - q.column] = rising[q.row + q.column] = 0;
    }
    return pairs;
}

/* The boards whose first queen has an index that leaves `part` when it is divided by `parts`. The
 * list is the last in the workspace. */
static nq_uint128 count_boards(search *s, nq_free_list list, int queens, size_t part, size_t parts)
{
    s->worker->nodes += list.count;
    if (queens < 2)
        return part > 0 ? 0 : queens == 0 ? 1 : list.count;
    if (queens == 2 && s->counter->has_only_lines)
        return part > 0 ? 0 : count_pairs(s, list);

    nq_uint128 boards = 0;
    for (size_t i = part, end = nq_possible_firsts(&s->board, list, queens); i < end; i += parts) {
        if (s->worker->nodes >= s->check_at) {
            if (!nq_budget_check(s->worker->budget, s->error))
                break;
            s->check_at = s->worker->nodes + SQUARES_PER_CHECK;
        }
        nq_free_list rest =
            nq_spared_by(&s->board, list.items[i], list, i + 1, list.items + list.count);
        if (rest.count + 1 >= (size_t)queens)
            boards += count_boards(s, rest, queens - 1, 0, 1);
    }
    return boards;
}

static int index_in_orbit(const search *s, nq_position square)
{
    int index = 0;
    while (s->images[index] != square)
        index++;
    return index;
}

/* How many placements in the orbit this one stands for; 0 if one of them stands for it. */
static int weight_of(const search *s, unsigned members)
{
    int fixing = 1;
    for (int symmetry = 1; symmetry < NQ_SYMMETRIES; symmetry++) {
        if (!nq_group_has(s->board.group, symmetry))
            continue;
        unsigned image = 0;
        for (unsigned rest = members; rest; rest &= rest - 1)
            image |= 1U << index_in_orbit(
                         s, nq_image_of(&s->board, symmetry, s->images[__builtin_ctz(rest)]));

        /* Of two placements, the one with the first square in which they differ stands for both. */
        unsigned differing = image ^ members;
        if (image & differing & -differing)
            return 0;
        fixing += image == members;
    }
    return __builtin_popcount(s->board.group) / fixing;
}

/* Adds one more queen of the orbit to its `members`, in every way. `own` is the orbit's squares
 * that those leave free, and `later` the same for the later orbits. */
static nq_uint128 fill_orbit(search *s, nq_free_list own, nq_free_list later, unsigned members)
{
    int queens = s->board.queens - __builtin_popcount(members) - 1;
    nq_uint128 boards = 0;
    for (size_t i = 0; i < own.count && queens >= 0; i++) {
        nq_position queen = own.items[i];
        unsigned more = members | 1U << index_in_orbit(s, queen);
        int weight = weight_of(s, more);

        /* Without its last member, a placement that stands for others does so too. */
        if (weight == 0)
            continue;
        nq_free_list rest = nq_spared_by(&s->board, queen, later, 0, later.items + later.count);
        nq_position room[NQ_SYMMETRIES];
        boards += (unsigned)weight * count_boards(s, rest, queens, s->part, s->counter->parts);
        boards += fill_orbit(s, nq_spared_by(&s->board, queen, own, i + 1, room), rest, more);
    }
    return boards;
}

static bool run_job(void *state, uint64_t job, nq_worker *worker, nq_uint128 *solutions,
                    nq_error *error)
{
    const counter *c = state;
    size_t lines = 6 * (size_t)c->board.n;
    size_t words = lines + nq_room_to_search(&c->board);
    if (!worker->workspace &&
        nq_budget_afford(worker->budget, words * sizeof(int32_t), "the count", error))
        worker->workspace = NQ_NEW(int32_t, words, error);
    if (!worker->workspace)
        return false;

    search s = {c->board, c, worker, error, .on_line = worker->workspace, .part = job % c->parts};
    nq_position first = c->orbits.items[job / c->parts];
    nq_free_list later = {s.on_line + lines, 0};
    nq_free_list own = {s.images, 0};
    for (size_t i = 0; i < c->board.free.count; i++) {
        nq_free_list *list = c->orbit_of[i] == first ? &own : &later;
        if (c->orbit_of[i] >= first)
            list->items[list->count++] = c->board.free.items[i];
    }
    *solutions = first == NO_ORBIT ? count_boards(&s, later, c->board.queens, 0, 1)
                                   : fill_orbit(&s, own, later, 0);
    return nq_ok(error);
}

static bool plan_jobs(nq_job_plan *plan, nq_error *error)
{
    counter *c = plan->state;
    const nq_free_board *board = &c->board;
    if (!nq_free_board_init(&c->board, plan->instance, error))
        return false;
    c->has_only_lines = !plan->instance->rules.toroidal && plan->instance->rules.leaps.count == 0;
    c->parts = board->queens >= LEAST_TO_SPLIT ? PARTS : 1;
    c->orbit_of = NQ_NEW(nq_position, board->free.count, error);
    bool ok = c->orbit_of != NULL;
    if (ok && board->queens >= 0 && board->queens <= 2)
        ok = NQ_PUSH(&c->orbits, NO_ORBIT, error);
    for (size_t i = 0; ok && board->queens > 2 && i < board->free.count; i++) {
        nq_position square = c->orbit_of[i] = board->free.items[i];
        for (int symmetry = 1; symmetry < NQ_SYMMETRIES; symmetry++)
            if (nq_group_has(board->group, symmetry))
                c->orbit_of[i] = NQ_MIN(c->orbit_of[i], nq_image_of(board, symmetry, square));
        ok = c->orbit_of[i] != square || NQ_PUSH(&c->orbits, square, error);
    }
    plan->jobs = c->orbits.count * c->parts;
    plan->hash = nq_hash_on(c->orbits.count, c->parts);
    return ok;
}

static void release_state(void *state)
{
    counter *c = state;
    nq_free_board_release(&c->board);
    free(c->orbit_of);
    free(c->orbits.items);
}

const nq_job_engine nq_sparse_jobs = {
    .state_size = sizeof(counter),
    .plan = plan_jobs,
    .release_state = release_state,
    .run = run_job,
    .free_workspace = free,
};
