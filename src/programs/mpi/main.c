#include "base/os/system.h"
#include "programs/mpi/protocol.h"

#include <signal.h>

static volatile sig_atomic_t is_signalled;

static void on_signal(int number)
{
    (void)number;
    is_signalled = 1;
}

/* A signal interrupts the workers, whose reports then make rank 0 save and stop. */
static void run_other_rank(assignment *a)
{
    share_assignment(a);
    if (!a->briefing.is_on)
        return;
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    signal(SIGPIPE, SIG_IGN);

    MPI_Request ending;
    MPI_Ibarrier(MPI_COMM_WORLD, &ending);
    crew *own = crew_start(a);
    while (!is_complete(&ending)) {
        if (is_signalled)
            crew_interrupt(own);
        sleep_for(RANK_LOOK_SECONDS);
    }
    crew_interrupt(own);
    crew_free(own);
}

/* Half of a machine's memory, shared among its ranks, on the machine where that is least. */
static uint64_t default_memory(void)
{
    MPI_Comm machine;
    int neighbours = 1;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &neighbours);
    MPI_Comm_free(&machine);
    uint64_t own = nq_available_memory() / 2 / (uint64_t)neighbours;
    uint64_t least = own;
    MPI_Allreduce(&own, &least, 1, MPI_UINT64_T, MPI_MIN, MPI_COMM_WORLD);
    return least;
}

static bool is_for_the_program(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "--version") == 0;
}

static int run_rank(int rank, int argc, char **argv)
{
    int has_command = argc > 1 && strcmp(argv[1], "count") == 0;
    if (!has_command && !(argc > 1 && is_for_the_program(argv[1]))) {
        if (rank == HUB)
            fputs("nqueens: nqueens-mpi only counts: mpirun -np RANKS nqueens-mpi count INSTANCE\n",
                  stderr);
        return CLI_ERROR;
    }

    assignment a = {.argc = argc - has_command, .argv = argv + has_command};
    uint64_t memory = default_memory();
    int status = CLI_DONE;
    if (rank == HUB)
        status = run_hub(&a, memory);
    else
        run_other_rank(&a);
    free(a.instance);
    return status;
}

/* Only rank 0 has an exit status to give. */
int main(int argc, char **argv)
{
    int thread_support = 0;
    int rank = HUB;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_SERIALIZED, &thread_support);
    if (thread_support < MPI_THREAD_SERIALIZED)
        abort_all("this MPI was built without support for threads");
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int status = run_rank(rank, argc, argv);
    MPI_Finalize();
    return rank == HUB ? status : CLI_DONE;
}
