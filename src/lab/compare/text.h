/* Text that grows in memory. Like a writer, it remembers its first failure, so code that writes
 * checks once. */
#pragma once

#include "base/alloc.h"
#include "base/number.h"
#include "base/printable.h"

#include <string.h>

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

static inline bool compare_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

typedef struct compare_hash {
    char digits[17];
} compare_hash;

/* Of the two texts, end to end. Stored results depend on it. */
compare_hash compare_hash_of(const char *text, const char *more);
