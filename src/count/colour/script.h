/* A quarter's placements as instructions for a kernel. This is the form for the quarter that is
 * taken one placement at a time. Each cluster has a paragraph of 16-bit words:
 *
 *   how many unions there are, and how many runs of each length from 1 to NQ_LONGEST_RUN
 *   for each union, its two pieces
 *   for each run, the shortest first: a set of columns, and two pieces for each placement on it
 *
 * Runs of one length come together so that the kernel's loops have no branch to guess. */
#pragma once

#include "count/colour/quarter.h"

enum {
    NQ_LONGEST_RUN = 8,
    NQ_PIECE_SCALE = 16 /* Pieces are written times this, which saves the kernel a shift. */
};

typedef struct nq_paragraph {
    uint32_t fixed_columns;
    uint32_t start; /* among the words */
} nq_paragraph;

typedef struct nq_script {
    nq_quarter quarter;
    NQ_VECTOR(nq_paragraph) paragraphs; /* in the order of nq_quarter_visit */
    NQ_VECTOR(uint16_t) words;
} nq_script;

/* For the script's quarter. `cluster` is room to work in. */
bool nq_script_write(nq_script *script, uint32_t longest_run, nq_cluster *cluster,
                     nq_budget *budget, nq_error *error);
void nq_script_release(nq_script *script);
