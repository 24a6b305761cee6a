#include "base/system.h"

#include "base/alloc.h"
#include "base/number.h"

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

int nq_available_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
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

static uint64_t limit_in_file(const char *path)
{
    char line[32];
    uint64_t bytes = 0;
    const char *text = find_line(path, "", line, sizeof line);
    return text && nq_parse_unsigned(text, &bytes) ? bytes : UINT64_MAX;
}

/* A batch system limits a group above this process's own, so all the ancestors count. */
static uint64_t control_group_limit(void)
{
    uint64_t least = limit_in_file("/sys/fs/cgroup/memory/memory.limit_in_bytes");
    char line[512];
    char *group = find_line("/proc/self/cgroup", "0::", line, sizeof line);
    while (group) {
        char path[sizeof line + 32];
        snprintf(path, sizeof path, "/sys/fs/cgroup%s/memory.max", group);
        uint64_t limit = limit_in_file(path);
        least = NQ_MIN(least, limit);

        char *last_slash = strrchr(group, '/');
        if (!last_slash)
            break;
        *last_slash = '\0';
    }
    return least;
}

uint64_t nq_available_memory(void)
{
    const uint64_t limits[] = {
        (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE),
        resource_limit(),
        control_group_limit(),
    };
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < NQ_LENGTH(limits); i++)
        least = NQ_MIN(least, limits[i]);
    return least;
}
