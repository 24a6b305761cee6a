/* Text that grows in memory. Like a writer, it remembers its first failure, so code that writes
 * checks once. */
#pragma once

#include "base/alloc.h"
#include "base/number.h"

/* Start with only the error set; free(text.items) releases it. */
typedef struct compare_text {
    char *items;
    size_t count, capacity;
    nq_error *error;
} compare_text;

void compare_put(compare_text *text, const char *format, ...) NQ_PRINTF(2, 3);
void compare_put_bytes(compare_text *text, const char *bytes, size_t size);

static inline const char *compare_string(const compare_text *text)
{
    return text->count > 0 ? text->items : "";
}

/* The length of the first character, or 0 if it is not well-formed UTF-8. */
size_t compare_decode(const char *string, uint32_t *code);

bool compare_is_among(uint32_t code, const uint32_t ranges[][2], size_t count);

/* Replaces by '?' each byte that is not part of printable UTF-8. All names pass through here. */
void compare_clean(char *string);

typedef struct compare_hash {
    char digits[17];
} compare_hash;

/* Of the two texts, end to end. Stored results depend on it. */
compare_hash compare_hash_of(const char *text, const char *more);
