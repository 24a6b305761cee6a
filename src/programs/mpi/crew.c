#include "programs/mpi/crew.h"

#include "base/os/system.h"
#include "programs/mpi/worker.h"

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

static order exchange(void *user, const report *done)
{
    member *m = user;
    pthread_mutex_lock(&m->crew->lock);
    m->report = done;
    m->stage = REPORTING;
    pthread_cond_signal(&m->crew->reported);
    while (m->stage == REPORTING || m->stage == WAITING)
        pthread_cond_wait(&m->crew->ordered, &m->crew->lock);
    pthread_mutex_unlock(&m->crew->lock);
    return m->order;
}

static void *run_member(void *argument)
{
    member *m = argument;
    work(m->context, m->crew->assignment, exchange, m);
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
        if (!m->context || pthread_create(&m->thread, NULL, run_member, m) != 0) {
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
