/* Squares in rows, in lines of text or in brackets: a drawing, or the marks of a region puzzle. */
#pragma once

#include "board/read/scanner.h"

#define NQ_CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* A square of a drawing. */
typedef enum nq_cell {
    NQ_CELL_EMPTY,
    NQ_CELL_BLANK, /* nothing between two separators */
    NQ_CELL_QUEEN,
    NQ_CELL_BLOCKED,
    NQ_CELL_CROSS, /* x or *, whose meaning depends on the other glyphs */
    NQ_CELLS
} nq_cell;

typedef struct nq_grid nq_grid;

/* Appends the squares of a text, and returns how many: 0, with none appended, if it is no row. */
typedef size_t nq_add_row_fn(nq_grid *grid, nq_span text, bool is_one_square);

struct nq_grid {
    nq_reading *r;
    nq_add_row_fn *add_row;
    nq_ints cells;   /* row by row; free them */
    size_t n;        /* the width of the first row */
    size_t rows;     /* that fit it */
    const char *end; /* what follows those */
    size_t misfit;   /* the width of the row there, or 0 if it is none */
    bool is_guess;   /* nothing says that these are regions */
};

nq_add_row_fn nq_add_glyphs;

/* Where the rows of a drawing have their labels. Those on the left may be on the right too. */
typedef enum nq_labels {
    NQ_LABELS_LEFT,
    NQ_LABELS_RIGHT,
    NQ_NO_LABELS
} nq_labels;

/* Each fills the grid as far as rows fit, and says whether that made a square. */
bool nq_take_lines(nq_grid *grid, const char *line, nq_labels labels);
bool nq_take_rows(nq_grid *grid, nq_scanner *s);

/* Whether one of the cells from `first` on is this. */
static inline bool nq_has_cell(const nq_grid *grid, size_t first, int cell)
{
    for (size_t i = first; i < grid->cells.count; i++)
        if (grid->cells.items[i] == cell)
            return true;
    return false;
}

bool nq_deliver_drawing(nq_grid *grid, const char *place);

/* Gives the instance the regions that come next, and their size if it has none yet. */
bool nq_take_regions(nq_scanner *s, nq_instance *instance);

/* How many squares the text draws; 0 if it is no row of a drawing. */
size_t nq_row_width(nq_reading *r, nq_span text);

/* Whether the text has, before any comment, two letters in a row that are not both glyphs. */
bool nq_has_word(nq_reading *r, nq_span text);

/* Whether the line is empty, or belongs to a frame, or only separates. */
bool nq_is_frame(const char *line);

/* How many labels of columns the line is: "a b c d", "1 2 3 4" or "row,c1,c2,c3". 0 if none. */
size_t nq_count_labels(const char *line);
