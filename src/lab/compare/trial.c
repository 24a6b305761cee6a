#include "lab/compare/trial.h"

#include "api/context.h"
#include "base/io/temporary.h"
#include "base/os/system.h"
#include "lab/compare/program.h"
#include "lab/compare/setups.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static compare_outcome empty_outcome(void)
{
    compare_outcome outcome;
    memset(&outcome, 0, sizeof outcome);
    for (nq_statistic m = 0; m < NQ_STATISTICS; m++)
        outcome.measures[m] = NAN;
    return outcome;
}

compare_outcome compare_fault(const nq_error *error)
{
    compare_outcome outcome = empty_outcome();
    outcome.fault = error->status;
    nq_append(outcome.note, sizeof outcome.note, "%s", error->message);
    return outcome;
}

pid_t compare_fork(void (*on_signal)(int))
{
    pid_t parent = getpid();
    pid_t child = fork();
    if (child != 0)
        return child;
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = on_signal}, NULL);
    setpgid(0, 0);
    nq_end_with_parent(parent);
    return 0;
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

static compare_status status_of(nq_status status, nq_failure_cause cause)
{
    if (cause == NQ_CAUSE_MEMORY_LIMIT || cause == NQ_CAUSE_PROGRAM_MEMORY)
        return COMPARE_MEMORY;
    if (cause == NQ_CAUSE_PROGRAM_CRASHED)
        return COMPARE_CRASHED;
    switch (status) {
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

/* A full disk, or a lack of processes, says nothing of the solver. */
static void take_status(compare_outcome *outcome, nq_status status, nq_failure_cause cause,
                        const char *message)
{
    outcome->status = status_of(status, cause);
    outcome->is_refused = cause == NQ_CAUSE_MEMORY_LIMIT;
    if (status == NQ_ERROR_INTERRUPTED || cause == NQ_CAUSE_MACHINE)
        outcome->fault = status;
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
    take_status(outcome, result->stop, NQ_CAUSE_NONE, result->note);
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

/* A count gives the size of its largest cube, and a run that is cut short that of its beginning. */
static void take_whole_size(compare_outcome *outcome, nq_context *context,
                            const nq_instance *instance, bool counts)
{
    double *measures = outcome->measures;
    bool is_solved = outcome->status == COMPARE_SOLVED;
    if (isnan(measures[NQ_STAT_CLAUSES]) || (is_solved && !counts))
        return;
    uint64_t variables = 0;
    uint64_t clauses = 0;
    context->settings.timeout = COMPARE_MEASURING_SECONDS;
    bool is_known = nq_encode_size(context, instance, &variables, &clauses) == NQ_OK;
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

static double cpu_seconds_since(const struct rusage *before, const struct rusage *after)
{
    reap_orphans();
    struct rusage programs;
    getrusage(RUSAGE_CHILDREN, &programs);
    return cpu_seconds(after) - cpu_seconds(before) + cpu_seconds(&programs);
}

static compare_outcome measure_engine(const compare_trial *trial)
{
    const compare_plan *plan = trial->plan;
    nq_context *context = plan->context;
    nq_error error = {0};
    if (!compare_apply_setup(plan, trial->setup, &error))
        return compare_fault(&error);
    nq_settings *settings = &context->settings;
    settings->run.seed = trial->seed;
    settings->timeout = plan->timeout;
    /* A slow stage is a time-out like any other, unless the user has said when it hangs. */
    bool has_stage = compare_has_stage(trial->setup);
    if (has_stage && !nq_is_given(settings, NQ_OPTION_PATIENCE))
        settings->encoding.patience = INFINITY;

    bool counts = compare_counts(plan->results);
    compare_outcome outcome = empty_outcome();
    nq_result *result = NULL;
    struct rusage before = usage_so_far();
    double start = nq_now();
    nq_status status = (counts ? nq_count : nq_solve)(context, trial->instance, &result);
    outcome.measures[NQ_STAT_WALL_SECONDS] = nq_now() - start;
    struct rusage after = usage_so_far();
    outcome.measures[NQ_STAT_CPU_SECONDS] = cpu_seconds_since(&before, &after);
    outcome.measures[NQ_STAT_PEAK_MEMORY_BYTES] =
        (double)(nq_peak_bytes_in(&after) - nq_peak_bytes_in(&before));
    if (status == NQ_OK)
        take_result(&outcome, result, counts);
    else
        take_status(&outcome, status, nq_error_cause(context), nq_error_message(context));
    if (!has_stage)
        take_whole_size(&outcome, context, trial->instance, counts);
    else if (outcome.status != COMPARE_SOLVED && outcome.measures[NQ_STAT_CLAUSES] == 0)
        outcome.measures[NQ_STAT_VARIABLES] = outcome.measures[NQ_STAT_CLAUSES] = NAN;
    return outcome;
}

static compare_outcome measure_program(const compare_trial *trial)
{
    compare_outcome outcome = empty_outcome();
    nq_error error = {0};
    struct rusage before = usage_so_far();
    outcome.measures[NQ_STAT_WALL_SECONDS] = 0;
    compare_run_program(trial, running_budget, &outcome, &error);
    struct rusage after = usage_so_far();
    outcome.measures[NQ_STAT_CPU_SECONDS] = cpu_seconds_since(&before, &after);
    take_status(&outcome, error.status, error.cause, error.message);
    return outcome;
}

/* It frees nothing, and leaves the parent's buffers alone. */
static _Noreturn void be_child(const compare_trial *trial, int pipe)
{
    set_limits(trial->plan);
    nq_adopt_orphans();
    compare_outcome outcome =
        trial->setup->values[NQ_OPTION_PROGRAM] ? measure_program(trial) : measure_engine(trial);
    _exit(write(pipe, &outcome, sizeof outcome) == sizeof outcome ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* ---- The parent ---- */

static void explain_death(compare_outcome *outcome, int status)
{
    /* The kernel says nothing else when it ends a process for lack of memory. */
    bool was_killed = WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
    outcome->status = was_killed ? COMPARE_MEMORY : COMPARE_CRASHED;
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
    if (outcome->status == COMPARE_SOLVED &&
        outcome->measures[NQ_STAT_WALL_SECONDS] > plan->timeout)
        outcome->status = COMPARE_TIMEOUT;
    else if (outcome->measures[NQ_STAT_PEAK_MEMORY_BYTES] > (double)plan->memory)
        outcome->status = COMPARE_MEMORY;
}

/* A run that met a limit of the machine's, below ours, says nothing of its configuration. */
static void blame_machine(compare_outcome *outcome, const compare_plan *plan)
{
    nq_error error = {0};
    compare_status status = outcome->status;
    bool has_died = status == COMPARE_CRASHED || (status == COMPARE_MEMORY && !outcome->is_refused);
    struct rlimit cpu;
    if (has_died && getrlimit(RLIMIT_CPU, &cpu) == 0 &&
        outcome->measures[NQ_STAT_CPU_SECONDS] > COMPARE_SHARE_OF_CPU_LIMIT * (double)cpu.rlim_cur)
        nq_error_set(
            &error, NQ_ERROR_IO,
            "a run was ended near the limit of %g s of processor time that a process has here",
            (double)cpu.rlim_cur);
    if (has_died && status == COMPARE_MEMORY && nq_available_memory() < plan->memory)
        nq_error_set(&error, NQ_ERROR_IO,
                     "a run ran out of memory, as only %s of the %s of --memory are to be had here",
                     nq_format_bytes(nq_available_memory()).text,
                     nq_format_bytes(plan->memory).text);
    /* A user's program may have files of its own there, and ignore that a write failed. */
    if (status == COMPARE_WRONG || status == COMPARE_FAILED || status == COMPARE_CRASHED)
        nq_check_temporary_room(&error);
    if (!nq_ok(&error))
        *outcome = compare_fault(&error);
}

/* Returns how many bytes came before the pipe was closed, or -1 if the deadline came first. */
static ssize_t read_by(double deadline, int pipe, void *bytes, size_t size)
{
    size_t filled = 0;
    while (filled < size) {
        double milliseconds = fmax(ceil(1000 * (deadline - nq_now())), 0);
        struct pollfd state = {.fd = pipe, .events = POLLIN};
        if (poll(&state, 1, (int)fmin(milliseconds, INT_MAX)) <= 0) {
            if (milliseconds == 0)
                return -1;
            continue;
        }
        ssize_t part = read(pipe, (char *)bytes + filled, size - filled);
        if (part <= 0)
            break;
        filled += (size_t)part;
    }
    return (ssize_t)filled;
}

static compare_outcome await(const compare_plan *plan, pid_t child, int pipe)
{
    double start = nq_now();
    compare_outcome outcome;
    ssize_t size =
        read_by(start + plan->timeout + COMPARE_GRACE_SECONDS, pipe, &outcome, sizeof outcome);
    bool is_late = size < 0;
    if (is_late)
        kill(child, SIGKILL);
    struct rusage usage = {0};
    int status = nq_reap(child, &usage);

    if (size == sizeof outcome) {
        nq_make_printable(outcome.note);
        hold_to_limits(&outcome, plan);
        return outcome;
    }
    outcome = empty_outcome();
    outcome.measures[NQ_STAT_WALL_SECONDS] = nq_now() - start;
    outcome.measures[NQ_STAT_CPU_SECONDS] = cpu_seconds(&usage);
    if (is_late)
        outcome.status = COMPARE_TIMEOUT;
    else
        explain_death(&outcome, status);
    return outcome;
}

compare_outcome compare_make_trial(const compare_trial *trial)
{
    nq_error error = {0};
    int ends[2];
    if (!nq_open_pipe(ends)) {
        nq_error_set_errno(&error, errno, "start", "a run");
        return compare_fault(&error);
    }
    running_budget = &trial->plan->context->budget;
    pid_t child = compare_fork(interrupt);
    if (child == 0)
        be_child(trial, ends[1]);
    if (child < 0)
        nq_error_set_errno(&error, errno, "start", "a run");
    close(ends[1]);
    compare_outcome outcome =
        child > 0 ? await(trial->plan, child, ends[0]) : compare_fault(&error);
    close(ends[0]);
    if (outcome.fault == NQ_OK)
        blame_machine(&outcome, trial->plan);
    return outcome;
}
