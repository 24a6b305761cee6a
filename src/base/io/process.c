#include "base/io/process.h"

#include "base/io/temporary.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    FIRST_PAUSE_NANOSECONDS = 20000,
    LONGEST_PAUSE_NANOSECONDS = 20000000
};

bool nq_command_add(nq_command *command, const char *word, nq_error *error)
{
    if (!NQ_RESERVE(command, 2, error))
        return false;
    command->items[command->count] = nq_copy_string(word, error);
    if (!command->items[command->count])
        return false;
    command->items[++command->count] = NULL;
    return true;
}

/* Copies one word to `word` and returns its end, or NULL if a quote stays open. */
static const char *scan_word(const char *line, char *word)
{
    char quote = '\0';
    for (; *line && (quote || !strchr(" \t\n", *line)); line++) {
        bool escapes = *line == '\\' && line[1] && (!quote || (quote == '"' && line[1] == '"'));
        if (escapes)
            *word++ = *++line;
        else if (*line == quote)
            quote = '\0';
        else if (!quote && (*line == '"' || *line == '\''))
            quote = *line;
        else
            *word++ = *line;
    }
    *word = '\0';
    return quote ? NULL : line;
}

bool nq_command_split(nq_command *command, const char *line, nq_error *error)
{
    char *word = NQ_NEW(char, strlen(line) + 1, error);
    bool ok = word != NULL;
    const char *rest = line;
    while (ok && *(rest += strspn(rest, " \t\n"))) {
        rest = scan_word(rest, word);
        ok = rest ? nq_command_add(command, word, error)
                  : NQ_FAIL(error, NQ_ERROR_USAGE, "a quote is not closed in: %s", line);
    }
    free(word);
    return ok && (command->count > 0 || NQ_FAIL(error, NQ_ERROR_USAGE, "the command is empty"));
}

bool nq_is_command(const char *line, nq_error *error)
{
    nq_command words = {0};
    bool ok = nq_command_split(&words, line, error);
    nq_command_release(&words);
    return ok;
}

bool nq_is_command_without_shell(const char *line, nq_error *error)
{
    char *word = nq_is_command(line, error) ? NQ_NEW(char, strlen(line) + 1, error) : NULL;
    for (const char *rest = line; word && nq_ok(error) && *(rest += strspn(rest, " \t\n"));) {
        bool needs_shell = strchr("|<>&", *rest) || strncmp(rest, "2>", 2) == 0;
        rest = scan_word(rest, word);
        if (needs_shell)
            nq_error_set(error, NQ_ERROR_USAGE,
                         "the command runs without a shell, so '%s' would be an argument; write "
                         "sh -c \"COMMAND\"",
                         word);
    }
    free(word);
    return nq_ok(error);
}

bool nq_command_replace(nq_command *command, const char *placeholder, const char *text,
                        nq_error *error)
{
    for (size_t i = 0; i < command->count; i++) {
        for (size_t from = 0; strstr(command->items[i] + from, placeholder);) {
            char *word = command->items[i];
            int before = (int)(strstr(word + from, placeholder) - word);
            size_t size = strlen(word) + strlen(text) + 1;
            char *replaced = NQ_NEW(char, size, error);
            if (!replaced)
                return false;
            snprintf(replaced, size, "%.*s%s%s", before, word, text,
                     word + before + strlen(placeholder));
            free(word);
            command->items[i] = replaced;
            from = (size_t)before + strlen(text);
        }
    }
    return true;
}

bool nq_find_on_path(const char *program, char path[PATH_MAX])
{
    const char *folders = getenv("PATH");
    for (folders = folders ? folders : "/bin:/usr/bin";; folders++) {
        int length = (int)strcspn(folders, ":");
        snprintf(path, PATH_MAX, "%.*s%s/%s", length, folders, length ? "" : ".", program);
        if (access(path, X_OK) == 0)
            return true;
        folders += length;
        if (!*folders)
            return false;
    }
}

void nq_command_release(nq_command *command)
{
    for (size_t i = 0; i < command->count; i++)
        free(command->items[i]);
    free(command->items);
    *command = (nq_command){0};
}

static int spawn(nq_process *process, const nq_command *command, int input, int output)
{
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&files);
    posix_spawnattr_init(&attributes);

    /* The child must not inherit this program's choice to ignore some signals. */
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setpgroup(&attributes, process->guardian->pid);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    int code = input >= 0
                   ? posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO)
                   : posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", 0, 0);
    if (code == 0)
        code = posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    if (code == 0)
        code = posix_spawn_file_actions_adddup2(&files, fileno(process->complaints), STDERR_FILENO);
    if (code == 0)
        code = posix_spawnp(&process->pid, command->items[0], &files, &attributes, command->items,
                            environ);
    posix_spawn_file_actions_destroy(&files);
    posix_spawnattr_destroy(&attributes);
    return code;
}

