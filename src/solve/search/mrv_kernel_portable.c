/* The search in lanes for any processor, on vectors of a size that nearly all have. */
#define VECTOR_BYTES 16
#include "solve/search/mrv_kernel.h"

/* Each lane that is 0 keeps a bit of its own, and the lanes are then folded onto one another. */
INLINE uint64_t zero_lanes(vector low, vector high, int lane_bytes)
{
    vector bits = {1, 2};
    if (lane_bytes == 4)
        bits = (vector)(vector32){1, 2, 4, 8};
    if (lane_bytes == 2)
        bits = (vector)(vector16){1, 2, 4, 8, 16, 32, 64, 128};
    vector kept = (where_zero(low, lane_bytes) & bits) |
                  (where_zero(high, lane_bytes) & bits << VECTOR_BYTES / lane_bytes);
    uint64_t folded = kept[0] | kept[1];
    if (lane_bytes == 2)
        return folded * UINT64_C(0x0001000100010001) >> 48;
    return (uint32_t)(folded | folded >> 32);
}

INLINE bool has_zero_lane(const vector *state, int vectors, int lane_bytes)
{
    vector any = where_any_zero(state, vectors, lane_bytes);
    return (any[0] | any[1]) != 0;
}

bool nq_lanes_portable(nq_lanes *lanes)
{
    return search(lanes);
}
