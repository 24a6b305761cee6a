#include "base/io/guardian.h"

#include "base/os/system.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

/* The end to read stays open here too, so that a write cannot raise SIGPIPE. */
static bool start(nq_guardian *guardian, char *script, char *argument, nq_error *error)
{
    *guardian = (nq_guardian){0};
    if (!nq_open_pipe(guardian->pipe))
        return NQ_FAIL_ERRNO(error, errno, "make", "a pipe");
    char *words[] = {(char[]){"/bin/sh"},  (char[]){"-c"}, script,
                     (char[]){"guardian"}, argument,       NULL};
    int code =
        nq_spawn(&guardian->pid, words, (char *[]){NULL}, (int[]){guardian->pipe[0], -1, -1}, 0);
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
