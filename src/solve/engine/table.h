/* The table of engines. To add one, write its nq_engine in a file of this folder, and a row here.
 * A row in the table of auto.c has `auto` choose it. */
#pragma once

#include "solve/run/engine.h"

#define NQ_ENGINES(ROW)                                                                            \
    ROW(nq_sat_engine)                                                                             \
    ROW(nq_backtrack_engine)                                                                       \
    ROW(nq_mrv_engine)                                                                             \
    ROW(nq_balance_engine)                                                                         \
    ROW(nq_weights_engine)                                                                         \
    ROW(nq_bitboard_engine)                                                                        \
    ROW(nq_join_engine)                                                                            \
    ROW(nq_colour_engine)                                                                          \
    ROW(nq_sparse_engine)                                                                          \
    ROW(nq_local_engine)                                                                           \
    ROW(nq_construct_engine)

#define NQ_DECLARE_ENGINE(engine) extern const nq_engine engine;
NQ_ENGINES(NQ_DECLARE_ENGINE)

/* NULL past the end, or if there is none of that name. */
const nq_engine *nq_engine_at(size_t index);
const nq_engine *nq_engine_named(const char *name);

/* Whether Pólya's theorem leaves the instance no solution, whatever its givens. */
bool nq_is_impossible_torus(const nq_instance *instance);

/* Fails with what the engine lacks, and which engines have it. */
bool nq_require_fit(const nq_engine *engine, const nq_run *run, nq_error *error);

bool nq_is_fit(const nq_engine *engine, const nq_run *run);
