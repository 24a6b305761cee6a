#include "solve/encode/writing.h"

#include "solve/encode/commentary.h"

#include <assert.h>
#include <string.h>

bool nq_writing_init(nq_writing *w, const nq_encoder *encoder, nq_sink *sink)
{
    const nq_domain *domain = encoder->domain;
    *w = (nq_writing){
        .encoder = encoder,
        .instance = encoder->instance,
        .domain = domain,
        .sink = sink,
        .names_squares = nq_encoding_names_squares(encoder->encoding, encoder->instance),
        .names = NQ_NEW(nq_lit, domain->columns.count, sink->error),
        .sorted = NQ_NEW(nq_lit, domain->columns.count, sink->error),
        .ends = NQ_NEW(size_t, 2 * domain->n, sink->error),
    };
    if (encoder->encoding->order != NQ_ORDER_NATURAL)
        w->ordered =
            NQ_NEW(nq_lit, domain->columns.count + (size_t)nq_encoder_slack(encoder), sink->error);
    return w->names && w->sorted && w->ends && nq_ok(sink->error);
}

void nq_writing_release(nq_writing *w)
{
    for (int i = 0; i < w->family_count; i++)
        free(w->families[i].holds);
    free(w->names);
    free(w->sorted);
    free(w->ends);
    free(w->ordered);
}

static bool has_group_variables(const nq_writing *w, bool is_rows)
{
    const nq_rules *rules = &w->instance->rules;
    nq_counted counted = w->encoder->encoding->counted;
    if (w->encoder->encoding->implied.set & NQ_IDENTITIES)
        return !nq_fills_every_row(rules) || w->family_count > NQ_ALONG_COLUMN;
    if (nq_fills_every_row(rules) || counted == NQ_COUNT_SQUARES)
        return false;
    return counted == NQ_COUNT_LINES || is_rows || rules->dominating;
}

static const nq_family *add_family(nq_writing *w, nq_family family)
{
    assert(w->family_count < NQ_MOST_FAMILIES);
    if (has_group_variables(w, w->family_count == 0))
        family.holds = NQ_NEW(nq_lit, family.groups, w->sink->error);
    w->families[w->family_count] = family;
    return &w->families[w->family_count++];
}

static void write_group(const nq_writing *w, const nq_family *family, int group,
                        const nq_lit *squares, size_t count, bool needs_queen)
{
    needs_queen = needs_queen &&
                  (family->table || nq_states_queen_along(w->encoder->encoding, family->direction));
    if (needs_queen)
        nq_comment_on_demand(w, family, group);
    if (needs_queen && !nq_sink_is_native(w->sink))
        nq_sink_clause(w->sink, squares, count);
    nq_comment_on_exclusion(w, family, group, count);
    if (!nq_sink_is_native(w->sink)) {
        nq_amo_encode(w->sink, nq_in_order(w, family, group, squares, count), count,
                      nq_encoding_along(w->encoder->encoding, family->direction));
    } else if (needs_queen || count > 1) {
        nq_sink_cardinality(w->sink, squares, count, needs_queen ? NQ_EXACTLY : NQ_AT_MOST, 1);
    }

    if (family->holds && count > 0) {
        nq_comment_on_holding(w, family, group);
        nq_lit holds = family->holds[group] = nq_sink_new_var(w->sink);
        for (size_t i = 0; i < count; i++)
            nq_sink_binary(w->sink, -squares[i], holds);
        nq_sink_implies_any(w->sink, holds, squares, count);
    }
}

static nq_lit literal_for(const nq_writing *w, nq_row row, int value, nq_square at)
{
    const nq_model *model = w->encoder->layout.model;
    if (model == &nq_direct_model)
        return nq_row_variable(row, value);

    nq_lit parts[NQ_LONGEST_CONJUNCTION];
    int count = model->conjunction(row, value, parts);
    nq_lit square = nq_sink_new_var(w->sink);
    nq_sink_comment(w->sink, "Variable %d is true exactly if a queen stands at %d,%d.", square,
                    at.row + 1, at.column + 1);
    for (int i = 0; i < count; i++)
        nq_sink_binary(w->sink, -square, parts[i]);
    for (int i = 0; i < count; i++)
        nq_sink_literal(w->sink, -parts[i]);
    nq_sink_unit(w->sink, square);
    return square;
}

