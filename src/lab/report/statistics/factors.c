#include "lab/report/statistics/factors.h"

#include "solve/options/table.h"

#include <stdio.h>

bool report_is_named(const report_names *names, const char *name)
{
    for (size_t i = 0; i < names->count; i++)
        if (strcmp(names->items[i], name) == 0)
            return true;
    return false;
}

report_names report_join_names(const report_names *first, const report_names *second,
                               nq_error *error)
{
    report_names both = {0};
    for (size_t i = 0; i < first->count; i++)
        (void)NQ_PUSH(&both, first->items[i], error);
    for (size_t i = 0; i < second->count; i++)
        (void)NQ_PUSH(&both, second->items[i], error);
    return both;
}

bool report_uses_sat(const compare_configuration *configuration)
{
    return nq_abilities_of_engine(configuration->engine) & NQ_USES_SAT;
}

bool report_is_backtracker(const compare_configuration *configuration)
{
    const unsigned searches = NQ_REFUTES | NQ_TAKES_GIVENS;
    return (nq_abilities_of_engine(configuration->engine) & (searches | NQ_USES_SAT)) == searches;
}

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

bool report_is_users(const compare_configuration *configuration)
{
    for (size_t i = 0; i < configuration->options.count; i++)
        if (compare_is_definition(configuration->options.items[i].name))
            return true;
    return report_share_users_code(configuration, configuration);
}

typedef struct lister {
    compare_results *results;
    compare_settings factors;
    nq_error *error;
} lister;

static void add(lister *l, const char *name, const char *value)
{
    compare_setting factor = {compare_keep(&l->results->strings, name, l->error),
                              compare_keep(&l->results->strings, value, l->error)};
    (void)NQ_PUSH(&l->factors, factor, l->error);
}

/* A solver's command is a value of the factor "solver", and must not pass for one of its names. */
static void add_own_value(lister *l, const char *axis, const char *value)
{
    bool is_taken = false;
    for (size_t i = 0; i < l->results->configurations.count; i++)
        is_taken |= compare_value_of(&l->results->configurations.items[i].options, axis) == value;
    nq_writer text = {.error = l->error};
    nq_put_format(&text, "%s%s", value, is_taken ? " (program)" : "");
    add(l, axis, nq_writer_text(&text));
    nq_writer_release(&text);
}

/* Where two options have the same parameter, the second is called like "amo-rows.group". */
static void add_option(lister *l, compare_setting option, const report_names *apart)
{
    char stem[64];
    char key[64];
    char number[24];
    char name[256] = "";
    int end = 0;
    if (!compare_is_definition(option.name) &&
        sscanf(option.value, "%63[^ :]:%63[a-z-]=%23[0-9]%n", stem, key, number, &end) == 3 &&
        !option.value[end]) {
        if (compare_value_of(&l->factors, key))
            nq_append(name, sizeof name, "%.100s.", option.name);
        nq_append(name, sizeof name, "%s", key);
    }
    bool is_apart = *name && (!apart || report_is_named(apart, name));
    add(l, option.name, is_apart ? stem : option.value);
    if (is_apart)
        add(l, name, number);
}

compare_settings report_factors_of(compare_results *results, size_t configuration,
                                   const report_names *apart, nq_error *error)
{
    const compare_configuration *c = &results->configurations.items[configuration];
    lister l = {results, {0}, error};
    add(&l, "engine", c->engine);
    for (size_t i = 0; i < c->options.count; i++) {
        const nq_option *row = nq_option_named(c->options.items[i].name);
        if (row && row->adds_to && row->part != NQ_DEFINITION)
            add_own_value(&l, nq_option_of(row->adds_to)->label.name, c->options.items[i].value);
        else
            add_option(&l, c->options.items[i], apart);
    }
    if (c->has_other_versions && c->solver_version)
        add(&l, "solver_version", c->solver_version);
    return l.factors;
}

const char *report_level_of(compare_results *results, size_t configuration, const char *factor,
                            const report_names *apart, nq_error *error)
{
    compare_settings factors = report_factors_of(results, configuration, apart, error);
    const char *value = compare_value_of(&factors, factor);
    free(factors.items);
    return value ? value : "";
}

report_names report_factor_names(compare_results *results, nq_error *error)
{
    report_names names = {0};
    for (size_t i = 0; i < results->configurations.count; i++) {
        compare_settings factors = report_factors_of(results, i, NULL, error);
        for (size_t k = 0; k < factors.count; k++)
            if (!compare_is_definition(factors.items[k].name) &&
                !report_is_named(&names, factors.items[k].name))
                (void)NQ_PUSH(&names, factors.items[k].name, error);
        free(factors.items);
    }
    return names;
}
