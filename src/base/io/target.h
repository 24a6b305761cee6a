/* A file that appears whole or not at all.
 *
 * A regular file is written with no name, so that nothing is left however the process ends, or
 * where the system cannot do that, under a temporary one. It is renamed at the end. A link is
 * followed first. A device or a pipe cannot be replaced, so it is written to directly. */
#pragma once

#include "base/error.h"

#include <stdio.h>

typedef struct nq_target {
    FILE *file;
    char *path;
    char *temporary; /* NULL when writing directly, and "" while it has no name */
} nq_target;

bool nq_target_open(nq_target *target, const char *path, nq_error *error);

/* Each returns 0 or an errno value. The first waits for the disk, which is the slow part of the
 * second, and the second closes the file and puts it in place. */
int nq_target_sync(nq_target *target);
int nq_target_commit(nq_target *target);

/* Removes the temporary file and nothing else. Safe in a signal handler. */
void nq_target_abandon(const nq_target *target);

/* Also abandons a file that was not committed. */
void nq_target_release(nq_target *target);

/* Whether both paths lead to one file, by any link. That file need not exist yet. */
bool nq_same_file(const char *path, const char *other);

/* Whether the path leads to the file that is open as `fd`. */
bool nq_is_open_file(const char *path, int fd);
