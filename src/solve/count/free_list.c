#include "solve/count/free_list.h"

#include "base/number.h"

/* The table of attacks reaches this far on either side of 0. */
static size_t positions(const nq_free_board *board)
{
    return (size_t)board->n << board->row_shift;
}

static void add_attack(nq_free_board *board, nq_square gap)
{
    nq_position down = gap.row << board->row_shift;
    board->attacks[down + gap.column] = board->attacks[down - gap.column] = true;
    board->attacks[gap.column - down] = board->attacks[-gap.column - down] = true;
}

static void tabulate_attacks(nq_free_board *board, const nq_instance *instance)
{
    for (int gap = 0; gap < board->n; gap++) {
        add_attack(board, (nq_square){0, gap});
        add_attack(board, (nq_square){gap, 0});
        add_attack(board, (nq_square){gap, gap});
        if (instance->rules.toroidal)
            add_attack(board, (nq_square){gap, (board->n - gap) % board->n});
    }
    for (size_t i = 0; i < instance->rules.leaps.count; i++) {
        nq_square ends[NQ_MOST_LANDINGS];
        nq_leap leap = instance->rules.leaps.items[i];
        for (int end = nq_leap_landings(instance, (nq_square){0, 0}, leap, ends); end-- > 0;)
            add_attack(board, ends[end]);
    }
}

/* `is_barred` goes by position. */
static void list_squares(nq_free_board *board, const nq_instance *instance, bool *is_barred)
{
    int n = board->n;
    for (size_t i = 0; i < instance->blocked.count; i++)
        is_barred[nq_position_of(board, instance->blocked.items[i])] = true;
    for (size_t i = 0; i < instance->excluded.count; i++)
        for (int row = 0; row < n; row++) {
            nq_square square = {row, nq_column_on(n, instance->excluded.items[i], row)};
            if (square.column >= 0 && square.column < n)
                is_barred[nq_position_of(board, square)] = true;
        }
    for (nq_position square = 0; (size_t)square < positions(board); square++)
        if (nq_square_at(board, square).column < n && !is_barred[square])
            board->free.items[board->free.count++] = square;
}

static void place_givens(nq_free_board *board, const nq_squares *queens)
{
    nq_free_list *list = &board->free;
    for (size_t i = 0; i < queens->count && board->queens >= 0; i++) {
        nq_position queen = nq_position_of(board, queens->items[i]);
        bool is_free = bsearch(&queen, list->items, list->count, sizeof queen, nq_compare_ints);
        board->queens = is_free ? board->queens - 1 : -1;
        *list = nq_spared_by(board, queen, *list, 0, list->items);
    }
}

bool nq_free_board_init(nq_free_board *board, const nq_instance *instance, nq_error *error)
{
    size_t n = (size_t)instance->n;
    *board = (nq_free_board){.n = instance->n,
                             .row_shift = nq_ceil_log2(2 * n),
                             .free.items = NQ_NEW(nq_position, n * n, error),
                             .queens = nq_queens_to_place(&instance->rules, instance->n)};
    bool *attacks = NQ_NEW(bool, 2 * positions(board), error);
    board->attacks = attacks ? attacks + positions(board) : NULL;
    bool *is_barred = NQ_NEW(bool, positions(board), error);
    nq_squares queens = {0};
    bool ok = board->free.items && attacks && is_barred &&
              nq_squares_sorted(&queens, &instance->queens, error) &&
              nq_instance_group(instance, &board->group, error);
    if (ok) {
        tabulate_attacks(board, instance);
        list_squares(board, instance, is_barred);
        place_givens(board, &queens);
    }
    free(queens.items);
    free(is_barred);
    return ok;
}

void nq_free_board_release(nq_free_board *board)
{
    if (board->attacks)
        free(board->attacks - positions(board));
    free(board->free.items);
}
