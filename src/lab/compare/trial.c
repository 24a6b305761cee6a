#include "lab/compare/trial.h"

#include "api/context.h"
#include "base/io/temporary.h"
#include "base/os/system.h"
#include "lab/compare/answer.h"
#include "lab/compare/setups.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

pid_t compare_fork(int *socket, void (*on_signal)(int), nq_error *error)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        nq_error_set_errno(error, errno, "start", "a run");
        return -1;
    }
    pid_t parent = getpid();
    pid_t child = fork();
    *socket = ends[child == 0 ? 0 : 1];
    if (child < 0) {
        nq_error_set_errno(error, errno, "start", "a run");
        close(*socket);
    }
    close(ends[child == 0 ? 1 : 0]);
    if (child >= 0)
        fcntl(*socket, F_SETFD, FD_CLOEXEC);
    if (child == 0) {
        sigaction(SIGTERM, &(struct sigaction){.sa_handler = on_signal}, NULL);
        setpgid(0, 0);
        nq_end_with_parent(parent);
    }
    return child;
}

static double cpu_seconds(const struct rusage *usage)
{
    return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
           1e-6 * (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec);
}

/* ---- The child ---- */

static nq_budget *running_budget; /* set before the fork */

/* The run gets a moment to end an external solver and to remove its files. */
static void interrupt(int number)
{
    (void)number;
    running_budget->interrupted = true;
    alarm(1);
}

