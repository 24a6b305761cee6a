#include "compare/trial.h"

#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#define GRACE_SECONDS 0.4

enum {
    /* The kernel limits what is reserved, which is more than what is used. */
    SPARE_BYTES = 64 << 20,
    SPARE_BYTES_PER_THREAD = 16 << 20,
    ABANDON_MILLISECONDS = 20
};

_Static_assert(sizeof(compare_outcome) <= PIPE_BUF, "an outcome must arrive in one piece");

static compare_outcome empty_outcome(void)
{
    compare_outcome outcome;
    memset(&outcome, 0, sizeof outcome);
    for (compare_measure m = 0; m < COMPARE_MEASURES; m++)
        outcome.measures[m] = NAN;
    return outcome;
}

static double cpu_seconds(const struct rusage *usage)
{
    return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
           1e-6 * (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec);
}

/* ---- The child ---- */

static nq_context *_Atomic running_context;

/* The library gets a moment to end an external solver and to remove its files. */
static void on_signal(int number)
{
    (void)number;
    nq_context *context = running_context;
    if (!context)
        _exit(EXIT_FAILURE);
    nq_interrupt(context);
    alarm(1);
}

/* In a group of its own, it does not hear Ctrl-C and Ctrl-Z: the parent decides. */
static void leave_parent(pid_t parent)
{
    struct sigaction action = {.sa_handler = on_signal};
    sigaction(SIGTERM, &action, NULL);
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    if (getppid() != parent)
        _exit(EXIT_FAILURE);
}

/* An external solver inherits these. */
static void set_limits(const compare_plan *plan)
{
    struct rlimit data;
    uint64_t most =
        nq_data_bytes() + plan->memory + SPARE_BYTES + SPARE_BYTES_PER_THREAD * plan->threads;
    if (getrlimit(RLIMIT_DATA, &data) == 0 && most < data.rlim_cur) {
        data.rlim_cur = most;
        setrlimit(RLIMIT_DATA, &data);
    }
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

static compare_status status_of(nq_status status, const char *message)
{
    static const struct {
        nq_status cause;
        compare_status status;
        const char *words; /* that the message must hold */
    } causes[] = {
        {NQ_OK, COMPARE_SOLVED, ""},
        {NQ_ERROR_TIMEOUT, COMPARE_TIMEOUT, ""},
        {NQ_ERROR_MEMORY, COMPARE_MEMORY, ""},
        {NQ_ERROR_LIMIT, COMPARE_MEMORY, "--memory"},
        {NQ_ERROR_LIMIT, COMPARE_UNSUPPORTED, ""},
        {NQ_ERROR_USAGE, COMPARE_UNSUPPORTED, ""},
        {NQ_ERROR_GAVE_UP, COMPARE_GAVE_UP, ""},
        {NQ_ERROR_DISAGREEMENT, COMPARE_WRONG, ""},
        {NQ_ERROR_INPUT, COMPARE_MEMORY, "bad_alloc"},
        {NQ_ERROR_INPUT, COMPARE_MEMORY, "out of memory"},
        {NQ_ERROR_INPUT, COMPARE_CRASHED, "' crashed ("},
    };
    for (size_t i = 0; i < NQ_LENGTH(causes); i++)
        if (causes[i].cause == status && strstr(message, causes[i].words))
            return causes[i].status;
    return COMPARE_FAILED;
}

static void take_status(compare_outcome *outcome, nq_status status, const char *message)
{
    outcome->status = status_of(status, message);
    outcome->is_interrupted = status == NQ_ERROR_INTERRUPTED;
    if (outcome->status != COMPARE_SOLVED && outcome->status != COMPARE_TIMEOUT)
        nq_append(outcome->note, sizeof outcome->note, "%s", message);
}

/* Solving is all that is not encoding. */
static void split_time(double total, double *encoding, double *solving)
{
    *encoding = isnan(*encoding) ? 0 : fmin(*encoding, total);
    *solving = total - *encoding;
}

static void take_result(compare_outcome *outcome, const nq_result *result, bool counts)
{
    take_status(outcome, nq_result_stop(result), nq_result_note(result));
    const char *verdict = nq_result_verdict(result) == NQ_SATISFIABLE ? "sat" : "unsat";
    nq_append(outcome->answer.text, sizeof outcome->answer.text, "%s",
              counts && nq_result_count(result) ? nq_result_count(result) : verdict);

    double *measures = outcome->measures;
    const char *name = NULL;
    for (size_t i = 0; (name = nq_result_statistic_name(result, i)); i++)
        for (compare_measure m = 0; m < COMPARE_MEASURES; m++)
            if (strcmp(name, compare_measures[m].name) == 0)
                measures[m] = nq_result_statistic_value(result, i);
    split_time(measures[COMPARE_WALL], &measures[COMPARE_ENCODE_WALL],
               &measures[COMPARE_SOLVE_WALL]);
    split_time(measures[COMPARE_CPU], &measures[COMPARE_ENCODE_CPU], &measures[COMPARE_SOLVE_CPU]);
}

/* A count gives the size of its largest cube, and a run that is cut short that of its beginning. */
static void take_whole_size(compare_outcome *outcome, nq_context *context,
                            const nq_instance *instance, bool counts)
{
    double *measures = outcome->measures;
    bool is_solved = outcome->status == COMPARE_SOLVED;
    if (isnan(measures[COMPARE_CLAUSES]) || (is_solved && !counts))
        return;
    uint64_t variables = 0;
    uint64_t clauses = 0;
    bool is_known = nq_set_option(context, "timeout", "0.1") == NQ_OK &&
                    nq_encode_size(context, instance, &variables, &clauses) == NQ_OK;
    measures[COMPARE_VARIABLES] = is_known ? (double)variables : NAN;
    measures[COMPARE_CLAUSES] = is_known ? (double)clauses : NAN;
}

static void measure(compare_outcome *outcome, nq_context *context, const nq_instance *instance,
                    bool counts)
{
    struct rusage before;
    struct rusage after;
    struct rusage solvers;
    nq_result *result = NULL;
    nq_thread_seconds(); /* which brings the kernel's account up to date */
    getrusage(RUSAGE_SELF, &before);
    double start = nq_now();
    nq_status status = (counts ? nq_count : nq_solve)(context, instance, &result);
    outcome->measures[COMPARE_WALL] = nq_now() - start;
    nq_thread_seconds();
    getrusage(RUSAGE_SELF, &after);
    getrusage(RUSAGE_CHILDREN, &solvers);

    outcome->measures[COMPARE_CPU] =
        cpu_seconds(&after) - cpu_seconds(&before) + cpu_seconds(&solvers);
    /* What a fork starts with is the parent's, and grows with the results. */
    outcome->measures[COMPARE_PEAK_MEMORY] =
        1024 * (double)NQ_MAX(after.ru_maxrss - before.ru_maxrss, solvers.ru_maxrss);
    if (status == NQ_OK)
        take_result(outcome, result, counts);
    else
        take_status(outcome, status, nq_error_message(context));
    take_whole_size(outcome, context, instance, counts);
}

/* It frees nothing, and leaves the parent's buffers alone. */
static _Noreturn void be_child(const compare_plan *plan, compare_run run, int pipe)
{
    compare_outcome outcome = empty_outcome();
    char timeout[32];
    snprintf(timeout, sizeof timeout, "%.6f", plan->timeout);
    set_limits(plan);

    nq_error error = {0};
    nq_context *context = compare_plan_context(plan, run.configuration, &error);
    if (!context || nq_set_option(context, "seed", nq_format_count(run.seed).text) != NQ_OK ||
        nq_set_option(context, "timeout", timeout) != NQ_OK)
        _exit(EXIT_FAILURE);
    running_context = context;
    measure(&outcome, context, plan->instances.items[run.instance], compare_counts(plan->results));
    _exit(write(pipe, &outcome, sizeof outcome) == sizeof outcome ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* ---- The parent ---- */

bool compare_trial_start(compare_trial *trial, const compare_plan *plan, size_t number,
                         nq_error *error)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC | O_NONBLOCK) != 0)
        return NQ_FAIL_ERRNO(error, errno, "start", "a run");
    *trial = (compare_trial){compare_plan_run(plan, number), .pipe = ends[0], .start = nq_now()};
    trial->deadline = trial->start + plan->timeout + GRACE_SECONDS;

    pid_t parent = getpid();
    trial->pid = fork();
    if (trial->pid == 0) {
        leave_parent(parent);
        be_child(plan, trial->run, ends[1]);
    }
    if (trial->pid < 0) {
        nq_error_set_errno(error, errno, "start", "a run");
        close(ends[0]);
    }
    close(ends[1]);
    return trial->pid > 0;
}

