/* Rank 0: the `count` command, with its jobs handed out on demand. It has a crew like any rank. */
#pragma once

#include "programs/mpi/protocol.h"

/* `memory` is the default for each rank. Returns the exit status. */
int run_hub(assignment *a, uint64_t memory);
