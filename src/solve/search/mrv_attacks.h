/* Which squares of the real board attack each other. The mrv search checks SAT's answers, so it
 * reads the rules with code of its own. */
#pragma once

#include "board/instance.h"

enum {
    NQ_LEAP_DIRECTIONS = 8
};

/* These two take different squares. The first is about rows, columns and diagonals alone. */
bool nq_mrv_are_in_line(const nq_instance *instance, nq_square one, nq_square other);
bool nq_mrv_attacks(const nq_instance *instance, nq_square one, nq_square other);

/* Where a leap in one of its directions ends, if that is on the board. Two may end alike. */
bool nq_mrv_leap(const nq_instance *instance, nq_square from, nq_leap leap, int direction,
                 nq_square *to);