static void write_row(const nq_writing *w, const nq_family *rows, int r)
{
    const nq_layout *layout = &w->encoder->layout;
    nq_row row = nq_layout_row(layout, r);
    size_t start = w->domain->starts[r];
    size_t width = nq_domain_width(w->domain, r);
    for (size_t i = 0; i < width; i++) {
        nq_square at = {r, w->domain->columns.items[start + i]};
        int value = layout->squares ? (int)i : at.column;
        w->names[start + i] =
            w->names_squares ? literal_for(w, row, value, at) : (nq_lit)(start + i);
    }

    if (layout->model->constrain)
        nq_sink_comment(w->sink, "The variables of row %d spell one of its squares.", r + 1);
    if (!layout->model->constrain)
        write_group(w, rows, r, w->names + start, width, !nq_domain_may_be_empty(w->domain, r));
    else if (row.values == 0)
        nq_sink_end(w->sink);
    else
        layout->model->constrain(w->sink, row);
}

/* For squares without literals: one clause for each two that attack each other. */
static void write_conflicts(const nq_writing *w, const nq_lit *positions, size_t count)
{
    nq_square *squares = NQ_NEW(nq_square, count, w->sink->error);
    for (size_t i = 0, row = 0; squares && i < count && nq_ok(w->sink->error); i++) {
        while (w->domain->starts[row + 1] <= (size_t)positions[i])
            row++;
        squares[i] = (nq_square){(int)row, w->domain->columns.items[positions[i]]};
        for (size_t j = 0; j < i; j++) {
            nq_layout_deny(&w->encoder->layout, squares[j], w->sink);
            nq_layout_deny(&w->encoder->layout, squares[i], w->sink);
            nq_sink_end(w->sink);
        }
    }
    free(squares);
}

/* A counting sort. Afterwards ends[group] is where that group ends. */
static void sort_by_group(const nq_writing *w, nq_family family)
{
    const nq_instance *instance = w->instance;
    const nq_domain *domain = w->domain;
    memset(w->ends, 0, ((size_t)family.groups + 1) * sizeof *w->ends);
    for (int row = 0; row < domain->n; row++) {
        for (size_t i = domain->starts[row]; i < domain->starts[row + 1]; i++) {
            nq_square square = {row, domain->columns.items[i]};
            w->ends[nq_group_of(instance, &family, square) + 1]++;
        }
    }
    for (int group = 0; group < family.groups; group++)
        w->ends[group + 1] += w->ends[group];
    for (int row = 0; row < domain->n && nq_budget_check(w->sink->budget, w->sink->error); row++) {
        for (size_t i = domain->starts[row]; i < domain->starts[row + 1]; i++) {
            nq_square square = {row, domain->columns.items[i]};
            w->sorted[w->ends[nq_group_of(instance, &family, square)]++] = w->names[i];
        }
    }
}

static void write_family(nq_writing *w, nq_family family)
{
    if (!nq_ok(w->sink->error))
        return;
    const nq_family *added = add_family(w, family);
    sort_by_group(w, family);

    /* Plain formulas say so of columns, and not of the diagonals of a torus. */
    bool is_diagonal = !family.table && family.direction != NQ_ALONG_COLUMN;
    bool needs_queen = nq_fills_every_row(&w->instance->rules) && !is_diagonal;
    size_t start = 0;
    for (int group = 0; group < family.groups && nq_ok(w->sink->error); start = w->ends[group++]) {
        size_t count = w->ends[group] - start;
        if (w->names_squares) {
            write_group(w, added, group, w->sorted + start, count, needs_queen);
        } else {
            nq_comment_on_exclusion(w, added, group, count);
            write_conflicts(w, w->sorted + start, count);
        }
    }
}

/* With n queens, each row and each column holds one. For the columns that follows from the rest,
 * but a solver could only learn it by a pigeonhole argument. */
void nq_write_families(nq_writing *w)
{
    int n = w->domain->n;
    const nq_rules *rules = &w->instance->rules;
    const nq_family *rows = add_family(w, (nq_family){NQ_ALONG_ROW, .groups = n, .is_full = true});
    for (int row = 0; row < n && nq_ok(w->sink->error); row++)
        write_row(w, rows, row);
    for (nq_direction along = NQ_ALONG_COLUMN; (int)along < nq_directions(w->instance); along++) {
        bool is_full = along == NQ_ALONG_COLUMN || rules->toroidal;
        write_family(w, (nq_family){along, .groups = is_full ? n : 2 * n - 1, .is_full = is_full});
    }
    if (rules->regions) /* They take the place of the diagonals, and their encoding. */
        write_family(w, (nq_family){NQ_ALONG_FALLING, rules->regions, n, .is_full = true});
}
