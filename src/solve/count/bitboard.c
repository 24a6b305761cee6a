/* The bitboard counter. It has a job for each kind of central cross, and on large boards for each
 * placement of the first few other rows as well. The board has at most 32 rows. */
#include "base/random.h"
#include "solve/count/cross.h"
#include "solve/count/job_engine.h"

#include <assert.h>

/* Stored checkpoints depend on these. */
enum {
    ROWS_PER_JOB = 17,    /* empty ones, which take about a second */
    LEAST_FOR_SLOPES = 9, /* rows of a torus */
    ROWS_PER_JOB_BY_SLOPES = 20,
    MOST_JOBS = 1 << 26
};

typedef struct counter {
    nq_masks masks;
    nq_crosses crosses;
    int split_rows;
    size_t jobs_per_cross;
} counter;

/* The rows of an empty board with as much choice: givens make jobs shorter. */
static int telling_rows(const nq_masks *masks)
{
    int squares = nq_masks_free_squares(masks);
    int rows = 0;
    while (rows * rows < squares)
        rows++;
    return rows;
}

static uint64_t hash_of(const counter *c)
{
    uint64_t hash = (uint64_t)c->split_rows;
    for (size_t i = 0; i < c->crosses.count; i++) {
        const nq_cross *x = &c->crosses.items[i];
        hash = nq_hash_on(hash, (uint64_t)x->weight);
        for (int line = 0; line < NQ_CROSS_LINES; line++)
            hash = nq_hash_on(hash, nq_square_key(x->queens[line]));
    }
    return hash;
}

static void split_into_jobs(nq_job_plan *plan, int rows_per_job)
{
    counter *c = plan->state;
    size_t n = (size_t)c->masks.n;
    int rows = telling_rows(&c->masks);
    c->split_rows = 0;
    c->jobs_per_cross = 1;
    while (rows - NQ_CROSS_LINES - c->split_rows > rows_per_job &&
           c->crosses.count * c->jobs_per_cross * n <= MOST_JOBS) {
        c->split_rows++;
        c->jobs_per_cross *= n;
    }
    plan->jobs = c->crosses.count * c->jobs_per_cross;
    plan->hash = hash_of(c);
}

static bool plan_jobs(nq_job_plan *plan, nq_error *error)
{
    counter *c = plan->state;
    const nq_instance *instance = plan->instance;
    assert(instance->n <= NQ_MASK_BITS);
    size_t squares = instance->queens.count + instance->blocked.count;
    if (instance->rules.toroidal && instance->n >= LEAST_FOR_SLOPES && squares <= 1 &&
        instance->excluded.count == 0) {
        /* Just one of a solution's shifts along the rows has a queen on a given square. */
        int shifts = instance->queens.count > 0 ? 1 : instance->n - (int)squares;
        nq_masks_of_instance(&c->masks, &(nq_instance){.n = instance->n, .rules = instance->rules});
        if (!nq_list_by_slopes(&c->crosses, &c->masks, shifts, error))
            return false;
        split_into_jobs(plan, ROWS_PER_JOB_BY_SLOPES);
        if (plan->stored_hash == 0 || plan->stored_hash == plan->hash)
            return true;
        c->crosses.count = 0; /* Releases before 1.2 began this count with central crosses. */
    }
    if (!nq_masks_of_instance(&c->masks, instance))
        return true;
    nq_group group = NQ_TRIVIAL_GROUP;
    if (!nq_instance_group(instance, &group, error) ||
        !nq_list_crosses(&c->crosses, &c->masks, group, error))
        return false;
    split_into_jobs(plan, ROWS_PER_JOB);
    return true;
}

static void release_state(void *state)
{
    free(((counter *)state)->crosses.items);
}

/* The job's number within its cross spells the columns of the split rows, in base n. */
static bool place_queens(const counter *c, const nq_cross *x, size_t digits, nq_masks *masks)
{
    for (int line = 0; line < NQ_CROSS_LINES; line++)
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
    const nq_cross *x = &c->crosses.items[job / c->jobs_per_cross];
    nq_masks masks = c->masks;
    if (!place_queens(c, x, job % c->jobs_per_cross, &masks))
        return true;

    nq_empty_rows rows = {.masks = &masks};
    uint32_t reached = 0;
    for (uint32_t rest = masks.free_rows; rest; rest &= rest - 1) {
        int row = __builtin_ctz(rest);
        if (masks.allowed[row] == 0)
            return true;
        reached |= masks.allowed[row];
        rows.position[rows.count++] = row;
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
