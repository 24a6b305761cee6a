/* A whole formula in memory. Ours go straight from the encoder to a sink; this is for those that
 * come from elsewhere, or are rewritten on the way. */
#pragma once

#include "base/io/writer.h"
#include "logic/cnf/sink.h"

/* All zero is empty. */
typedef struct nq_cnf {
    nq_ints literals; /* the clauses, each ended by 0 */
    nq_size size;
} nq_cnf;

void nq_cnf_release(nq_cnf *cnf);

static inline const nq_lit *nq_next_clause(const nq_lit *clause)
{
    while (*clause)
        clause++;
    return clause + 1;
}

static inline size_t nq_clause_length(const nq_lit *clause)
{
    return (size_t)(nq_next_clause(clause) - clause) - 1;
}

/* A sink that appends to the formula. The second flushes and releases it, also after a failure. */
bool nq_cnf_begin_recording(nq_cnf *cnf, nq_sink *sink, nq_budget *budget, nq_error *error);
bool nq_cnf_end_recording(nq_cnf *cnf, nq_sink *sink);

/* Gives a new sink the variables and the clauses, and flushes it. */
bool nq_cnf_replay(const nq_cnf *cnf, nq_sink *sink);

/* As plain DIMACS. */
bool nq_cnf_write(const nq_cnf *cnf, nq_writer *writer, nq_budget *budget, nq_error *error);

/* Permutes the variables, the clauses, and the literals of each clause. Returns each variable's new
 * number, from index 1, for the caller to free; or NULL. */
nq_lit *nq_cnf_scramble(nq_cnf *cnf, uint64_t seed, nq_budget *budget, nq_error *error);
