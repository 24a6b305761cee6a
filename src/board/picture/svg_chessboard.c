#include "board/picture/svg.h"

enum {
    SQUARE = NQ_SVG_SQUARE
};

void nq_svg_define_pieces(nq_writer *writer)
{
    nq_put(writer,
           "<g id=\"crown\"><path d=\"M29 70 18 34l17 19 0-28 10 25 5-30 5 30 10-25 0 28 17-19"
           "-11 36zM29 74h42l3 9H26z\"/><circle cx=\"18\" cy=\"32\" r=\"4.5\"/>"
           "<circle cx=\"34.5\" cy=\"23\" r=\"4.5\"/><circle cx=\"50\" cy=\"18\" r=\"4.5\"/>"
           "<circle cx=\"65.5\" cy=\"23\" r=\"4.5\"/><circle cx=\"82\" cy=\"32\" r=\"4.5\"/></g>\n"
           "<use id=\"queen\" xlink:href=\"#crown\" fill=\"" NQ_SVG_INK "\"/>\n"
           "<g id=\"given\"><circle cx=\"50\" cy=\"50\" r=\"43\" fill=\"#14395c\"/>"
           "<use xlink:href=\"#crown\" fill=\"#fff\" transform=\"matrix(.8 0 0 .8 10 10)\"/></g>\n"
           "<use id=\"missing\" xlink:href=\"#crown\" fill=\"none\" stroke=\"" NQ_SVG_INK "\" "
           "stroke-width=\"2\"/>\n"
           "<g id=\"blocked\"><path d=\"M0 0h100v100H0z\" fill=\"#9a9a9a\"/>"
           "<path d=\"M26 26l48 48m0-48L26 74\" stroke=\"#fff\" stroke-width=\"8\"/></g>\n"
           "<circle id=\"wrong\" cx=\"50\" cy=\"50\" r=\"46\" fill=\"#fff\" fill-opacity=\".75\" "
           "stroke=\"" NQ_SVG_RED "\" stroke-width=\"7\"/>\n");
}

/* A dashed line along each row. As in chess, the bottom left square is dark. */
static void draw_dark_squares(nq_writer *writer, int n)
{
    nq_put_format(writer,
                  "<path stroke=\"#d9c49c\" stroke-width=\"%d\" stroke-dasharray=\"%d\" d=\"",
                  SQUARE, SQUARE);
    for (int row = 0; row < n; row++)
        nq_put_format(writer, "M%d %dH%d", (n - 1 - row) % 2 * SQUARE, row * SQUARE + SQUARE / 2,
                      n * SQUARE);
    nq_put(writer, "\"/>\n");
}

/* Draws a piece wherever, of the marks in `mask`, a square has just those in `marks`. */
static void draw_pieces(const nq_canvas *canvas, const char *piece, unsigned mask, unsigned marks)
{
    int n = canvas->scene->position->n;
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            if ((nq_marks_at(canvas->scene, (nq_square){row, column}) & mask) == marks)
                nq_put_format(canvas->writer, "<use xlink:href=\"#%s\" x=\"%d\" y=\"%d\"/>\n",
                              piece, column * SQUARE, row * SQUARE);
}

static void draw_uncovered(const nq_canvas *canvas)
{
    int n = canvas->scene->position->n;
    nq_put(canvas->writer, "<path class=\"uncovered\" fill=\"#fff\" stroke=\"" NQ_SVG_RED
                           "\" stroke-width=\"7\" d=\"");
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            if (nq_marks_at(canvas->scene, (nq_square){row, column}) & NQ_MARK_UNCOVERED)
                nq_put_format(canvas->writer, "M%d %dm0-22 22 22-22 22-22-22z",
                              nq_canvas_middle(canvas, column), nq_canvas_middle(canvas, row));
    nq_put(canvas->writer, "\"/>\n");
}

bool nq_svg_chessboard(nq_writer *writer, const nq_scene *scene, nq_error *error)
{
    const unsigned royal = NQ_MARK_QUEEN | NQ_MARK_GIVEN;
    int n = scene->position->n;
    nq_canvas canvas = {writer, scene, n * SQUARE, 6 + n / 8};
    nq_canvas_begin(&canvas, "#f8f1df");
    const nq_rules *rules = &scene->position->givens.rules;
    if (!rules->regions)
        draw_dark_squares(writer, n);
    else if (!nq_canvas_fill_regions(&canvas, error))
        return false;
    draw_pieces(&canvas, "blocked", NQ_MARK_BLOCKED, NQ_MARK_BLOCKED);
    if (rules->regions) {
        nq_canvas_outline_regions(&canvas);
        nq_canvas_name_regions(&canvas);
    }
    if (rules->dominating)
        draw_uncovered(&canvas);
    nq_canvas_draw_excluded(&canvas);
    draw_pieces(&canvas, "wrong", NQ_MARK_WRONG, NQ_MARK_WRONG);
    bool ok = nq_canvas_draw_attacks(&canvas, SIZE_MAX, error);
    draw_pieces(&canvas, "queen", royal, NQ_MARK_QUEEN);
    draw_pieces(&canvas, "given", royal, royal);
    draw_pieces(&canvas, "missing", royal, NQ_MARK_GIVEN);
    nq_canvas_end(&canvas);
    return ok;
}
