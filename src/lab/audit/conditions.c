#include "lab/audit/conditions.h"

static bool is_attacked_by_given(const nq_conditions *conditions, int square)
{
    const nq_squares *queens = &conditions->instance->queens;
    for (size_t i = 0; i < queens->count; i++)
        if (nq_attack_each_other(conditions, nq_number_of(conditions, queens->items[i]), square))
            return true;
    return false;
}

bool nq_conditions_init(nq_conditions *conditions, const nq_instance *instance, nq_error *error)
{
    nq_conditions *c = conditions;
    *c = (nq_conditions){instance, .n = instance->n, .squares = instance->n * instance->n};
    size_t landings = NQ_MOST_LANDINGS * nq_leap_count(&instance->rules);
    c->is_forbidden = NQ_NEW(bool, c->squares, error);
    c->is_open = NQ_NEW(bool, c->squares, error);
    c->list = NQ_NEW(int, (size_t)c->squares + landings, error);
    c->landings = NQ_NEW(int, landings, error);
    unsigned char *excluded = nq_ok(error) ? nq_excluded_slopes(instance, error) : NULL;
    for (size_t i = 0; excluded && i < instance->blocked.count; i++)
        c->is_forbidden[nq_number_of(c, instance->blocked.items[i])] = true;
    for (int square = 0; excluded && square < c->squares; square++) {
        for (nq_slope slope = NQ_FALLING; slope <= NQ_RISING; slope++)
            if (excluded[nq_diagonal_index(c->n, slope, nq_square_of(c, square))] & 1U << slope)
                c->is_forbidden[square] = true;
        c->is_open[square] = !c->is_forbidden[square] && !is_attacked_by_given(c, square);
    }
    free(excluded);
    return nq_ok(error);
}

void nq_conditions_release(nq_conditions *conditions)
{
    free(conditions->is_forbidden);
    free(conditions->is_open);
    free(conditions->list);
    free(conditions->landings);
}

int nq_count_anchors(const nq_conditions *conditions, nq_condition_kind kind)
{
    const nq_rules *rules = &conditions->instance->rules;
    switch (kind) {
    case NQ_PAIR_ON_FALLING:
    case NQ_PAIR_ON_RISING:
        return nq_has_diagonals(rules) ? conditions->squares : 0;
    case NQ_PAIR_IN_REGION:
        return rules->regions ? conditions->squares : 0;
    case NQ_PAIR_BY_LEAP:
        return nq_leap_count(rules) > 0 ? conditions->squares : 0;
    case NQ_QUEEN_IN_ROW:
    case NQ_QUEEN_IN_COLUMN:
        return nq_fills_every_row(rules) ? conditions->n : 0;
    case NQ_QUEEN_IN_REGION:
        return nq_fills_every_row(rules) && rules->regions ? conditions->n : 0;
    case NQ_QUEEN_GIVEN:
        return (int)conditions->instance->queens.count;
    case NQ_QUEEN_COVERING:
        return rules->dominating ? conditions->squares : 0;
    case NQ_NOT_TOO_FEW:
    case NQ_NOT_TOO_MANY:
        return nq_fills_every_row(rules) ? 0 : 1;
    default:
        return conditions->squares;
    }
}

/* The line through a square that goes so many columns sideways with each row. */
static int list_line(const nq_conditions *conditions, nq_square from, int sideways)
{
    int n = conditions->n;
    int count = 0;
    for (int row = 0; row < n; row++) {
        int column = from.column + sideways * (row - from.row);
        if (conditions->instance->rules.toroidal)
            column = (column + n) % n;
        if (column >= 0 && column < n)
            conditions->list[count++] = row * n + column;
    }
    return count;
}

static int list_row(const nq_conditions *conditions, int row)
{
    for (int column = 0; column < conditions->n; column++)
        conditions->list[column] = row * conditions->n + column;
    return conditions->n;
}

/* The squares of a region, or those that cover a square. */
static int list_scattered(const nq_conditions *conditions, nq_condition_kind kind, int group)
{
    int count = 0;
    for (int square = 0; square < conditions->squares; square++)
        if (kind == NQ_QUEEN_IN_REGION
                ? conditions->instance->rules.regions[square] == group
                : square == group || nq_attack_each_other(conditions, square, group))
            conditions->list[count++] = square;
    return count;
}

static int list_landings(const nq_conditions *conditions, int square, int *list)
{
    const nq_instance *instance = conditions->instance;
    int count = 0;
    for (size_t leap = 0; leap < nq_leap_count(&instance->rules); leap++) {
        nq_square landings[NQ_MOST_LANDINGS];
        int found = nq_leap_landings(instance, nq_square_of(conditions, square),
                                     nq_leap_at(&instance->rules, leap), landings);
        for (int i = 0; i < found; i++)
            list[count++] = nq_number_of(conditions, landings[i]);
    }
    return count;
}

int nq_list_rivals(const nq_conditions *conditions, nq_condition_kind kind, int square)
{
    nq_square from = nq_square_of(conditions, square);
    switch (kind) {
    case NQ_PAIR_IN_ROW:
        return list_row(conditions, from.row);
    case NQ_PAIR_IN_COLUMN:
        return list_line(conditions, from, 0);
    case NQ_PAIR_ON_FALLING:
        return list_line(conditions, from, 1);
    case NQ_PAIR_ON_RISING:
        return list_line(conditions, from, -1);
    case NQ_PAIR_IN_REGION:
        return list_scattered(conditions, NQ_QUEEN_IN_REGION,
                              conditions->instance->rules.regions[square]);
    default:
        return list_landings(conditions, square, conditions->list);
    }
}

int nq_list_group(const nq_conditions *conditions, nq_condition_kind kind, int group)
{
    switch (kind) {
    case NQ_QUEEN_IN_ROW:
        return list_row(conditions, group);
    case NQ_QUEEN_IN_COLUMN:
        return list_line(conditions, (nq_square){0, group}, 0);
    case NQ_QUEEN_GIVEN:
        conditions->list[0] = nq_number_of(conditions, conditions->instance->queens.items[group]);
        return 1;
    default:
        return list_scattered(conditions, kind, group);
    }
}

unsigned nq_shared_lines(const nq_conditions *conditions, int one, int other)
{
    const nq_rules *rules = &conditions->instance->rules;
    int n = conditions->n;
    int down = other / n - one / n;
    int right = other % n - one % n;
    int lap = rules->toroidal ? n : 0;
    bool falls = nq_has_diagonals(rules) && (down == right || abs(down - right) == lap);
    bool rises = nq_has_diagonals(rules) && (down == -right || abs(down + right) == lap);
    bool shares_region = rules->regions && rules->regions[one] == rules->regions[other];
    return (unsigned)((down == 0) << NQ_PAIR_IN_ROW | (right == 0) << NQ_PAIR_IN_COLUMN |
                      falls << NQ_PAIR_ON_FALLING | rises << NQ_PAIR_ON_RISING |
                      shares_region << NQ_PAIR_IN_REGION);
}

bool nq_attack_each_other(const nq_conditions *conditions, int one, int other)
{
    if (one == other || nq_shared_lines(conditions, one, other))
        return one != other;
    for (int i = list_landings(conditions, one, conditions->landings); i-- > 0;)
        if (conditions->landings[i] == other)
            return true;
    return false;
}
