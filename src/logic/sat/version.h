/* The version of a solver, before it is given any work. */
#pragma once

#include "logic/sat/solver.h"

/* A program that is known by name is run with --version. If it does not tell, a checksum of its
 * file stands in. The user's own command is never run for this, and its version is empty. */
bool nq_find_version(const nq_backend *backend, nq_version_text *version, nq_budget *budget,
                     nq_error *error);
