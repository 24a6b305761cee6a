/* The solvers that are known by name: which there are, whether they are installed, and their
 * versions. */
#pragma once

#include "logic/sat/solver.h"

#include <limits.h>

/* The first runs the command in its setup. The list ends with a NULL name. */
extern const nq_backend nq_any_program, nq_known_programs[];

/* The solvers known by name; NULL past the end. */
const nq_backend *nq_backend_at(size_t index);

/* Fails if the back end is a program known by name that is not on the PATH. */
bool nq_find_program(const nq_backend *backend, char path[PATH_MAX], nq_error *error);
bool nq_backend_is_installed(const nq_backend *backend);

/* A program that is known by name is run with --version. If it does not tell, a checksum of its
 * file stands in. The user's own command is never run for this, and its version is empty. */
bool nq_find_version(const nq_backend *backend, nq_version_text *version, nq_budget *budget,
                     nq_error *error);
