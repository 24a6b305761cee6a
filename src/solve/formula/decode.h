/* A solver's output, back to checked boards. */
#pragma once

#include "solve/formula/header.h"
#include "solve/run/run.h"

/* Shows `request.on_board` the distinct boards, in the order of the output, once all of it has
 * been read and checked. Returns NULL on an error. */
nq_result *nq_decode_answer(const nq_formula *formula, nq_reader *answer,
                            const nq_run_options *options, nq_request request);
