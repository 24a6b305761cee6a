/* What a callback tells the work that calls it. */
#pragma once

#include <stdbool.h>

typedef enum nq_flow {
    NQ_GO_ON,
    NQ_STOP,  /* there is enough, and nothing is wrong */
    NQ_FAILED /* with the cause in an nq_error */
} nq_flow;

static inline nq_flow nq_go_on_if(bool ok)
{
    return ok ? NQ_GO_ON : NQ_FAILED;
}
