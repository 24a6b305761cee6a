/* Lists of whole numbers as users type them: "8", "4..12", "100..1000:100", "1,5..7". */
#pragma once

#include "base/alloc.h"

enum {
    COMPARE_MOST_INSTANCES = 100000
};

typedef NQ_VECTOR(uint64_t) compare_numbers;

/* Appends them. No list is longer than a comparison has instances. */
bool compare_add_numbers(compare_numbers *numbers, const char *list, nq_error *error);

uint64_t compare_largest(const compare_numbers *numbers);
