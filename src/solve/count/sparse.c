/* The counter for fewer queens than rows. It keeps the free squares as a list, row by row, and
 * places a queen by copying those that she spares. The last two queens are never placed: they can
 * stand on any two free squares, except those on one line.
 *
 * For symmetry, the squares are divided into *orbits*: those that are images of each other. A job
 * counts the boards whose first queens are in one orbit, and of the ways to place those it takes
 * one of each kind, with a weight. */
#include "base/random.h"
#include "solve/count/job_engine.h"
#include "solve/count/tuning.h"

/* Stored checkpoints depend on these. */
enum {
    LEAST_TO_SPLIT = 5, /* queens, from which an orbit's work is dealt to several jobs, */
    PARTS = 64,         /* namely so many */
    NO_ORBIT = -1       /* of the one job that two queens need */
};

/* A square as one number. Rows lie so far apart that a difference tells how two squares lie. */
typedef int32_t position;

typedef struct list {
    position *items;
    size_t count;
} list;

typedef struct counter {
    int n, row_shift;
    int queens; /* that are still to be placed; below 0 if the givens break a rule */
    nq_group group;
    list free;
    bool *attacks;       /* by the difference of two positions; a square attacks itself */
    bool has_only_lines; /* so two squares that attack each other share just one */
    position *orbit_of;  /* for each free square, the first of its images */
    NQ_VECTOR(position) orbits;
    size_t parts;
} counter;

typedef struct search {
    counter board;
    int symmetry; /* Only boards that it fixes are counted. */
    nq_worker *worker;
    nq_error *error;
    uint64_t check_at; /* nodes */
    int32_t *on_line;  /* the free squares on each; all 0 between calls */
    size_t part;
    position orbit[NQ_SYMMETRIES]; /* the job's */
} search;

static nq_square square_at(const counter *c, position p)
{
    return (nq_square){p >> c->row_shift, p & ((1 << c->row_shift) - 1)};
}

static position position_of(const counter *c, nq_square square)
{
    return (square.row << c->row_shift) + square.column;
}

static position image_of(const counter *c, int symmetry, position p)
{
    return position_of(c, nq_map_square(c->n, symmetry, square_at(c, p)));
}

/* Copies the squares from `first` on that the queen spares. `room` may be the list's own. */
static list spared_by(const counter *c, position queen, list squares, size_t first, position *room)
{
    const bool *attacks = c->attacks;
    size_t count = 0;
    for (size_t i = first; i < squares.count; i++) {
        position square = room[count] = squares.items[i];
        count += !attacks[abs(square - queen)];
    }
    return (list){room, count};
}

static uint64_t count_pairs(const search *s, list squares)
{
    size_t n = (size_t)s->board.n;
    int32_t *rows = s->on_line;
    int32_t *columns = rows + n;
    int32_t *falling = columns + 2 * n;
    int32_t *rising = falling + n;
    uint64_t pairs = squares.count * (squares.count - 1) / 2;
    for (size_t i = 0; i < squares.count; i++) {
        nq_square q = square_at(&s->board, squares.items[i]);
        pairs -= (uint64_t)(rows[q.row]++ + columns[q.column]++ + falling[q.row - q.column]++ +
                            rising[q.row + q.column]++);
    }
    for (size_t i = 0; i < squares.count; i++) {
        nq_square q = square_at(&s->board, squares.items[i]);
        rows[q.row] = columns[q.column] = falling[q.row - q.column] = rising[q.row + q.column] = 0;
    }
    return pairs;
}

/* How many of the first squares leave enough rows below them for the other queens. */
static size_t possible_firsts(const counter *c, list squares, int queens)
{
    size_t end = squares.count;
    for (int rows = 0; end > 1 && rows < queens - 1; end--)
        rows += (squares.items[end - 1] ^ squares.items[end - 2]) >> c->row_shift != 0;
    return end;
}

/* Puts the first queen's images after her. Returns how many queens that makes; or 0 unless all are
 * free and come after her. */
static int add_images(const search *s, list squares, size_t index, position *queens)
{
    for (int count = 1;; count++) {
        position image = queens[count] = image_of(&s->board, s->symmetry, queens[count - 1]);
        if (image == queens[0])
            return count;
        if (s->board.attacks[abs(image - queens[0])] ||
            !nq_find_sorted(&image, squares.items + index, squares.count - index, sizeof image,
                            nq_compare_ints))
            return 0;
    }
}

/* The boards whose first queen has an index that leaves `part` when it is divided by `parts`. The
 * list is the last in the workspace. */
