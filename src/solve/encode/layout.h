/* The layout: which variables stand for the board. Our encoder puts them first, row by row; in a
 * scrambled formula, or somebody else's, they may be any. */
#pragma once

#include "board/board.h"
#include "logic/cnf/assignment.h"
#include "solve/encode/domain.h"
#include "solve/encode/encoding.h"

typedef struct nq_layout {
    int n;
    const nq_model *model;
    const nq_domain *squares; /* those that are values of their row; NULL for the whole board */
    int *starts;              /* how many variables come before each row, and at [n] all */
    nq_lit *listed;           /* the variables of all rows, or NULL if they are in order */
    int largest;              /* of them */
} nq_layout;

/* With the variables in order. `squares` must outlive the layout. */
bool nq_layout_init(nq_layout *layout, int n, const nq_model *model, const nq_domain *squares,
                    nq_error *error);

/* As the encoding's model, numbering and seed say. */
bool nq_layout_of_encoding(nq_layout *layout, const nq_encoding *encoding, const nq_domain *domain,
                           nq_error *error);

/* One variable for each square of the whole board, as the map says. */
bool nq_layout_of_map(nq_layout *layout, int n, const nq_map *map, nq_budget *budget,
                      nq_error *error);

/* Takes over a list of all the rows' variables. */
void nq_layout_list(nq_layout *layout, nq_lit *variables);

/* `renamed` has each variable's new number. */
bool nq_layout_rename(nq_layout *layout, const nq_lit *renamed, nq_error *error);
void nq_layout_release(nq_layout *layout);

/* How many variables, from the first, a model must have to show the board. */
static inline int nq_layout_variables(const nq_layout *layout)
{
    return layout->largest;
}

/* The board's own variables: how many there are, and each in turn. */
static inline int nq_layout_slots(const nq_layout *layout)
{
    return layout->starts[layout->n];
}

static inline nq_lit nq_layout_variable(const nq_layout *layout, int slot)
{
    return layout->listed ? layout->listed[slot] : slot + 1;
}

nq_row nq_layout_row(const nq_layout *layout, int row);

static inline int nq_layout_column(const nq_layout *layout, int row, int value)
{
    return layout->squares ? nq_domain_row(layout->squares, row)[value] : value;
}

/* The literals that together say "a queen stands here". The square must be a value of its row. */
int nq_layout_conjunction(const nq_layout *layout, nq_square square,
                          nq_lit literals[NQ_LONGEST_CONJUNCTION]);

/* Adds, to the clause being written, literals that say "no queen stands here". */
void nq_layout_deny(const nq_layout *layout, nq_square square, nq_sink *sink);

/* The clause that rules out one solution, over the board's variables alone. Free auxiliary
 * variables would otherwise bring the same board back many times. */
void nq_layout_block(const nq_layout *layout, const int *columns, nq_sink *sink);

/* The board that a model describes, solution or not. */
bool nq_layout_decode(const nq_layout *layout, const nq_truth *model, nq_board *board,
                      nq_error *error);
