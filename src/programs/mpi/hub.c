/* Rank 0: the `count` command, with its jobs handed out on demand. It has a crew like any rank. */
#include "api/context.h"
#include "board/write/write.h"
#include "programs/cli/commands.h"
#include "programs/cli/outcome.h"
#include "programs/cli/watchdog.h"
#include "programs/mpi/protocol.h"
#include "solve/run/checkpoint.h"

typedef struct hub {
    cli *c;
    nq_job_list *jobs;
    uint64_t next_job;
    long workers;     /* that have not had their last order */
    nq_error failure; /* the first of a worker's */
    bool is_stopping;
} hub;

/* A command's `run` takes no argument of ours. */
static struct {
    assignment *assignment;
    uint64_t memory;
} launch;

/* Other ranks may not see the file, and never see standard input. */
static bool write_instance(cli *c, assignment *a)
{
    nq_writer text = {.error = &c->error};
    nq_sheet sheet = {.writer = &text, .format = nq_board_format_of_name("instance.json")};
    if (nq_sheet_add_instance(&sheet, c->instance, &c->error))
        a->instance = nq_copy_string(nq_writer_text(&text), &c->error);
    a->briefing.instance_bytes = nq_writer_length(&text);
    nq_writer_release(&text);
    return nq_ok(&c->error);
}

static bool set_default(cli *c, nq_option_id option, uint64_t value)
{
    return cli_has(c, option) || cli_set(c, option, nq_format_count(value).text);
}

static bool prepare(hub *h, assignment *a)
{
    cli *c = h->c;
    uint64_t threads = cli_has(c, NQ_OPTION_THREADS) ? cli_number(c, NQ_OPTION_THREADS) : 1;
    if (!set_default(c, NQ_OPTION_THREADS, threads) ||
        !set_default(c, NQ_OPTION_MEMORY, launch.memory) ||
        !cli_try(c, nq_job_list_new(c->context, c->instance, &h->jobs)) || !write_instance(c, a))
        return false;

    briefing *b = &a->briefing;
    b->is_on = true;
    b->threads = (int)threads;
    b->memory = NQ_MAX(nq_memory_limit(c->context) / threads, 1);
    b->fingerprint = nq_job_list_fingerprint(h->jobs);
    nq_append(b->engine, sizeof b->engine, "%s", nq_job_list_engine(h->jobs));
    const char *checkpoint = c->context->settings.run.checkpoint;
    nq_count_identity stored;
    if (checkpoint && nq_checkpoint_peek(checkpoint, &stored))
        b->stored_plan = stored.plan;
    return true;
}

static order next_order(hub *h, size_t wanted)
{
    uint64_t size = nq_job_list_size(h->jobs);
    while (nq_job_list_is_recorded(h->jobs, h->next_job))
        h->next_job++;
    order o = {h->next_job, 0};
    for (; o.jobs < wanted && h->next_job < size && !nq_job_list_is_recorded(h->jobs, h->next_job);
         h->next_job++)
        o.jobs++;
    return o;
}

static void take_report(hub *h, const report *r, int rank)
{
    for (size_t i = 0; i < r->done.jobs && nq_ok(&h->c->error); i++)
        cli_try(h->c, nq_job_list_record(h->jobs, r->done.first_job + i, r->solutions[i].text));
    if (!nq_ok(&r->error))
        nq_error_set(&h->failure, r->error.status, "rank %d: %s", rank, r->error.message);
}

static bool must_stop(const hub *h)
{
    return !nq_ok(&h->c->error) || !nq_ok(&h->failure) || cli_must_stop(h->c->watchdog);
}

/* Returns the rank that has sent it, or -1 if none is waiting. */
static int receive_report(report *r)
{
    int has_come = 0;
    MPI_Status from;
    pthread_mutex_lock(&turn_at_mpi);
    MPI_Iprobe(MPI_ANY_SOURCE, REPORT_TAG, MPI_COMM_WORLD, &has_come, &from);
    if (has_come)
        MPI_Recv(r, sizeof *r, MPI_BYTE, from.MPI_SOURCE, REPORT_TAG, MPI_COMM_WORLD, &from);
    pthread_mutex_unlock(&turn_at_mpi);
    return has_come ? from.MPI_SOURCE : -1;
}

static void answer_a_worker(hub *h)
{
    report r;
    int rank = receive_report(&r);
    if (rank < 0) {
        sleep_for(HUB_LOOK_SECONDS);
        return;
    }
    if (!h->is_stopping)
        take_report(h, &r, rank);
    order o = next_order(h, h->is_stopping || must_stop(h) ? 0 : r.wanted);
    h->workers -= o.jobs == 0;
    pthread_mutex_lock(&turn_at_mpi);
    MPI_Send(&o, sizeof o, MPI_BYTE, rank, r.worker, MPI_COMM_WORLD);
    pthread_mutex_unlock(&turn_at_mpi);
}

/* The checkpoint is saved before waiting for anyone, since a rank may be dead. */
static void count(hub *h, const assignment *a)
{
    int ranks = 0;
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    h->workers = (long)ranks * a->briefing.threads;
    crew *own = crew_start(a);
    while (h->workers > 0 && !must_stop(h))
        answer_a_worker(h);

    MPI_Request ending;
    pthread_mutex_lock(&turn_at_mpi);
    MPI_Ibarrier(MPI_COMM_WORLD, &ending);
    pthread_mutex_unlock(&turn_at_mpi);
    crew_interrupt(own);
    h->is_stopping = true;
    cli_try(h->c, nq_job_list_finish(h->jobs, &h->c->result));
    while (h->workers > 0)
        answer_a_worker(h);
    crew_free(own);
    wait_asleep(&ending);
}

static int run(cli *c)
{
    hub h = {.c = c};
    cli_outcome outcome;
    if (!cli_load_instance(c, c->operands.items[0]) ||
        !cli_outcome_begin(&outcome, c, c->instance, CLI_COUNT))
        return CLI_ERROR;
    if (prepare(&h, launch.assignment)) {
        share_assignment(launch.assignment);
        count(&h, launch.assignment);
    }
    nq_job_list_free(h.jobs);

    bool is_disagreement = h.failure.status == NQ_ERROR_DISAGREEMENT;
    if (is_disagreement)
        cli_warn(c, "cross-check disagreed: %s", h.failure.message);
    else if (nq_status_is_stop(h.failure.status))
        cli_say(c, "%s", h.failure.message);
    else if (!nq_ok(&h.failure))
        nq_error_set(&c->error, h.failure.status, "%s", h.failure.message);
    int status = cli_outcome_finish(&outcome);
    return is_disagreement ? CLI_DISAGREED : status;
}

int run_hub(assignment *a, uint64_t memory)
{
    launch.assignment = a;
    launch.memory = memory;
    cli_command command = cli_count;
    command.program = "nqueens-mpi";
    command.description = "As 'nqueens count', with the jobs shared among MPI ranks.\n"
                          "--threads (default: 1) and --memory are for each rank.\n";
    command.examples = "  mpirun -np 64 nqueens-mpi count 22 --checkpoint 22.checkpoint\n";
    command.run = run;

    int status = cli_main(a->argc, a->argv, &command);
    if (!a->briefing.is_on)
        share_assignment(a);
    return status;
}
