/* The bitboard counter. It has a job for each kind of central cross, and on large boards for each
 * placement of the first few other rows as well. The board has at most 32 rows.
 *
 * The cross is the two middle rows and the two middle columns; on an odd board, those on either
 * side of the centre. Every symmetry maps it onto itself, so placements of its queens that are
 * images of each other have equally many completions. Counting one of each kind, with a weight,
 * saves a factor of eight with no test per solution. Central queens also attack the most squares,
 * and of the images this keeps the one that prunes a search from the top soonest. */
#include "base/random.h"
#include "board/symmetry.h"
#include "solve/count/job_engine.h"

#include <assert.h>

/* Stored checkpoints depend on these. */
enum {
    CROSS_LINES = 4,
    ROWS_PER_JOB = 17, /* empty ones, which take about a second */
    MOST_JOBS = 1 << 26
};

typedef struct cross {
    nq_square queens[CROSS_LINES]; /* one on two lines stands here twice */
    int weight;                    /* how many placements this one stands for */
} cross;

typedef struct counter {
    nq_masks masks;
    nq_group group; /* the symmetries that the masks have */
    NQ_VECTOR(cross) crosses;
    int split_rows;
    size_t jobs_per_cross;
} counter;

/* The first or the second of the cross's rows, and just so of its columns. */
static int middle_line(int n, int side)
{
    return side == 0 ? n / 2 - 1 : n - n / 2;
}

/* Tells placements apart, and is least where the column queens are nearest the top. */
static uint32_t rank_of_image(int n, const cross *x, int symmetry)
{
    uint32_t in_row[2] = {0, 0};
    uint32_t in_column[2] = {0, 0};
    for (int line = 0; line < CROSS_LINES; line++) {
        nq_square queen = nq_map_square(n, symmetry, x->queens[line]);
        for (int side = 0; side < 2; side++) {
            if (queen.row == middle_line(n, side))
                in_row[side] = (uint32_t)queen.column;
            if (queen.column == middle_line(n, side))
                in_column[side] = (uint32_t)queen.row;
        }
    }
    return (in_column[0] + in_column[1]) << 24 | in_column[0] << 16 | in_row[0] << 8 | in_row[1];
}

static bool keep_if_least(counter *c, cross *x, nq_error *error)
{
    uint32_t own_rank = rank_of_image(c->masks.n, x, NQ_IDENTITY);
    int fixing = 1;
    for (int symmetry = 1; symmetry < NQ_SYMMETRIES; symmetry++) {
        if (!nq_group_has(c->group, symmetry))
            continue;
        uint32_t rank = rank_of_image(c->masks.n, x, symmetry);
        if (rank < own_rank)
            return true;
        fixing += rank == own_rank;
    }
    x->weight = __builtin_popcount(c->group) / fixing;
    return NQ_PUSH(&c->crosses, *x, error);
}

static bool fill_line(counter *c, const nq_masks *masks, cross *x, int line, nq_error *error)
{
    if (line == CROSS_LINES)
        return keep_if_least(c, x, error);

    int middle = middle_line(masks->n, line % 2);
    for (int along = 0; along < masks->n; along++) {
        nq_square queen = line < 2 ? (nq_square){middle, along} : (nq_square){along, middle};
        if (!(masks->allowed[queen.row] >> queen.column & 1))
            continue;
        nq_masks next = *masks;
        if (line + 1 < CROSS_LINES)
            nq_masks_place(&next, queen);
        x->queens[line] = queen;
        if (!fill_line(c, &next, x, line + 1, error))
            return false;
    }
    return true;
}

/* The rows of an empty board with as much choice: givens make jobs shorter. */
static int telling_rows(const nq_masks *masks)
{
    int squares = 0;
    for (uint32_t rest = masks->free_rows; rest; rest &= rest - 1)
        squares += __builtin_popcount(masks->allowed[__builtin_ctz(rest)]);
    int rows = 0;
    while (rows * rows < squares)
        rows++;
    return rows;
}

