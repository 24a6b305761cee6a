#include "base/os/system.h"

#include "base/alloc.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

double nq_now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

void nq_wait_at_most(pthread_cond_t *condition, pthread_mutex_t *lock, double seconds)
{
    const long billion = 1000000000;
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    int64_t nanoseconds = until.tv_nsec + (int64_t)(seconds * 1e9);
    until = (struct timespec){.tv_sec = until.tv_sec + nanoseconds / billion,
                              .tv_nsec = nanoseconds % billion};
    pthread_cond_timedwait(condition, lock, &until);
}

double nq_thread_seconds(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

double nq_children_seconds(void)
{
    struct rusage usage = {0};
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

void nq_architecture_name(char *name, size_t size)
{
    struct utsname system;
    snprintf(name, size, "%s", uname(&system) >= 0 ? system.machine : "unknown");
}

int nq_machine_cores(void)
{
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}

uint64_t nq_machine_memory(void)
{
    struct rlimit address_space = {.rlim_cur = RLIM_INFINITY};
    struct rlimit data = address_space;
    getrlimit(RLIMIT_AS, &address_space);
    getrlimit(RLIMIT_DATA, &data);
    uint64_t allowed = (uint64_t)NQ_MIN(address_space.rlim_cur, data.rlim_cur);
    uint64_t physical = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    return NQ_MIN(physical, allowed);
}

uint64_t nq_peak_bytes_in(const struct rusage *usage)
{
#ifdef __APPLE__
    return (uint64_t)usage->ru_maxrss;
#else
    return 1024 * (uint64_t)usage->ru_maxrss;
#endif
}

/* Not POSIX's own lock, which ends when any descriptor of the file is closed. */
bool nq_try_lock(int fd)
{
    return flock(fd, LOCK_EX | LOCK_NB) == 0;
}

bool nq_start_small_thread(pthread_t *thread, void *(*run)(void *), void *argument)
{
    const size_t stack_size = 1 << 18;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_size);
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int code = pthread_create(thread, &attributes, run, argument);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return code == 0;
}

pthread_rwlock_t nq_inheritance = PTHREAD_RWLOCK_INITIALIZER;

int nq_spawn(pid_t *pid, char *const *words, char *const *environment, const int streams[3],
             pid_t group)
{
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t all;
    posix_spawn_file_actions_init(&files);
    posix_spawnattr_init(&attributes);
    sigfillset(&all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    int code = 0;
    for (int fd = STDIN_FILENO; code == 0 && fd <= STDERR_FILENO; fd++)
        code = streams[fd] >= 0
                   ? posix_spawn_file_actions_adddup2(&files, streams[fd], fd)
                   : posix_spawn_file_actions_addopen(&files, fd, "/dev/null", O_RDWR, 0);
    pthread_rwlock_rdlock(&nq_inheritance);
    if (code == 0)
        code = posix_spawnp(pid, words[0], &files, &attributes, words, environment);
    pthread_rwlock_unlock(&nq_inheritance);
    posix_spawn_file_actions_destroy(&files);
    posix_spawnattr_destroy(&attributes);
    return code;
}

int nq_reap(pid_t child, struct rusage *usage)
{
    int status = 0;
    while (wait4(child, &status, 0, usage) < 0 && errno == EINTR)
        continue;
    return status;
}
