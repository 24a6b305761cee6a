/* The checker: the third opinion, which every board passes before anyone sees it. It shares
 * nothing with the encoder or the search engines. It takes time linear in the size of the board,
 * but for regions and domination. */
#pragma once

#include "board/board.h"

/* What is wrong, for a person to read; empty if nothing is. */
typedef struct nq_flaw {
    char text[200];
} nq_flaw;

/* Is the board a solution of the instance? Where that asks for the most or the fewest queens, any
 * number passes. These fail only for lack of memory. */
bool nq_find_flaw(const nq_instance *instance, const nq_board *board, nq_flaw *flaw,
                  nq_error *error);

/* Do the given queens alone already break a rule? */
bool nq_find_flaw_in_givens(const nq_instance *instance, nq_flaw *flaw, nq_error *error);

/* Says for each square of an empty row whether a queen of the board attacks it. */
void nq_mark_attacked(const nq_instance *instance, const nq_board *board, int row, bool *attacked);

/* Fails with a disagreement unless the board is a solution. `source` says who claimed so. */
bool nq_require_solution(const nq_instance *instance, const nq_board *board, const char *source,
                         nq_error *error);
