/* The solutions that an audit tries. They come from the engines, and have passed the checker. */
#pragma once

#include "board/collection.h"
#include "lab/audit/subject.h"

typedef struct nq_solutions_wanted {
    const nq_instance *instance; /* the job's, or that with more givens */
    uint64_t most;
    uint64_t seed;
    bool by_reference; /* or else by an engine that suits large boards */
} nq_solutions_wanted;

/* Adds them to the collection, and tells whether there are no others. */
bool nq_fetch_solutions(const nq_audit_job *job, nq_solutions_wanted wanted, nq_collection *found,
                        bool *are_all);