static uint64_t hash_of(const counter *c)
{
    uint64_t hash = (uint64_t)c->split_rows;
    for (size_t i = 0; i < c->crosses.count; i++) {
        const cross *x = &c->crosses.items[i];
        hash = nq_hash_on(hash, (uint64_t)x->weight);
        for (int line = 0; line < CROSS_LINES; line++)
            hash = nq_hash_on(hash, nq_square_key(x->queens[line]));
    }
    return hash;
}

static bool list_crosses(counter *c, const nq_instance *instance, nq_error *error)
{
    cross x = {.weight = 1};
    if (instance->n == 1)
        return NQ_PUSH(&c->crosses, x, error);
    return nq_instance_group(instance, &c->group, error) && fill_line(c, &c->masks, &x, 0, error);
}

static bool plan_jobs(nq_job_plan *plan, nq_error *error)
{
    counter *c = plan->state;
    size_t n = (size_t)plan->instance->n;
    assert(n <= NQ_MASK_BITS);
    if (!nq_masks_of_instance(&c->masks, plan->instance))
        return true;
    if (!list_crosses(c, plan->instance, error))
        return false;

    int rows = telling_rows(&c->masks);
    c->jobs_per_cross = 1;
    while (rows - CROSS_LINES - c->split_rows > ROWS_PER_JOB &&
           c->crosses.count * c->jobs_per_cross * n <= MOST_JOBS) {
        c->split_rows++;
        c->jobs_per_cross *= n;
    }
    plan->jobs = c->crosses.count * c->jobs_per_cross;
    plan->hash = hash_of(c);
    return true;
}

static void release_state(void *state)
{
    free(((counter *)state)->crosses.items);
}

/* The job's number within its cross spells the columns of the split rows, in base n. */
static bool place_queens(const counter *c, const cross *x, size_t digits, nq_masks *masks)
{
    for (int line = 0; line < CROSS_LINES; line++)
        if (!nq_masks_place(masks, x->queens[line]))
            return false;
    size_t n = (size_t)masks->n;
    for (int i = 0; i < c->split_rows; i++, digits /= n)
        if (!nq_masks_place(masks, (nq_square){__builtin_ctz(masks->free_rows), (int)(digits % n)}))
            return false;
    return true;
}

static bool run_job(void *state, uint64_t job, nq_worker *worker, nq_uint128 *solutions,
                    nq_error *error)
{
    const counter *c = state;
    const cross *x = &c->crosses.items[job / c->jobs_per_cross];
    nq_masks masks = c->masks;
    if (!place_queens(c, x, job % c->jobs_per_cross, &masks))
        return true;

    nq_empty_rows rows = {
        .n = masks.n, .toroidal = masks.toroidal, .free_columns = masks.free_columns};
    uint32_t reached = 0;
    for (uint32_t rest = masks.free_rows; rest; rest &= rest - 1) {
        int row = __builtin_ctz(rest);
        if (masks.allowed[row] == 0)
            return true;
        reached |= masks.allowed[row];
        rows.position[rows.count] = row;
        rows.allowed[rows.count++] = masks.allowed[row];
    }
    if (reached != masks.free_columns)
        return true;
    if (rows.count < 2) {
        *solutions = (unsigned)x->weight;
        return true;
    }

    if (!worker->workspace)
        worker->workspace = nq_alloc(1, worker->kernel->workspace_size, error);
    if (!worker->workspace)
        return false;
    nq_tally tally = {0};
    bool ok = worker->kernel->count_rows(&rows, worker->workspace, &tally, worker->budget, error);
    *solutions = (nq_uint128)tally.solutions * (unsigned)x->weight;
    worker->nodes += tally.nodes;
    return ok;
}

const nq_job_engine nq_bitboard_jobs = {
    .state_size = sizeof(counter),
    .plan = plan_jobs,
    .release_state = release_state,
    .run = run_job,
    .free_workspace = free,
};
