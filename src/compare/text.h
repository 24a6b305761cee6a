/* Text that grows in memory, and the ways in which names and numbers go into it. Like a writer,
 * it remembers its first failure, so code that writes checks once. */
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

/* Each puts a string so that its language shows it as it is. */
typedef void (*compare_escape_fn)(compare_text *text, const char *string);
void compare_put_xml(compare_text *text, const char *string);
void compare_put_csv(compare_text *text, const char *string);
void compare_put_markdown(compare_text *text, const char *string);
void compare_put_latex(compare_text *text, const char *string);

/* Replaces by '?' each byte that is not part of printable UTF-8. All names pass through here. */
void compare_clean(char *string);

/* In columns of a terminal. */
size_t compare_width(const char *string);

/* Three digits and a unit: "45.6 µs", "1.20 s". */
nq_number_text compare_format_seconds(double seconds);

/* "1,234,567" */
nq_number_text compare_format_whole(double number);

/* "1.05", "12.3", "4,500" */
nq_number_text compare_format_ratio(double ratio);

static inline const char *compare_plural(size_t count)
{
    return count == 1 ? "" : "s";
}

/* What goes before item `index` of `count` in "a, b and c". */
static inline const char *compare_separator(size_t index, size_t count)
{
    if (index == 0)
        return "";
    return index + 1 == count ? " and " : ", ";
}

typedef struct compare_hash {
    char digits[17];
} compare_hash;

/* Of the two texts, end to end. Stored results depend on it. */
compare_hash compare_hash_of(const char *text, const char *more);
