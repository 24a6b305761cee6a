/* What the regions of a puzzle are called when it is written or drawn: what the user called them,
 * where that can be shown, and else their numbers from 1. */
#pragma once

#include "base/number.h"
#include "board/rules.h"

typedef enum nq_region_names {
    NQ_NAMED_BY_CHARACTERS, /* each mark is a letter's code, or a number below 10 */
    NQ_NAMED_BY_NUMBERS,    /* each is a number from 0 to n */
    NQ_NAMED_IN_ORDER
} nq_region_names;

nq_region_names nq_name_regions(const nq_rules *rules, int n);
nq_number_text nq_region_name(const nq_rules *rules, nq_region_names names, int region);
