/* The step that the bitwise and bimander encodings share. */
#pragma once

#include "logic/cnf/sink.h"

/* Inputs are cut into `groups` runs of nearly equal length. This is where run `group` starts. */
static inline size_t nq_group_start(size_t count, size_t groups, size_t group)
{
    return groups == count ? group : (group * count + groups - 1) / groups;
}

/* Each input forces new variables to spell the number of its group in binary, so true inputs
 * cannot be in different groups. */
void nq_amo_spell_group(nq_sink *sink, const nq_lit *inputs, size_t count, size_t groups,
                        bool count_preserving);
