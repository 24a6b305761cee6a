#include "base/number.h"

#include "base/alloc.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char byte_units[] = "KMGTPE";

nq_number_text nq_format_count(nq_uint128 count)
{
    nq_number_text result = {{0}};
    size_t length = 1;
    for (nq_uint128 rest = count; rest >= 10; rest /= 10)
        length++;
    for (; length > 0; count /= 10)
        result.text[--length] = (char)('0' + count % 10);
    return result;
}

nq_number_text nq_format_bytes(uint64_t bytes)
{
    nq_number_text result;
    if (bytes < 1024) {
        snprintf(result.text, sizeof result.text, "%" PRIu64 " B", bytes);
        return result;
    }
    int power = (63 - __builtin_clzll(bytes)) / 10;
    unsigned tenths = (unsigned)(((nq_uint128)bytes * 10) >> (10 * power));
    snprintf(result.text, sizeof result.text, "%u.%u %cB", tenths / 10, tenths % 10,
             byte_units[power - 1]);
    return result;
}

bool nq_is_all_digits(const char *text)
{
    return *text && text[strspn(text, "0123456789")] == '\0';
}

bool nq_scan_unsigned(const char **text, uint64_t *value)
{
    const char *start = *text;
    for (*value = 0; nq_is_digit(**text); ++*text)
        if (__builtin_mul_overflow(*value, 10U, value) ||
            __builtin_add_overflow(*value, (unsigned)(**text - '0'), value))
            return false;
    return *text != start;
}

bool nq_parse_count(const char *text, nq_uint128 *count)
{
    *count = 0;
    for (const char *digit = text; nq_is_digit(*digit); digit++) {
        unsigned value = (unsigned)(*digit - '0');
        if (*count > (~(nq_uint128)0 - value) / 10)
            return false;
        *count = *count * 10 + value;
    }
    return nq_is_all_digits(text);
}

bool nq_parse_unsigned(const char *text, uint64_t *value)
{
    return nq_scan_unsigned(&text, value) && *text == '\0';
}

static bool scan_decimal(const char **text, double *value)
{
    const char *start = *text;
    for (*value = 0; nq_is_digit(**text); ++*text)
        *value = *value * 10 + (**text - '0');
    if (**text != '.')
        return *text != start;
    double scale = 1;
    for (++*text; nq_is_digit(**text); ++*text) {
        scale /= 10;
        *value += scale * (**text - '0');
    }
    return *text != start + 1; /* A point alone is no number. */
}

bool nq_parse_seconds(const char *text, double *seconds)
{
    static const struct {
        const char *suffix;
        double seconds;
    } units[] = {{"", 1}, {"s", 1}, {"ms", 0.001}, {"m", 60}, {"h", 3600}};

    if (!scan_decimal(&text, seconds))
        return false;
    for (size_t i = 0; i < NQ_LENGTH(units); i++) {
        if (strcmp(text, units[i].suffix) == 0) {
            *seconds *= units[i].seconds;
            return *seconds < 1e12;
        }
    }
    return false;
}

bool nq_parse_bytes(const char *text, uint64_t *bytes)
{
    double value = 0;
    if (!scan_decimal(&text, &value))
        return false;

    const char *unit = *text ? strchr(byte_units, toupper((unsigned char)*text)) : NULL;
    if (unit) {
        value *= (double)(UINT64_C(1) << (10 * (unit - byte_units + 1)));
        text += strcasecmp(text + 1, "iB") == 0 ? 2 : 1;
    }
    if ((*text && strcasecmp(text, "B") != 0) || value >= 0x1p63)
        return false;
    *bytes = (uint64_t)value;
    return true;
}
