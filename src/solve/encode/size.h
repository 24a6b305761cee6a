/* The size of a formula, without making it.
 *
 * A line's clauses depend only on its length. So it is enough to count the free squares on each
 * line, and to run each encoding once for each length. That takes memory linear in the size of
 * the board, and refuses a formula with too many variables before anything large is allocated. */
#pragma once

#include "solve/encode/encoder.h"

typedef struct nq_measure {
    nq_size size;
    uint64_t squares; /* free ones */
    bool is_exact;    /* or else a lower bound: so with symmetry breaking, other models and rules */
} nq_measure;

/* `native` counts a line as one constraint. */
bool nq_measure_instance(const nq_instance *instance, const nq_encoding *encoding, bool native,
                         nq_measure *measure, nq_budget *budget, nq_error *error);
bool nq_measure_encoder(const nq_encoder *encoder, nq_measure *measure, nq_budget *budget,
                        nq_error *error);

/* Makes a measure exact for that consumer, by a dry run of the encoder if it is not. */
bool nq_measure_exactly(const nq_encoder *encoder, const nq_consumer *consumer, nq_measure *measure,
                        nq_budget *budget, nq_error *error);

/* A lower bound for any formula with so many free squares, which takes no time. */
bool nq_measure_least(uint64_t squares, nq_measure *measure, nq_error *error);

/* Refuses a formula that will not fit the memory beside the bytes that its sink will take. */
bool nq_afford_formula(const nq_measure *measure, uint64_t sink_bytes, const nq_budget *budget,
                       nq_error *error);
