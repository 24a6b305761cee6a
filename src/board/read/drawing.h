/* Drawn boards: one row of glyphs to squares, and n such rows to an instance. */
#pragma once

#include "board/read/words.h"

typedef enum nq_cell {
    NQ_CELL_EMPTY,
    NQ_CELL_BLANK, /* nothing between two separators */
    NQ_CELL_QUEEN,
    NQ_CELL_BLOCKED,
    NQ_CELL_MARK, /* x or *, whose meaning depends on the other glyphs */
    NQ_CELLS
} nq_cell;

typedef NQ_VECTOR(unsigned char) nq_cells;

typedef struct nq_row_shape {
    size_t width;  /* 0 if the text is no row */
    size_t blanks; /* among those squares */
    bool is_framed;
} nq_row_shape;

/* Appends the squares to `cells`, unless that is NULL. Blanks are squares only in a row that has no
 * glyph for an empty one. */
nq_row_shape nq_scan_row(nq_reading *r, nq_span text, nq_cells *cells);

/* Whether the line has, before any comment, two letters in a row that are not both glyphs. */
bool nq_has_word(nq_reading *r, const char *text);

/* `cells` holds n times n. */
bool nq_deliver_drawing(nq_reading *r, const char *place, const nq_cells *cells, size_t n);
