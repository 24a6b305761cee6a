/* The limits and defaults of a comparison. */
#pragma once

#include "base/ranges.h"

enum {
    /* A comparison is held in memory, and a larger one is likelier a slip than meant. */
    COMPARE_MOST_INSTANCES = NQ_LONGEST_LIST,
    COMPARE_MOST_CONFIGURATIONS = 10000,
    COMPARE_MOST_RUNS = 2000000,

    /* The kernel limits what is reserved, which is more than what is used. */
    COMPARE_SPARE_BYTES = 64 << 20,
    COMPARE_SPARE_BYTES_PER_THREAD = 16 << 20
};

#define COMPARE_USUAL_TIMEOUT 10
#define COMPARE_USUAL_MEMORY (UINT64_C(4) << 30)
#define COMPARE_SHORTEST_TIMEOUT 1e-6
#define COMPARE_LARGEST_SEED (UINT64_C(1) << 52) /* every reader of JSON keeps it exact */

/* After its time-out, a run has this long to stop by itself, and a part of that for each measure
 * that it takes afterwards. */
#define COMPARE_GRACE_SECONDS 0.4
#define COMPARE_MEASURING_SECONDS 0.1

/* The kernel enforces a limit on processor time by sampling, but reports the exact time. On a busy
 * machine, a run that it ends may show only this share of the limit. */
#define COMPARE_SHARE_OF_CPU_LIMIT 0.6
