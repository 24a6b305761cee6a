#include "lab/compare/worker.h"

#include "api/context.h"
#include "base/os/system.h"
#include "lab/compare/setups.h"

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
        nq_error error = {0};
        bool is_ready = compare_prepare(plan, trial.setup, &instance, &error);
        compare_outcome outcome = is_ready ? compare_make_trial(&trial) : compare_fault(&error);
        if (!transfer(&out, &outcome, sizeof outcome) || !is_ready)
            break;
    }
    _exit(EXIT_SUCCESS);
}

/* ---- The comparison ---- */

static bool start_worker(compare_worker *worker, const compare_plan *plan, nq_error *error)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return NQ_FAIL_ERRNO(error, errno, "start", "a run");
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    *worker = (compare_worker){.pid = compare_fork(SIG_DFL), .socket = ends[0]};
    if (worker->pid < 0)
        nq_error_set_errno(error, errno, "start", "a run");
    if (worker->pid <= 0)
        close(ends[0]);
    if (worker->pid == 0)
        serve(plan, ends[1]);
    close(ends[1]);
    return worker->pid > 0;
}

bool compare_workers_start(compare_workers *workers, const compare_plan *plan, nq_error *error)
{
    signal(SIGCHLD, SIG_DFL); /* If it is ignored, children leave no status and no times. */
    bool ok = NQ_RESERVE(workers, plan->jobs, error);
    while (ok && workers->count < plan->jobs &&
           start_worker(&workers->items[workers->count], plan, error))
        workers->count++;
    return nq_ok(error);
}

void compare_worker_give(compare_worker *worker, const compare_plan *plan, compare_run run)
{
    request r = {.setup = plan->setups.items[run.configuration].number,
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
    return outcome->fault == NQ_OK || NQ_FAIL(error, outcome->fault, "%s", outcome->note);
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
