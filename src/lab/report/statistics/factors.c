/* The ways in which configurations differ, and the names that those give them. */
#include "lab/report/statistics/analysis.h"
#include "solve/options/table.h"

#include <stdio.h>

bool report_share_users_code(const compare_configuration *a, const compare_configuration *b)
{
    static const char *const options[] = {COMPARE_PROGRAM, "solver-command", "solver-library",
                                          "encoder", "preprocess"};
    for (size_t i = 0; i < NQ_LENGTH(options); i++) {
        const char *value = compare_value_of(&a->options, options[i]);
        if (value && value == compare_value_of(&b->options, options[i]))
            return true;
    }
    return false;
}

/* A solver's command is a value of the factor "solver", and must not pass for one of its names.
 * Where two options have the same parameter, the second is called like "amo-rows.group". */
static report_trait trait_of(const report_analysis *a, const report_entry *entry,
                             compare_setting option)
{
    report_trait trait = {.name = option.name, .value = option.value};
    const nq_option *row = nq_option_named(option.name);
    char stem[64];
    char key[64];
    char number[24];
    int end = 0;
    if (row && row->adds_to && row->part != NQ_DEFINITION) {
        trait.name = nq_option_of(row->adds_to)->label.name;
        NQ_EACH (other, a->results->configurations)
            if (compare_value_of(&other->options, trait.name) == option.value)
                trait.value = report_keep(a, "%s (program)", option.value);
    } else if (!compare_is_definition(option.name) &&
               sscanf(option.value, "%63[^ :]:%63[a-z-]=%23[0-9]%n", stem, key, number, &end) ==
                   3 &&
               !option.value[end]) {
        trait.stem = report_keep(a, "%s", stem);
        trait.number = report_keep(a, "%s", number);
        trait.parameter = *report_level_of(entry, key, (report_names){0})
                              ? report_keep(a, "%s.%s", option.name, key)
                              : report_keep(a, "%s", key);
    }
    return trait;
}

void report_find_traits(const report_analysis *a, report_entry *entry)
{
    const compare_configuration *c = entry->configuration;
    REPORT_PUSH(a, &entry->traits, ((report_trait){.name = "engine", .value = c->engine}));
    NQ_EACH (option, c->options) {
        report_trait trait = trait_of(a, entry, *option);
        REPORT_PUSH(a, &entry->traits, trait);
    }
    if (c->has_other_versions && c->solver_version)
        REPORT_PUSH(a, &entry->traits,
                    ((report_trait){.name = "solver_version", .value = c->solver_version}));
    NQ_EACH (s, c->conditions)
        REPORT_PUSH(a, &entry->traits, ((report_trait){s->name, s->value, .is_condition = true}));
}

static const char *value_of(const report_trait *trait, report_names apart)
{
    return trait->parameter && report_is_named(apart, trait->parameter) ? trait->stem
                                                                        : trait->value;
}

const char *report_level_of(const report_entry *entry, const char *factor, report_names apart)
{
    NQ_EACH (trait, entry->traits) {
        if (strcmp(trait->name, factor) == 0)
            return value_of(trait, apart);
        if (trait->parameter && strcmp(trait->parameter, factor) == 0)
            return trait->number;
    }
    return "";
}

report_names report_factor_names(const report_analysis *a)
{
    report_names names = {0};
    NQ_EACH (entry, a->entries) {
        NQ_EACH (t, entry->traits) {
            if (!t->is_condition && !compare_is_definition(t->name) &&
                !report_is_named(names, t->name))
                REPORT_PUSH(a, &names, t->name);
            if (t->parameter && !report_is_named(names, t->parameter))
                REPORT_PUSH(a, &names, t->parameter);
        }
    }
    return names;
}

/* ---- Labels ---- */

typedef struct labeller {
    const report_analysis *a;
    report_names told;
    compare_strings tallies;
    size_t lost; /* counts in their place if memory runs out */
} labeller;

/* How many entries of an engine, or of all for "", have a value of a trait, or any for "". */
static size_t *tally(labeller *l, const char *engine, const char *name, const char *value)
{
    const char *key = report_keep(l->a, "%s\t%s\t%s", engine, name, value);
    size_t *count = compare_number_of(&l->tallies, key, l->a->error);
    return count ? count : &l->lost;
}

/* Options are compared among the entries of one engine, and all else among all. */
static const char *peers_for(const report_entry *entry, const report_trait *trait)
{
    return trait == entry->traits.items || trait->is_condition ? "" : entry->configuration->engine;
}

/* That others lack a trait says nothing if it is a definition, or a default of our encoder. */
static bool sets_apart(labeller *l, const report_entry *entry, const report_trait *t)
{
    const char *peers = peers_for(entry, t);
    const nq_option *row = nq_option_named(t->name);
    size_t count = *peers ? *tally(l, "", "engine", peers) : l->a->entries.count;
    if (compare_is_definition(t->name) ||
        (row && row->is_for_our_encoder && row->compared && strcmp(row->compared, t->value) == 0))
        count = *tally(l, peers, t->name, "");
    return *tally(l, peers, t->name, value_of(t, l->told)) < count &&
           !report_is_named(l->told, t->name);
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

static const char *make_label(labeller *l, const report_entry *entry)
{
    const report_analysis *a = l->a;
    const char *label = ""; /* with a blank before each word */
    NQ_EACH (t, entry->traits) {
        if (t->is_condition && !*label && !report_is_named(l->told, "engine"))
            label = report_keep(a, " %s", entry->configuration->engine);
        const char *name = speaks_for_itself(t->name) ? "" : t->name;
        if (sets_apart(l, entry, t))
            label =
                report_keep(a, "%s %s%s%s", label, name, *name ? "=" : "", value_of(t, l->told));
    }

    /* The last resort, for values that happen to read alike: "sat x #2". */
    const char *levels = "";
    NQ_EACH (factor, l->told)
        levels = report_keep(a, "%s\t%s", levels, report_level_of(entry, *factor, l->told));
    for (size_t uses = 0; (uses = ++*tally(l, "\n", levels, label)) > 1 && nq_ok(a->error);)
        label = report_keep(a, "%s #%zu", label, uses);
    return report_keep(a, "%s", label + (*label == ' '));
}

const char **report_make_labels(const report_analysis *a, report_names told)
{
    labeller l = {.a = a, .told = told};
    NQ_EACH (entry, a->entries) {
        NQ_EACH (t, entry->traits) {
            ++*tally(&l, peers_for(entry, t), t->name, "");
            ++*tally(&l, peers_for(entry, t), t->name, value_of(t, told));
        }
    }
    const char **labels = REPORT_NEW(a, const char *, a->entries.count);
    NQ_EACH (entry, a->entries)
        if (labels)
            labels[entry - a->entries.items] = make_label(&l, entry);
    compare_strings_release(&l.tallies);
    return labels;
}
