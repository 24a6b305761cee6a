/* The pipeline: our encoder or a user's, then a preprocessor, then scrambling. Each step is
 * optional, and any of them makes the formula pass through memory.
 *
 * A user's program can know only one numbering, so it always works with that of the rows (or of its
 * map). Any other numbering is applied to what it wrote. */
#pragma once

#include "solve/encode/encoder.h"

/* Processor time is that of the programs that were started. */
typedef struct nq_pipeline_costs {
    double encoder_seconds, encoder_cpu_seconds;
    double preprocess_seconds, preprocess_cpu_seconds;
} nq_pipeline_costs;

/* Makes the formula of the encoder's pipeline, and fits the encoder's layout to it. Release the
 * formula even after a failure. */
bool nq_pipeline_run(nq_encoder *encoder, nq_cnf *cnf, nq_pipeline_costs *costs, nq_budget *budget,
                     nq_error *error);
