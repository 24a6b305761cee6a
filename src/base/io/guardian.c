#include "base/io/guardian.h"

#include "base/os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static int spawn_shell(nq_guardian *guardian, char *script, char *argument)
{
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&files);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    int code = posix_spawn_file_actions_adddup2(&files, guardian->pipe[0], STDIN_FILENO);
    for (int fd = STDOUT_FILENO; code == 0 && fd <= STDERR_FILENO; fd++)
        code = posix_spawn_file_actions_addopen(&files, fd, "/dev/null", O_WRONLY, 0);
    char *words[] = {(char[]){"/bin/sh"},  (char[]){"-c"}, script,
                     (char[]){"guardian"}, argument,       NULL};
    if (code == 0)
        code = nq_spawn(&guardian->pid, &files, &attributes, words, (char *[]){NULL});
    posix_spawn_file_actions_destroy(&files);
    posix_spawnattr_destroy(&attributes);
    return code;
}

/* The end to read stays open here too, so that a write cannot raise SIGPIPE. */
static bool start(nq_guardian *guardian, char *script, char *argument, nq_error *error)
{
    *guardian = (nq_guardian){0};
    if (!nq_open_pipe(guardian->pipe))
        return NQ_FAIL_ERRNO(error, errno, "make", "a pipe");
    int code = spawn_shell(guardian, script, argument);
    if (code == 0)
        return true;
    close(guardian->pipe[0]);
    close(guardian->pipe[1]);
    *guardian = (nq_guardian){0};
    if (code == ENOENT || code == EACCES)
        return true;
    return NQ_FAIL_ERRNO(error, code, "start", "/bin/sh");
}

/* A program that is about to be killed may still make a file during the first removal. */
bool nq_guard_folder(nq_guardian *guardian, const char *path, nq_error *error)
{
    char script[] = "read -r nothing; for attempt in 1 2; do command -p rm -rf -- \"$1\"; done";
    char argument[PATH_MAX];
    snprintf(argument, sizeof argument, "%s", path);
    return start(guardian, script, argument, error);
}

bool nq_guard_group(nq_guardian *guardian, nq_error *error)
{
    char script[] = "child=0; while read -r line; do child=$line; done; "
                    "[ $child = 0 ] || kill -s KILL -- -$child; kill -s KILL 0";
    return start(guardian, script, NULL, error);
}

void nq_guard_child(const nq_guardian *guardian, pid_t child)
{
    char line[32];
    int length = snprintf(line, sizeof line, "%ld\n", (long)child);
    while (guardian->pid && write(guardian->pipe[1], line, (size_t)length) < 0 && errno == EINTR)
        continue;
}

void nq_guardian_dismiss(nq_guardian *guardian)
{
    if (!guardian->pid)
        return;
    kill(-guardian->pid, SIGKILL);
    nq_reap(guardian->pid, NULL);
    close(guardian->pipe[0]);
    close(guardian->pipe[1]);
    *guardian = (nq_guardian){0};
}
