/* The limits that Linux control groups put on this process, as Docker and Slurm set them. */
#pragma once

#include <stdint.h>

/* `root` is where /proc and /sys are: "" but in tests. Each is UINT64_MAX if there is no limit. */
uint64_t nq_control_group_memory(const char *root);
uint64_t nq_control_group_cores(const char *root); /* a part of a core counts as one */
