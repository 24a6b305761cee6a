/* The table of solvers. */
#pragma once

#include "sat/solver.h"

/* Runs the command in its setup. */
extern const nq_backend nq_any_program;

/* The solvers known by name; NULL past the end. */
const nq_backend *nq_backend_at(size_t index);

bool nq_backend_is_installed(const nq_backend *backend);
