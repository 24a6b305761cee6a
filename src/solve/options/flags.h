/* Options as they are typed on a command line. */
#pragma once

#include "base/io/writer.h"
#include "solve/run/result.h"
#include "solve/run/settings.h"

typedef struct nq_flag {
    nq_option_id option;
    const char *value; /* "on" for a switch */
} nq_flag;

typedef NQ_VECTOR(nq_flag) nq_flags;

/* The value that the option was last given, or NULL. */
const char *nq_flag_value(const nq_flags *flags, nq_option_id option);

/* Adds the flags with which `encode` writes the formula of a run that was given these, as words for
 * a shell. The run must have had one formula. */
void nq_put_replay(nq_writer *text, const nq_flags *flags, nq_replay replay);
