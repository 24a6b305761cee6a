#include "base/os/system.h"

#include "base/alloc.h"

#include <errno.h>
#include <signal.h>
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

int nq_available_cores(void)
{
    static _Atomic long online; /* Every run asks, and this may read a file. */
    if (online == 0)
        online = sysconf(_SC_NPROCESSORS_ONLN);
    uint64_t limit = nq_further_limits().cores;
    return online > 0 ? (int)NQ_MIN((uint64_t)online, limit) : 1;
}

uint64_t nq_available_memory(void)
{
    struct rlimit address_space = {.rlim_cur = RLIM_INFINITY};
    struct rlimit data = address_space;
    getrlimit(RLIMIT_AS, &address_space);
    getrlimit(RLIMIT_DATA, &data);
    uint64_t allowed = (uint64_t)NQ_MIN(address_space.rlim_cur, data.rlim_cur);
    uint64_t physical = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    uint64_t limit = nq_further_limits().memory;
    return NQ_MIN(NQ_MIN(physical, allowed), limit);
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

int nq_reap(pid_t child, struct rusage *usage)
{
    int status = 0;
    while (wait4(child, &status, 0, usage) < 0 && errno == EINTR)
        continue;
    return status;
}
