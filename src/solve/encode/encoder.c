#include "solve/encode/encoder.h"

#include "logic/cnf/dialect.h"
#include "solve/encode/breaking.h"
#include "solve/encode/identities.h"
#include "solve/encode/rule.h"

bool nq_encoder_init(nq_encoder *encoder, const nq_instance *instance, const nq_encoding *encoding,
                     const nq_domain *domain, nq_error *error)
{
    *encoder = (nq_encoder){.instance = instance, .encoding = encoding, .domain = domain};
    return nq_layout_of_encoding(&encoder->layout, encoding, domain, error);
}

bool nq_encoder_init_whole(nq_encoder *encoder, const nq_instance *instance,
                           const nq_encoding *encoding, nq_budget *budget, nq_error *error)
{
    *encoder = (nq_encoder){.instance = instance, .encoding = encoding, .domain = &encoder->whole};
    return nq_domain_of_instance(&encoder->whole, instance, budget, error) &&
           nq_layout_of_encoding(&encoder->layout, encoding, encoder->domain, error);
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
static void state_givens(const nq_writing *w)
{
    const nq_layout *layout = &w->encoder->layout;
    const nq_squares *queens = &w->encoder->instance->queens;
    if (queens->count > 0)
        nq_sink_comment(w->sink, "The given queens.");
    for (size_t i = 0; i < queens->count; i++) {
        nq_lit literals[NQ_LONGEST_CONJUNCTION];
        int count = nq_layout_conjunction(layout, queens->items[i], literals);
        for (int j = 0; j < count; j++)
            nq_sink_unit(w->sink, literals[j]);
    }
    if (w->domain->columns.count < (size_t)layout->n * (size_t)layout->n)
        nq_sink_comment(
            w->sink,
            "No queen on a square that is blocked, excluded, or attacked by a given queen.");
    for (int row = 0; row < layout->n && nq_ok(w->sink->error); row++) {
        size_t next_free = w->domain->starts[row];
        for (int column = 0; column < layout->n; column++) {
            if (next_free < w->domain->starts[row + 1] &&
                w->domain->columns.items[next_free] == column) {
                next_free++;
            } else {
                nq_layout_deny(layout, (nq_square){row, column}, w->sink);
                nq_sink_end(w->sink);
            }
        }
    }
}

static void state_objective(const nq_writing *w)
{
    const nq_layout *layout = &w->encoder->layout;
    nq_lit *variables = nq_sink_scratch(w->sink, (size_t)nq_layout_slots(layout));
    for (int slot = 0; variables && slot < nq_layout_slots(layout); slot++)
        variables[slot] = nq_layout_variable(layout, slot);
    bool seeks_most = w->instance->rules.goal == NQ_PLACE_MOST;
    nq_sink_objective(w->sink, &(nq_objective){seeks_most, variables, layout->starts, layout->n});
    nq_sink_drop_scratch(w->sink);
}

static void break_symmetries(const nq_writing *w)
{
    const nq_encoding *encoding = w->encoder->encoding;
    nq_lead lead = {w->families[NQ_ALONG_ROW].holds, w->families[NQ_ALONG_COLUMN].holds,
                    .breaks_ties = encoding->cost_to_beat == 0};
    bool has_lead = encoding->leads_by_lines && lead.rows && lead.columns;
    nq_break_symmetries(w->sink, w->domain, w->names, encoding->broken, has_lead ? &lead : NULL);
}

/* A solver that begins with the squares meets the identities only deep in its search. */
static void state_identities(const nq_writing *w)
{
    nq_sink *sink = w->sink;
    nq_write_identities(sink, w->instance, w->domain, w->families,
                        w->encoder->encoding->implied.set);
    if (!sink->consumer->decide_first || !nq_sink_flush(sink))
        return;
    for (const nq_family *family = w->families; family < w->families + w->family_count; family++)
        for (int group = 0; family->holds && group < family->groups && nq_ok(sink->error); group++)
            if (family->holds[group])
                sink->consumer->decide_first(sink, family->holds[group]);
}

static void state_own_implied(const nq_writing *w)
{
    const nq_encoding *encoding = w->encoder->encoding;
    const nq_cnf *loaded = encoding->implied.loaded;
    nq_cnf cnf = {0};
    nq_sink_comment(w->sink, "Your own implied constraints.");
    if (loaded || nq_implied_load(&encoding->implied, &encoding->pipeline, w->instance, &cnf,
                                  w->sink->budget, w->sink->error))
        nq_add_own_implied(w->sink, loaded ? loaded : &cnf, w->domain->n, w->domain, w->names);
    nq_cnf_release(&cnf);
}

static void write_all(nq_writing *w)
{
    const nq_encoder *encoder = w->encoder;
    nq_sink_new_vars(w->sink, (size_t)nq_layout_variables(&encoder->layout));
    nq_sink_new_vars(w->sink, (size_t)nq_encoder_slack(encoder));
    if (nq_seeks_optimum(&w->instance->rules) && encoder->encoding->cost_to_beat == 0)
        state_objective(w);
    nq_sink_comment(w->sink, "Squares are written row,column, from 1,1 at the top left.");
    const nq_layout *layout = &encoder->layout;
    if (layout->model == &nq_direct_model && !layout->squares)
        nq_sink_comment(w->sink, "Variable (r-1)*%d + c says that a queen stands at r,c.",
                        layout->n);
    else
        nq_sink_comment(w->sink, "Variables 1 to %d are the board, row by row: %s.",
                        nq_layout_variables(layout), layout->model->label.summary);
    if (!encoder->layout.squares)
        state_givens(w);
    nq_write_families(w);
    const nq_rules *rules = &w->instance->rules;
    if (nq_leap_count(rules) > 0 && nq_ok(w->sink->error))
        nq_write_leaps(w);
    if (rules->dominating && nq_ok(w->sink->error))
        nq_write_domination(w);
    if (!nq_fills_every_row(rules) && nq_ok(w->sink->error))
        nq_write_number(w);
    if (encoder->encoding->implied.set & NQ_IDENTITIES && nq_ok(w->sink->error))
        state_identities(w);
    if (nq_has_own_implied(&encoder->encoding->implied) && nq_ok(w->sink->error))
        state_own_implied(w);
    break_symmetries(w);
}

bool nq_encoder_write(const nq_encoder *encoder, nq_sink *sink)
{
    nq_writing writing;
    if (nq_writing_init(&writing, encoder, sink))
        write_all(&writing);
    nq_writing_release(&writing);
    return nq_sink_flush(sink);
}