static nq_uint128 count_boards(search *s, list squares, int queens, size_t part, size_t parts)
{
    const counter *c = &s->board;
    s->worker->nodes += squares.count;
    if (queens == 0)
        return part == 0;
    if (s->symmetry == NQ_IDENTITY && queens == 1)
        return part == 0 ? squares.count : 0;
    if (s->symmetry == NQ_IDENTITY && queens == 2 && c->has_only_lines)
        return part == 0 ? count_pairs(s, squares) : 0;

    nq_uint128 boards = 0;
    position *room = squares.items + squares.count;
    for (size_t i = part, end = possible_firsts(c, squares, queens); i < end; i += parts) {
        if (s->worker->nodes >= s->check_at) {
            if (!nq_budget_check(s->worker->budget, s->error))
                break;
            s->check_at = s->worker->nodes + SQUARES_PER_CHECK;
        }
        position images[NQ_SYMMETRIES];
        images[0] = squares.items[i];
        int placed = s->symmetry == NQ_IDENTITY ? 1 : add_images(s, squares, i, images);
        boards += placed == queens;
        if (placed == 0 || placed >= queens)
            continue;
        list rest = spared_by(c, images[0], squares, i + 1, room);
        for (int other = 1; other < placed; other++)
            rest = spared_by(c, images[other], rest, 0, room);
        if (rest.count >= (size_t)(queens - placed))
            boards += count_boards(s, rest, queens - placed, 0, 1);
    }
    return boards;
}

