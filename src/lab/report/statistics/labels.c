/* Short names for configurations. */
#include "lab/report/statistics/factors.h"

#include "solve/options/table.h"

#include <assert.h>

/* What the configurations of one engine, or of all, say of one setting. */
typedef struct tally {
    const char *engine; /* NULL for all */
    compare_setting first;
    size_t count;
    bool differs;
} tally;

typedef struct labeller {
    compare_results *results;
    const report_names *told;
    NQ_VECTOR(tally) tallies;
    compare_strings taken;
    nq_error *error;
} labeller;

static tally *find_tally(const labeller *l, const char *engine, const char *name)
{
    for (size_t i = 0; i < l->tallies.count; i++)
        if (l->tallies.items[i].engine == engine && l->tallies.items[i].first.name == name)
            return &l->tallies.items[i];
    return NULL;
}

static void count_settings(labeller *l, const char *engine, const compare_settings *settings)
{
    for (size_t i = 0; i < settings->count; i++) {
        tally *t = find_tally(l, engine, settings->items[i].name);
        if (t) {
            t->count++;
            t->differs |= settings->items[i].value != t->first.value;
        } else {
            (void)NQ_PUSH(&l->tallies, ((tally){engine, settings->items[i], 1, false}), l->error);
        }
    }
}

/* "ladder" and "cadical" need no name before them; "on" does, and so does an encoding that is for
 * only some lines. */
static bool speaks_for_itself(const char *name)
{
    const nq_option *row = nq_option_named(name);
    if (!row || strchr(name, '-') || row->id == NQ_OPTION_SYMMETRY)
        return false;
    return row->kind == NQ_KIND_CHOICE || row->kind == NQ_KIND_ENCODING ||
           row->kind == NQ_KIND_NAMED_COMMAND;
}

static void put_word(nq_writer *label, const char *name, const char *value)
{
    nq_put_format(label, "%s%s%s%s", nq_writer_length(label) > 0 ? " " : "", name, *name ? "=" : "",
                  value);
}

static void put_differences(nq_writer *label, const labeller *l, const char *engine,
                            const compare_settings *settings, size_t peers)
{
    for (size_t i = 0; i < settings->count; i++) {
        compare_setting s = settings->items[i];
        const tally *t = find_tally(l, engine, s.name);
        const nq_option *row = nq_option_named(s.name);
        bool is_implied =
            compare_is_definition(s.name) || (row && row->is_for_our_encoder && row->compared &&
                                              strcmp(row->compared, s.value) == 0);
        if (!report_is_named(l->told, s.name) && (t->differs || (t->count < peers && !is_implied)))
            put_word(label, speaks_for_itself(s.name) ? "" : s.name, s.value);
    }
}

/* The last resort, for values that happen to read alike: "sat x #2". */
static void make_unique(nq_writer *label, labeller *l, const compare_settings *factors)
{
    nq_writer key = {.error = l->error};
    nq_put(&key, nq_writer_text(label));
    for (size_t i = 0; i < factors->count; i++)
        if (report_is_named(l->told, factors->items[i].name))
            nq_put_format(&key, "\n%s\t%s", factors->items[i].name, factors->items[i].value);
    size_t *uses = compare_number_of(&l->taken, nq_writer_text(&key), l->error);
    if (uses && ++*uses > 1) {
        nq_put_format(label, " #%zu", *uses);
        make_unique(label, l, factors);
    }
    nq_writer_release(&key);
}

static const char *make_label(labeller *l, const compare_configuration *c,
                              const compare_settings *factors)
{
    size_t count = l->results->configurations.count;
    const tally *of_engine = find_tally(l, c->engine, factors->items[0].name);
    assert(of_engine); /* The first factor is the engine. */
    size_t peers = of_engine->count;
    bool names_engine = !report_is_named(l->told, "engine");
    nq_writer label = {.error = l->error};
    if (names_engine && peers < count)
        put_word(&label, "", c->engine);
    put_differences(&label, l, c->engine, factors, peers);
    if (names_engine && nq_writer_length(&label) == 0)
        put_word(&label, "", c->engine);
    put_differences(&label, l, NULL, &c->conditions, count);
    make_unique(&label, l, factors);
    const char *kept = compare_keep(&l->results->strings, nq_writer_text(&label), l->error);
    nq_writer_release(&label);
    return kept;
}

/* Options are compared among the configurations of one engine, and conditions among all. */
const char **report_make_labels(compare_results *results, const report_names *told, nq_error *error)
{
    size_t count = results->configurations.count;
    const compare_configuration *all = results->configurations.items;
    labeller l = {results, told, .error = error};
    compare_settings *factors = NQ_NEW(compare_settings, count, error);
    const char **labels = NQ_NEW(const char *, count, error);
    for (size_t i = 0; factors && i < count; i++) {
        factors[i] = report_factors_of(results, i, told, error);
        count_settings(&l, all[i].engine, &factors[i]);
        count_settings(&l, NULL, &all[i].conditions);
    }
    for (size_t i = 0; factors && i < count; i++) {
        if (labels && nq_ok(error))
            labels[i] = make_label(&l, &all[i], &factors[i]);
        free(factors[i].items);
    }
    free(factors);
    free(l.tallies.items);
    compare_strings_release(&l.taken);
    return labels;
}
