#include "base/pool.h"

#include "base/alloc.h"

#include <assert.h>
#include <pthread.h>

typedef struct nq_pool {
    const nq_errands *errands;
    nq_budget *budget;
    nq_error *error;

    pthread_mutex_t lock; /* guards the error, all below, and the errands' links and flags */
    pthread_cond_t changed;
    nq_errand *front;
    size_t made;
    nq_flow flow;
    pthread_t *helpers;
    int helper_count, workers;
} pool;

/* What goes wrong after the first stop or failure is only its echo. */
static void heed(pool *p, nq_flow flow, const nq_error *error)
{
    if (flow == NQ_GO_ON || p->flow != NQ_GO_ON)
        return;
    assert((flow == NQ_STOP) == nq_ok(error));
    p->flow = flow;
    if (flow == NQ_FAILED && nq_ok(p->error))
        *p->error = *error;
    if (p->helper_count > 0)
        p->budget->cancelled = true;
}

/* The first errand that nobody has; or NULL if there is none within reach. */
static nq_errand *next_errand(pool *p, nq_error *error)
{
    const nq_errands *errands = p->errands;
    nq_errand **link = &p->front;
    for (size_t passed = 1; *link && (*link)->pool; passed++, link = &(*link)->next)
        if (passed == errands->lead * (size_t)errands->threads)
            return NULL;
    if (!*link && p->made < errands->count) {
        *link = errands->make(errands->user, p->made++, error);
        heed(p, nq_go_on_if(*link != NULL), error);
    }
    return *link;
}

static void release(const nq_errands *errands, nq_errand *errand)
{
    if (errands->release)
        errands->release(errands->user, errand);
    else
        free(errand);
}

static void finish(pool *p, nq_errand *errand, nq_error *error)
{
    const nq_errands *errands = p->errands;
    nq_errand **end = &errand->rest;
    while (*end)
        end = &(*end)->next;
    *end = errand->next;
    errand->next = errand->rest;
    errand->is_done = true;

    nq_errand **link = &p->front;
    while (errands->lead == 0 && *link != errand)
        link = &(*link)->next;
    while (p->flow == NQ_GO_ON && *link && (*link)->is_done) {
        nq_errand *done = *link;
        heed(p, errands->commit(errands->user, done, error), error);
        *link = done->next;
        release(errands, done);
    }
}

static void *work(void *argument);

/* A helper starts only when there is more to do. One that cannot be had only slows the work. */
static void call_for_help(pool *p, const nq_errand *taken)
{
    bool has_more = taken->next || p->made < p->errands->count;
    if (!has_more || p->helper_count + 1 == p->errands->threads)
        return;
    if (pthread_create(&p->helpers[p->helper_count], NULL, work, p) == 0)
        p->helper_count++;
}

static void *work(void *argument)
{
    pool *p = argument;
    const nq_errands *errands = p->errands;
    nq_error error = {0};

    pthread_mutex_lock(&p->lock);
    int worker = p->workers++;
    while (p->flow == NQ_GO_ON && (p->front || p->made < errands->count)) {
        nq_errand *errand = next_errand(p, &error);
        if (!errand) {
            if (p->flow == NQ_GO_ON)
                pthread_cond_wait(&p->changed, &p->lock);
            continue;
        }
        errand->pool = p;
        errand->worker = worker;
        call_for_help(p, errand);

        pthread_mutex_unlock(&p->lock);
        nq_flow flow = NQ_FAILED;
        if (nq_budget_check(p->budget, &error))
            flow = errands->run(errands->user, errand, &error);
        pthread_mutex_lock(&p->lock);

        heed(p, flow, &error);
        finish(p, errand, &error);
        pthread_cond_broadcast(&p->changed);
    }
    pthread_cond_broadcast(&p->changed);
    pthread_mutex_unlock(&p->lock);
    return NULL;
}

nq_flow nq_pool_run(const nq_errands *errands, nq_budget *budget, nq_error *error)
{
    assert(errands->threads >= 1);
    pool p = {
        .errands = errands,
        .budget = budget,
        .error = error,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .changed = PTHREAD_COND_INITIALIZER,
        .helpers = NQ_NEW(pthread_t, errands->threads, error),
    };
    if (!p.helpers)
        return NQ_FAILED;
    work(&p);
    for (int i = 0; i < p.helper_count; i++)
        pthread_join(p.helpers[i], NULL);
    if (p.helper_count > 0)
        budget->cancelled = false;

    for (nq_errand *next = NULL; p.front; p.front = next) {
        next = p.front->next;
        release(errands, p.front);
    }
    pthread_cond_destroy(&p.changed);
    pthread_mutex_destroy(&p.lock);
    free(p.helpers);
    return p.flow;
}

static bool has_turn(const nq_errand *errand, bool waits)
{
    pool *p = errand->pool;
    assert(p && p->errands->lead > 0);
    pthread_mutex_lock(&p->lock);
    while (waits && p->front != errand && p->flow == NQ_GO_ON)
        pthread_cond_wait(&p->changed, &p->lock);
    bool is_at_front = p->front == errand && p->flow == NQ_GO_ON;
    pthread_mutex_unlock(&p->lock);
    return is_at_front;
}

bool nq_has_turn(const nq_errand *errand)
{
    return has_turn(errand, false);
}

bool nq_await_turn(const nq_errand *errand)
{
    return has_turn(errand, true);
}

int nq_affordable_threads(int wanted, uint64_t bytes_each, const nq_budget *budget)
{
    uint64_t threads = (uint64_t)wanted;
    if (budget->memory_limit)
        threads = NQ_MIN(threads, budget->memory_limit / 2 / bytes_each);
    return (int)NQ_MAX(threads, 1);
}

void nq_report_share(const nq_budget *budget, const char *phase, double share)
{
    const uint64_t steps = 1000000000;
    if (phase)
        nq_budget_report(budget, phase, (uint64_t)(NQ_MIN(NQ_MAX(share, 0), 1) * (double)steps),
                         steps);
}
