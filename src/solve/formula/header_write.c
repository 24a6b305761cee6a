#include "base/number.h"
#include "logic/amo/table.h"
#include "solve/formula/header_rules.h"

#include <inttypes.h>

typedef struct header {
    nq_writer *writer;
    const char *comment;
} header;

static void begin(const header *h, const char *key)
{
    nq_put_format(h->writer, "%s nqueens %s", h->comment, key);
}

static void put_field(const header *h, int number)
{
    nq_put_char(h->writer, ' ');
    nq_put_number(h->writer, number);
}

static void put_line(const header *h, const char *key, const char *value)
{
    begin(h, key);
    nq_put_format(h->writer, " %s\n", value);
}

static void put_squares(const header *h, const char *key, const nq_squares *squares)
{
    for (size_t i = 0; i < squares->count; i++) {
        begin(h, key);
        nq_put_format(h->writer, " %d %d\n", squares->items[i].row + 1,
                      squares->items[i].column + 1);
    }
}

static void put_instance(const header *h, const nq_instance *instance)
{
    begin(h, "n");
    nq_put_format(h->writer, " %d\n", instance->n);
    put_line(h, "toroidal", instance->rules.toroidal ? "on" : "off");
    put_squares(h, "queen", &instance->queens);
    put_squares(h, "blocked", &instance->blocked);
    for (size_t i = 0; i < instance->excluded.count; i++) {
        nq_diagonal diagonal = instance->excluded.items[i];
        begin(h, diagonal.slope == NQ_RISING ? "excluded-rising" : "excluded-falling");
        nq_put_format(h->writer, " %d\n", diagonal.index + 1);
    }
}

static void put_pipeline(const header *h, const nq_encoding *encoding)
{
    const nq_pipeline *pipeline = &encoding->pipeline;
    if (nq_stage_is_set(&pipeline->encoder))
        put_line(h, "encoder", pipeline->encoder.name);
    if (nq_stage_is_set(&pipeline->preprocessor))
        put_line(h, "preprocessor", pipeline->preprocessor.name);
    if (pipeline->scramble)
        put_line(h, "scrambled", nq_format_count(encoding->seed).text);
}

static void put_encoding(const header *h, const nq_encoding *encoding, bool native)
{
    put_pipeline(h, encoding);
    put_line(h, "model", encoding->model->label.name);
    put_line(h, "numbering", nq_numberings[encoding->numbering].name);
    if (encoding->numbering == NQ_NUMBERING_SHUFFLED) {
        begin(h, "seed");
        nq_put_format(h->writer, " %" PRIu64 "\n", encoding->seed);
    }
    put_line(h, "symmetry", nq_breakings[encoding->breaking].name);
    if (encoding->at_least_one != NQ_IN_ROWS_AND_COLUMNS)
        put_line(h, "at-least-one", nq_at_least_ones[encoding->at_least_one].name);
    if (native || nq_stage_is_set(&encoding->pipeline.encoder))
        return;
    put_line(h, "amo-rows", nq_amo_describe(&encoding->rows).text);
    put_line(h, "amo-columns", nq_amo_describe(&encoding->columns).text);
    put_line(h, "amo-diagonals", nq_amo_describe(&encoding->diagonals).text);
    put_line(h, "count-preserving", encoding->rows.count_preserving ? "on" : "off");
}

static void put_map(const header *h, const nq_layout *layout)
{
    for (int r = 0; r < layout->n; r++) {
        nq_row row = nq_layout_row(layout, r);
        begin(h, "row");
        put_field(h, r + 1);
        nq_put(h->writer, " columns");
        for (int value = 0; value < row.values; value++)
            put_field(h, nq_layout_column(layout, r, value) + 1);
        nq_put(h->writer, " variables");
        for (int slot = 0; slot < layout->model->variable_count(row.values); slot++)
            put_field(h, nq_row_variable(row, slot));
        nq_put_char(h->writer, '\n');
    }
}

/* Whether other variables stand among the board's. */
static bool is_scattered(const nq_layout *layout)
{
    return nq_layout_variables(layout) > nq_layout_slots(layout);
}

/* On one line each, because some counters honour only the last. */
static void put_variables(const header *h, const char *key, const nq_layout *layout)
{
    nq_put_format(h->writer, "%s %s", h->comment, key);
    for (int slot = 0; slot < nq_layout_slots(layout) && !h->writer->failure; slot++)
        put_field(h, is_scattered(layout) ? nq_layout_variable(layout, slot) : slot + 1);
    nq_put(h->writer, " 0\n");
}

static void put_projection(const header *h, nq_projection projection, const nq_layout *layout)
{
    if (projection == NQ_PROJECT_SHOW)
        nq_put_format(h->writer, "%s t pmc\n", h->comment);
    if (projection == NQ_PROJECT_IND || projection == NQ_PROJECT_BOTH)
        put_variables(h, "ind", layout);
    if (projection == NQ_PROJECT_SHOW || projection == NQ_PROJECT_BOTH)
        put_variables(h, "p show", layout);
}

/* The oldest that has all the entries which this formula needs. */
static int version_of(const nq_encoder *encoder)
{
    bool needs_second = nq_pipeline_is_used(&encoder->encoding->pipeline) ||
                        encoder->encoding->at_least_one != NQ_IN_ROWS_AND_COLUMNS ||
                        nq_header_states_rules(encoder->instance);
    return needs_second ? 2 : 1;
}

void nq_write_header(nq_writer *writer, const nq_dialect *dialect, const nq_encoder *encoder,
                     nq_size size, bool is_certificate)
{
    header h = {writer, dialect->comment};
    if (dialect->size_line_first)
        dialect->put_size_line(writer, size);

    begin(&h, "formula");
    nq_put_format(writer, " %d\n", version_of(encoder));
    if (is_certificate) {
        begin(&h, "certificate");
        nq_put_format(writer, " %d\n", version_of(encoder));
    }
    put_instance(&h, encoder->instance);
    bool native = dialect->consumer->cardinality != NULL;
    nq_write_header_rules(writer, dialect->comment, encoder,
                          !native && !nq_stage_is_set(&encoder->encoding->pipeline.encoder));
    put_encoding(&h, encoder->encoding, native);
    if (encoder->layout.squares || encoder->layout.listed)
        put_map(&h, &encoder->layout);
    put_projection(&h, encoder->encoding->projection, &encoder->layout);

    if (!dialect->size_line_first)
        dialect->put_size_line(writer, size);
}
