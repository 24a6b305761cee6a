#include "base/os/system.h"
#include "support/shell.h"

#include <unistd.h>

/* `files` sets limits with `put PATH TEXT`, below /sys/fs/cgroup. */
static void expect_limits(const char *membership, const char *files, uint64_t memory,
                          uint64_t cores)
{
    char root[] = "/tmp/nqueens-groups-XXXXXX";
    assert_non_null(mkdtemp(root));
    expect(text_of("cd %s; put() { mkdir -p \"$(dirname sys/fs/cgroup/$1)\"; echo \"$2\" > "
                   "sys/fs/cgroup/$1; }; "
                   "mkdir -p proc/self; printf '%s' > proc/self/cgroup; %s",
                   root, membership, files),
           0, "", NULL);
    nq_limits found = nq_control_group_limits(root);
    shell(text_of("rm -r %s", root));
    assert_int_equal(found.memory, memory);
    assert_int_equal(found.cores, cores);
}

TEST(slurm_limits_a_version_1_group_above_the_task)
{
    expect_limits("7:cpuset:/\n6:memory:/slurm/job_7/step_0\n3:cpu,cpuacct:/slurm/job_7\n0::/\n",
                  "put memory/memory.limit_in_bytes 9223372036854771712; "
                  "put memory/slurm/job_7/memory.limit_in_bytes 4096000; "
                  "put memory/slurm/job_7/step_0/memory.limit_in_bytes 8192000; "
                  "put cpu,cpuacct/slurm/job_7/cpu.cfs_quota_us -1; "
                  "put cpu,cpuacct/slurm/job_7/cpu.cfs_period_us 100000; "
                  "put cpu,cpuacct/slurm/cpu.cfs_quota_us 300000; "
                  "put cpu,cpuacct/slurm/cpu.cfs_period_us 100000",
                  4096000, 3);
}

TEST(docker_limits_the_root_of_version_2)
{
    expect_limits("0::/\n", "put memory.max 1000000; put cpu.max '150000 100000'", 1000000, 2);
    expect_limits("0::/\n", "put cpu.max '10000 100000'", UINT64_MAX, 1);
}

/* The container sees the host's name for its group, but has that group mounted as the root. */
TEST(docker_limits_the_root_of_version_1)
{
    expect_limits("4:memory:/docker/abc\n", "put memory/memory.limit_in_bytes 5000", 5000,
                  UINT64_MAX);
}

TEST(max_is_no_limit)
{
    expect_limits("0::/a/b\n", "put a/b/memory.max max; put a/cpu.max 'max 100000'", UINT64_MAX,
                  UINT64_MAX);
}

RUN_TESTS(T(slurm_limits_a_version_1_group_above_the_task), T(docker_limits_the_root_of_version_2),
          T(docker_limits_the_root_of_version_1), T(max_is_no_limit))
