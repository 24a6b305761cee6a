#include "lab/compare/trial.h"

#include "base/os/system.h"
#include "lab/compare/configurations.h"
#include "lab/compare/definitions.h"
#include "lab/compare/program.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define GRACE_SECONDS 0.4

/* The kernel enforces a limit on processor time by sampling, but reports the exact time. On a busy
 * machine, a run that it ends may show only this share of the limit. */
#define SHARE_OF_CPU_LIMIT 0.6

enum {
    /* The kernel limits what is reserved, which is more than what is used. */
    SPARE_BYTES = 64 << 20,
    SPARE_BYTES_PER_THREAD = 16 << 20
};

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

static nq_context *_Atomic running_context;
static nq_budget program_budget;

/* The run gets a moment to end an external solver and to remove its files. */
static void interrupt(int number)
{
    (void)number;
    nq_context *context = running_context;
    if (context)
        nq_interrupt(context);
    program_budget.interrupted = true;
    alarm(1);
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

/* A full disk, or a lack of processes, says nothing of the solver.
 */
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

/* The memory of a solver that is another program is its own, and none of ours. */
static bool is_statistic_for(const char *name, nq_statistic measure)
{
    return strcmp(name, nq_statistics[measure].name) == 0 ||
           (measure == NQ_STAT_PEAK_MEMORY_BYTES && strcmp(name, "solver_peak_bytes") == 0);
}

static void take_result(compare_outcome *outcome, const nq_result *result, bool counts)
{
    take_status(outcome, nq_result_stop(result), NQ_CAUSE_NONE, nq_result_note(result));
    const char *verdict = nq_result_verdict(result) == NQ_SATISFIABLE ? "sat" : "unsat";
    nq_append(outcome->answer.text, sizeof outcome->answer.text, "%s",
              counts && nq_result_count(result) ? nq_result_count(result) : verdict);

    double *measures = outcome->measures;
    const char *name = NULL;
    for (size_t i = 0; (name = nq_result_statistic_name(result, i)); i++)
        for (nq_statistic m = 0; m < NQ_STATISTICS; m++)
            if (is_statistic_for(name, m))
                measures[m] = nq_result_statistic_value(result, i);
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
    bool is_known = nq_set_option(context, "timeout", "0.1") == NQ_OK &&
                    nq_encode_size(context, instance, &variables, &clauses) == NQ_OK;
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

static double cpu_seconds_since(const struct rusage *before, const struct rusage *after)
{
    struct rusage programs;
    getrusage(RUSAGE_CHILDREN, &programs);
    return cpu_seconds(after) - cpu_seconds(before) + cpu_seconds(&programs);
}

/* A slow stage is a time-out like any other, unless the user has said when it counts as hanging. */
static nq_context *context_for_run(const compare_trial *trial, nq_error *error)
{
    const compare_plan *plan = trial->plan;
    char timeout[32];
    snprintf(timeout, sizeof timeout, "%.6f", plan->timeout);
    bool is_patient = compare_has_stage(&trial->configuration->options) &&
                      !compare_value_of(&plan->choices, "patience");
    nq_context *context = compare_context_for(plan, trial->configuration, error);
    bool ok =
        context &&
        compare_try(context, nq_set_option(context, "seed", nq_format_count(trial->seed).text),
                    error) &&
        compare_try(context, nq_set_option(context, "timeout", timeout), error) &&
        (!is_patient || compare_try(context, nq_set_option(context, "patience", timeout), error));
    return ok ? context : NULL;
}

static compare_outcome measure_engine(const compare_trial *trial)
{
    const compare_plan *plan = trial->plan;
    nq_error error = {0};
    nq_context *context = context_for_run(trial, &error);
    if (!context)
        return compare_fault(&error);
    running_context = context;

    compare_outcome outcome = empty_outcome();
    nq_result *result = NULL;
    struct rusage before = usage_so_far();
    double start = nq_now();
    nq_status status = (plan->counts ? nq_count : nq_solve)(context, trial->instance, &result);
    outcome.measures[NQ_STAT_WALL_SECONDS] = nq_now() - start;
    struct rusage after = usage_so_far();
    outcome.measures[NQ_STAT_CPU_SECONDS] = cpu_seconds_since(&before, &after);
    outcome.measures[NQ_STAT_PEAK_MEMORY_BYTES] =
        (double)(nq_peak_bytes_in(&after) - nq_peak_bytes_in(&before));
    if (status == NQ_OK)
        take_result(&outcome, result, plan->counts);
    else
        take_status(&outcome, status, nq_error_cause(context), nq_error_message(context));
    if (!compare_has_stage(&trial->configuration->options))
        take_whole_size(&outcome, context, trial->instance, plan->counts);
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
    compare_run_program(trial, &program_budget, &outcome, &error);
    struct rusage after = usage_so_far();
    outcome.measures[NQ_STAT_CPU_SECONDS] = cpu_seconds_since(&before, &after);
    take_status(&outcome, error.status, error.cause, error.message);
    return outcome;
}

/* It frees nothing, and leaves the parent's buffers alone. */
static _Noreturn void be_child(const compare_trial *trial, int pipe)
{
    set_limits(trial->plan);
    compare_outcome outcome =
        compare_program_of(trial->configuration) ? measure_program(trial) : measure_engine(trial);
    _exit(write(pipe, &outcome, sizeof outcome) == sizeof outcome ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* ---- The parent ---- */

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
    struct rlimit cpu;
    if (outcome->status == COMPARE_MEMORY && !outcome->is_refused &&
        nq_available_memory() < plan->memory)
        nq_error_set(&error, NQ_ERROR_IO,
                     "a run ran out of memory, as only %s of the %s of --memory are to be had here",
                     nq_format_bytes(nq_available_memory()).text,
                     nq_format_bytes(plan->memory).text);
    if (outcome->status == COMPARE_CRASHED && getrlimit(RLIMIT_CPU, &cpu) == 0 &&
        outcome->measures[NQ_STAT_CPU_SECONDS] > SHARE_OF_CPU_LIMIT * (double)cpu.rlim_cur)
        nq_error_set(
            &error, NQ_ERROR_IO,
            "a run was ended near the limit of %g s of processor time that a process has here",
            (double)cpu.rlim_cur);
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
    ssize_t size = read_by(start + plan->timeout + GRACE_SECONDS, pipe, &outcome, sizeof outcome);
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
    pid_t child = compare_fork(interrupt);
    if (child == 0)
        be_child(trial, ends[1]);
    if (child < 0)
        nq_error_set_errno(&error, errno, "start", "a run");
    close(ends[1]);
    compare_outcome outcome =
        child > 0 ? await(trial->plan, child, ends[0]) : compare_fault(&error);
    close(ends[0]);
    blame_machine(&outcome, trial->plan);
    return outcome;
}
