/* A file that appears whole or not at all.
 *
 * A regular file is written under a temporary name beside it and renamed at the end. A link is
 * followed first. A device or a pipe cannot be replaced, so it is written to directly. */
#pragma once

#include "base/error.h"

#include <stdio.h>

typedef struct nq_target {
    FILE *file;
    char *path;
    char *temporary; /* NULL when writing directly */
} nq_target;

bool nq_target_open(nq_target *target, const char *path, nq_error *error);

/* Closes the file and puts it in place. Returns 0 or an errno value. */
int nq_target_commit(nq_target *target);

/* Removes the temporary file and nothing else. Safe in a signal handler. */
void nq_target_abandon(const nq_target *target);

/* Also abandons a file that was not committed. */
void nq_target_release(nq_target *target);
