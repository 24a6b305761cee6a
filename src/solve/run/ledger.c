#include "solve/run/ledger.h"

#include "base/alloc.h"

#include <assert.h>

bool nq_ledger_init(nq_ledger *ledger, uint64_t jobs, nq_error *error)
{
    *ledger = (nq_ledger){.jobs = jobs, .is_done = NQ_NEW(uint64_t, jobs / 64 + 1, error)};
    return ledger->is_done != NULL;
}

void nq_ledger_release(nq_ledger *ledger)
{
    free(ledger->is_done);
    *ledger = (nq_ledger){0};
}

void nq_ledger_mark(nq_ledger *ledger, uint64_t first, uint64_t last)
{
    assert(first <= last && last < ledger->jobs && !nq_ledger_has(ledger, first));
    ledger->done += last - first + 1;
    for (uint64_t job = first; job <= last; job = (job | 63) + 1)
        ledger->is_done[job / 64] |=
            UINT64_MAX << job % 64 & UINT64_MAX >> (63 - NQ_MIN(job | 63, last) % 64);
}

uint64_t nq_ledger_find(const nq_ledger *ledger, uint64_t job, bool is_done)
{
    for (; job < ledger->jobs; job = (job | 63) + 1) {
        uint64_t word = ledger->is_done[job / 64];
        uint64_t wanted = (is_done ? word : ~word) >> job % 64;
        if (wanted)
            return NQ_MIN(job + (uint64_t)__builtin_ctzll(wanted), ledger->jobs);
    }
    return ledger->jobs;
}
