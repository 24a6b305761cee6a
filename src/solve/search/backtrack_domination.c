#include "solve/search/backtrack_rule.h"

static bool accepts(const nq_backtracker *search)
{
    int n = search->instance->n;
    for (int row = 0; row < n; row++)
        for (int column = 0; search->columns[row] < 0 && column < n; column++)
            if (!nq_is_attacked(search, row, column))
                return false;
    return true;
}

const nq_reference_rule nq_reference_domination = {NQ_RULE_DOMINATION, .accepts = accepts};
