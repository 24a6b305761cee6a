/* The worker threads of a rank. Each reads the command line as rank 0 has, for a context and a job
 * list of its own. */
#include "api/context.h"
#include "base/os/system.h"
#include "programs/cli/arguments.h"
#include "programs/mpi/protocol.h"

typedef struct member {
    const assignment *assignment;
    int number;
    nq_context *context;
    pthread_t thread;
} member;

struct crew {
    int size;
    member members[];
};

/* Hands in a report, and waits for the next order. */
static order exchange(const report *r)
{
    order o;
    MPI_Request sending;
    MPI_Request receiving;
    size_t bytes = offsetof(report, solutions) + r->done.jobs * sizeof(nq_number_text);
    pthread_mutex_lock(&turn_at_mpi);
    MPI_Irecv(&o, sizeof o, MPI_BYTE, HUB, r->worker, MPI_COMM_WORLD, &receiving);
    MPI_Isend(r, (int)bytes, MPI_BYTE, HUB, REPORT_TAG, MPI_COMM_WORLD, &sending);
    pthread_mutex_unlock(&turn_at_mpi);
    wait_asleep(&sending);
    wait_asleep(&receiving);
    return o;
}

/* Rank 0 keeps the checkpoint and the clock. */
static void drop_flags_of_hub(cli *c)
{
    size_t kept = 0;
    for (size_t i = 0; i < c->flags.count; i++) {
        nq_flag flag = c->flags.items[i];
        if (flag.option != NQ_OPTION_CHECKPOINT && flag.option != NQ_OPTION_TIMEOUT)
            c->flags.items[kept++] = flag;
    }
    c->flags.count = kept;
}

/* This comes before the options, which describe the user's file and not our JSON. */
static bool read_instance(cli *c, const assignment *a)
{
    nq_input *input = NULL;
    bool ok = cli_try(c, nq_input_from_memory(c->context, "the instance", a->instance,
                                              a->briefing.instance_bytes, &input)) &&
              cli_try(c, nq_instance_read(c->context, input, &c->instance));
    nq_input_free(input);
    return ok;
}

static bool make_jobs(cli *c, const assignment *a, nq_job_list **jobs)
{
    const briefing *b = &a->briefing;
    if (!read_instance(c, a) || !cli_parse(c, a->argc, a->argv))
        return false;
    drop_flags_of_hub(c);
    c->context->settings.run.stored_plan = b->stored_plan;
    return cli_configure(c) && cli_set(c, NQ_OPTION_ENGINE, b->engine) &&
           cli_set(c, NQ_OPTION_MEMORY, nq_format_count(b->memory).text) &&
           cli_try(c, nq_job_list_new(c->context, c->instance, jobs)) &&
           (nq_job_list_fingerprint(*jobs) == b->fingerprint ||
            CLI_FAIL(c, "its jobs differ from rank 0's; run the same nqueens-mpi, and the same "
                        "code of your own, everywhere"));
}

static void carry_out(cli *c, nq_job_list *jobs, order o, report *r)
{
    double start = nq_now();
    const char *solutions = NULL;
    r->done = (order){o.first_job, 0};
    while (r->done.jobs < o.jobs &&
           cli_try(c, nq_job_list_run(jobs, o.first_job + r->done.jobs, &solutions)))
        snprintf(r->solutions[r->done.jobs++].text, sizeof(nq_number_text), "%s", solutions);

    if (nq_now() - start > BATCH_SECONDS)
        r->wanted = (r->wanted + 1) / 2;
    else if (o.jobs == r->wanted)
        r->wanted = NQ_MIN(2 * r->wanted, LARGEST_BATCH);
}

/* One thread's share of the count. Whatever goes wrong is told in a report. */
static void *work(void *argument)
{
    member *m = argument;
    cli c = {.context = m->context, .command = &cli_count};
    nq_job_list *jobs = NULL;
    make_jobs(&c, m->assignment, &jobs);

    report r = {.error = c.error, .worker = m->number, .wanted = 1};
    for (order o; (o = exchange(&r)).jobs > 0; r.error = c.error)
        carry_out(&c, jobs, o, &r);

    nq_job_list_free(jobs);
    nq_instance_free(c.instance);
    free(c.operands.items);
    free(c.flags.items);
    return NULL;
}

crew *crew_start(const assignment *a)
{
    crew *c = malloc(sizeof(crew) + (size_t)a->briefing.threads * sizeof(member));
    if (!c)
        abort_all("memory ran out");
    for (c->size = 0; c->size < a->briefing.threads; c->size++) {
        member *m = &c->members[c->size];
        *m = (member){.assignment = a, .number = c->size + 1, .context = nq_context_new()};
        if (!m->context || pthread_create(&m->thread, NULL, work, m) != 0)
            abort_all("cannot start so many threads");
    }
    return c;
}

void crew_interrupt(crew *c)
{
    for (int i = 0; i < c->size; i++)
        nq_interrupt(c->members[i].context);
}

void crew_free(crew *c)
{
    for (int i = 0; i < c->size; i++) {
        pthread_join(c->members[i].thread, NULL);
        nq_context_free(c->members[i].context);
    }
    free(c);
}
