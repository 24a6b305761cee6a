/* Numbers to and from text, whatever the locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

__extension__ typedef unsigned __int128 nq_uint128;

typedef struct nq_number_text {
    char text[48];
} nq_number_text;

nq_number_text nq_format_count(nq_uint128 count);

/* "512 B", "1.5 GB". The units are powers of 1024, here and in nq_parse_bytes. */
nq_number_text nq_format_bytes(uint64_t bytes);

static inline bool nq_is_digit(int character)
{
    return character >= '0' && character <= '9';
}

bool nq_is_all_digits(const char *text);

/* Reads digits and moves past them. Fails on none, and on overflow. */
bool nq_scan_unsigned(const char **text, uint64_t *value);

/* Each of these takes the whole text or fails. */
bool nq_parse_unsigned(const char *text, uint64_t *value); /* 42 */
bool nq_parse_count(const char *text, nq_uint128 *count);  /* 234907967154122528 */
bool nq_parse_seconds(const char *text, double *seconds);  /* 0.5, 90s, 10m, 2h */
bool nq_parse_bytes(const char *text, uint64_t *bytes);    /* 4096, 512M, 1.5GB, 2GiB */

static inline uint64_t nq_gcd(uint64_t a, uint64_t b)
{
    return b == 0 ? a : nq_gcd(b, a % b);
}

/* The bits needed to tell `count` things apart. */
static inline int nq_ceil_log2(size_t count)
{
    return count < 2 ? 0 : 64 - __builtin_clzll(count - 1);
}
