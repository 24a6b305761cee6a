/* The encoder: a domain in, clauses out.
 *
 * Each row and each column has exactly one queen, and each diagonal at most one. That every column
 * has a queen follows from the rest, but a solver could only learn it by a pigeonhole argument.
 * The encoder never knows what its sink is, so the formula that is solved, the one that is
 * exported and the one that is measured are the same. */
#pragma once

#include "encode/layout.h"

typedef struct nq_problem {
    const nq_instance *instance;
    const nq_encoding *encoding;
    const nq_domain *live;
    nq_layout layout;
} nq_problem;

/* The three arguments must outlive the problem. */
bool nq_problem_init(nq_problem *problem, const nq_instance *instance, const nq_encoding *encoding,
                     const nq_domain *live, nq_error *error);
void nq_problem_release(nq_problem *problem);

/* Writes the whole formula to a new sink, and flushes it. */
bool nq_encode_problem(const nq_problem *problem, nq_sink *sink);

/* The bytes that encoding takes for a number of live squares, besides the sink's. */
uint64_t nq_encoder_bytes(uint64_t squares);
