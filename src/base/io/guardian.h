/* Cleans up after this process if it dies with no chance to do so itself, as by `kill -9`.
 *
 * A guardian is a shell that waits on a pipe whose other end only this process holds. However this
 * process ends, the system closes that end, and the shell wakes. It leads a process group of its
 * own, so a signal to ours does not reach it. It is started before what it guards, so that nothing
 * is ever unguarded. On a system with no /bin/sh there is no guardian, and that is no error. */
#pragma once

#include "base/error.h"

#include <sys/types.h>

/* All zero is none. */
typedef struct nq_guardian {
    pid_t pid;
    int pipe[2];
} nq_guardian;

/* One that would remove the folder, and all in it. */
bool nq_guard_folder(nq_guardian *guardian, const char *path, nq_error *error);

/* One that would kill its own process group, which a child should join. */
bool nq_guard_group(nq_guardian *guardian, nq_error *error);

/* It would also kill the group that this child may start for itself, as `timeout` does. The child
 * takes the place of the one before; 0 is none. */
void nq_guard_child(const nq_guardian *guardian, pid_t child);

/* Kills the guardian, and all else in its group. */
void nq_guardian_dismiss(nq_guardian *guardian);
