/* What the ranks say to each other.
 *
 * Rank 0 briefs all ranks once. Then each worker thread, on every rank, sends it a report and gets
 * an order back, until the order is empty. To end the work, early or not, rank 0 joins a barrier at
 * which the others already stand.
 *
 * A rank's threads take turns to call MPI. They sleep between looks, as a wait inside MPI spins. */
#pragma once

#include "base/number.h"
#include "programs/cli/cli.h"

#include <mpi.h>
#include <pthread.h>

#define BATCH_SECONDS 0.1        /* of an order: long beside a message, short beside a count */
#define HUB_LOOK_SECONDS 0.001   /* between rank 0's looks, for which every worker waits */
#define RANK_LOOK_SECONDS 0.02   /* between another rank's looks for the end */
#define IDLE_LOOK_SECONDS 0.0002 /* between a worker's looks for its order */

enum {
    HUB = 0,
    REPORT_TAG = 0, /* An order has the number of its worker, from 1. */
    LARGEST_BATCH = 256
};

typedef struct briefing {
    bool is_on; /* false if rank 0 has nothing to count, and has said why */
    int threads;
    uint64_t memory; /* for each of them */
    char engine[16];
    uint64_t fingerprint;
    uint64_t stored_plan;  /* An earlier release may have begun the checkpoint with other jobs. */
    size_t instance_bytes; /* of the JSON that follows */
} briefing;

typedef struct order {
    uint64_t first_job;
    size_t jobs;
} order;

/* It is sent only as far as it is filled. */
typedef struct report {
    nq_error error; /* after one, the worker wants nothing more */
    int worker;
    size_t wanted; /* jobs, in the next order */
    order done;
    nq_number_text solutions[LARGEST_BATCH];
} report;

/* What a rank starts its workers from. */
typedef struct assignment {
    int argc;
    char **argv;
    briefing briefing;
    char *instance;
} assignment;

/* Hold it to call MPI while there are workers. */
extern pthread_mutex_t turn_at_mpi;

void sleep_for(double seconds);
bool is_complete(MPI_Request *request);
void wait_asleep(MPI_Request *request);

/* All ranks call this once, and then hold rank 0's briefing and instance. */
void share_assignment(assignment *a);

/* For a failure that leaves a rank unable to take part. */
_Noreturn void abort_all(const char *reason);

/* A rank's worker threads. An interruption makes them report at once. Freeing them waits until each
 * has had its last order. */
typedef struct crew crew;
crew *crew_start(const assignment *a);
void crew_interrupt(crew *c);
void crew_free(crew *c);

/* Rank 0. `memory` is the default for each rank. Returns the exit status. */
int run_hub(assignment *a, uint64_t memory);
