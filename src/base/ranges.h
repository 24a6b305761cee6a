/* Whole numbers as users list them: "8", "4..12", "100..1000:100", "1,5..7". */
#pragma once

#include "base/alloc.h"

enum {
    NQ_LONGEST_LIST = 100000
};

typedef struct nq_range {
    uint64_t first, last, step;
} nq_range;

/* Reads a number or a range, and moves past it. */
bool nq_scan_range(const char **text, nq_range *range);

typedef NQ_VECTOR(uint64_t) nq_numbers;

/* Appends those of a list. */
bool nq_parse_numbers(nq_numbers *numbers, const char *list, nq_error *error);

uint64_t nq_largest_number(const nq_numbers *numbers);
