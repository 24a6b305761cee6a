/* Helpers for strings. */
#pragma once

#include "base/alloc.h"
#include "base/io/writer.h"
#include "base/number.h"
#include "base/printable.h"

#include <string.h>

static inline bool compare_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

typedef struct compare_hash {
    char digits[17];
} compare_hash;

/* Of the two texts, end to end. Stored results depend on it. */
compare_hash compare_hash_of(const char *text, const char *more);
