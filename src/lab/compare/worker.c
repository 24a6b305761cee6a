#include "lab/compare/worker.h"

#include "base/os/system.h"
#include "lab/compare/configurations.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    PARTING_MILLISECONDS = 20
};

/* The instance's text follows, unless it is that of the run before. */
typedef struct request {
    size_t configuration;
    uint64_t seed;
    size_t text_size;
} request;

/* Sends or receives all of the bytes. */
static bool transfer(int socket, void *bytes, size_t size, bool sends)
{
    for (char *at = bytes; size > 0;) {
        ssize_t moved = sends ? send(socket, at, size, MSG_NOSIGNAL) : recv(socket, at, size, 0);
        if (moved < 0 && errno == EINTR)
            continue;
        if (moved <= 0)
            return false;
        at += moved;
        size -= (size_t)moved;
    }
    return true;
}

/* ---- The worker ---- */

static bool receive_instance(nq_context *context, int socket, size_t size, nq_instance **instance,
                             nq_error *error)
{
    nq_instance_free(*instance);
    char *text = NQ_NEW(char, size + 1, error);
    if (text && !transfer(socket, text, size, false))
        _exit(EXIT_FAILURE);
    *instance = text ? compare_instance_of(context, text, NULL, error) : NULL;
    free(text);
    return *instance != NULL;
}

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
    nq_instance *instance = NULL;
    for (request r; transfer(socket, &r, sizeof r, false);) {
        nq_error error = {0};
        compare_trial trial = {plan, &plan->configurations.items[r.configuration], NULL, r.seed};
        if (r.text_size > 0 &&
            receive_instance(plan->plain_context, socket, r.text_size, &instance, &error))
            nq_return_free_memory();
        trial.instance = instance;
        bool is_ready =
            nq_ok(&error) && compare_prepare(plan, trial.configuration, instance, &error);
        compare_outcome outcome = is_ready ? compare_make_trial(&trial) : compare_fault(&error);
        if (!transfer(socket, &outcome, sizeof outcome, true) || !is_ready)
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

bool compare_worker_give(compare_worker *worker, const compare_plan *plan, compare_run run,
                         nq_error *error)
{
    bool has_it = worker->has_instance && worker->run.instance == run.instance;
    char *text = has_it ? NULL : compare_subject_text(&plan->subjects, run.instance, error);
    if (!has_it && !text)
        return false;
    request r = {run.configuration, run.seed, text ? strlen(text) : 0};
    worker->run = run;
    worker->has_instance = worker->is_busy = true;

    /* If the worker is gone, taking its outcome will tell why. */
    if (transfer(worker->socket, &r, sizeof r, true))
        transfer(worker->socket, text, r.text_size, true);
    free(text);
    return true;
}

bool compare_worker_take(compare_worker *worker, compare_outcome *outcome, nq_error *error)
{
    worker->is_busy = false;
    if (!transfer(worker->socket, outcome, sizeof *outcome, false))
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
        while (waitpid(workers->items[i].pid, NULL, 0) < 0 && errno == EINTR)
            continue;
    }
    free(workers->items);
    *workers = (compare_workers){0};
}
