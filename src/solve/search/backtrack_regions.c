#include "solve/search/backtrack_rule.h"

static bool attacks(const nq_backtracker *search, int row, int column)
{
    const nq_instance *instance = search->instance;
    int region = nq_region_of(instance, (nq_square){row, column});
    for (int other = 0; other < instance->n; other++)
        if (search->columns[other] >= 0 &&
            nq_region_of(instance, (nq_square){other, search->columns[other]}) == region)
            return true;
    return false;
}

const nq_reference_rule nq_reference_regions = {NQ_RULE_REGIONS, .attacks = attacks};
