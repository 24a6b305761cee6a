/* The squares of a region puzzle: a colour, a border and a name for each region. */
#include "board/picture/palette.h"
#include "board/picture/svg.h"

enum {
    NAME_HEIGHT = 16,
    NAME_MARGIN = 8
};

static int region_at(const nq_canvas *canvas, int row, int column)
{
    return nq_region_of(&canvas->scene->position->givens, (nq_square){row, column});
}

/* A stroke for each run of squares along a row. */
bool nq_canvas_fill_regions(const nq_canvas *canvas, nq_error *error)
{
    nq_colour *colours = nq_colour_regions(canvas->scene->position, error);
    if (!colours)
        return false;
    int n = canvas->scene->position->n;
    nq_put_format(canvas->writer,
                  "<g class=\"regions\" stroke-width=\"%d\" shape-rendering=\"crispEdges\">\n",
                  NQ_SVG_SQUARE);
    for (int row = 0; row < n; row++) {
        for (int start = 0, end = 0; start < n; start = end) {
            while (end < n && region_at(canvas, row, end) == region_at(canvas, row, start))
                end++;
            nq_put_format(canvas->writer, "<path stroke=\"%s\" d=\"M%d %dH%d\"/>",
                          colours[region_at(canvas, row, start)].rgb, start * NQ_SVG_SQUARE,
                          nq_canvas_middle(canvas, row), end * NQ_SVG_SQUARE);
        }
        nq_put_char(canvas->writer, '\n');
    }
    nq_put(canvas->writer, "</g>\n");
    free(colours);
    return true;
}

/* Thin lines between all squares, and thick ones between regions. */
void nq_canvas_outline_regions(const nq_canvas *canvas)
{
    int n = canvas->scene->position->n;
    nq_writer *writer = canvas->writer;
    nq_put(writer,
           "<path stroke=\"" NQ_SVG_INK "\" stroke-opacity=\".25\" stroke-width=\"2\" d=\"");
    for (int line = NQ_SVG_SQUARE; line < canvas->side; line += NQ_SVG_SQUARE)
        nq_put_format(writer, "M0 %dH%dM%d 0V%d", line, canvas->side, line, canvas->side);
    nq_put_format(writer,
                  "\"/>\n<path class=\"borders\" stroke=\"" NQ_SVG_INK
                  "\" stroke-width=\"%d\" stroke-linecap=\"square\" d=\"",
                  canvas->pen);
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            int region = region_at(canvas, row, column);
            if (row > 0 && region != region_at(canvas, row - 1, column))
                nq_put_format(writer, "M%d %dh%d", column * NQ_SVG_SQUARE, row * NQ_SVG_SQUARE,
                              NQ_SVG_SQUARE);
            if (column > 0 && region != region_at(canvas, row, column - 1))
                nq_put_format(writer, "M%d %dv%d", column * NQ_SVG_SQUARE, row * NQ_SVG_SQUARE,
                              NQ_SVG_SQUARE);
        }
    }
    nq_put(writer, "\"/>\n");
}

/* In every square's corner, since a region need not be connected. There are only capitals, so
 * regions a and A need numbers to tell them apart. */
void nq_canvas_name_regions(const nq_canvas *canvas)
{
    const nq_rules *rules = &canvas->scene->position->givens.rules;
    int n = canvas->scene->position->n;
    bool has_twins = false;
    for (int i = 0; n < 'A' && i < n * n; i++)
        has_twins |= rules->region_marks[i % n] >= 'A' &&
                     rules->region_marks[i / n] == rules->region_marks[i % n] + 'a' - 'A';
    nq_put(canvas->writer,
           "<g class=\"names\" fill=\"none\" stroke=\"" NQ_SVG_INK
           "\" stroke-width=\"13\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n");
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            int region = region_at(canvas, row, column);
            nq_number_text name = has_twins ? nq_format_count((unsigned)region + 1)
                                            : nq_region_name(rules, n, region);
            int middle = NAME_MARGIN + nq_svg_text_width(name.text, NAME_HEIGHT) / 2;
            nq_svg_text(canvas->writer, name.text, column * NQ_SVG_SQUARE + middle,
                        row * NQ_SVG_SQUARE + NAME_MARGIN + NAME_HEIGHT / 2, NAME_HEIGHT);
        }
    }
    nq_put(canvas->writer, "</g>\n");
}
