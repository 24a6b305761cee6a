/* Pictures: they show every kind of given, and are not meant to be read back. */
#include "format/write.h"

static char glyph_at(const nq_instance *instance, nq_square square)
{
    bool is_excluded[2] = {false, false};
    for (size_t i = 0; i < instance->excluded.count; i++) {
        nq_diagonal diagonal = instance->excluded.items[i];
        is_excluded[diagonal.slope] |=
            nq_column_on(instance->n, diagonal, square.row) == square.column;
    }
    if (nq_squares_contain(&instance->queens, square))
        return nq_squares_contain(&instance->blocked, square) ? '!' : 'Q';
    if (nq_squares_contain(&instance->blocked, square))
        return '#';
    return "./\\X"[is_excluded[NQ_RISING] + 2 * is_excluded[NQ_FALLING]];
}

void nq_put_sketch(const nq_sheet *sheet, const nq_instance *instance)
{
    nq_put(sheet->writer, sheet->boards > 0 ? "\n" : "");
    for (int row = 0; row < instance->n && !sheet->writer->failure; row++) {
        for (int column = 0; column < instance->n; column++) {
            nq_put_char(sheet->writer, glyph_at(instance, (nq_square){row, column}));
            nq_put_char(sheet->writer, column + 1 < instance->n ? ' ' : '\n');
        }
    }
}

static void put_uses(nq_writer *writer, const char *shape, const nq_squares *squares)
{
    for (size_t i = 0; i < squares->count; i++)
        nq_put_format(writer, "<use xlink:href=\"#%s\" x=\"%d\" y=\"%d\"/>\n", shape,
                      squares->items[i].column, squares->items[i].row);
}

/* From corner to corner of its squares; the picture's edge cuts off the rest. */
static void put_diagonal(nq_writer *writer, int n, nq_diagonal diagonal)
{
    bool is_rising = diagonal.slope == NQ_RISING;
    nq_put_format(writer, "<path d=\"M%d 0l%d %d\" stroke=\"#0060a0\" stroke-width=\".14\"/>\n",
                  nq_column_on(n, diagonal, 0) + is_rising, is_rising ? -n : n, n);
}

/* A square is one unit. The queen is a shape, so no font is needed. */
void nq_put_svg(const nq_sheet *sheet, const nq_instance *instance)
{
    nq_writer *writer = sheet->writer;
    int n = instance->n;
    nq_put_format(
        writer,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
        "viewBox=\"0 0 %d %d\" width=\"%d\" height=\"%d\">\n<title>%d queens%s</title>\n<defs>\n"
        "<pattern id=\"squares\" width=\"2\" height=\"2\" patternUnits=\"userSpaceOnUse\">"
        "<path d=\"M0 0h2v2H0z\" fill=\"#f4ecd8\"/><path d=\"M1 0h1v1H0v1h1z\" "
        "fill=\"#cdb891\"/></pattern>\n"
        "<path id=\"queen\" d=\"M.24.72.12.28.33.5.5.16.67.5.88.28.76.72zM.24.77h.52v.09H.24z\" "
        "fill=\"#1a1a1a\"/>\n"
        "<g id=\"blocked\"><path d=\"M0 0h1v1H0z\" fill=\"#d55e00\" opacity=\".35\"/>"
        "<path d=\"M.25.25l.5.5m0-.5l-.5.5\" stroke=\"#8a3000\" stroke-width=\".08\"/></g>\n"
        "</defs>\n<rect width=\"%d\" height=\"%d\" fill=\"url(#squares)\"/>\n",
        n, n, 48 * NQ_MIN(n, 20), 48 * NQ_MIN(n, 20), n, instance->toroidal ? " on a torus" : "", n,
        n);
    put_uses(writer, "blocked", &instance->blocked);
    for (size_t i = 0; i < instance->excluded.count; i++)
        put_diagonal(writer, n, instance->excluded.items[i]);
    put_uses(writer, "queen", &instance->queens);
    nq_put(writer, "</svg>\n");
}
