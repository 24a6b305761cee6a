/* Queens attack by leaps, which wrap around on a torus. */
#include "board/check.h"

enum {
    WAYS = 8
};

/* Where one of a leap's eight ways ends. Returns false if that is off the board. */
static bool leap_from(const nq_instance *instance, nq_square from, nq_leap leap, int way,
                      nq_square *to)
{
    int n = instance->n;
    int down = way & 4 ? leap.longer : leap.shorter;
    int right = way & 4 ? leap.shorter : leap.longer;
    *to =
        (nq_square){from.row + (way & 2 ? -down : down), from.column + (way & 1 ? -right : right)};
    if (instance->rules.toroidal)
        *to = (nq_square){(to->row % n + n) % n, (to->column % n + n) % n};
    return to->row >= 0 && to->row < n && to->column >= 0 && to->column < n;
}

/* Whether the leap takes a queen of another row to the square, and which one. */
static bool is_reached(const nq_checking *c, nq_square square, nq_leap leap, nq_square *queen)
{
    for (int way = 0; way < WAYS; way++)
        if (leap_from(c->instance, square, leap, way, queen) && queen->row != square.row &&
            c->board->columns[queen->row] == queen->column)
            return true;
    return false;
}

static bool find_clash(const nq_checking *c)
{
    const nq_rules *rules = &c->instance->rules;
    for (size_t i = 0; i < nq_leap_count(rules); i++) {
        nq_leap leap = nq_leap_at(rules, i);
        for (int row = 0; row < c->board->n; row++) {
            nq_square queen = {row, c->board->columns[row]};
            nq_square other;
            if (queen.column == NQ_NO_QUEEN || !is_reached(c, queen, leap, &other))
                continue;
            if (leap.longer == 1)
                return nq_found_pair(c, row, other, "touch");
            return nq_found_pair(c, row, other, "attack each other") &&
                   NQ_FOUND(c, " by the leap %d,%d", leap.shorter, leap.longer);
        }
    }
    return false;
}

static void mark_attacked(const nq_checking *c, int row, bool *attacked)
{
    const nq_rules *rules = &c->instance->rules;
    nq_square queen;
    for (size_t i = 0; i < nq_leap_count(rules); i++)
        for (int column = 0; column < c->board->n; column++)
            if (is_reached(c, (nq_square){row, column}, nq_leap_at(rules, i), &queen))
                attacked[column] = true;
}

const nq_rule_check nq_check_leaps = {.find_clash = find_clash, .mark_attacked = mark_attacked};
