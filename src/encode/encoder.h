/* The encoder: a domain in, clauses out.
 *
 * Each row and each column has exactly one queen, and each diagonal at most one. That every column
 * has a queen follows from the rest, but a solver could only learn it by a pigeonhole argument.
 * The encoder never knows what its sink is, so the formula that is solved, the one that is
 * exported and the one that is measured are the same. */
#pragma once

#include "encode/layout.h"

typedef struct nq_encoder {
    const nq_instance *instance;
    const nq_encoding *encoding;
    const nq_domain *live;
    nq_layout layout;
    nq_domain whole; /* `live`, if the encoder made it */
} nq_encoder;

/* The three arguments must outlive the encoder. */
bool nq_encoder_init(nq_encoder *encoder, const nq_instance *instance, const nq_encoding *encoding,
                     const nq_domain *live, nq_error *error);

/* For all the live squares of the instance. This encoder must not be moved. */
bool nq_encoder_init_whole(nq_encoder *encoder, const nq_instance *instance,
                           const nq_encoding *encoding, nq_budget *budget, nq_error *error);

/* Safe after a failure, and on one that is all zero. */
void nq_encoder_release(nq_encoder *encoder);

/* Writes the whole formula to a new sink, and flushes it. */
bool nq_encoder_write(const nq_encoder *encoder, nq_sink *sink);

/* The bytes that encoding takes for a number of live squares, besides the sink's. */
uint64_t nq_encoder_bytes(uint64_t squares);
