/* A quarter's placements as instructions for a kernel, with a paragraph for each cluster.
 *
 * A paragraph first defines its pieces, each as the union of two earlier ones. Then come its
 * placements, as unions too, in *runs* that stand on one set of columns. Runs go by length, so
 * that the processor guesses where each will end. */
#pragma once

#include "solve/count/colour/list.h"

enum {
    NQ_LONGEST_RUN = 28,
    NQ_SCALE = 8 /* Indices of vectors are written times this, which saves the kernel a shift. */
};

typedef struct nq_paragraph {
    uint32_t fixed_columns;
    uint32_t first_union, first_run;
    uint16_t definitions;
    uint16_t runs[NQ_LONGEST_RUN + 1]; /* by length */
} nq_paragraph;

typedef struct nq_script {
    nq_quarter quarter;
    size_t rows;                        /* their index in the tile */
    NQ_VECTOR(nq_paragraph) paragraphs; /* in the order of nq_quarter_visit */
    NQ_VECTOR(nq_union) unions;
    NQ_VECTOR(uint16_t) sets; /* by run */
} nq_script;

/* For the script's quarter. `cluster` is room to work in. */
bool nq_script_write(nq_script *script, uint32_t longest_run, nq_cluster *cluster,
                     nq_budget *budget, nq_error *error);
void nq_script_release(nq_script *script);
