/* The join counter, as a numbered list of jobs.
 *
 * Once the middle rows are filled, a solution is a top half on some of the free columns and a
 * bottom half on the others, with no diagonal in common. So for each set of columns, it lists the
 * halves and counts the pairs that match, never looking at a solution. A job is one filling of the
 * middle rows, with the last few columns dealt to their halves.
 *
 * spine.h fills the middle, halves.h lists, batch_split.h splits long lists, and batch_match.h
 * tests a bottom half against 512 tops at a time. Listing costs the sum of the lists' lengths, and
 * matching their product. Each further middle row shortens the lists and makes more of them, so
 * the larger N is, the more rows a job fills. */
#pragma once

#include "solve/count/halves.h"
#include "solve/count/job_engine.h"
#include "solve/count/spine.h"

enum {
    NQ_JOIN_LIMIT = NQ_MASK_BITS + 1 - NQ_MOST_INNER_ROWS /* The inner diagonals fill a word. */
};

/* A spine, and the columns of the rows that it grows by. */
typedef struct nq_middle {
    uint8_t spine;
    uint8_t columns[NQ_JOIN_LIMIT - NQ_MOST_EMPTY_ROWS + 2];
} nq_middle;

/* Longer halves mean fewer and longer lists, which cost less to make and more to match. */
typedef struct nq_join_split {
    int empty_rows, dealt_columns;
} nq_join_split;

typedef struct nq_join {
    nq_join_split split;
    nq_spines spines;
    NQ_VECTOR(nq_middle) middles;
} nq_join;

/* The split in use. Stored checkpoints depend on it. */
nq_join_split nq_join_split_for(int n);

/* More than a workspace was measured to take. */
uint64_t nq_join_bytes(int n);

/* What nq_join_jobs plans for the empty board, with any split. The state is an nq_join. */
bool nq_join_plan(nq_job_plan *plan, nq_join_split split, nq_error *error);
