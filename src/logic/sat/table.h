/* The table of solvers. */
#pragma once

#include "logic/sat/solver.h"

#include <limits.h>

/* Runs the command in its setup. */
extern const nq_backend nq_any_program;

/* The solvers known by name; NULL past the end. */
const nq_backend *nq_backend_at(size_t index);

/* Fails if the back end is a program known by name that is not on the PATH. */
bool nq_find_program(const nq_backend *backend, char path[PATH_MAX], nq_error *error);
bool nq_backend_is_installed(const nq_backend *backend);
