#include "base/io/process.h"

#include "base/io/temporary.h"
#include "base/os/system.h"

#include <assert.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

/* Between two looks at whether it has ended. The pause doubles, so a short run is timed closely. */
enum {
    FIRST_PAUSE_NANOSECONDS = 20000,
    LONGEST_PAUSE_NANOSECONDS = 20000000
};

static bool fail_to_start(const char *program, int code, nq_error *error)
{
    if (code == ENOENT && !strchr(program, '/') && access(program, F_OK) == 0)
        return NQ_FAIL(
            error, NQ_ERROR_IO,
            "cannot start %s: it is not on the PATH; write ./%s, or put its interpreter first",
            program, program);
    if (code == EACCES && strchr(program, '/') && access(program, R_OK) == 0 &&
        access(program, X_OK) != 0)
        return NQ_FAIL(error, NQ_ERROR_IO,
                       "cannot start %s: make it executable, or put its interpreter first",
                       program);
    return NQ_FAIL_ERRNO(error, code, "start", program);
}

static bool start(nq_process *process, const nq_command *command, int input, nq_error *error)
{
    int ends[2];
    if (!nq_open_pipe(ends))
        return NQ_FAIL_ERRNO(error, errno, "make", "a pipe");
    int streams[] = {input, ends[1], fileno(process->complaints)};
    int code = nq_spawn(&process->pid, command->items, environ, streams, process->guardian->pid);
    close(ends[1]);
    if (code != 0) {
        close(ends[0]);
        return fail_to_start(command->items[0], code, error);
    }
    process->output = ends[0];
    return true;
}

/* Leaves it unreaped, so that its group's number cannot pass to a stranger before the kill. */
static bool has_exited(pid_t pid)
{
    siginfo_t info = {0};
    int code = waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT);
    return code == 0 ? info.si_pid != 0 : errno != EINTR;
}

static nq_process_tree tree_of(const nq_process *process)
{
    return (nq_process_tree){.child = process->pid,
                             .guardian = process->guardian->pid,
                             .output = process->output,
                             .complaints = fileno(process->complaints)};
}

bool nq_process_start(nq_process *process, const nq_command *command, int input,
                      nq_guardian *guardian, nq_patience patience, nq_error *error)
{
    assert(command->count > 0);
    *process = (nq_process){.exit_status = -1, .complaints = tmpfile(), .guardian = guardian};
    if (!process->complaints)
        return nq_fail_to_make_temporary(error, errno, P_tmpdir);
    bool is_first = guardian->pid == 0;
    if (!is_first && has_exited(guardian->pid)) /* A script may end with `kill 0`. */
        nq_guardian_dismiss(guardian);
    bool is_guarded = guardian->pid != 0 || nq_guard_group(guardian, error);
    if (!is_guarded || !start(process, command, input, error)) {
        fclose(process->complaints);
        return false;
    }
    nq_guard_child(guardian, process->pid);
    nq_gauge_start(&process->gauge, tree_of(process), patience, is_first);
    return true;
}

static void keep_last_complaint(nq_process *process)
{
    char line[sizeof process->last_complaint];
    if (fseek(process->complaints, -4096, SEEK_END) != 0)
        rewind(process->complaints);
    while (fgets(line, sizeof line, process->complaints)) {
        line[strcspn(line, "\r\n")] = '\0';
        if (*line)
            memcpy(process->last_complaint, line, sizeof line);
    }
}

static bool wait_for_exit(pid_t pid, nq_budget *budget)
{
    struct timespec pause = {.tv_nsec = FIRST_PAUSE_NANOSECONDS};
    nq_error ended = {0};
    while (!has_exited(pid)) {
        if (!nq_budget_check(budget, &ended))
            return false;
        nanosleep(&pause, NULL);
        pause.tv_nsec = NQ_MIN(2 * pause.tv_nsec, LONGEST_PAUSE_NANOSECONDS);
    }
    return true;
}

/* Whether something still holds its standard output open. */
static bool has_writer(int pipe)
{
    struct pollfd state = {.fd = pipe, .events = POLLIN};
    return poll(&state, 1, 0) <= 0 || !(state.revents & POLLHUP);
}

void nq_process_end(nq_process *process, nq_budget *budget)
{
    bool exited = wait_for_exit(process->pid, budget);
    nq_gauge_stop(&process->gauge);
    bool is_whole = exited && !has_writer(process->output);
    if (!is_whole)
        nq_process_tree_kill(tree_of(process));
    kill(process->pid, SIGKILL);
    kill(-process->pid, SIGKILL); /* It may have left the guardian's group for one of its own. */
    if (is_whole)
        nq_guard_child(process->guardian, 0);
    else
        nq_guardian_dismiss(process->guardian);

    struct rusage usage = {0};
    int status = nq_reap(process->pid, &usage);
    process->peak_bytes = nq_gauge_peak(&process->gauge, nq_peak_bytes_in(&usage));
    if (WIFEXITED(status))
        process->exit_status = WEXITSTATUS(status);
    else if (exited || WTERMSIG(status) != SIGKILL)
        process->signal = WTERMSIG(status);

    keep_last_complaint(process);
    fclose(process->complaints);
    close(process->output);
}
