#include "base/printable.h"

#include "base/alloc.h"

size_t nq_decode_utf8(const char *string, uint32_t *code)
{
    const unsigned char *bytes = (const unsigned char *)string;
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    size_t length = (size_t)__builtin_clz(~((uint32_t)bytes[0] << 24));
    *code = bytes[0] & (0x7fU >> length);
    if (length == 0)
        return 1;
    if (length == 1 || length > 4)
        return 0;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        *code = *code << 6 | (bytes[i] & 0x3fU);
    }
    return *code >= least[length] && *code <= 0x10ffff ? length : 0;
}

bool nq_is_among(uint32_t code, const uint32_t ranges[][2], size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (code >= ranges[i][0] && code <= ranges[i][1])
            return true;
    return false;
}

void nq_make_printable(char *string)
{
    /* Controls, changes of writing direction, and what XML forbids. */
    static const uint32_t unprintable[][2] = {{0, 0x1f},        {0x7f, 0x9f},     {0x2028, 0x202e},
                                              {0x2066, 0x2069}, {0xd800, 0xdfff}, {0xfffe, 0xffff}};
    while (*string) {
        uint32_t code = 0;
        size_t length = nq_decode_utf8(string, &code);
        if (length == 0 || nq_is_among(code, unprintable, NQ_LENGTH(unprintable)))
            *string++ = '?';
        else
            string += length;
    }
}
