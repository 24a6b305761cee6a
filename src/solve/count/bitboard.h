/* The bitboard counter, as a numbered list of jobs: one for each kind of central cross, and on
 * large boards for each placement of the first few other rows as well. */
#pragma once

#include "solve/count/cross.h"
#include "solve/count/kernel.h"

typedef struct nq_bitboard {
    nq_masks masks;
    nq_crosses crosses;
    int split_rows;
    size_t jobs_per_cross;
} nq_bitboard;

/* At most 32 rows. Release it even after a failure. */
bool nq_bitboard_init(nq_bitboard *counter, const nq_instance *instance, nq_error *error);
void nq_bitboard_release(nq_bitboard *counter);

static inline size_t nq_bitboard_jobs(const nq_bitboard *counter)
{
    return counter->crosses.count * counter->jobs_per_cross;
}

/* Changes with what any job means. */
uint64_t nq_bitboard_hash(const nq_bitboard *counter);

/* The solutions that the job stands for. `workspace` is as the kernel asks. */
bool nq_bitboard_run(const nq_bitboard *counter, size_t job, const nq_kernel *kernel,
                     void *workspace, nq_tally *tally, nq_budget *budget, nq_error *error);
