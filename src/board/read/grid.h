/* Squares in rows, in lines of text or in brackets: a drawing, or the marks of a region puzzle. */
#pragma once

#include "board/read/lists.h"

/* A square of a drawing. */
typedef enum nq_cell {
    NQ_CELL_EMPTY,
    NQ_CELL_BLANK, /* nothing between two separators */
    NQ_CELL_QUEEN,
    NQ_CELL_BLOCKED,
    NQ_CELL_CROSS, /* x or *, whose meaning depends on the other glyphs */
    NQ_CELLS
} nq_cell;

typedef struct nq_grid {
    nq_reading *r;

    /* Appends the squares of a text, and returns how many: 0, with none appended, for no row. */
    size_t (*add_row)(struct nq_grid *grid, nq_span text, bool is_one_square);
    bool is_guess;     /* nothing says that these are regions */
    const char *first; /* the text of their first mark */

    nq_ints cells;   /* row by row */
    size_t n;        /* the width of the first row */
    size_t rows;     /* that fit it */
    bool is_whole;   /* they make a square */
    const char *end; /* what follows them */
    size_t misfit;   /* the width of the row there, or 0 if it is none */
} nq_grid;

/* Where the rows of a drawing have their labels. Those on the left may be on the right too. */
typedef enum nq_labels {
    NQ_LABELS_LEFT,
    NQ_LABELS_RIGHT,
    NQ_NO_LABELS
} nq_labels;

/* Each fills an empty grid as far as rows fit. */
nq_grid nq_take_lines(nq_grid grid, const char *line, nq_labels labels);
nq_grid nq_take_rows(nq_grid grid, const nq_list *list);

/* Says why it is not whole. */
bool nq_refuse_grid(const nq_grid *grid);

/* Whether one of the cells from `first` on is this. */
static inline bool nq_has_cell(const nq_grid *grid, size_t first, int cell)
{
    for (size_t i = first; i < grid->cells.count; i++)
        if (grid->cells.items[i] == cell)
            return true;
    return false;
}

size_t nq_add_glyphs(nq_grid *grid, nq_span text, bool is_one_square);
void nq_deliver_drawing(const nq_grid *grid, const char *place);

/* Each reads a list with entries if it is such a grid, whole or damaged. */
bool nq_read_drawn_list(nq_reading *r, const nq_list *list);
bool nq_read_marked_list(nq_reading *r, const nq_list *list);

/* Gives the instance these regions, and their size if it has none yet. */
void nq_add_regions(nq_reading *r, nq_atom value);

/* Python prints a grid a list to a line. A list of lists, or of whole rows, is no row. */
bool nq_may_be_row(nq_reading *r, const char *text);

/* How many squares the text draws; 0 if it is no row of a drawing. */
size_t nq_row_width(nq_reading *r, nq_span text);

/* Whether the text has, before any comment, two letters in a row that are not both glyphs. */
bool nq_has_word(nq_reading *r, nq_span text);

/* Whether the line is empty, or belongs to a frame, or only separates. */
bool nq_is_frame(const char *line);

/* How many labels of columns the line is: "a b c d", "1 2 3 4" or "row,c1,c2,c3". 0 if none. */
size_t nq_count_labels(const char *line);
