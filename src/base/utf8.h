/* From UTF-16, as files and JSON's escapes have it, to UTF-8. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    NQ_LONGEST_UTF8 = 4
};

static inline bool nq_starts_surrogate_pair(uint32_t unit)
{
    return (unit & 0xfc00) == 0xd800;
}

static inline uint32_t nq_join_surrogates(uint32_t first, uint32_t second)
{
    return 0x10000 + ((first & 0x3ff) << 10 | (second & 0x3ff));
}

/* Returns how many bytes it stored. */
static inline size_t nq_store_utf8(unsigned char *out, uint32_t code)
{
    static const unsigned char first_bits[] = {0, 0x00, 0xc0, 0xe0, 0xf0};
    size_t length = 1 + (size_t)((code >= 0x80) + (code >= 0x800) + (code >= 0x10000));
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        out[i] = (unsigned char)(0x80 | (code & 0x3f));
    out[0] = (unsigned char)(first_bits[length] | code);
    return length;
}
