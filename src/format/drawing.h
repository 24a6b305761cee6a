/* A drawn board, put together row by row. */
#pragma once

#include "base/reader.h"
#include "board/board.h"
#include "format/options.h"

typedef struct nq_drawing {
    int width, rows;
    nq_squares queens;
    nq_squares marks; /* `x` and `*`: empty beside a queen's glyph, and else the queens */
} nq_drawing;

/* How many squares the text draws; 0 if it is no row of a board. */
size_t nq_drawn_squares(const char *text, const nq_format_options *options);

/* The text must draw some squares. Complaints point at the reader's last word. */
bool nq_drawing_add_row(nq_drawing *drawing, const char *text, const nq_format_options *options,
                        nq_reader *reader);

/* Makes the board of a drawing that has all its rows, and starts afresh. */
bool nq_drawing_take(nq_drawing *drawing, nq_board *board, nq_error *error);
void nq_drawing_release(nq_drawing *drawing);
