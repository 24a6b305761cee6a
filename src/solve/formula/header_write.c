#include "base/number.h"
#include "board/fields.h"
#include "logic/amo/table.h"
#include "solve/formula/header.h"

typedef struct header {
    nq_writer *writer;
    const char *comment;
} header;

static void put_entry(const header *h, const char *key, const char *value)
{
    nq_put_format(h->writer, "%s nqueens %s %s\n", h->comment, key, value);
}

static void put_number(const header *h, int number)
{
    nq_put_char(h->writer, ' ');
    nq_put_number(h->writer, number);
}

/* Each value has a line, but a grid is one. A slope is part of the key: "excluded-rising 3". */
static void put_field(const header *h, nq_field_id field, const nq_position *position)
{
    nq_field_shape shape = nq_fields[field].shape;
    nq_field_value value;
    size_t count = 0;
    for (; nq_field_value_at(field, position, count, &value); count++) {
        if (count == 0 || shape != NQ_SHAPE_GRID)
            nq_put_format(h->writer, "%s%s nqueens %s", count > 0 ? "\n" : "", h->comment,
                          nq_fields[field].entry);
        nq_put_char(h->writer, shape == NQ_SHAPE_DIAGONALS ? '-' : ' ');
        nq_put_field_value(h->writer, field, value);
    }
    if (count > 0)
        nq_put_char(h->writer, '\n');
    else if (field == NQ_FIELD_TOROIDAL)
        put_entry(h, nq_fields[field].entry, "off");
}

static void put_instance(const header *h, const nq_instance *instance)
{
    nq_position as_given = {.n = instance->n,
                            .queens = instance->queens.count,
                            .squares = instance->queens.items,
                            .givens = *instance};
    put_entry(h, "n", nq_format_count((unsigned)instance->n).text);
    for (nq_field_id field = 0; field < NQ_FIELD_COUNT; field++)
        put_field(h, field, &as_given);
}

static void put_encoding(const header *h, const nq_encoding *encoding, const nq_rules *rules,
                         bool is_native)
{
    const nq_pipeline *pipeline = &encoding->pipeline;
    if (nq_stage_is_set(&pipeline->encoder))
        put_entry(h, "encoder", pipeline->encoder.name);
    for (size_t i = 0; i < pipeline->preprocessors.count; i++)
        put_entry(h, "preprocessor", pipeline->preprocessors.items[i].name);
    if (pipeline->scramble)
        put_entry(h, "scrambled", nq_format_count(encoding->seed).text);
    put_entry(h, "model", encoding->model->label.name);
    put_entry(h, "numbering", nq_numberings[encoding->numbering].name);
    if (encoding->numbering == NQ_NUMBERING_SHUFFLED || encoding->order == NQ_ORDER_RANDOM)
        put_entry(h, "seed", nq_format_count(encoding->seed).text);
    put_entry(h, "symmetry", nq_breakings[encoding->breaking].name);
    if (encoding->at_least_one != NQ_IN_ROWS_AND_COLUMNS)
        put_entry(h, "at-least-one", nq_at_least_ones[encoding->at_least_one].name);
    if (encoding->order != NQ_ORDER_NATURAL)
        put_entry(h, "order", nq_orders[encoding->order].name);
    if (!nq_fills_every_row(rules))
        put_entry(h, "counted", nq_countings[encoding->counted].name);
    if (encoding->implied.set) {
        nq_put_format(h->writer, "%s nqueens implied ", h->comment);
        nq_put_implied(h->writer, &encoding->implied);
        nq_put_char(h->writer, '\n');
    }
    if (is_native || nq_stage_is_set(&pipeline->encoder))
        return;
    if (rules->goal == NQ_PLACE_EXACTLY)
        put_entry(h, "cardinality", nq_amo_describe(&encoding->cardinality).text);
    put_entry(h, "amo-rows", nq_amo_describe(&encoding->rows).text);
    put_entry(h, "amo-columns", nq_amo_describe(&encoding->columns).text);
    put_entry(h, "amo-diagonals", nq_amo_describe(&encoding->diagonals).text);
    put_entry(h, "count-preserving", encoding->rows.count_preserving ? "on" : "off");
}

static void put_map(const header *h, const nq_layout *layout)
{
    for (int r = 0; r < layout->n; r++) {
        nq_row row = nq_layout_row(layout, r);
        nq_put_format(h->writer, "%s nqueens row %d columns", h->comment, r + 1);
        for (int value = 0; value < row.values; value++)
            put_number(h, nq_layout_column(layout, r, value) + 1);
        nq_put(h->writer, " variables");
        for (int slot = 0; slot < layout->model->variable_count(row.values); slot++)
            put_number(h, nq_row_variable(row, slot));
        nq_put_char(h->writer, '\n');
    }
}

/* On one line, because some counters honour only the last. */
static void put_projection(const header *h, nq_projection projection, const nq_layout *layout)
{
    if (projection == NQ_PROJECT_IND)
        nq_put_format(h->writer, "%s ind", h->comment);
    else
        nq_put_format(h->writer, "%s t pmc\n%s p show", h->comment, h->comment);
    bool is_among_others = nq_layout_variables(layout) > nq_layout_slots(layout);
    for (int slot = 0; slot < nq_layout_slots(layout) && !h->writer->failure; slot++)
        put_number(h, is_among_others ? nq_layout_variable(layout, slot) : slot + 1);
    nq_put(h->writer, " 0\n");
}

/* A certificate's formula has no model, and a user's stage may add variables that are free. */
static bool has_projection(const nq_encoding *encoding, bool is_native, bool is_certificate)
{
    if (encoding->projection != NQ_PROJECT_AUTO)
        return encoding->projection != NQ_PROJECT_NONE;
    if (is_native || is_certificate)
        return false;
    if (nq_has_own_implied(&encoding->implied))
        return true;
    return !encoding->rows.count_preserving || nq_pipeline_has_stages(&encoding->pipeline);
}

void nq_write_header(nq_writer *writer, const nq_dialect *dialect, const nq_encoder *encoder,
                     nq_size size, bool is_certificate)
{
    header h = {.writer = writer, .comment = dialect->comment};
    bool is_native = dialect->consumer->cardinality != NULL;
    if (dialect->size_line_first)
        dialect->put_size_line(writer, size);

    put_entry(&h, "formula", nq_format_count(NQ_FORMULA_VERSION).text);
    if (is_certificate)
        put_entry(&h, "certificate", nq_format_count(NQ_CERTIFICATE_VERSION).text);
    put_instance(&h, encoder->instance);
    put_encoding(&h, encoder->encoding, &encoder->instance->rules, is_native);
    if (encoder->layout.squares || encoder->layout.listed)
        put_map(&h, &encoder->layout);
    if (has_projection(encoder->encoding, is_native, is_certificate))
        put_projection(&h, encoder->encoding->projection, &encoder->layout);

    if (!dialect->size_line_first)
        dialect->put_size_line(writer, size);
}
