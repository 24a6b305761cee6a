/* A board of any size as a list of its free squares, row by row. A queen is placed by copying the
 * squares that she spares, so a search has one list for each queen, end to end. */
#pragma once

#include "board/symmetry.h"

/* Rows lie so far apart that the difference of two positions tells how the squares lie. */
typedef int32_t nq_position;

typedef struct nq_free_list {
    nq_position *items;
    size_t count;
} nq_free_list;

typedef struct nq_free_board {
    int n, row_shift;
    bool *attacks; /* by the difference of two positions; a square attacks itself */
    nq_free_list free;
    int queens; /* that are still to be placed; below 0 if the givens break a rule */
    nq_group group;
} nq_free_board;

/* It takes the torus, leaps and a fixed number of queens. Release it even after a failure. */
bool nq_free_board_init(nq_free_board *board, const nq_instance *instance, nq_error *error);
void nq_free_board_release(nq_free_board *board);

/* The positions that a search needs room for. */
static inline size_t nq_room_to_search(const nq_free_board *board)
{
    return (size_t)(NQ_MAX(board->queens, 0) + 1) * board->free.count;
}

static inline nq_square nq_square_at(const nq_free_board *board, nq_position position)
{
    return (nq_square){position >> board->row_shift, position & ((1 << board->row_shift) - 1)};
}

static inline nq_position nq_position_of(const nq_free_board *board, nq_square square)
{
    return square.row << board->row_shift | square.column;
}

static inline nq_position nq_image_of(const nq_free_board *board, int symmetry,
                                      nq_position position)
{
    return nq_position_of(board, nq_map_square(board->n, symmetry, nq_square_at(board, position)));
}

/* Copies the squares from `first` on that the queen spares. `room` may be the list's own. */
static inline nq_free_list nq_spared_by(const nq_free_board *board, nq_position queen,
                                        nq_free_list list, size_t first, nq_position *room)
{
    const bool *attacks = board->attacks - queen;
    size_t count = 0;
    for (size_t i = first; i < list.count; i++) {
        nq_position square = room[count] = list.items[i];
        count += !attacks[square];
    }
    return (nq_free_list){room, count};
}

/* How many of the first squares leave enough rows below them for the other queens. */
static inline size_t nq_possible_firsts(const nq_free_board *board, nq_free_list list, int queens)
{
    size_t end = list.count;
    for (int rows = 0; end > 1 && rows < queens - 1; end--)
        rows += (list.items[end - 1] ^ list.items[end - 2]) >> board->row_shift != 0;
    return end;
}
