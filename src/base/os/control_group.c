/* The limits that Linux control groups put on this process, as Docker and Slurm set them. */
#include "base/alloc.h"
#include "base/names.h"
#include "base/number.h"
#include "base/os/system.h"
#include "base/text.h"

#include <limits.h>
#include <stdio.h>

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

static void heed_quota(nq_limits *limits, uint64_t quota, uint64_t period)
{
    if (quota != UINT64_MAX && period != UINT64_MAX)
        limits->cores = NQ_MIN(limits->cores, (quota - 1) / period + 1);
}

/* The folder has the files of version 1, or those of version 2. */
static void heed_group(nq_limits *limits, const char *folder)
{
    uint64_t version_1 = number_in(folder, "memory.limit_in_bytes", 0);
    uint64_t version_2 = number_in(folder, "memory.max", 0);
    limits->memory = NQ_MIN(limits->memory, NQ_MIN(version_1, version_2));
    heed_quota(limits, number_in(folder, "cpu.cfs_quota_us", 0),
               number_in(folder, "cpu.cfs_period_us", 0));
    heed_quota(limits, number_in(folder, "cpu.max", 0), number_in(folder, "cpu.max", 1));
}

/* Each line is NUMBER:CONTROLLERS:GROUP. Version 1 has a hierarchy of folders for each list of
 * controllers, under that name; version 2 has one hierarchy, and an empty list. */
nq_limits nq_control_group_limits(const char *root)
{
    nq_limits limits = {.cores = UINT64_MAX, .memory = UINT64_MAX};
    char line[PATH_MAX] = "";
    nq_append(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *file = fopen(line, "re");
    if (!file)
        return limits;
    while (fgets(line, sizeof line, file)) {
        char *rest = line;
        nq_next_field(&rest, ":");
        const char *hierarchy = nq_next_field(&rest, ":");
        if (!rest || (*hierarchy && !strstr(hierarchy, "memory") && !strstr(hierarchy, "cpu")))
            continue;
        /* A batch system limits a group above this process's own, so all the ancestors count. */
        for (char *end = rest + strcspn(rest, "\n"); end; end = strrchr(rest, '/')) {
            char folder[PATH_MAX] = "";
            *end = '\0';
            nq_append(folder, sizeof folder, "%s/sys/fs/cgroup/%s%s", root, hierarchy, rest);
            heed_group(&limits, folder);
        }
    }
    fclose(file);
    return limits;
}
