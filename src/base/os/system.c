#include "base/os/system.h"

#include "base/alloc.h"
#include "base/os/control_group.h"

#include <sched.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/utsname.h>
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
    until = (struct timespec){until.tv_sec + nanoseconds / billion, nanoseconds % billion};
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

static int allowed_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}

int nq_available_cores(void)
{
    /* Every run asks, and reading the quota takes longer than a small one. */
    static _Atomic uint64_t known_quota;
    uint64_t quota = known_quota;
    if (quota == 0)
        known_quota = quota = nq_control_group_cores("");
    uint64_t allowed = (uint64_t)allowed_cores();
    return (int)NQ_MIN(allowed, quota);
}

static uint64_t resource_limit(void)
{
    struct rlimit address_space = {RLIM_INFINITY, RLIM_INFINITY};
    struct rlimit data = address_space;
    getrlimit(RLIMIT_AS, &address_space);
    getrlimit(RLIMIT_DATA, &data);
    return NQ_MIN(address_space.rlim_cur, data.rlim_cur);
}

/* The rest of the first line that starts with `prefix`, or NULL. */
static char *find_line(const char *path, const char *prefix, char *line, int size)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return NULL;
    char *rest = NULL;
    while (!rest && fgets(line, size, file))
        if (strncmp(line, prefix, strlen(prefix)) == 0)
            rest = line + strlen(prefix);
    fclose(file);
    if (rest)
        rest[strcspn(rest, "\n")] = '\0';
    return rest;
}

void nq_processor_name(char *name, size_t size)
{
    char line[256];
    const char *model = find_line("/proc/cpuinfo", "model name", line, sizeof line);
    struct utsname system;
    if (model)
        model += strspn(model, " \t:");
    else
        model = uname(&system) == 0 ? system.machine : "unknown";
    snprintf(name, size, "%s", model);
}

uint64_t nq_data_bytes(void)
{
    char line[128];
    const char *text = find_line("/proc/self/status", "VmData:", line, sizeof line);
    return text ? 1024 * (uint64_t)strtoull(text, NULL, 10) : 0;
}

uint64_t nq_available_memory(void)
{
    const uint64_t limits[] = {
        (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE),
        resource_limit(),
        nq_control_group_memory(""),
    };
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < NQ_LENGTH(limits); i++)
        least = NQ_MIN(least, limits[i]);
    return least;
}
