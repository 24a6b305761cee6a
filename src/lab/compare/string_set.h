/* A set of strings, each kept once, so that equal ones have the same address. */
#pragma once

#include "base/alloc.h"

/* All zero is empty. */
typedef struct compare_strings {
    void *tree;
} compare_strings;

/* The set's own copy of the string; "" if memory ran out. */
const char *compare_keep(compare_strings *strings, const char *string, nq_error *error);

/* A number that the set holds with the string, and that starts as 0; NULL if memory ran out. */
size_t *compare_number_of(compare_strings *strings, const char *string, nq_error *error);

void compare_strings_release(compare_strings *strings);
