#include "solve/count/bitboard.h"

#include "base/random.h"

/* A job with this many empty rows takes about a second. Stored checkpoints depend on these. */
enum {
    ROWS_PER_JOB = 17,
    MOST_JOBS = 1 << 26
};

/* The rows of an empty board with as much choice: givens make jobs shorter than their rows suggest.
 */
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

bool nq_bitboard_init(nq_bitboard *counter, const nq_instance *instance, nq_error *error)
{
    *counter = (nq_bitboard){.jobs_per_cross = 1};
    if (!nq_masks_of_instance(&counter->masks, instance))
        return true;
    if (instance->n == 1) {
        nq_cross only_square = {.weight = 1};
        return NQ_PUSH(&counter->crosses, only_square, error);
    }

    nq_group group = NQ_TRIVIAL_GROUP;
    if (!nq_instance_group(instance, &group, error) ||
        !nq_list_crosses(&counter->crosses, &counter->masks, group, error))
        return false;

    size_t n = (size_t)instance->n;
    int rows = telling_rows(&counter->masks);
    while (rows - NQ_CROSS_LINES - counter->split_rows > ROWS_PER_JOB &&
           nq_bitboard_jobs(counter) * n <= MOST_JOBS) {
        counter->split_rows++;
        counter->jobs_per_cross *= n;
    }
    return true;
}

void nq_bitboard_release(nq_bitboard *counter)
{
    free(counter->crosses.items);
    *counter = (nq_bitboard){0};
}

uint64_t nq_bitboard_hash(const nq_bitboard *counter)
{
    uint64_t hash = (uint64_t)counter->split_rows;
    for (size_t i = 0; i < counter->crosses.count; i++) {
        const nq_cross *cross = &counter->crosses.items[i];
        hash = nq_hash_on(hash, (uint64_t)cross->weight);
        for (int line = 0; line < NQ_CROSS_LINES; line++)
            hash = nq_hash_on(hash, nq_square_key(cross->queens[line]));
    }
    return hash;
}

/* The job's number within its cross spells the columns of the split rows, in base n. */
static bool place_queens(const nq_bitboard *counter, const nq_cross *cross, size_t digits,
                         nq_masks *masks)
{
    for (int line = 0; line < NQ_CROSS_LINES; line++)
        if (!nq_masks_place(masks, cross->queens[line]))
            return false;
    size_t n = (size_t)masks->n;
    for (int i = 0; i < counter->split_rows; i++, digits /= n)
        if (!nq_masks_place(masks, (nq_square){__builtin_ctz(masks->free_rows), (int)(digits % n)}))
            return false;
    return true;
}

bool nq_bitboard_run(const nq_bitboard *counter, size_t job, const nq_kernel *kernel,
                     void *workspace, nq_tally *tally, nq_budget *budget, nq_error *error)
{
    const nq_cross *cross = &counter->crosses.items[job / counter->jobs_per_cross];
    nq_masks masks = counter->masks;
    *tally = (nq_tally){0, 0};
    if (!place_queens(counter, cross, job % counter->jobs_per_cross, &masks))
        return true;

    nq_empty_rows rows = {masks.n, 0, masks.toroidal, masks.free_columns, {0}, {0}};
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

    if (rows.count < 2)
        tally->solutions = 1;
    else if (!kernel->count_rows(&rows, workspace, tally, budget, error))
        return false;
    tally->solutions *= (uint64_t)cross->weight;
    return true;
}
