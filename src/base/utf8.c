#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

/* Takes at most four bytes, and returns their end. */
static char *store_utf8(char *out, uint32_t code)
{
    static const unsigned char first_bits[] = {0, 0x00, 0xc0, 0xe0, 0xf0};
    size_t length = 1 + (size_t)((code >= 0x80) + (code >= 0x800) + (code >= 0x10000));
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        out[i] = (char)(0x80 | (code & 0x3f));
    out[0] = (char)(first_bits[length] | code);
    return out + length;
}

/* Takes \uXXXX; 0 if that is not there. */
static uint32_t take_unit(const char **at, const char *end)
{
    char digits[5] = "";
    if (end - *at < 6 || strncmp(*at, "\\u", 2) != 0)
        return 0;
    memcpy(digits, *at + 2, 4);
    if (strspn(digits, "0123456789abcdefABCDEF") < 4)
        return 0;
    uint32_t unit = (uint32_t)strtoul(digits, NULL, 16);
    *at += unit ? 6 : 0;
    return unit;
}

char *nq_unescape(char *out, const char *start, const char *end)
{
    for (const char *at = start; at < end;) {
        uint32_t code = *at == '\\' ? take_unit(&at, end) : 0;
        if ((code & 0xfc00) == 0xd800) /* the first of a surrogate pair */
            code = 0x10000 + ((code & 0x3ff) << 10 | (take_unit(&at, end) & 0x3ff));
        if (code != 0) {
            out = store_utf8(out, code);
            continue;
        }
        if (*at == '\\' && at + 1 < end && strchr("\"'\\/", at[1]))
            at++;
        *out++ = *at++;
    }
    *out = '\0';
    return out;
}
