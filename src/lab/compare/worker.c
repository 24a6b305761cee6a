#include "lab/compare/worker.h"

#include "api/context.h"
#include "base/os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    PARTING_MILLISECONDS = 20
};

/* The instance follows, unless it is that of the run before. */
typedef struct request {
    size_t setup;
    uint64_t seed;
    size_t has_instance; /* as wide as the others, so that no padding is sent */
} request;

/* One end of a worker's socket, while it sends or receives. After a failure it moves nothing. */
typedef struct channel {
    int socket;
    bool sends, has_failed;
} channel;

static bool transfer(channel *c, void *bytes, size_t size)
{
    for (char *at = bytes; size > 0 && !c->has_failed;) {
        ssize_t moved =
            c->sends ? send(c->socket, at, size, MSG_NOSIGNAL) : recv(c->socket, at, size, 0);
        c->has_failed = moved == 0 || (moved < 0 && errno != EINTR);
        at += NQ_MAX(moved, 0);
        size -= (size_t)NQ_MAX(moved, 0);
    }
    return !c->has_failed;
}

/* Returns the array, of which the receiver gets a new one. */
static void *transfer_array(channel *c, void *items, size_t size)
{
    if (!c->sends)
        items = size > 0 ? malloc(size) : NULL;
    c->has_failed |= size > 0 && !items;
    transfer(c, items, size);
    return items;
}

#define TRANSFER_VECTOR(c, vector)                                                                 \
    ((vector).items = transfer_array(c, (vector).items, (vector).count * sizeof *(vector).items))

/* Both ends are the same program, so it travels as it lies in memory. Its copy must not grow. */
static bool transfer_instance(channel *c, nq_instance *instance)
{
    if (!transfer(c, instance, sizeof *instance))
        return false;
    nq_rules *rules = &instance->rules;
    size_t regions = rules->regions ? (size_t)instance->n : 0;
    TRANSFER_VECTOR(c, instance->queens);
    TRANSFER_VECTOR(c, instance->blocked);
    TRANSFER_VECTOR(c, instance->excluded);
    TRANSFER_VECTOR(c, rules->leaps);
    rules->regions = transfer_array(c, rules->regions, regions * regions * sizeof(int));
    rules->region_marks = transfer_array(c, rules->region_marks, regions * sizeof(int));
    return !c->has_failed;
}

/* ---- The worker ---- */

/* A solver that is a library may print, and standard output may be the results. */
static void silence_output(void)
{
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (nowhere > STDOUT_FILENO) {
        dup2(nowhere, STDOUT_FILENO);
        close(nowhere);
    }
}

static _Noreturn void serve(const compare_plan *plan, int socket)
{
    silence_output();
    plan->context->budget = (nq_budget){0}; /* without the callbacks of the comparison */
    channel in = {.socket = socket};
    channel out = {.socket = socket, .sends = true};
    nq_instance instance = {0};
    for (request r; transfer(&in, &r, sizeof r);) {
        if (r.has_instance) {
            nq_instance_release(&instance);
            if (!transfer_instance(&in, &instance))
                break;
            nq_return_free_memory();
        }
        compare_trial trial = {.plan = plan,
                               .setup = &plan->setups.items[r.setup],
                               .instance = &instance,
                               .seed = r.seed};
        compare_outcome outcome;
        compare_make_trial(&trial, &outcome);
        transfer(&out, &outcome, sizeof outcome);
    }
    _exit(EXIT_SUCCESS);
}

/* ---- The comparison ---- */

bool compare_workers_start(compare_workers *workers, const compare_plan *plan, nq_error *error)
{
    signal(SIGCHLD, SIG_DFL); /* If it is ignored, children leave no status and no times. */
    if (!NQ_RESERVE(workers, plan->jobs, error))
        return false;
    while (workers->count < plan->jobs) {
        compare_worker worker = {0};
        worker.pid = compare_fork(&worker.socket, SIG_DFL, error);
        if (worker.pid < 0)
            return false;
        if (worker.pid == 0)
            serve(plan, worker.socket);
        workers->items[workers->count++] = worker;
    }
    return true;
}

void compare_worker_give(compare_worker *worker, const compare_plan *plan, compare_run run)
{
    request r = {.setup = run.configuration,
                 .seed = run.seed,
                 .has_instance = !worker->has_instance || worker->run.instance != run.instance};
    compare_subject subject = plan->subjects.items[run.instance];
    nq_instance *sample = NULL;
    if (r.has_instance && subject.instance.n == 0) {
        sample = plan->subjects.generate(plan->subjects.user, subject.recipe);
        if (!sample)
            return;
    }
    worker->run = run;
    worker->has_instance = worker->is_busy = true;

    /* If the worker is gone, taking its outcome will tell why. */
    channel out = {.socket = worker->socket, .sends = true};
    if (transfer(&out, &r, sizeof r) && r.has_instance)
        transfer_instance(&out, sample ? sample : &subject.instance);
    nq_instance_free(sample);
}

bool compare_worker_take(compare_worker *worker, compare_outcome *outcome, nq_error *error)
{
    worker->is_busy = false;
    if (!transfer(&(channel){.socket = worker->socket}, outcome, sizeof *outcome))
        return NQ_FAIL(error, NQ_ERROR_IO, "the process that makes the runs was killed");
    if (outcome->is_fault)
        *error = outcome->error;
    return !outcome->is_fault;
}

/* A run shares its worker's socket, so that closes when the run has cleaned up. One that is slow
 * to do so is left to its alarm, which keeps Ctrl-C prompt. */
void compare_workers_stop(compare_workers *workers)
{
    for (size_t i = 0; i < workers->count; i++)
        kill(workers->items[i].pid, SIGKILL);
    for (size_t i = 0; i < workers->count; i++) {
        poll(&(struct pollfd){.fd = workers->items[i].socket}, 1, PARTING_MILLISECONDS);
        close(workers->items[i].socket);
        nq_reap(workers->items[i].pid, &(struct rusage){0});
    }
    free(workers->items);
    *workers = (compare_workers){0};
}
