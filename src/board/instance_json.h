/* What the reader and the writer of our JSON agree on. docs/formats.md has the format. */
#pragma once

#include <nqueens/types.h>

enum {
    NQ_INSTANCE_SCHEMA = 1,
    NQ_RULES_SCHEMA = 2 /* of instances with other rules than the torus */
};

static inline const char *nq_slope_name(nq_slope slope)
{
    return slope == NQ_RISING ? "rising" : "falling";
}
