/* One thread's share of the count. It makes no call to MPI. */
#pragma once

#include "programs/mpi/protocol.h"

/* Hands in a report, and waits for the next order. */
typedef order (*exchange_fn)(void *user, const report *done);

/* Returns after an empty order. Whatever goes wrong is in a report. */
void work(nq_context *context, const assignment *a, exchange_fn exchange, void *user);
