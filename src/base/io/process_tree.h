/* A child process and all that it has started, wherever they have gone since.
 *
 * A process group is not enough: `timeout`, for one, makes a group of its own. So a member is any
 * process that descends from a member, is in a member's group, or still has the child's standard
 * output or standard error. Finding them means reading the machine's list of processes. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

typedef struct nq_process_tree {
    pid_t child;
    pid_t guardian;         /* whose group the child started in; or 0 */
    int output, complaints; /* our descriptors for its standard output and standard error */
} nq_process_tree;

typedef struct nq_activity {
    double cpu_seconds; /* of all members, so far */
    bool is_waiting;    /* every member, for anything but a processor or a disk */
} nq_activity;

/* The child must not have been reaped. */
nq_activity nq_process_tree_activity(nq_process_tree tree);
void nq_process_tree_kill(nq_process_tree tree);
