/* What the ranks say to each other.
 *
 * Rank 0 briefs all ranks once. Then each worker thread, on every rank, sends it a report and gets
 * an order back, until the order is empty. Messages are tagged with the worker's number within its
 * rank. To end the work early, rank 0 joins a barrier at which the others already stand.
 *
 * Only a rank's main thread calls MPI, and it sleeps between looks, since a rank that waits
 * inside MPI spins. */
#pragma once

#include "base/number.h"
#include "programs/cli/cli.h"

#include <mpi.h>

#define BATCH_SECONDS 0.1        /* of an order: long beside a message, short beside a count */
#define HUB_LOOK_SECONDS 0.001   /* between rank 0's looks, for which every worker waits */
#define RANK_LOOK_SECONDS 0.02   /* between another rank's looks for the end */
#define IDLE_LOOK_SECONDS 0.0002 /* and for an order, while a worker has nothing to do */

enum {
    HUB = 0,
    LARGEST_BATCH = 256
};

typedef struct briefing {
    bool is_on; /* false if rank 0 has nothing to count, and has said why */
    int threads;
    uint64_t memory; /* for each of them */
    char engine[16];
    uint64_t fingerprint;
    size_t instance_bytes; /* of the JSON that follows */
} briefing;

typedef struct order {
    uint64_t first_job;
    size_t jobs;
} order;

/* It is sent only as far as it is filled. */
typedef struct report {
    nq_error error; /* after one, the worker wants nothing more */
    size_t wanted;
    order done;
    nq_number_text solutions[LARGEST_BATCH];
} report;

/* What a rank starts its workers from. */
typedef struct assignment {
    int argc;
    char **argv;
    MPI_Comm reports, orders; /* apart, since rank 0 sends both to itself */
    briefing briefing;
    char *instance;
} assignment;

void wait_asleep(MPI_Request *request);

/* All ranks call this once, and then hold rank 0's briefing and instance. */
void share_assignment(assignment *a);

/* For a failure that leaves a rank unable to take part. */
_Noreturn void abort_all(const nq_error *error);
