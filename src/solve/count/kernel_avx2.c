/* AVX2: eight boards at once. It has no instruction to pack lanes, so the permutation that does it
 * is looked up by the set of lanes to keep. */
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

enum {
    LANES = 8,
    BITSET_BYTES = 32,
    LOOK_AHEAD = 7
};

typedef uint32_t lanes __attribute__((vector_size(32)));
typedef lanes lane_set; /* all ones in each of its lanes */
typedef __m256i packing;

/* The compiler builds the table. Each macro decides on one more lane, from the last to the first,
 * and if it is kept puts its number before those of the others. */
#define FROM_0(...)                                                                                \
    {__VA_ARGS__},                                                                                 \
    {                                                                                              \
        0, __VA_ARGS__                                                                             \
    }
#define FROM_1(...) FROM_0(__VA_ARGS__), FROM_0(1, __VA_ARGS__)
#define FROM_2(...) FROM_1(__VA_ARGS__), FROM_1(2, __VA_ARGS__)
#define FROM_3(...) FROM_2(__VA_ARGS__), FROM_2(3, __VA_ARGS__)
#define FROM_4(...) FROM_3(__VA_ARGS__), FROM_3(4, __VA_ARGS__)
#define FROM_5(...) FROM_4(__VA_ARGS__), FROM_4(5, __VA_ARGS__)
#define FROM_6(...) FROM_5(__VA_ARGS__), FROM_5(6, __VA_ARGS__)

/* Lanes after the kept ones do not matter, so the last is listed whether it is kept or not. */
const lanes nq_packing_orders[1 << LANES] = {FROM_6(7), FROM_6(7)};

static inline lane_set all_lanes(void)
{
    return ~(lanes){0};
}

static inline lane_set nonzero_among(lane_set set, lanes value)
{
    return (lanes)_mm256_andnot_si256((__m256i)(value == 0), (__m256i)set);
}

static inline lane_set zero_among(lane_set set, lanes value)
{
    return set & (lanes)(value == 0);
}

static inline size_t bits_of(lane_set set)
{
    return (unsigned)_mm256_movemask_ps((__m256)set);
}

static inline size_t size_of(lane_set set)
{
    return (size_t)__builtin_popcountll(bits_of(set));
}

static inline packing packing_of(lane_set set)
{
    return (packing)nq_packing_orders[bits_of(set)];
}

static inline lanes pack(packing order, lanes value)
{
    return (lanes)_mm256_permutevar8x32_epi32((__m256i)value, order);
}

#include "solve/count/batch_extend.h"
#include "solve/count/batch_search.h"
#include "solve/count/batch_split.h"

const nq_join_kernel nq_join_kernel_avx2 = {LANES,  avoid,           extend,
                                            bundle, split_and_match, SPLITTER_SIZE};

extern const struct nq_colour_kernel nq_colour_kernel_avx2;

const nq_kernel nq_kernel_avx2 = {
    {"avx2", "256-bit vectors"}, count_rows, WORKSPACE_SIZE, &nq_join_kernel_avx2,
    &nq_colour_kernel_avx2,
};
