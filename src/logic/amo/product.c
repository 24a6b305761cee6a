/* Product (Chen 2010).
 *
 * The inputs fill a square grid, and each implies its row and its column. Two inputs differ in one
 * of those, so at most one row and at most one column is enough: the same problem twice, on the
 * square root. For k inputs: about 2 sqrt(k) variables and 2k + 4 sqrt(k) clauses. */
#include "logic/amo/amo.h"

/* `line` implies one of every `step`th input in [start, end). */
static void define(nq_sink *sink, nq_lit line, const nq_lit *inputs, size_t start, size_t end,
                   size_t step)
{
    nq_sink_literal(sink, -line);
    for (size_t i = start; i < end; i += step)
        nq_sink_literal(sink, inputs[i]);
    nq_sink_end(sink);
}

static void encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo);

static void encode_side(nq_sink *sink, const nq_lit *lines, size_t count, const nq_amo *amo)
{
    if (count <= amo->parameter)
        nq_sink_exclude_pairs(sink, lines, count);
    else
        encode(sink, lines, count, amo);
}

static void encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    size_t width = 1;
    while (width * width < count)
        width++;
    size_t height = (count + width - 1) / width;
    const nq_lit *rows = nq_sink_new_var_list(sink, height);
    const nq_lit *columns = nq_sink_new_var_list(sink, width);
    if (!rows || !columns)
        return;

    for (size_t row = 0, i = 0; row < height; row++) {
        for (size_t column = 0; column < width && i < count; column++, i++) {
            nq_sink_binary(sink, -inputs[i], rows[row]);
            nq_sink_binary(sink, -inputs[i], columns[column]);
        }
    }
    if (amo->count_preserving) {
        for (size_t row = 0; row < height; row++)
            define(sink, rows[row], inputs, row * width, NQ_MIN((row + 1) * width, count), 1);
        for (size_t column = 0; column < width; column++)
            define(sink, columns[column], inputs, column, count, width);
    }
    encode_side(sink, rows, height, amo);
    encode_side(sink, columns, width, amo);
}

const nq_amo_kind nq_amo_product = {
    .label = {"product", "rows and columns of a grid, down to sides of base=6 (Chen 2010)"},
    .parameter = {"base", .least = 2, .most = NQ_MAX_SIZE, .fallback = 6},
    .encode = encode,
};
