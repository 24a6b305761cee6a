/* Each find_ function does nothing on an instance without its rule, and returns true to end the
 * check: it found a flaw, or memory ran out. A *clash* is a flaw that further queens cannot mend.
 * Each mark_ function marks the squares of an empty row that are attacked under its rule. */
#include "board/checker.h"

#include "base/names.h"

#include <limits.h>
#include <string.h>

#define FOUND(c, ...) (nq_append((c)->flaw->text, sizeof(c)->flaw->text, __VA_ARGS__), true)

enum {
    COLUMN,
    FALLING,
    RISING,
    DIRECTIONS,
    WAYS = 8 /* of a leap */
};

typedef struct checking {
    const nq_instance *instance;
    const nq_board *board; /* of the instance's size */
    nq_flaw *flaw;
    nq_error *error;
} checking;

/* The queen of `row` and another one; `how` ends the sentence. */
static bool found_pair(const checking *c, int row, nq_square other, const char *how)
{
    return FOUND(c, "the queens at %d,%d and %d,%d %s", row + 1, c->board->columns[row] + 1,
                 other.row + 1, other.column + 1, how);
}

/* ---- Columns and diagonals ---- */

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

static bool found_on_line(const checking *c, int direction, int line, nq_square second)
{
    const int *columns = c->board->columns;
    int row = 0;
    while (columns[row] == NQ_NO_QUEEN ||
           line_of(c->instance, direction, row, columns[row]) != line)
        row++;
    const char *diagonal = c->instance->rules.toroidal
                               ? "attack each other along a diagonal of the torus"
                               : "attack each other along a diagonal";
    return found_pair(c, row, second,
                      direction == COLUMN ? "attack each other along a column" : diagonal);
}

static bool find_shared_line(const checking *c, unsigned char *taken)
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

static bool find_line_clash(const checking *c)
{
    unsigned char *taken =
        nq_alloc((size_t)c->board->n * 2 * DIRECTIONS / CHAR_BIT + 1, 1, c->error);
    bool ends = !taken || find_shared_line(c, taken);
    free(taken);
    return ends;
}

static void mark_lines(const checking *c, int row, bool *attacked)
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

/* ---- Leaps ---- */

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
static bool is_reached(const checking *c, nq_square square, nq_leap leap, nq_square *queen)
{
    for (int way = 0; way < WAYS; way++)
        if (leap_from(c->instance, square, leap, way, queen) && queen->row != square.row &&
            c->board->columns[queen->row] == queen->column)
            return true;
    return false;
}

static bool find_leap_clash(const checking *c)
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
                return found_pair(c, row, other, "touch");
            return found_pair(c, row, other, "attack each other") &&
                   FOUND(c, " by the leap %d,%d", leap.shorter, leap.longer);
        }
    }
    return false;
}

static void mark_leaps(const checking *c, int row, bool *attacked)
{
    const nq_rules *rules = &c->instance->rules;
    nq_square queen;
    for (size_t i = 0; i < nq_leap_count(rules); i++)
        for (int column = 0; column < c->board->n; column++)
            if (is_reached(c, (nq_square){row, column}, nq_leap_at(rules, i), &queen))
                attacked[column] = true;
}

/* ---- Regions: there are n, so n queens leave none empty ---- */

/* The row of the first queen in the square's region, or n. */
static int first_queen_in_region(const checking *c, nq_square square)
{
    int region = nq_region_of(c->instance, square);
    const int *columns = c->board->columns;
    int row = 0;
    while (row < c->board->n &&
           (columns[row] == NQ_NO_QUEEN ||
            nq_region_of(c->instance, (nq_square){row, columns[row]}) != region))
        row++;
    return row;
}

static bool find_region_clash(const checking *c)
{
    for (int row = 0; c->instance->rules.regions && row < c->board->n; row++) {
        nq_square queen = {row, c->board->columns[row]};
        int first = queen.column == NQ_NO_QUEEN ? row : first_queen_in_region(c, queen);
        if (first != row)
            return found_pair(c, first, queen, "stand in the same region");
    }
    return false;
}

static void mark_regions(const checking *c, int row, bool *attacked)
{
    for (int column = 0; c->instance->rules.regions && column < c->board->n; column++)
        if (first_queen_in_region(c, (nq_square){row, column}) < c->board->n)
            attacked[column] = true;
}

/* ---- The whole board ---- */

static bool find_queen_on_excluded(const checking *c)
{
    int n = c->board->n;
    unsigned char *slopes = nq_excluded_slopes(c->instance, c->error);
    bool ends = !slopes;
    for (int row = 0; !ends && row < n; row++) {
        nq_square queen = {row, c->board->columns[row]};
        for (nq_slope slope = NQ_FALLING; queen.column != NQ_NO_QUEEN && slope <= NQ_RISING;
             slope++)
            if (!ends && slopes[nq_diagonal_index(n, slope, queen)] >> slope & 1)
                ends = FOUND(c, "the queen at %d,%d stands on an excluded diagonal", row + 1,
                             queen.column + 1);
    }
    free(slopes);
    return ends;
}

