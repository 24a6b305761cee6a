#include "solve/search/backtrack_rule.h"

static bool has_queen(const nq_backtracker *search, int row, int column)
{
    int n = search->instance->n;
    if (search->instance->rules.toroidal) {
        row = (row % n + n) % n;
        column = (column % n + n) % n;
    }
    return row >= 0 && row < n && column >= 0 && search->columns[row] == column;
}

static bool has_queen_at_a_corner(const nq_backtracker *search, int row, int column, int down,
                                  int across)
{
    return has_queen(search, row - down, column - across) ||
           has_queen(search, row - down, column + across) ||
           has_queen(search, row + down, column - across) ||
           has_queen(search, row + down, column + across);
}

static bool attacks(const nq_backtracker *search, int row, int column)
{
    const nq_rules *rules = &search->instance->rules;
    for (size_t i = 0; i < nq_leap_count(rules); i++) {
        nq_leap leap = nq_leap_at(rules, i);
        if (has_queen_at_a_corner(search, row, column, leap.shorter, leap.longer) ||
            has_queen_at_a_corner(search, row, column, leap.longer, leap.shorter))
            return true;
    }
    return false;
}

const nq_reference_rule nq_reference_leaps = {NQ_RULE_LEAPS | NQ_RULE_REGIONS, .attacks = attacks};
