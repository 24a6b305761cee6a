#include "base/os/control_group.h"

#include "base/alloc.h"
#include "base/names.h"
#include "base/number.h"
#include "base/text.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

/* The limit that is set in one group's folder. */
typedef uint64_t (*limit_fn)(const char *folder);

/* A word of a file, counting from 0. No limit is "max", "-1", or no file. */
static uint64_t number_in(const char *folder, const char *name, int word)
{
    char path[PATH_MAX] = "";
    nq_append(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    if (!file)
        return UINT64_MAX;
    char words[2][32] = {"", ""};
    uint64_t number = 0;
    bool is_limit = fscanf(file, "%31s %31s", words[0], words[1]) > word &&
                    nq_parse_unsigned(words[word], &number);
    fclose(file);
    return is_limit && number > 0 ? number : UINT64_MAX;
}

static uint64_t memory_in(const char *folder)
{
    uint64_t version_1 = number_in(folder, "memory.limit_in_bytes", 0);
    uint64_t version_2 = number_in(folder, "memory.max", 0);
    return NQ_MIN(version_1, version_2);
}

static uint64_t cores_of(uint64_t quota, uint64_t period)
{
    return quota == UINT64_MAX || period == UINT64_MAX ? UINT64_MAX : (quota - 1) / period + 1;
}

static uint64_t cores_in(const char *folder)
{
    uint64_t version_1 = cores_of(number_in(folder, "cpu.cfs_quota_us", 0),
                                  number_in(folder, "cpu.cfs_period_us", 0));
    uint64_t version_2 = cores_of(number_in(folder, "cpu.max", 0), number_in(folder, "cpu.max", 1));
    return NQ_MIN(version_1, version_2);
}

/* A batch system limits a group above this process's own, so all the ancestors count. */
static uint64_t least_upwards(const char *root, const char *hierarchy, char *group,
                              limit_fn limit_in)
{
    uint64_t least = UINT64_MAX;
    for (;;) {
        char folder[PATH_MAX] = "";
        nq_append(folder, sizeof folder, "%s/sys/fs/cgroup/%s%s", root, hierarchy, group);
        uint64_t limit = limit_in(folder);
        least = NQ_MIN(least, limit);
        char *last_slash = strrchr(group, '/');
        if (!last_slash)
            return least;
        *last_slash = '\0';
    }
}

/* Each line is NUMBER:CONTROLLERS:GROUP. Version 1 has a hierarchy of folders for each list of
 * controllers, under that name; version 2 has one hierarchy, and an empty list. */
static uint64_t least_limit(const char *root, const char *controller, limit_fn limit_in)
{
    char line[PATH_MAX] = "";
    nq_append(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *file = fopen(line, "re");
    uint64_t least = UINT64_MAX;
    while (file && fgets(line, sizeof line, file)) {
        char *rest = line;
        nq_next_field(&rest, ":");
        const char *hierarchy = nq_next_field(&rest, ":");
        if (!rest || (*hierarchy && !strstr(hierarchy, controller)))
            continue;
        uint64_t limit = least_upwards(root, hierarchy, nq_next_field(&rest, "\n"), limit_in);
        least = NQ_MIN(least, limit);
    }
    if (file)
        fclose(file);
    return least;
}

uint64_t nq_control_group_memory(const char *root)
{
    return least_limit(root, "memory", memory_in);
}

uint64_t nq_control_group_cores(const char *root)
{
    return least_limit(root, "cpu", cores_in);
}
