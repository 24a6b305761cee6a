/* A large board as a scatter plot. Each kind of mark is a layer. One with too many marks to tell
 * apart is shaded by how many fall in each cell of a grid, so the picture's size has a bound that
 * does not depend on the board's. */
#include "base/names.h"
#include "board/picture/svg.h"

enum {
    SIDE = 10000,
    PEN = 20,
    MOST_MARKS = 10000,
    MOST_ATTACKS = 1000,
    GRID = 200,
    SHADES = 8
};

/* Those of a list of squares that have some marks. */
typedef struct layer {
    const nq_canvas *canvas;
    const char *name, *colour;
    bool is_hollow;
    const nq_squares *squares; /* NULL for the queens */
    unsigned marks;
    char shape[64]; /* a path around the pen */
} layer;

static bool next_square(const layer *l, size_t *index, nq_square *square)
{
    const nq_scene *scene = l->canvas->scene;
    size_t count = l->squares ? l->squares->count : scene->position->queens;
    while (*index < count) {
        size_t i = (*index)++;
        *square = l->squares ? l->squares->items[i] : nq_queen_at(scene->position, i);
        if (!l->marks || nq_marks_at(scene, *square) & l->marks)
            return true;
    }
    return false;
}

static void draw_marks(const layer *l)
{
    nq_writer *writer = l->canvas->writer;
    nq_put_format(writer, "<path class=\"%s\" stroke-width=\"%d\" %s=\"%s\" d=\"", l->name, PEN,
                  l->is_hollow ? "fill=\"none\" stroke" : "fill", l->colour);
    nq_square square;
    for (size_t i = 0; next_square(l, &i, &square);)
        nq_put_format(writer, "M%d %d%s", nq_canvas_middle(l->canvas, square.column),
                      nq_canvas_middle(l->canvas, square.row), l->shape);
    nq_put(writer, "\"/>\n");
}

/* Runs of cells, as strokes along their rows. */
static void draw_shade(nq_writer *writer, const uint64_t *shades, uint64_t shade)
{
    nq_put_format(writer, "<path opacity=\"%de-3\" d=\"", (int)shade * 1000 / SHADES);
    for (int row = 0; row < GRID; row++, shades += GRID) {
        for (int start = 0, end = 0, pen = 0; start < GRID; start = end) {
            while (end < GRID && shades[end] == shades[start])
                end++;
            if (shades[start] != shade)
                continue;
            if (pen == 0)
                nq_put_format(writer, "M%d %d.5h%d", start, row, end - start);
            else
                nq_put_format(writer, "m%d 0h%d", start - pen, end - start);
            pen = end;
        }
    }
    nq_put(writer, "\"/>\n");
}

static bool draw_density(const layer *l, nq_error *error)
{
    uint64_t *cells = NQ_NEW(uint64_t, GRID * GRID, error);
    if (!cells)
        return false;

    /* Cells of whole squares, since uneven ones would show as stripes. */
    int n = l->canvas->scene->position->n;
    int cell_side = (n + GRID - 1) / GRID;
    uint64_t fullest = 1;
    nq_square square;
    for (size_t i = 0; next_square(l, &i, &square);) {
        uint64_t count = ++cells[square.row / cell_side * GRID + square.column / cell_side];
        fullest = NQ_MAX(fullest, count);
    }
    for (int i = 0; i < GRID * GRID; i++)
        cells[i] = (cells[i] * SHADES + fullest - 1) / fullest;

    nq_writer *writer = l->canvas->writer;
    nq_put_format(writer, "<g class=\"%s\" stroke=\"%s\" transform=\"scale(%de-3)\">\n", l->name,
                  l->colour, (int)((int64_t)cell_side * SIDE * 1000 / n));
    for (uint64_t shade = 1; shade <= SHADES; shade++)
        draw_shade(writer, cells, shade);
    nq_put(writer, "</g>\n");
    free(cells);
    return true;
}

static bool draw_layer(layer l, nq_error *error)
{
    size_t marks = 0;
    nq_square square;
    for (size_t i = 0; marks <= MOST_MARKS && next_square(&l, &i, &square);)
        marks++;
    if (marks > 0 && marks <= MOST_MARKS)
        draw_marks(&l);
    return marks <= MOST_MARKS || draw_density(&l, error);
}

bool nq_svg_scatter(nq_writer *writer, const nq_scene *scene, nq_error *error)
{
    const nq_instance *givens = &scene->position->givens;
    nq_canvas canvas = {writer, scene, SIDE, PEN};
    layer boxes = {&canvas, "blocked", NQ_SVG_GREY, .squares = &givens->blocked};
    layer dots = {&canvas, "queens", NQ_SVG_INK, .squares = NULL};
    layer diamonds = {&canvas, "given", NQ_SVG_BLUE, .is_hollow = true, .squares = &givens->queens};
    layer rings = {&canvas, "wrong", NQ_SVG_RED, .is_hollow = true, .marks = NQ_MARK_WRONG};
    int dot = NQ_MAX(2 * SIDE / 3 / scene->position->n, 22); /* each of these is a radius */
    int box = dot / 2;
    int tip = 3 * dot / 2 + PEN;
    int ring = 2 * dot + 2 * PEN;
    nq_append(boxes.shape, sizeof boxes.shape, "m%d %dh%dv%dh%dz", -box, -box, 2 * box, 2 * box,
              -2 * box);
    nq_append(dots.shape, sizeof dots.shape, "m0 %da%d %d 0 1 0 1 0z", -dot, dot, dot);
    nq_append(diamonds.shape, sizeof diamonds.shape, "m0 %dl%d %d %d %d %d %dz", -tip, tip, tip,
              -tip, tip, -tip, -tip);
    nq_append(rings.shape, sizeof rings.shape, "m0 %da%d %d 0 1 0 1 0z", -ring, ring, ring);

    nq_canvas_begin(&canvas, "#fff");
    bool ok = draw_layer(boxes, error);
    nq_canvas_draw_excluded(&canvas);
    ok = ok && draw_layer(dots, error) && draw_layer(diamonds, error) &&
         nq_canvas_draw_attacks(&canvas, MOST_ATTACKS, error) && draw_layer(rings, error);
    nq_canvas_end(&canvas);
    return ok;
}