/* An external solver inherits these. */
static void set_limits(const compare_plan *plan)
{
    struct rlimit data;
    uint64_t most = nq_data_bytes() + plan->memory + COMPARE_SPARE_BYTES +
                    COMPARE_SPARE_BYTES_PER_THREAD * plan->threads;
    if (getrlimit(RLIMIT_DATA, &data) == 0 && most < data.rlim_cur) {
        data.rlim_cur = most;
        setrlimit(RLIMIT_DATA, &data);
    }
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

/* Solving is all that is not encoding. */
static void split_time(double total, double *encoding, double *solving)
{
    *encoding = isnan(*encoding) ? 0 : fmin(*encoding, total);
    *solving = total - *encoding;
}

static void take_result(compare_outcome *outcome, const nq_result *result, bool counts)
{
    if (result->stop != NQ_OK)
        nq_error_set(&outcome->error, result->stop, "%s", result->note);
    const char *verdict = result->verdict == NQ_SATISFIABLE ? "sat" : "unsat";
    nq_append(outcome->answer.text, sizeof outcome->answer.text, "%s",
              counts && result->has_count ? result->count_text.text : verdict);
    outcome->replay = result->replay;

    double *measures = outcome->measures;
    for (nq_statistic m = 0; m < NQ_STATISTICS; m++)
        if (nq_statistics[m].heading && !isnan(result->statistics[m]))
            measures[m] = result->statistics[m];
    /* The memory of a solver that is another program is its own, and none of ours. */
    if (!isnan(result->statistics[NQ_STAT_SOLVER_PEAK_BYTES]))
        measures[NQ_STAT_PEAK_MEMORY_BYTES] = result->statistics[NQ_STAT_SOLVER_PEAK_BYTES];
    split_time(measures[NQ_STAT_WALL_SECONDS], &measures[NQ_STAT_ENCODE_SECONDS],
               &measures[NQ_STAT_SOLVE_SECONDS]);
    split_time(measures[NQ_STAT_CPU_SECONDS], &measures[NQ_STAT_ENCODE_CPU_SECONDS],
               &measures[NQ_STAT_SOLVE_CPU_SECONDS]);
}

/* A count gives the size of its largest cube, and a run that is cut short that of its beginning. A
 * user's program is not run again for this. */
static void take_whole_size(const compare_trial *trial, compare_outcome *outcome)
{
    double *measures = outcome->measures;
    bool has_stage = compare_has_stage(trial->setup);
    bool is_whole = has_stage ? measures[NQ_STAT_CLAUSES] > 0 || nq_ok(&outcome->error)
                              : nq_ok(&outcome->error) && !compare_counts(trial->plan->results);
    if (isnan(measures[NQ_STAT_CLAUSES]) || is_whole)
        return;
    nq_context *context = trial->plan->context;
    uint64_t variables = 0;
    uint64_t clauses = 0;
    context->settings.timeout = COMPARE_MEASURING_SECONDS;
    bool is_known =
        !has_stage && nq_encode_size(context, trial->instance, &variables, &clauses) == NQ_OK;
    measures[NQ_STAT_VARIABLES] = is_known ? (double)variables : NAN;
    measures[NQ_STAT_CLAUSES] = is_known ? (double)clauses : NAN;
}

static struct rusage usage_so_far(void)
{
    struct rusage usage;
    nq_thread_seconds(); /* which brings the kernel's account up to date */
    getrusage(RUSAGE_SELF, &usage);
    return usage;
}

/* A program's time reaches us only when it is reaped. If a shell is killed together with the
 * program that it waits for, that program becomes our child, and takes a moment to die. */
static void reap_orphans(void)
{
    double deadline = nq_now() + COMPARE_MEASURING_SECONDS;
    for (pid_t pid = 0; pid >= 0 && nq_now() < deadline;) {
        pid = waitpid(-1, NULL, WNOHANG);
        if (pid == 0)
            poll(NULL, 0, 1);
    }
}

static void measure(const compare_trial *trial, compare_outcome *outcome)
{
    nq_context *context = trial->plan->context;
    bool counts = compare_counts(trial->plan->results);
    double *measures = outcome->measures;
    outcome->is_fault = !compare_apply_setup(trial->plan, trial->setup, &outcome->error);
    if (outcome->is_fault)
        return;
    context->settings.run.seed = trial->seed;
    context->settings.timeout = trial->plan->timeout;
    /* A slow stage is a time-out like any other, unless the user has said when it hangs. */
    if (compare_has_stage(trial->setup) && !nq_is_given(&context->settings, NQ_OPTION_PATIENCE))
        context->settings.encoding.patience = INFINITY;

    nq_result *result = NULL;
    struct rusage before = usage_so_far();
    double start = nq_now();
    if ((counts ? nq_count : nq_solve)(context, trial->instance, &result) != NQ_OK)
        outcome->error = context->last_failure;
    double end = nq_now();
    struct rusage after = usage_so_far();

    reap_orphans();
    measures[NQ_STAT_CPU_SECONDS] =
        cpu_seconds(&after) - cpu_seconds(&before) + nq_children_seconds();
    measures[NQ_STAT_WALL_SECONDS] = end - start;
    measures[NQ_STAT_PEAK_MEMORY_BYTES] =
        (double)(nq_peak_bytes_in(&after) - nq_peak_bytes_in(&before));
    if (result)
        take_result(outcome, result, counts);
    take_whole_size(trial, outcome);
}

/* It frees nothing, and leaves the parent's buffers alone. */
static _Noreturn void be_child(const compare_trial *trial, compare_outcome *outcome, int socket)
{
    set_limits(trial->plan);
    nq_adopt_orphans();
    if (trial->setup->values[NQ_OPTION_PROGRAM]) {
        compare_run_program(trial, outcome);
        reap_orphans();
        outcome->measures[NQ_STAT_CPU_SECONDS] = nq_children_seconds();
    } else {
        measure(trial, outcome);
    }
    _exit(write(socket, outcome, sizeof *outcome) == sizeof *outcome ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* ---- The parent ---- */

static compare_status status_of(const nq_error *error)
{
    if (error->cause == NQ_CAUSE_MEMORY_LIMIT || error->cause == NQ_CAUSE_PROGRAM_MEMORY)
        return COMPARE_MEMORY;
    if (error->cause == NQ_CAUSE_PROGRAM_CRASHED)
        return COMPARE_CRASHED;
    switch (error->status) {
    case NQ_OK:
        return COMPARE_SOLVED;
    case NQ_ERROR_TIMEOUT:
        return COMPARE_TIMEOUT;
    case NQ_ERROR_MEMORY:
        return COMPARE_MEMORY;
    case NQ_ERROR_LIMIT:
    case NQ_ERROR_USAGE:
        return COMPARE_UNSUPPORTED;
    case NQ_ERROR_GAVE_UP:
        return COMPARE_GAVE_UP;
    case NQ_ERROR_DISAGREEMENT:
        return COMPARE_WRONG;
    default:
        return COMPARE_FAILED;
    }
}

/* The kernel says nothing but SIGKILL when it ends a process for lack of memory. */
static void explain_death(int status, nq_error *error)
{
    int number = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    nq_failure_cause cause = number == SIGKILL ? NQ_CAUSE_PROGRAM_MEMORY : NQ_CAUSE_PROGRAM_CRASHED;
    if (number)
        nq_error_set_caused(error, NQ_ERROR_INPUT, cause, "ended by a signal (%s)",
                            strsignal(number));
    else
        nq_error_set_caused(error, NQ_ERROR_INPUT, cause, "ended with exit status %d and no answer",
                            WEXITSTATUS(status));
}

/* An answer from beyond a limit does not count, however little the excess. A solver that fails
 * beyond the memory limit has run out, whatever it says. */
static void hold_to_limits(compare_outcome *outcome, const compare_plan *plan)
{
    if (outcome->status == COMPARE_WRONG || outcome->status == COMPARE_UNSUPPORTED)
        return;
    if (outcome->status == COMPARE_SOLVED &&
        outcome->measures[NQ_STAT_WALL_SECONDS] > plan->timeout)
        outcome->status = COMPARE_TIMEOUT;
    else if (outcome->measures[NQ_STAT_PEAK_MEMORY_BYTES] > (double)plan->memory)
        outcome->status = COMPARE_MEMORY;
}

/* A full disk, or a limit of the machine's below ours, says nothing of a configuration. */
static void blame_machine(compare_outcome *outcome, const compare_plan *plan)
{
    nq_error error = {0};
    if (outcome->error.status == NQ_ERROR_INTERRUPTED || outcome->error.cause == NQ_CAUSE_MACHINE)
        error = outcome->error;
    compare_status status = outcome->status;
    bool ran_out = status == COMPARE_MEMORY && outcome->error.cause != NQ_CAUSE_MEMORY_LIMIT;
    struct rlimit cpu;
    if ((ran_out || status == COMPARE_CRASHED) && getrlimit(RLIMIT_CPU, &cpu) == 0 &&
        outcome->measures[NQ_STAT_CPU_SECONDS] > COMPARE_SHARE_OF_CPU_LIMIT * (double)cpu.rlim_cur)
        nq_error_set(
            &error, NQ_ERROR_IO,
            "a run was ended near the limit of %g s of processor time that a process has here",
            (double)cpu.rlim_cur);
    if (ran_out && nq_available_memory() < plan->memory)
        nq_error_set(&error, NQ_ERROR_IO,
                     "a run ran out of memory, as only %s of the %s of --memory are to be had here",
                     nq_format_bytes(nq_available_memory()).text,
                     nq_format_bytes(plan->memory).text);
    /* A user's program may have files of its own there, and ignore that a write failed. */
    if (status == COMPARE_WRONG || status == COMPARE_FAILED || status == COMPARE_CRASHED)
        nq_check_temporary_room(&error);
    if (nq_ok(&error))
        return;
    outcome->error = error;
    outcome->is_fault = true;
}

static bool is_readable_by(int socket, double deadline)
{
    while (nq_now() < deadline) {
        double milliseconds = fmin(fmax(ceil(1000 * (deadline - nq_now())), 0), INT_MAX);
        if (poll(&(struct pollfd){.fd = socket, .events = POLLIN}, 1, (int)milliseconds) > 0)
            return true;
    }
    return false;
}

static void await(const compare_plan *plan, pid_t child, int socket, compare_outcome *outcome)
{
    double start = nq_now();
    bool is_late = !is_readable_by(socket, start + plan->timeout + COMPARE_GRACE_SECONDS);
    compare_outcome told;
    bool has_told = !is_late && recv(socket, &told, sizeof told, MSG_WAITALL) == sizeof told;
    if (is_late)
        kill(child, SIGKILL);
    struct rusage usage = {0};
    int status = nq_reap(child, &usage);
    if (has_told) {
        *outcome = told;
        return;
    }
    outcome->measures[NQ_STAT_WALL_SECONDS] = nq_now() - start;
    outcome->measures[NQ_STAT_CPU_SECONDS] = cpu_seconds(&usage);
    if (is_late)
        outcome->error.status = NQ_ERROR_TIMEOUT;
    else
        explain_death(status, &outcome->error);
}

void compare_make_trial(const compare_trial *trial, compare_outcome *outcome)
{
    memset(outcome, 0, sizeof *outcome); /* with its padding, since it is sent */
    for (nq_statistic m = 0; m < NQ_STATISTICS; m++)
        outcome->measures[m] = NAN;
    running_budget = &trial->plan->context->budget;
    int socket = -1;
    pid_t child = -1;
    if (compare_prepare(trial->plan, trial->setup, trial->instance, &outcome->error))
        child = compare_fork(&socket, interrupt, &outcome->error);
    outcome->is_fault = child < 0;
    if (outcome->is_fault)
        return;
    if (child == 0)
        be_child(trial, outcome, socket);
    await(trial->plan, child, socket, outcome);
    close(socket);
    outcome->status = status_of(&outcome->error);
    hold_to_limits(outcome, trial->plan);
    blame_machine(outcome, trial->plan);
}
