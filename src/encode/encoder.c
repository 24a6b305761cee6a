#include "encode/encoder.h"

#include "encode/breaking.h"

#include <string.h>

typedef struct writing {
    const nq_encoder *encoder;
    const nq_domain *live;
    nq_sink *sink;
    bool names_squares;
    nq_lit *names;  /* of each live square: its literal, or else its position in the domain */
    nq_lit *sorted; /* the names, line by line, for one direction at a time */
    size_t *ends;   /* of each line in `sorted` */
} writing;

bool nq_encoder_init(nq_encoder *encoder, const nq_instance *instance, const nq_encoding *encoding,
                     const nq_domain *live, nq_error *error)
{
    *encoder = (nq_encoder){.instance = instance, .encoding = encoding, .live = live};
    return nq_layout_of_encoding(&encoder->layout, encoding, live, error);
}

bool nq_encoder_init_whole(nq_encoder *encoder, const nq_instance *instance,
                           const nq_encoding *encoding, nq_budget *budget, nq_error *error)
{
    *encoder = (nq_encoder){.instance = instance, .encoding = encoding, .live = &encoder->whole};
    return nq_domain_of_instance(&encoder->whole, instance, budget, error) &&
           nq_layout_of_encoding(&encoder->layout, encoding, encoder->live, error);
}

void nq_encoder_release(nq_encoder *encoder)
{
    nq_layout_release(&encoder->layout);
    nq_domain_release(&encoder->whole);
}

uint64_t nq_encoder_bytes(uint64_t squares)
{
    return squares * 4 * sizeof(int); /* the domain, the layout, `names` and `sorted` */
}

/* Where every square has a value, the givens become clauses of their own. */
static void state_givens(const writing *e)
{
    const nq_layout *layout = &e->encoder->layout;
    const nq_squares *queens = &e->encoder->instance->queens;
    for (size_t i = 0; i < queens->count; i++) {
        nq_lit literals[NQ_LONGEST_CONJUNCTION];
        int count = nq_layout_conjunction(layout, queens->items[i], literals);
        for (int j = 0; j < count; j++)
            nq_sink_unit(e->sink, literals[j]);
    }
    for (int row = 0; row < layout->n && nq_ok(e->sink->error); row++) {
        size_t next_live = e->live->starts[row];
        for (int column = 0; column < layout->n; column++) {
            if (next_live < e->live->starts[row + 1] &&
                e->live->columns.items[next_live] == column) {
                next_live++;
            } else {
                nq_layout_deny(layout, (nq_square){row, column}, e->sink);
                nq_sink_end(e->sink);
            }
        }
    }
}

static nq_lit literal_for(const writing *e, nq_row row, int value)
{
    const nq_model *model = e->encoder->layout.model;
    if (model == &nq_direct_model)
        return nq_row_variable(row, value);

    nq_lit parts[NQ_LONGEST_CONJUNCTION];
    int count = model->conjunction(row, value, parts);
    nq_lit square = nq_sink_new_var(e->sink);
    for (int i = 0; i < count; i++)
        nq_sink_binary(e->sink, -square, parts[i]);
    for (int i = 0; i < count; i++)
        nq_sink_literal(e->sink, -parts[i]);
    nq_sink_unit(e->sink, square);
    return square;
}

static void encode_line(const writing *e, nq_direction direction, const nq_lit *squares,
                        size_t count)
{
    bool needs_queen = direction == NQ_ALONG_ROW || direction == NQ_ALONG_COLUMN;
    if (nq_sink_is_native(e->sink)) {
        if (needs_queen || count > 1)
            nq_sink_cardinality(e->sink, squares, count, needs_queen);
        return;
    }
    if (needs_queen)
        nq_sink_clause(e->sink, squares, count);
    nq_amo_encode(e->sink, squares, count, nq_encoding_along(e->encoder->encoding, direction));
}

