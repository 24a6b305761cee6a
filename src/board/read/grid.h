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

/* On which sides its rows have labels. */
enum {
    NQ_LABELS_LEFT = 1,
    NQ_LABELS_RIGHT = 2,
    NQ_LABELS_BOTH = 3
};

typedef struct nq_grid {
    nq_reading *r;
    const char *place;
    const nq_list *list; /* of its rows; NULL if they are lines */
    int labels;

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

/* Fills an empty grid as far as rows fit. */
nq_grid nq_take_grid(nq_grid grid);

/* Says why it is not whole. */
void nq_refuse_grid(const nq_grid *grid);

/* Whether one of the cells from `first` on is this. */
static inline bool nq_has_cell(const nq_grid *grid, size_t first, int cell)
{
    for (size_t i = first; i < grid->cells.count; i++)
        if (grid->cells.items[i] == cell)
            return true;
    return false;
}

size_t nq_add_glyphs(nq_grid *grid, nq_span text, bool is_one_square);
void nq_deliver_drawing(const nq_grid *grid);

/* Reads a list with entries if it is a grid, whole or damaged. */
bool nq_read_drawn_list(nq_reading *r, const nq_list *list);

/* Reads the rows of what is no drawing if they have other marks, and moves its end past them. */
bool nq_read_marks(nq_grid *drawing);

/* Gives the instance these regions, and their size if it has none yet. */
void nq_add_regions(nq_reading *r, nq_atom value);

/* How many squares the text draws; 0 if it is no row of a drawing. */
size_t nq_row_width(nq_reading *r, nq_span text);

/* Whether the text has, before any comment, two letters in a row that are not both glyphs. */
bool nq_has_word(nq_reading *r, nq_span text);

/* Whether the line is empty, or belongs to a frame, or only separates. */
bool nq_is_frame(const char *line);

/* How many labels of columns the line is: "a b c d", "1 2 3 4" or "row,c1,c2,c3". 0 if none. */
size_t nq_count_labels(const char *line);
