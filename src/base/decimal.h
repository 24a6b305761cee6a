/* Integers to decimal digits without a loop, which is most of the work of exporting a formula.
 * Eight digits are two look-ups, and leading zeros are shifted out of the word that holds them. */
#pragma once

#include <stdint.h>
#include <string.h>

/* Digits as the values 0 to 9, a byte each, the first in the lowest. */
extern const uint32_t nq_four_digits[10000];

static inline uint64_t nq_eight_digits(uint32_t number)
{
    return nq_four_digits[number / 10000] | (uint64_t)nq_four_digits[number % 10000] << 32;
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