static void encode_row(const writing *e, int r)
{
    const nq_layout *layout = &e->encoder->layout;
    nq_row row = nq_layout_row(layout, r);
    size_t start = e->live->starts[r];
    size_t width = nq_domain_width(e->live, r);
    for (size_t i = 0; i < width; i++) {
        int value = layout->squares ? (int)i : e->live->columns.items[start + i];
        e->names[start + i] = e->names_squares ? literal_for(e, row, value) : (nq_lit)(start + i);
    }

    if (!layout->model->constrain)
        encode_line(e, NQ_ALONG_ROW, e->names + start, width);
    else if (row.values == 0)
        nq_sink_end(e->sink);
    else
        layout->model->constrain(e->sink, row);
}

/* For squares without literals: one clause for each two that attack each other. */
static void encode_conflicts(const writing *e, const nq_lit *positions, size_t count)
{
    nq_square *squares = NQ_NEW(nq_square, count, e->sink->error);
    for (size_t i = 0, row = 0; squares && i < count && nq_ok(e->sink->error); i++) {
        while (e->live->starts[row + 1] <= (size_t)positions[i])
            row++;
        squares[i] = (nq_square){(int)row, e->live->columns.items[positions[i]]};
        for (size_t j = 0; j < i; j++) {
            nq_layout_deny(&e->encoder->layout, squares[j], e->sink);
            nq_layout_deny(&e->encoder->layout, squares[i], e->sink);
            nq_sink_end(e->sink);
        }
    }
    free(squares);
}

/* A counting sort. Afterwards ends[line] is where that line ends. */
static void sort_by_line(const writing *e, nq_direction direction, int lines)
{
    const nq_instance *instance = e->encoder->instance;
    const nq_domain *live = e->live;
    memset(e->ends, 0, ((size_t)lines + 1) * sizeof *e->ends);
    for (int row = 0; row < live->n; row++) {
        for (size_t i = live->starts[row]; i < live->starts[row + 1]; i++) {
            nq_square square = {row, live->columns.items[i]};
            e->ends[nq_line_through(instance, direction, square) + 1]++;
        }
    }
    for (int line = 0; line < lines; line++)
        e->ends[line + 1] += e->ends[line];
    for (int row = 0; row < live->n && nq_budget_check(e->sink->budget, e->sink->error); row++) {
        for (size_t i = live->starts[row]; i < live->starts[row + 1]; i++) {
            nq_square square = {row, live->columns.items[i]};
            e->sorted[e->ends[nq_line_through(instance, direction, square)]++] = e->names[i];
        }
    }
}

static void encode_direction(const writing *e, nq_direction direction)
{
    int lines = direction == NQ_ALONG_COLUMN ? e->live->n : 2 * e->live->n - 1;
    sort_by_line(e, direction, lines);

    size_t start = 0;
    for (int line = 0; line < lines && nq_ok(e->sink->error); start = e->ends[line++]) {
        if (e->names_squares)
            encode_line(e, direction, e->sorted + start, e->ends[line] - start);
        else
            encode_conflicts(e, e->sorted + start, e->ends[line] - start);
    }
}

static void encode_all(const writing *e)
{
    const nq_encoder *encoder = e->encoder;
    nq_sink_new_vars(e->sink, (size_t)nq_layout_variables(&encoder->layout));
    if (!encoder->layout.squares)
        state_givens(e);
    for (int row = 0; row < e->live->n && nq_ok(e->sink->error); row++)
        encode_row(e, row);
    for (nq_direction along = NQ_ALONG_COLUMN; along < NQ_DIRECTIONS && nq_ok(e->sink->error);
         along++)
        encode_direction(e, along);
    nq_break_symmetries(e->sink, e->live, e->names, encoder->encoding->broken);
}

bool nq_encoder_write(const nq_encoder *encoder, nq_sink *sink)
{
    const nq_domain *live = encoder->live;
    writing e = {
        .encoder = encoder,
        .live = live,
        .sink = sink,
        .names_squares = nq_encoding_names_squares(encoder->encoding, live->n),
        .names = NQ_NEW(nq_lit, live->columns.count, sink->error),
        .sorted = NQ_NEW(nq_lit, live->columns.count, sink->error),
        .ends = NQ_NEW(size_t, 2 * live->n, sink->error),
    };
    if (e.names && e.sorted && e.ends)
        encode_all(&e);
    free(e.names);
    free(e.sorted);
    free(e.ends);
    return nq_sink_flush(sink);
}
