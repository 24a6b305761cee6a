/* Which jobs of a count are done, and the sum of their solutions. */
#pragma once

#include "base/error.h"
#include "base/number.h"

enum {
    NQ_MOST_JOBS = 1 << 28
};

typedef struct nq_ledger {
    uint64_t jobs, done;
    nq_uint128 solutions;
    uint64_t *is_done; /* a bit for each job */
} nq_ledger;

bool nq_ledger_init(nq_ledger *ledger, uint64_t jobs, nq_error *error);
void nq_ledger_release(nq_ledger *ledger);

static inline bool nq_ledger_has(const nq_ledger *ledger, uint64_t job)
{
    return ledger->is_done[job / 64] >> job % 64 & 1;
}

/* None of the jobs from `first` to `last` may be done already. */
void nq_ledger_mark(nq_ledger *ledger, uint64_t first, uint64_t last);

/* The first job from `job` on that is done, or that is not; else the number of jobs. */
uint64_t nq_ledger_find(const nq_ledger *ledger, uint64_t job, bool is_done);
