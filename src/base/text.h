/* Searching, splitting and ordering text, where POSIX has no function for it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

static inline bool nq_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Each returns the place, or NULL. */
const void *nq_find_bytes(const void *bytes, size_t size, const void *part, size_t part_size);
const char *nq_find_ignoring_case(const char *text, const char *part);

/* Cuts off and returns what precedes the first of the `separators`, which may be empty. After the
 * last field *rest is NULL, and so is the next result. */
char *nq_next_field(char **rest, const char *separators);

/* As strcmp, but a run of digits counts as a number: "a9" comes before "a10". */
int nq_compare_naturally(const char *left, const char *right);
