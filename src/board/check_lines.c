/* Queens attack along columns and diagonals, which wrap around on a torus. */
#include "board/check.h"

#include <limits.h>

enum {
    COLUMN,
    FALLING,
    RISING,
    DIRECTIONS
};

static int line_of(const nq_instance *instance, int direction, int row, int column)
{
    if (direction == COLUMN)
        return column;
    int index = direction == RISING ? row + column : row - column + instance->n - 1;
    return instance->rules.toroidal ? index % instance->n : index;
}

/* `taken` has a bit for each line. Returns whether it was set already. */
static bool take(unsigned char *taken, int n, int direction, int line)
{
    size_t bit = (size_t)direction * 2 * (size_t)n + (size_t)line;
    bool was_taken = taken[bit / CHAR_BIT] >> bit % CHAR_BIT & 1;
    taken[bit / CHAR_BIT] |= (unsigned char)(1 << bit % CHAR_BIT);
    return was_taken;
}

static bool found_on_line(const nq_checking *c, int direction, int line, nq_square second)
{
    const int *columns = c->board->columns;
    int row = 0;
    while (columns[row] == NQ_NO_QUEEN ||
           line_of(c->instance, direction, row, columns[row]) != line)
        row++;
    const char *diagonal = c->instance->rules.toroidal
                               ? "attack each other along a diagonal of the torus"
                               : "attack each other along a diagonal";
    return nq_found_pair(c, row, second,
                         direction == COLUMN ? "attack each other along a column" : diagonal);
}

static bool find_shared_line(const nq_checking *c, unsigned char *taken)
{
    const nq_instance instance = *c->instance; /* a copy, which `taken` cannot alias */
    const int *columns = c->board->columns;
    int directions = nq_has_diagonals(&instance.rules) ? DIRECTIONS : COLUMN + 1;
    for (int row = 0; row < instance.n; row++) {
        int column = columns[row];
        for (int direction = 0; column != NQ_NO_QUEEN && direction < directions; direction++) {
            int line = line_of(&instance, direction, row, column);
            if (take(taken, instance.n, direction, line))
                return found_on_line(c, direction, line, (nq_square){row, column});
        }
    }
    return false;
}

static bool find_clash(const nq_checking *c)
{
    unsigned char *taken =
        nq_alloc((size_t)c->board->n * 2 * DIRECTIONS / CHAR_BIT + 1, 1, c->error);
    bool ends = !taken || find_shared_line(c, taken);
    free(taken);
    return ends;
}

static void mark_attacked(const nq_checking *c, int row, bool *attacked)
{
    const nq_rules *rules = &c->instance->rules;
    int n = c->board->n;
    int sides = nq_has_diagonals(rules) ? 1 : 0;
    for (int other = 0; other < n; other++) {
        for (int side = -sides; c->board->columns[other] != NQ_NO_QUEEN && side <= sides; side++) {
            int column = c->board->columns[other] + side * (row - other);
            if (rules->toroidal)
                column = (column + n) % n;
            if (column >= 0 && column < n)
                attacked[column] = true;
        }
    }
}

const nq_rule_check nq_check_lines = {.find_clash = find_clash, .mark_attacked = mark_attacked};