static bool start(nq_process *process, const nq_command *command, int input, nq_error *error)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return NQ_FAIL_ERRNO(error, errno, "make", "a pipe");
    int code = spawn(process, command, input, ends[1]);
    close(ends[1]);
    process->output = ends[0];
    if (code == 0)
        return true;
    close(ends[0]);

    const char *program = command->items[0];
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

/* Leaves it unreaped, so that its group's number cannot pass to a stranger before the kill. */
static bool has_exited(pid_t pid)
{
    siginfo_t info = {0};
    int code = waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT);
    return code == 0 ? info.si_pid != 0 : errno != EINTR;
}

bool nq_process_start_next(nq_process *process, const nq_command *command, int input,
                           nq_guardian *shared, nq_error *error)
{
    *process = (nq_process){.exit_status = -1, .complaints = tmpfile()};
    if (!process->complaints)
        return nq_fail_to_make_temporary(error, errno, P_tmpdir);
    nq_guardian *guardian = process->guardian = shared ? shared : &process->own_guardian;
    bool is_first = guardian->pid == 0;
    if (!is_first && has_exited(guardian->pid)) /* A script may end with `kill 0`. */
        nq_guardian_dismiss(guardian);
    if ((!guardian->pid && !nq_guard_group(guardian, error)) ||
        !start(process, command, input, error)) {
        nq_guardian_dismiss(guardian);
        fclose(process->complaints);
        return false;
    }
    nq_guard_child(guardian, process->pid);
    nq_gauge_start(&process->gauge, process->pid, is_first);
    return true;
}

bool nq_process_start(nq_process *process, const nq_command *command, int input, nq_error *error)
{
    return nq_process_start_next(process, command, input, NULL, error);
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

bool nq_process_end(nq_process *process, nq_budget *budget, nq_error *error)
{
    struct timespec pause = {.tv_nsec = FIRST_PAUSE_NANOSECONDS};
    bool exited = has_exited(process->pid);
    while (!exited && nq_ok(error) && nq_budget_check(budget, error)) {
        nanosleep(&pause, NULL);
        pause.tv_nsec = NQ_MIN(2 * pause.tv_nsec, LONGEST_PAUSE_NANOSECONDS);
        exited = has_exited(process->pid);
    }
    nq_gauge_stop(&process->gauge);
    kill(process->pid, SIGKILL);
    kill(-process->pid, SIGKILL); /* It may have left the guardian's group for one of its own. */
    if (exited && process->guardian != &process->own_guardian)
        nq_guard_child(process->guardian, 0);
    else
        nq_guardian_dismiss(process->guardian);

    int status = 0;
    struct rusage usage = {0};
    while (wait4(process->pid, &status, 0, &usage) < 0 && errno == EINTR)
        continue;
    process->peak_bytes = nq_gauge_peak(&process->gauge, 1024 * (uint64_t)usage.ru_maxrss);
    if (WIFEXITED(status))
        process->exit_status = WEXITSTATUS(status);
    else if (exited || WTERMSIG(status) != SIGKILL)
        process->signal = WTERMSIG(status);

    keep_last_complaint(process);
    fclose(process->complaints);
    close(process->output);
    return nq_ok(error);
}

/* A program can only tell us in words. These are C++'s, MiniSat's, Kissat's and Python's. */
static bool complains_of_memory(const nq_process *process)
{
    static const char *const words[] = {"bad_alloc", "out of memory", "out-of-memory",
                                        "MemoryError"};
    for (size_t i = 0; i < NQ_LENGTH(words); i++)
        if (strcasestr(process->last_complaint, words[i]))
            return true;
    return false;
}

/* A shell reports a signal that ended its command as a status above 128. */
static bool could_not_write(const nq_process *process)
{
    return process->signal == SIGXFSZ || process->exit_status == 128 + SIGXFSZ ||
           strstr(process->last_complaint, "File too large") ||
           strstr(process->last_complaint, "No space left on device") ||
           strstr(process->last_complaint, "Disk quota exceeded");
}

bool nq_process_judge(const nq_process *process, bool has_failed, const char *who, nq_error *error)
{
    if (!process->signal && !has_failed)
        return true;
    if (could_not_write(process))
        return NQ_FAIL_BECAUSE(
            error, NQ_ERROR_IO, NQ_CAUSE_MACHINE, "%s could not write a file: %s", who,
            process->signal ? strsignal(process->signal) : process->last_complaint);
    nq_failure_cause cause = process->signal ? NQ_CAUSE_PROGRAM_CRASHED : NQ_CAUSE_NONE;
    if (complains_of_memory(process))
        cause = NQ_CAUSE_PROGRAM_MEMORY;

    const char *separator = *process->last_complaint ? ": " : "";
    if (process->signal)
        return NQ_FAIL_BECAUSE(error, NQ_ERROR_INPUT, cause, "%s crashed (%s)%s%s", who,
                               strsignal(process->signal), separator, process->last_complaint);
    return NQ_FAIL_BECAUSE(error, NQ_ERROR_INPUT, cause, "%s failed with exit status %d%s%s", who,
                           process->exit_status, separator, process->last_complaint);
}