static int reap(compare_trial *trial, struct rusage *usage)
{
    int status = 0;
    while (wait4(trial->pid, &status, 0, usage) < 0 && errno == EINTR)
        continue;
    close(trial->pipe);
    return status;
}

static void explain_death(compare_outcome *outcome, int status)
{
    outcome->status = COMPARE_CRASHED;
    if (WIFSIGNALED(status))
        nq_append(outcome->note, sizeof outcome->note, "ended by a signal (%s)",
                  strsignal(WTERMSIG(status)));
    else
        nq_append(outcome->note, sizeof outcome->note, "ended with exit status %d and no answer",
                  WEXITSTATUS(status));
}

/* An answer from beyond a limit does not count, however little the excess. A solver that fails
 * beyond the memory limit has run out, whatever it says. */
static void hold_to_limits(compare_outcome *outcome, const compare_plan *plan)
{
    if (outcome->status == COMPARE_WRONG || outcome->status == COMPARE_UNSUPPORTED)
        return;
    if (outcome->status == COMPARE_SOLVED && outcome->measures[COMPARE_WALL] > plan->timeout)
        outcome->status = COMPARE_TIMEOUT;
    else if (outcome->measures[COMPARE_PEAK_MEMORY] > (double)plan->memory)
        outcome->status = COMPARE_MEMORY;
}

compare_outcome compare_trial_end(compare_trial *trial, const compare_plan *plan)
{
    compare_outcome outcome;
    ssize_t size = read(trial->pipe, &outcome, sizeof outcome);
    bool is_late = size < 0;
    if (is_late)
        kill(trial->pid, SIGKILL);
    struct rusage usage = {0};
    int status = reap(trial, &usage);

    if (size == sizeof outcome) {
        nq_make_printable(outcome.note);
        hold_to_limits(&outcome, plan);
        return outcome;
    }
    outcome = empty_outcome();
    outcome.measures[COMPARE_WALL] = nq_now() - trial->start;
    outcome.measures[COMPARE_CPU] = cpu_seconds(&usage);
    if (is_late)
        outcome.status = COMPARE_TIMEOUT;
    else
        explain_death(&outcome, status);
    return outcome;
}

/* One that is slow to stop is left to its alarm, which keeps Ctrl-C prompt. */
void compare_trial_abandon(compare_trial *trial)
{
    struct pollfd done = {.fd = trial->pipe, .events = POLLIN};
    kill(trial->pid, SIGTERM);
    if (poll(&done, 1, ABANDON_MILLISECONDS) > 0)
        reap(trial, NULL);
    else
        close(trial->pipe);
}
