#include "compare/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

void compare_put(compare_text *text, const char *format, ...)
{
    for (size_t room = 128; NQ_RESERVE(text, room, text->error);) {
        va_list arguments;
        va_start(arguments, format);
        int length = vsnprintf(text->items + text->count, room, format, arguments);
        va_end(arguments);
        if (length < 0 || (size_t)length < room) {
            text->count += (size_t)NQ_MAX(length, 0);
            break;
        }
        room = (size_t)length + 1;
    }
}

void compare_put_bytes(compare_text *text, const char *bytes, size_t size)
{
    if (!NQ_RESERVE(text, size + 1, text->error))
        return;
    memcpy(text->items + text->count, bytes, size);
    text->count += size;
    text->items[text->count] = '\0';
}

size_t compare_decode(const char *string, uint32_t *code)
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

bool compare_is_among(uint32_t code, const uint32_t ranges[][2], size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (code >= ranges[i][0] && code <= ranges[i][1])
            return true;
    return false;
}

void compare_clean(char *string)
{
    /* Controls, changes of writing direction, and what XML forbids. */
    static const uint32_t unprintable[][2] = {{0, 0x1f},        {0x7f, 0x9f},     {0x2028, 0x202e},
                                              {0x2066, 0x2069}, {0xd800, 0xdfff}, {0xfffe, 0xffff}};
    while (*string) {
        uint32_t code = 0;
        size_t length = compare_decode(string, &code);
        if (length == 0 || compare_is_among(code, unprintable, NQ_LENGTH(unprintable)))
            *string++ = '?';
        else
            string += length;
    }
}

compare_hash compare_hash_of(const char *text, const char *more) /* FNV-1a */
{
    const char *const parts[] = {text, more};
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < NQ_LENGTH(parts); i++)
        for (const char *byte = parts[i]; *byte; byte++)
            hash = (hash ^ (unsigned char)*byte) * UINT64_C(0x100000001b3);
    compare_hash result;
    snprintf(result.digits, sizeof result.digits, "%016" PRIx64, hash);
    return result;
}
