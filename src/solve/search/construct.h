/* A solution in closed form: staircases of knight's moves.
 *
 * The flat board has one for every size but 2 and 3 (Pauls, 1874). The torus
 * has one exactly when the size is divisible by neither 2 nor 3 (Pólya, 1918). */
#pragma once

#include <stdbool.h>

static inline bool nq_torus_has_solution(int n)
{
    return n % 2 != 0 && n % 3 != 0;
}

/* Returns false, and writes nothing, where those theorems say that there is none. */
bool nq_construct(int n, bool toroidal, int *columns);
