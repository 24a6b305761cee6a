#include "solve/count/packing_avx2.h"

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
const nq_packing_order nq_packing_orders[] = {FROM_6(7), FROM_6(7)};
