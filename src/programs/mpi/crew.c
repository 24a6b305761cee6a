#include "programs/mpi/crew.h"

#include "base/os/system.h"
#include "programs/cli/arguments.h"
#include "programs/cli/commands.h"

typedef enum stage {
    WORKING,
    REPORTING,
    WAITING,
    DISMISSED
} stage;

typedef struct member {
    crew *crew;
    nq_context *context;
    pthread_t thread;
    stage stage;
    const report *report;
    order order;
    MPI_Request requests[2];
} member;

struct crew {
    const assignment *assignment;
    pthread_mutex_t lock; /* guards the stages */
    pthread_cond_t reported, ordered;
    int size;
    member members[];
};

/* Hands in a report, and waits for the next order. */
static order exchange(member *m, const report *done)
{
    pthread_mutex_lock(&m->crew->lock);
    m->report = done;
    m->stage = REPORTING;
    pthread_cond_signal(&m->crew->reported);
    while (m->stage == REPORTING || m->stage == WAITING)
        pthread_cond_wait(&m->crew->ordered, &m->crew->lock);
    pthread_mutex_unlock(&m->crew->lock);
    return m->order;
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

/* One thread's share of the count. It makes no call to MPI: whatever goes wrong is in a report. */
static void *work(void *argument)
{
    member *m = argument;
    cli c = {.context = m->context, .command = &cli_count};
    nq_job_list *jobs = NULL;
    make_jobs(&c, m->crew->assignment, &jobs);

    report r = {.error = c.error, .wanted = 1};
    for (order o; (o = exchange(m, &r)).jobs > 0; r.error = c.error)
        carry_out(&c, jobs, o, &r);

    nq_job_list_free(jobs);
    nq_instance_free(c.instance);
    free(c.operands.items);
    free(c.flags.items);
    return NULL;
}

crew *crew_start(const assignment *a)
{
    nq_error error = {0};
    int size = a->briefing.threads;
    crew *c = nq_alloc(1, sizeof(crew) + (size_t)size * sizeof(member), &error);
    if (!c)
        abort_all(&error);
    *c = (crew){a, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, PTHREAD_COND_INITIALIZER,
                size};
    for (member *m = c->members; m < c->members + size; m++) {
        *m = (member){.crew = c, .context = nq_context_new(), .stage = WORKING};
        if (!m->context || pthread_create(&m->thread, NULL, work, m) != 0) {
            nq_error_set(&error, NQ_ERROR_MEMORY, "cannot start %d threads", size);
            abort_all(&error);
        }
    }
    return c;
}

static bool has_member(const crew *c, stage in_stage)
{
    for (int i = 0; i < c->size; i++)
        if (c->members[i].stage == in_stage)
            return true;
    return false;
}

static void carry_post(member *m, int tag)
{
    if (m->stage == REPORTING) {
        size_t bytes = offsetof(report, solutions) + m->report->done.jobs * sizeof(nq_number_text);
        MPI_Irecv(&m->order, sizeof m->order, MPI_BYTE, HUB, tag, m->crew->assignment->orders,
                  &m->requests[0]);
        MPI_Isend(m->report, (int)bytes, MPI_BYTE, HUB, tag, m->crew->assignment->reports,
                  &m->requests[1]);
        m->stage = WAITING;
    }
    int has_order = 0;
    MPI_Status statuses[2];
    if (m->stage == WAITING)
        MPI_Testall(2, m->requests, &has_order, statuses);
    if (has_order) {
        m->stage = m->order.jobs > 0 ? WORKING : DISMISSED;
        pthread_cond_broadcast(&m->crew->ordered);
    }
}

bool crew_tend(crew *c, double seconds)
{
    pthread_mutex_lock(&c->lock);
    if (!has_member(c, REPORTING))
        nq_wait_at_most(&c->reported, &c->lock,
                        has_member(c, WAITING) ? IDLE_LOOK_SECONDS : seconds);
    for (int i = 0; i < c->size; i++)
        carry_post(&c->members[i], i);
    bool is_busy = has_member(c, WORKING) || has_member(c, WAITING);
    pthread_mutex_unlock(&c->lock);
    return is_busy;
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
    pthread_cond_destroy(&c->reported);
    pthread_cond_destroy(&c->ordered);
    pthread_mutex_destroy(&c->lock);
    free(c);
}
