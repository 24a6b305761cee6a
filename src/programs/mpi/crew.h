/* A rank's worker threads, and the post that its main thread carries for them. */
#pragma once

#include "programs/mpi/protocol.h"

typedef struct crew crew;

crew *crew_start(const assignment *a);

/* Sleeps until a worker has a report, or at most `seconds`. Then it sends reports and passes on
 * orders. Returns false once every worker has had its last order. */
bool crew_tend(crew *c, double seconds);

/* Makes the workers report at once. */
void crew_interrupt(crew *c);

/* After crew_tend has returned false. */
void crew_free(crew *c);