static bool find_given_clash(const checking *c)
{
    const nq_instance *instance = c->instance;
    if (instance->excluded.count > 0 && find_queen_on_excluded(c))
        return true;
    for (size_t i = 0; i < instance->blocked.count; i++) {
        nq_square square = instance->blocked.items[i];
        if (c->board->columns[square.row] == square.column)
            return FOUND(c, "the queen at %d,%d stands on a blocked square", square.row + 1,
                         square.column + 1);
    }
    for (size_t i = 0; i < instance->queens.count; i++) {
        nq_square square = instance->queens.items[i];
        if (c->board->columns[square.row] != square.column)
            return FOUND(c, "the given queen at %d,%d is missing", square.row + 1,
                         square.column + 1);
    }
    return false;
}

static bool find_clash(const checking *c)
{
    const nq_squares *surplus = &c->board->surplus;
    if (surplus->count > 0)
        return found_pair(c, surplus->items[0].row, surplus->items[0],
                          "attack each other along a row");
    return find_line_clash(c) || find_leap_clash(c) || find_region_clash(c) || find_given_clash(c);
}

/* One board cannot show that its number is the most or the fewest, so any passes for those. */
static bool find_wrong_number(const checking *c, bool is_finished)
{
    const nq_rules *rules = &c->instance->rules;
    if (rules->goal == NQ_PLACE_EXACTLY) {
        int queens = nq_count_queens(c->board->columns, c->board->n);
        if (queens > rules->queens || (is_finished && queens < rules->queens))
            return FOUND(c, "the number of queens is %d, and should be %d", queens, rules->queens);
    }
    for (int row = 0; is_finished && nq_fills_every_row(rules) && row < c->board->n; row++)
        if (c->board->columns[row] == NQ_NO_QUEEN)
            return FOUND(c, "row %d has no queen", row + 1);
    return false;
}

void nq_mark_attacked(const nq_instance *instance, const nq_board *board, int row, bool *attacked)
{
    const checking c = {.instance = instance, .board = board};
    memset(attacked, 0, (size_t)board->n * sizeof *attacked);
    mark_lines(&c, row, attacked);
    mark_leaps(&c, row, attacked);
    mark_regions(&c, row, attacked);
}

static bool find_undominated(const checking *c)
{
    if (!c->instance->rules.dominating)
        return false;
    int n = c->board->n;
    bool *attacked = NQ_NEW(bool, n, c->error);
    bool ends = !attacked;
    for (int row = 0; !ends && row < n; row++) {
        if (c->board->columns[row] != NQ_NO_QUEEN)
            continue;
        nq_mark_attacked(c->instance, c->board, row, attacked);
        const bool *safe = memchr(attacked, false, (size_t)n);
        ends = safe && FOUND(c, "no queen attacks the square %d,%td", row + 1, safe - attacked + 1);
    }
    free(attacked);
    return ends;
}

bool nq_find_flaw(const nq_instance *instance, const nq_board *board, nq_flaw *flaw,
                  nq_error *error)
{
    const checking c = {.instance = instance, .board = board, .flaw = flaw, .error = error};
    flaw->text[0] = '\0';
    if (board->n != instance->n)
        return FOUND(&c, "the board has %d rows, and the instance %d", board->n, instance->n);
    for (int row = 0; row < board->n; row++)
        if (board->columns[row] < NQ_NO_QUEEN || board->columns[row] >= board->n)
            return FOUND(&c, "the queen of row %d is off the board", row + 1);

    bool ended_early = find_clash(&c) || find_wrong_number(&c, true) || find_undominated(&c);
    return !ended_early || flaw->text[0];
}

bool nq_find_flaw_in_givens(const nq_instance *instance, nq_flaw *flaw, nq_error *error)
{
    flaw->text[0] = '\0';
    if (instance->queens.count == 0)
        return true;

    nq_board givens;
    const checking c = {.instance = instance, .board = &givens, .flaw = flaw, .error = error};
    if (!nq_board_of_givens(&givens, instance, error))
        return false;
    bool ended_early = find_clash(&c) || find_wrong_number(&c, false);
    nq_board_release(&givens);
    return !ended_early || flaw->text[0];
}

bool nq_require_solution(const nq_instance *instance, const nq_board *board, const char *source,
                         nq_error *error)
{
    nq_flaw flaw;
    return nq_find_flaw(instance, board, &flaw, error) &&
           (!flaw.text[0] ||
            NQ_FAIL(error, NQ_ERROR_DISAGREEMENT, "%s is no solution: %s", source, flaw.text));
}
