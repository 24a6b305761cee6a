/* The parts of an SVG picture. All are shapes, digits too, so no font is needed; each kind of mark
 * has a shape of its own, so colour is not needed either. Coordinates are whole numbers, which no
 * locale can spoil. */
#pragma once

#include "base/io/writer.h"
#include "board/picture/scene.h"

enum {
    NQ_LARGEST_CHESSBOARD = 100, /* but for a region puzzle */
    NQ_SVG_SQUARE = 100          /* units: the width of a chessboard's square */
};

/* What the others refer to; once in a document. */
void nq_svg_define_pieces(nq_writer *writer);
void nq_svg_define_letters(nq_writer *writer, bool with_capitals);

/* Each is an <svg class="board"> that fills the one around it. */
bool nq_svg_chessboard(nq_writer *writer, const nq_scene *scene, nq_error *error);
bool nq_svg_scatter(nq_writer *writer, const nq_scene *scene, nq_error *error);

/* A number, or digits and letters, of that height, with the middle at x, y. */
void nq_svg_number(nq_writer *writer, int number, int x, int y, int height);
void nq_svg_text(nq_writer *writer, const char *text, int x, int y, int height);
int nq_svg_number_width(int number, int height);
int nq_svg_text_width(const char *text, int height);

/* ---- For both kinds of board ---- */

#define NQ_SVG_INK "#1c1c1c"
#define NQ_SVG_BLUE "#0072b2"
#define NQ_SVG_RED "#d5400a"
#define NQ_SVG_GREY "#6b6b6b"

typedef struct nq_canvas {
    nq_writer *writer;
    const nq_scene *scene;
    int side; /* of the board, in units */
    int pen;  /* the width of a line */
} nq_canvas;

/* The middle of a row or column, which may be off the board. */
static inline int nq_canvas_middle(const nq_canvas *canvas, int line)
{
    return (int)((2 * (int64_t)line + 1) * canvas->side / 2 / canvas->scene->position->n);
}

void nq_canvas_begin(const nq_canvas *canvas, const char *paper);
void nq_canvas_draw_excluded(const nq_canvas *canvas);
bool nq_canvas_draw_attacks(const nq_canvas *canvas, size_t most, nq_error *error);
void nq_canvas_end(const nq_canvas *canvas);

/* For a chessboard. */
bool nq_canvas_fill_regions(const nq_canvas *canvas, nq_error *error);
void nq_canvas_outline_regions(const nq_canvas *canvas);
void nq_canvas_name_regions(const nq_canvas *canvas);
