/* system.h for any POSIX system. linux.c has the same functions for Linux. */
#include "base/os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

void nq_processor_name(char *name, size_t size)
{
    nq_architecture_name(name, size);
}

int nq_available_cores(void)
{
    return nq_machine_cores();
}

uint64_t nq_available_memory(void)
{
    return nq_machine_memory();
}

/* ---- What POSIX has no way to do ---- */

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters) */

uint64_t nq_data_bytes(void)
{
    return 0;
}

uint64_t nq_peak_bytes_of(pid_t pid)
{
    return 0;
}

void nq_return_free_memory(void)
{
}

void nq_ask_for_huge_pages(void *memory, size_t size)
{
}

int nq_open_nameless(const char *folder, mode_t mode)
{
    errno = ENOTSUP;
    return -1;
}

bool nq_name_file(int nameless, const char *path)
{
    errno = ENOTSUP;
    return false;
}

bool nq_process_shares(pid_t pid, int fd, int ours)
{
    return false;
}

/* NOLINTEND(misc-unused-parameters) */
#pragma GCC diagnostic pop

/* ---- Pipes and processes ---- */

bool nq_open_pipe(int ends[2])
{
    pthread_rwlock_wrlock(&nq_inheritance);
    bool ok = pipe(ends) == 0;
    if (ok) {
        fcntl(ends[0], F_SETFD, FD_CLOEXEC);
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    }
    pthread_rwlock_unlock(&nq_inheritance);
    return ok;
}

static void *watch_parent(void *parent)
{
    const struct timespec pause = {.tv_nsec = 20000000};
    while (getppid() == *(const pid_t *)parent)
        nanosleep(&pause, NULL);
    kill(getpid(), SIGTERM);
    return NULL;
}

void nq_end_with_parent(pid_t parent)
{
    static pid_t watched;
    watched = parent;
    pthread_t thread;
    if (nq_start_small_thread(&thread, watch_parent, &watched))
        pthread_detach(thread);
}

bool nq_adopt_orphans(void)
{
    return false;
}

/* [[DAYS-]HOURS:]MINUTES:SECONDS[.HUNDREDTHS] */
static double take_time(char **at)
{
    double seconds = (double)strtol(*at, at, 10);
    if (**at == '-')
        seconds = 24 * seconds + (double)strtol(*at + 1, at, 10);
    while (**at == ':')
        seconds = 60 * seconds + (double)strtol(*at + 1, at, 10);
    if (**at == '.')
        seconds += (double)strtol(*at + 1, at, 10) / 100;
    return seconds;
}

/* POSIX shows other processes only through ps. */
static FILE *start_ps(pid_t *pid)
{
    char script[] = "command -p ps -A -o pid= -o ppid= -o pgid= -o time= -o state=";
    char *words[] = {(char[]){"/bin/sh"}, (char[]){"-c"}, script, NULL};
    int ends[2];
    if (!nq_open_pipe(ends))
        return NULL;
    if (nq_spawn(pid, words, (char *[]){NULL}, (int[]){-1, ends[1], -1}, getpgrp()) != 0)
        *pid = 0;
    close(ends[1]);
    FILE *output = fdopen(ends[0], "r");
    if (!output)
        close(ends[0]);
    return output;
}

void nq_each_process(void (*visit)(void *user, nq_process_state process), void *user)
{
    pid_t ps = 0;
    FILE *output = start_ps(&ps);
    char line[256];
    while (output && fgets(line, sizeof line, output)) {
        char *at = line;
        nq_process_state process;
        process.pid = (pid_t)strtol(at, &at, 10);
        process.parent = (pid_t)strtol(at, &at, 10);
        process.group = (pid_t)strtol(at, &at, 10);
        process.cpu_seconds = take_time(&at);
        char state = at[strspn(at, " ")];
        process.is_waiting = state != 'R' && state != 'D' && state != 'U';
        visit(user, process);
    }
    if (output)
        fclose(output);
    if (ps)
        nq_reap(ps, NULL);
}