static unsigned bit_in_orbit(const search *s, position square)
{
    int index = 0;
    while (s->orbit[index] != square)
        index++;
    return 1U << index;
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
            image |= bit_in_orbit(s, image_of(&s->board, symmetry, s->orbit[__builtin_ctz(rest)]));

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
static nq_uint128 fill_orbit(search *s, list own, list later, unsigned members)
{
    int queens = s->board.queens - __builtin_popcount(members) - 1;
    nq_uint128 boards = 0;
    for (size_t i = 0; i < own.count && queens >= 0; i++) {
        position queen = own.items[i];
        unsigned more = members | bit_in_orbit(s, queen);
        int weight = weight_of(s, more);
        if (weight == 0) /* Later squares cannot change that. */
            continue;
        list rest = spared_by(&s->board, queen, later, 0, later.items + later.count);
        position room[NQ_SYMMETRIES];
        boards += (unsigned)weight * count_boards(s, rest, queens, s->part, s->board.parts);
        boards += fill_orbit(s, spared_by(&s->board, queen, own, i + 1, room), rest, more);
    }
    return boards;
}

/* Adds the boards whose first queen is in the orbit of `first`. */
static bool count_from(search *s, position first, nq_uint128 *boards)
{
    const counter *c = &s->board;
    nq_worker *worker = s->worker;
    size_t lines = 6 * (size_t)c->n;
    size_t bytes = (lines + (size_t)(c->queens + 1) * c->free.count) * sizeof(position);
    if (!worker->workspace && nq_budget_afford(worker->budget, bytes, "the count", s->error))
        worker->workspace = nq_alloc(1, bytes, s->error);
    s->on_line = worker->workspace;
    if (!s->on_line)
        return false;

    list own = {s->orbit, 0};
    list later = {s->on_line + lines, 0};
    for (size_t i = 0; i < c->free.count; i++) {
        list *squares = c->orbit_of[i] == first ? &own : &later;
        if (c->orbit_of[i] >= first)
            squares->items[squares->count++] = c->free.items[i];
    }
    *boards +=
        first == NO_ORBIT ? count_boards(s, later, c->queens, 0, 1) : fill_orbit(s, own, later, 0);
    return nq_ok(s->error);
}

static bool run_job(void *state, uint64_t job, nq_worker *worker, nq_uint128 *solutions,
                    nq_error *error)
{
    const counter *c = state;
    search s = {.board = *c, .worker = worker, .error = error, .part = job % c->parts};
    return count_from(&s, c->orbits.items[job / c->parts], solutions);
}

static void add_attack(counter *c, int rows, int columns)
{
    c->attacks[position_of(c, (nq_square){rows, columns})] = true;
    c->attacks[abs(position_of(c, (nq_square){rows, -columns}))] = true;
}

static void tabulate_attacks(counter *c, const nq_instance *instance)
{
    c->has_only_lines = !instance->rules.toroidal && instance->rules.leaps.count == 0;
    for (int gap = 0; gap < c->n; gap++) {
        add_attack(c, 0, gap);
        add_attack(c, gap, 0);
        add_attack(c, gap, gap);
        if (instance->rules.toroidal)
            add_attack(c, gap, (c->n - gap) % c->n);
    }
    for (size_t i = 0; i < instance->rules.leaps.count; i++) {
        nq_square ends[NQ_MOST_LANDINGS];
        nq_leap leap = instance->rules.leaps.items[i];
        for (int end = nq_leap_landings(instance, (nq_square){0, 0}, leap, ends); end-- > 0;)
            add_attack(c, ends[end].row, ends[end].column);
    }
}

static bool list_free_squares(counter *c, const nq_instance *instance, nq_error *error)
{
    nq_squares blocked = {0};
    nq_squares queens = {0};
    unsigned char *excluded = nq_excluded_slopes(instance, error);
    bool ok = excluded && nq_squares_sorted(&blocked, &instance->blocked, error) &&
              nq_squares_sorted(&queens, &instance->queens, error);
    for (nq_square q = {0, 0}; ok && q.row < c->n; q.row++)
        for (q.column = 0; q.column < c->n; q.column++)
            if (!(excluded[nq_diagonal_index(c->n, NQ_FALLING, q)] >> NQ_FALLING & 1) &&
                !(excluded[nq_diagonal_index(c->n, NQ_RISING, q)] >> NQ_RISING & 1) &&
                !nq_squares_contain(&blocked, q))
                c->free.items[c->free.count++] = position_of(c, q);
    for (size_t i = 0; ok && i < queens.count && c->queens >= 0; i++) {
        position queen = position_of(c, queens.items[i]);
        bool is_free =
            nq_find_sorted(&queen, c->free.items, c->free.count, sizeof queen, nq_compare_ints);
        c->queens = is_free ? c->queens - 1 : -1;
        c->free = spared_by(c, queen, c->free, 0, c->free.items);
    }
    free(excluded);
    free(blocked.items);
    free(queens.items);
    return ok;
}

static bool init_counter(counter *c, const nq_instance *instance, nq_error *error)
{
    size_t n = (size_t)instance->n;
    *c = (counter){.n = instance->n,
                   .row_shift = nq_ceil_log2(2 * n),
                   .queens = nq_queens_to_place(&instance->rules, instance->n),
                   .free.items = NQ_NEW(position, n * n, error),
                   .orbit_of = NQ_NEW(position, n * n, error)};
    c->attacks = NQ_NEW(bool, n << c->row_shift, error);
    if (!c->free.items || !c->orbit_of || !c->attacks)
        return false;
    tabulate_attacks(c, instance);
    return list_free_squares(c, instance, error) && nq_instance_group(instance, &c->group, error);
}

static bool plan_jobs(nq_job_plan *plan, nq_error *error)
{
    counter *c = plan->state;
    bool ok = init_counter(c, plan->instance, error);
    if (ok && c->queens >= 0 && c->queens <= 2)
        ok = NQ_PUSH(&c->orbits, NO_ORBIT, error);
    for (size_t i = 0; ok && c->queens > 2 && i < c->free.count; i++) {
        position square = c->orbit_of[i] = c->free.items[i];
        for (int symmetry = 1; symmetry < NQ_SYMMETRIES; symmetry++)
            if (nq_group_has(c->group, symmetry))
                c->orbit_of[i] = NQ_MIN(c->orbit_of[i], image_of(c, symmetry, square));
        ok = c->orbit_of[i] != square || NQ_PUSH(&c->orbits, square, error);
    }
    c->parts = c->queens >= LEAST_TO_SPLIT ? PARTS : 1;
    plan->jobs = c->orbits.count * c->parts;
    plan->hash = nq_hash_on(c->orbits.count, c->parts);
    return ok;
}

static void release_state(void *state)
{
    counter *c = state;
    free(c->free.items);
    free(c->attacks);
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

/* By Burnside's lemma, the classes are the average of the boards that each symmetry fixes. Those
 * are quick to count, since each queen brings her images along. */
bool nq_count_classes(const nq_instance *instance, nq_uint128 *count, nq_budget *budget,
                      nq_error *error)
{
    if (*count == 0)
        return true;
    search s = {.worker = &(nq_worker){.budget = budget}, .error = error};
    bool ok = init_counter(&s.board, instance, error);
    for (s.symmetry = 1; ok && s.symmetry < NQ_SYMMETRIES; s.symmetry++) {
        /* A queen attacks her reflection, so a reflection fixes no two. */
        bool is_turn = __builtin_parity((unsigned)s.symmetry) == 0;
        if (nq_group_has(s.board.group, s.symmetry) && (is_turn || s.board.queens < 2))
            ok = count_from(&s, NO_ORBIT, count);
    }
    if (ok)
        *count /= (unsigned)__builtin_popcount(s.board.group);
    free(s.worker->workspace);
    release_state(&s.board);
    return ok;
}
