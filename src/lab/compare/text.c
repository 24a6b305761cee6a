#include "lab/compare/text.h"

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
