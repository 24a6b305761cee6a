/* The counters as engines. Those that fill every row take domination, which then always holds. */
#include "solve/count/colour/tile.h"
#include "solve/count/join.h"
#include "solve/run/engine.h"

const nq_engine nq_bitboard_engine = {
    .label = {"bitboard", "counts by backtracking on vectors of bit masks, up to N=32"},
    .abilities = NQ_COUNTS | NQ_HAS_JOBS | NQ_REFUTES | NQ_TAKES_GIVENS | NQ_HAS_KERNELS,
    .rules = NQ_RULE_TORUS | NQ_RULE_LEAPS | NQ_RULE_DOMINATION,
    .most_rows = NQ_MASK_BITS,
    .search = nq_count_by_jobs,
    .jobs = &nq_bitboard_jobs,
};

const nq_engine nq_join_engine = {
    .label = {"join", "counts the empty board by matching its halves, up to N=27"},
    .abilities = NQ_COUNTS | NQ_HAS_JOBS | NQ_REFUTES | NQ_HAS_KERNELS,
    .rules = NQ_RULE_DOMINATION,
    .most_rows = NQ_JOIN_LIMIT,
    .bytes_per_thread = nq_join_bytes,
    .search = nq_count_by_jobs,
    .jobs = &nq_join_jobs,
};

const nq_engine nq_colour_engine = {
    .label = {"colour", "counts one colour of squares at a time, up to N=32"},
    .other_spelling = "color",
    .abilities = NQ_COUNTS | NQ_HAS_JOBS | NQ_REFUTES | NQ_TAKES_GIVENS | NQ_HAS_KERNELS,
    .rules = NQ_RULE_DOMINATION,
    .most_rows = NQ_COLOUR_LIMIT,
    .bytes_per_thread = nq_colour_bytes,
    .search = nq_count_by_jobs,
    .jobs = &nq_colour_jobs,
};

const nq_engine nq_sparse_engine = {
    .label = {"sparse", "counts boards with fewer queens than rows, up to N=2048"},
    .abilities = NQ_COUNTS | NQ_HAS_JOBS | NQ_REFUTES | NQ_TAKES_GIVENS,
    .rules = NQ_RULE_TORUS | NQ_RULE_LEAPS | NQ_RULE_FEWER_QUEENS,
    .most_rows = 2048, /* whose lists take 16 MB each */
    .search = nq_count_by_jobs,
    .jobs = &nq_sparse_jobs,
};
