/* A position: queens among givens, which is what every format writes. The queens of a full board
 * are not copied, so writing takes no memory however large the board is. */
#pragma once

#include "board/board.h"
#include "board/weighting.h"

typedef struct nq_position {
    int n;
    size_t queens;
    const int *columns;       /* if each row has one queen, or else */
    const nq_square *squares; /* sorted, with no repeats */
    nq_squares sorted;        /* holds `squares`, where they were not in order already */

    /* Its queens and blocked squares are sorted copies; its diagonals and rules are borrowed. */
    nq_instance givens;
    const nq_weighting *weighting; /* for a picture to show; or NULL */
} nq_position;

/* Both borrow from their argument. Release the position even after a failure. The queens of an
 * instance count as given, unless they fill the board. */
bool nq_position_of_instance(nq_position *position, const nq_instance *instance, nq_error *error);
bool nq_position_of_board(nq_position *position, const nq_board *board, nq_error *error);
void nq_position_release(nq_position *position);

/* Sets a board's position among the givens of an instance of its size. */
bool nq_position_add_givens(nq_position *position, const nq_instance *instance, nq_error *error);

/* In reading order. */
static inline nq_square nq_queen_at(const nq_position *position, size_t index)
{
    return position->columns ? (nq_square){(int)index, position->columns[index]}
                             : position->squares[index];
}

bool nq_has_queen_on(const nq_position *position, nq_square square);
bool nq_is_one_queen_a_row(const nq_position *position);
