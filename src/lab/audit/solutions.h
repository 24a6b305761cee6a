/* The solutions that an audit tries. They come from the engines, and have passed the checker. */
#pragma once

#include "board/collection.h"
#include "lab/audit/subject.h"

typedef struct nq_solutions_wanted {
    uint64_t most;
    uint64_t seed;
    const int *doubt;  /* that they must fit; or NULL */
    bool by_reference; /* or else by an engine that suits large boards */
} nq_solutions_wanted;

/* Puts them in place of what the collection holds. Returns whether there are no others. */
bool nq_fetch_solutions(const nq_audit_job *job, nq_solutions_wanted wanted, nq_collection *found);
