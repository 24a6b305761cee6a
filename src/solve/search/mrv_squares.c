#include "solve/search/mrv_squares.h"

#include "base/random.h"

/* A region needs a queen as a row does. One that is too large for a lane goes without: since no
 * region can have two queens, each has one when all the rows do. */
static void add_region_line(nq_free_squares *squares, int region)
{
    const nq_instance *instance = squares->board->instance;
    nq_free_square *all = squares->all.items;
    int width = 0;
    for (size_t i = 0; i < squares->all.count; i++)
        width += nq_region_of(instance, all[i].real) == region;
    if (width > NQ_MOST_SQUARES_PER_LINE || squares->lines == NQ_MOST_LINES)
        return;
    for (size_t i = 0; i < squares->all.count; i++)
        if (nq_region_of(instance, all[i].real) == region)
            all[i].lines[all[i].line_count++] = squares->lines;
    squares->lines++;
    squares->widest = NQ_MAX(squares->widest, width);
}

bool nq_free_squares_init(nq_free_squares *squares, nq_mrv_board *board, nq_error *error)
{
    int size = board->size;
    *squares = (nq_free_squares){.board = board};
    if (size > NQ_MOST_LINES / 2)
        return true;

    int widths[NQ_MOST_LINES] = {0};
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            nq_free_square square = {nq_real_square(board, row, column), {row, size + column}, 2};
            if (!nq_is_free_square(board, square.real))
                continue;
            for (int i = 0; i < square.line_count; i++) {
                int width = ++widths[square.lines[i]];
                squares->widest = NQ_MAX(squares->widest, width);
            }
            if (squares->widest > NQ_MOST_SQUARES_PER_LINE || squares->all.count == NQ_MOST_SQUARES)
                return true;
            if (!NQ_PUSH(&squares->all, square, error))
                return false;
        }
    }
    squares->are_few = true;
    squares->lines = 2 * size;
    for (int region = 0; board->instance->rules.regions && region < board->instance->n; region++)
        if (!board->has_queen[region])
            add_region_line(squares, region);
    squares->words = (squares->all.count + 63) / 64;
    return true;
}

void nq_free_squares_release(nq_free_squares *squares)
{
    free(squares->all.items);
    free(squares->attacks);
}

static void shuffle(nq_free_square *items, size_t count, uint64_t seed)
{
    nq_random random = {seed};
    for (size_t i = 1; i < count; i++) {
        size_t other = nq_random_below(&random, i + 1);
        nq_free_square moved = items[other];
        items[other] = items[i];
        items[i] = moved;
    }
}

bool nq_free_squares_tabulate(nq_free_squares *squares, uint64_t seed, nq_error *error)
{
    const nq_free_square *all = squares->all.items;
    size_t words = squares->words;
    squares->attacks = NQ_NEW(uint64_t, squares->all.count * words, error);
    if (!squares->attacks)
        return false;

    shuffle(squares->all.items, squares->all.count, seed);
    for (size_t one = 0; one < squares->all.count; one++) {
        for (size_t other = 0; other < one; other++) {
            if (nq_mrv_attacks(squares->board->instance, all[one].real, all[other].real)) {
                nq_set_add(squares->attacks + one * words, other);
                nq_set_add(squares->attacks + other * words, one);
            }
        }
    }
    return true;
}
