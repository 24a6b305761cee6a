/* A shared library with the IPASIR interface (Balyo, Biere, Iser and Sinz 2016) as the solver.
 *
 * IPASIR is incremental, and has a callback to stop, but no seeds, limits, statistics or proofs.
 * The library runs in this process, so nothing here can keep it from printing, aborting or taking
 * all the memory. */
#pragma once

#include "logic/sat/solver.h"

/* Returns its back end, or NULL. The message names the functions that the file lacks. */
nq_backend *nq_library_load(const char *path, nq_error *error);
void nq_library_unload(nq_backend *backend);

/* As it was given. */
const char *nq_library_path(const nq_backend *backend);
