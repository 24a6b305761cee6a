/* AVX2 has no instruction to pack lanes, so the permutation that does it is looked up by the set of
 * lanes to keep. */
#pragma once

#include <stdint.h>

typedef uint32_t nq_packing_order __attribute__((vector_size(32)));

extern const nq_packing_order nq_packing_orders[1 << 8];
