#include "programs/mpi/protocol.h"

#include <limits.h>
#include <time.h>

void wait_asleep(MPI_Request *request)
{
    int is_done = 0;
    while (MPI_Test(request, &is_done, MPI_STATUS_IGNORE), !is_done)
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
}

void share_assignment(assignment *a)
{
    MPI_Request request;
    MPI_Ibcast(&a->briefing, sizeof a->briefing, MPI_BYTE, HUB, MPI_COMM_WORLD, &request);
    wait_asleep(&request);
    if (!a->briefing.is_on)
        return;

    nq_error error = {0};
    size_t size = a->briefing.instance_bytes;
    if (!a->instance && !(a->instance = NQ_NEW(char, size, &error)))
        abort_all(&error);
    for (size_t sent = 0; sent < size; sent += INT_MAX)
        MPI_Bcast(a->instance + sent, (int)NQ_MIN(size - sent, INT_MAX), MPI_BYTE, HUB,
                  MPI_COMM_WORLD);
}

void abort_all(const nq_error *error)
{
    fprintf(stderr, "nqueens: %s\n", error->message);
    MPI_Abort(MPI_COMM_WORLD, CLI_UNKNOWN);
    _Exit(CLI_UNKNOWN);
}
