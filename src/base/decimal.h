/* Integers to decimal digits without a loop, which is most of the work of exporting a formula.
 *
 * A number below 10^8 is split into two halves of four digits, those into pairs, and the pairs
 * into digits, each step for all parts at once in the lanes of one 64-bit word. */
#pragma once

#include <stdint.h>
#include <string.h>

/* Eight digits as the values 0 to 9, the first in the lowest byte. */
static inline uint64_t nq_eight_digits(uint32_t number)
{
    uint64_t halves = number / 10000 | (uint64_t)(number % 10000) << 32;
    uint64_t hundreds = (halves * 10486 >> 20) & UINT64_C(0x0000007f0000007f);
    uint64_t pairs = hundreds | (halves - 100 * hundreds) << 16;
    uint64_t tens = (pairs * 103 >> 10) & UINT64_C(0x000f000f000f000f);
    return tens | (pairs - 10 * tens) << 8;
}

static inline void nq_store_digits(char *out, uint64_t digits)
{
    digits |= UINT64_C(0x3030303030303030);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    digits = __builtin_bswap64(digits);
#endif
    memcpy(out, &digits, sizeof digits);
}

static inline char *nq_store_short_decimal(char *out, uint32_t number)
{
    uint64_t digits = nq_eight_digits(number);
    int leading_zeros = __builtin_ctzll(digits | UINT64_C(1) << 56) / 8;
    nq_store_digits(out, digits >> (8 * leading_zeros));
    return out + 8 - leading_zeros;
}

/* Writes `number` and returns its end. It may touch 12 bytes, however short the number. */
static inline char *nq_store_decimal(char *out, int32_t number)
{
    const uint32_t eight_digits = 100000000;
    uint32_t magnitude = number < 0 ? 0 - (uint32_t)number : (uint32_t)number;
    *out = '-';
    out += number < 0;
    if (magnitude < eight_digits)
        return nq_store_short_decimal(out, magnitude);

    out = nq_store_short_decimal(out, magnitude / eight_digits);
    nq_store_digits(out, nq_eight_digits(magnitude % eight_digits));
    return out + 8;
}
