#include "solve/search/backtrack.h"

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

static bool is_attacked_by_leap(const nq_backtracker *search, int row, int column)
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

static bool is_region_taken(const nq_backtracker *search, int row, int column)
{
    const nq_instance *instance = search->instance;
    int region = nq_region_of(instance, (nq_square){row, column});
    for (int other = 0; other < instance->n; other++)
        if (search->columns[other] >= 0 &&
            nq_region_of(instance, (nq_square){other, search->columns[other]}) == region)
            return true;
    return false;
}

static inline int wrap_diagonal(const nq_backtracker *search, int diagonal)
{
    int n = search->instance->n;
    return search->instance->rules.toroidal && diagonal >= n ? diagonal - n : diagonal;
}

/* For a square whose row is empty. */
static inline bool is_attacked(const nq_backtracker *search, int row, int column)
{
    if (search->column_taken[column] ||
        search->falling_taken[wrap_diagonal(search, row - column + search->instance->n - 1)] ||
        search->rising_taken[wrap_diagonal(search, row + column)])
        return true;
    if (!(search->rules & (NQ_RULE_LEAPS | NQ_RULE_REGIONS)))
        return false;
    if (search->rules & NQ_RULE_REGIONS && is_region_taken(search, row, column))
        return true;
    return is_attacked_by_leap(search, row, column);
}

static bool dominates(const nq_backtracker *search)
{
    int n = search->instance->n;
    for (int row = 0; row < n; row++)
        for (int column = 0; search->columns[row] < 0 && column < n; column++)
            if (!is_attacked(search, row, column))
                return false;
    return true;
}

static inline bool is_safe(const nq_backtracker *search, int row, int column)
{
    return !is_attacked(search, row, column) &&
           !search->excluded[NQ_FALLING][row - column + search->instance->n - 1] &&
           !search->excluded[NQ_RISING][row + column] &&
           !nq_squares_contain(&search->blocked, (nq_square){row, column});
}

static inline void set_queen(nq_backtracker *search, int row, int column, bool present)
{
    int falling = wrap_diagonal(search, row - column + search->instance->n - 1);
    int rising = wrap_diagonal(search, row + column);
    if (nq_has_diagonals(&search->instance->rules))
        search->falling_taken[falling] = search->rising_taken[rising] = present;
    search->column_taken[column] = present;
    search->columns[row] = present ? column : -1;
    search->queens += present ? 1 : -1;
}

/* Moves the row's queen to the next safe square, or else takes her off and returns false. */
static bool move_queen(nq_backtracker *search, int row)
{
    int first = search->columns[row] + 1;
    if (first > 0)
        set_queen(search, row, first - 1, false);
    if (search->queens >= search->most) {
        search->nodes++;
        return false;
    }

    int n = search->instance->n;
    int column = first;
    while (column < n && !is_safe(search, row, column))
        column++;
    search->nodes += (uint64_t)(column - first + (column < n));
    if (column < n)
        set_queen(search, row, column, true);
    return column < n;
}

/* Takes the row's next choice. Returns false when it has none left. */
static bool choose_next(nq_backtracker *search, int row)
{
    if (search->is_left_empty[row]) {
        search->is_left_empty[row] = false;
        return false;
    }
    if (move_queen(search, row))
        return true;
    int rows_below = (int)search->rows.count - search->depth - 1;
    search->is_left_empty[row] = search->queens + rows_below >= search->fewest;
    return search->is_left_empty[row];
}

static bool is_solution(const nq_backtracker *search)
{
    if (search->queens < search->fewest || search->queens > search->most)
        return false;
    return !(search->rules & NQ_RULE_DOMINATION) || dominates(search);
}

nq_step nq_backtracker_next(nq_backtracker *search, uint64_t node_limit)
{
    while (search->depth >= 0) {
        if (search->depth == (int)search->rows.count) {
            search->depth--;
            if (is_solution(search))
                return NQ_STEP_FOUND;
        } else if (search->nodes >= node_limit) {
            return NQ_STEP_PAUSED;
        } else {
            search->depth += choose_next(search, search->rows.items[search->depth]) ? 1 : -1;
        }
    }
    return NQ_STEP_EXHAUSTED;
}

void nq_backtracker_beat(nq_backtracker *search, int queens)
{
    if (search->instance->rules.goal == NQ_PLACE_MOST)
        search->fewest = queens + 1;
    else
        search->most = queens - 1;
    if (search->fewest > search->most)
        search->depth = -1;
}

static bool place_givens(nq_backtracker *search)
{
    for (size_t i = 0; i < search->instance->queens.count; i++) {
        nq_square queen = search->instance->queens.items[i];
        if (search->columns[queen.row] == queen.column)
            continue;
        if (search->columns[queen.row] >= 0 || !is_safe(search, queen.row, queen.column))
            return false;
        set_queen(search, queen.row, queen.column, true);
    }
    return true;
}

bool nq_backtracker_init(nq_backtracker *search, const nq_instance *instance, nq_error *error)
{
    int n = instance->n;
    *search = (nq_backtracker){
        .instance = instance,
        .rules = nq_rules_in_use(&instance->rules),
        .excluded = {NQ_NEW(bool, 2 * n, error), NQ_NEW(bool, 2 * n, error)},
        .column_taken = NQ_NEW(bool, n, error),
        .falling_taken = NQ_NEW(bool, 2 * n, error),
        .rising_taken = NQ_NEW(bool, 2 * n, error),
        .columns = NQ_NEW(int, n, error),
        .is_left_empty = NQ_NEW(bool, n, error),
    };
    if (!nq_ok(error) || !nq_squares_sorted(&search->blocked, &instance->blocked, error))
        return false;
    for (size_t i = 0; i < instance->excluded.count; i++)
        search->excluded[instance->excluded.items[i].slope][instance->excluded.items[i].index] =
            true;
    for (int row = 0; row < n; row++)
        search->columns[row] = -1;

    search->most = instance->rules.goal == NQ_PLACE_EXACTLY ? instance->rules.queens : n;
    search->fewest = nq_seeks_optimum(&instance->rules) ? 0 : search->most;
    search->depth = place_givens(search) ? 0 : -1;
    for (int row = 0; row < n; row++)
        if (search->columns[row] < 0 && !NQ_PUSH(&search->rows, row, error))
            return false;
    return true;
}

void nq_backtracker_release(nq_backtracker *search)
{
    free(search->blocked.items);
    free(search->excluded[NQ_FALLING]);
    free(search->excluded[NQ_RISING]);
    free(search->column_taken);
    free(search->falling_taken);
    free(search->rising_taken);
    free(search->columns);
    free(search->is_left_empty);
    free(search->rows.items);
    *search = (nq_backtracker){0};
}
