#include "programs/mpi/protocol.h"

#include <assert.h>
#include <limits.h>
#include <time.h>

pthread_mutex_t turn_at_mpi = PTHREAD_MUTEX_INITIALIZER;

void sleep_for(double seconds)
{
    assert(seconds < 1);
    nanosleep(&(struct timespec){.tv_nsec = (long)(seconds * 1e9)}, NULL);
}

bool is_complete(MPI_Request *request)
{
    int is_done = 0;
    pthread_mutex_lock(&turn_at_mpi);
    MPI_Test(request, &is_done, MPI_STATUS_IGNORE);
    pthread_mutex_unlock(&turn_at_mpi);
    return is_done;
}

void wait_asleep(MPI_Request *request)
{
    while (!is_complete(request))
        sleep_for(IDLE_LOOK_SECONDS);
}

void share_assignment(assignment *a)
{
    MPI_Request request;
    MPI_Ibcast(&a->briefing, sizeof a->briefing, MPI_BYTE, HUB, MPI_COMM_WORLD, &request);
    while (!is_complete(&request))
        sleep_for(HUB_LOOK_SECONDS);
    if (!a->briefing.is_on)
        return;

    size_t size = a->briefing.instance_bytes;
    if (!a->instance && !(a->instance = malloc(size)))
        abort_all("memory ran out");
    for (size_t sent = 0; sent < size; sent += INT_MAX)
        MPI_Bcast(a->instance + sent, (int)NQ_MIN(size - sent, INT_MAX), MPI_BYTE, HUB,
                  MPI_COMM_WORLD);
}

void abort_all(const char *reason)
{
    fprintf(stderr, "nqueens: %s\n", reason);
    pthread_mutex_lock(&turn_at_mpi);
    MPI_Abort(MPI_COMM_WORLD, CLI_UNKNOWN);
    _Exit(CLI_UNKNOWN);
}
