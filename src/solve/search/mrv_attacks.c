#include "solve/search/mrv_attacks.h"

bool nq_mrv_are_in_line(const nq_instance *instance, nq_square one, nq_square other)
{
    int rows = abs(one.row - other.row);
    int columns = abs(one.column - other.column);
    bool is_diagonal =
        rows == columns || (instance->rules.toroidal && rows + columns == instance->n);
    return rows == 0 || columns == 0 || (is_diagonal && nq_has_diagonals(&instance->rules));
}

static bool spans(const nq_instance *instance, int distance, int gap)
{
    if (!instance->rules.toroidal)
        return gap == distance;
    return gap == distance % instance->n || gap == instance->n - distance % instance->n;
}

bool nq_mrv_attacks(const nq_instance *instance, nq_square one, nq_square other)
{
    const nq_rules *rules = &instance->rules;
    int rows = abs(one.row - other.row);
    int columns = abs(one.column - other.column);
    for (size_t i = 0; i < nq_leap_count(rules); i++) {
        nq_leap leap = nq_leap_at(rules, i);
        if ((spans(instance, leap.shorter, rows) && spans(instance, leap.longer, columns)) ||
            (spans(instance, leap.longer, rows) && spans(instance, leap.shorter, columns)))
            return true;
    }
    return nq_mrv_are_in_line(instance, one, other) ||
           (rules->regions && nq_region_of(instance, one) == nq_region_of(instance, other));
}

static bool move(const nq_instance *instance, int from, int64_t distance, int *to)
{
    int64_t n = instance->n;
    int64_t end = instance->rules.toroidal ? ((from + distance) % n + n) % n : from + distance;
    *to = (int)end;
    return end >= 0 && end < n;
}

bool nq_mrv_leap(const nq_instance *instance, nq_square from, nq_leap leap, int direction,
                 nq_square *to)
{
    int rows = direction & 4 ? leap.shorter : leap.longer;
    int columns = direction & 4 ? leap.longer : leap.shorter;
    return move(instance, from.row, direction & 2 ? -rows : rows, &to->row) &&
           move(instance, from.column, direction & 1 ? -columns : columns, &to->column);
}
