/* The encoder: a domain in, clauses out.
 *
 * The encoder never knows what its sink is, so the formula that is solved, the one that is
 * exported and the one that is measured are the same. */
#pragma once

#include "solve/encode/layout.h"

typedef struct nq_encoder {
    const nq_instance *instance;
    const nq_encoding *encoding;
    const nq_domain *domain;
    nq_layout layout;
    nq_domain whole; /* `domain`, if the encoder made it */
} nq_encoder;

/* The three arguments must outlive the encoder. */
bool nq_encoder_init(nq_encoder *encoder, const nq_instance *instance, const nq_encoding *encoding,
                     const nq_domain *domain, nq_error *error);

/* For all the free squares of the instance. This encoder must not be moved. */
bool nq_encoder_init_whole(nq_encoder *encoder, const nq_instance *instance,
                           const nq_encoding *encoding, nq_budget *budget, nq_error *error);

/* Safe after a failure, and on one that is all zero. */
void nq_encoder_release(nq_encoder *encoder);

/* Writes the whole formula to a new sink, and flushes it. */
bool nq_encoder_write(const nq_encoder *encoder, nq_sink *sink);

/* With a cost to beat, the formula has so many slack variables, and this is each in turn. Each one
 * that is true lowers that cost by one, so that one solver can be asked for better and better. */
static inline int nq_encoder_slack(const nq_encoder *encoder)
{
    return NQ_MAX(encoder->encoding->cost_to_beat - 1, 0);
}

static inline nq_lit nq_slack_variable(const nq_encoder *encoder, int index)
{
    return nq_layout_variables(&encoder->layout) + 1 + index;
}

/* The bytes that encoding takes for a number of free squares, besides the sink's. */
uint64_t nq_encoder_bytes(uint64_t squares);
