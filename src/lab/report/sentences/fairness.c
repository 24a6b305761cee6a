/* What was done to each SAT solver besides giving it a formula, going by what the runs recorded. */
#include "lab/report/sentences/sentences.h"

#include <math.h>

enum {
    MOST_SOLVERS = 24
};

typedef struct treatment {
    const char *solver, *version;
    size_t runs; /* that say how they were made */
    size_t tuned, restarted, split;
} treatment;

typedef struct treatments {
    treatment items[MOST_SOLVERS];
    size_t count;
} treatments;

/* NULL if the configuration names no solver, or there is no more room. */
static treatment *treatment_of(treatments *all, const report_analysis *a, size_t configuration,
                               nq_error *error)
{
    const char *version = a->results->configurations.items[configuration].solver_version;
    compare_settings factors = report_factors_of(a->results, configuration, NULL, error);
    const char *solver = compare_value_of(&factors, "solver");
    free(factors.items);
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i].solver == solver && all->items[i].version == version)
            return &all->items[i];
    if (!solver || all->count == MOST_SOLVERS)
        return NULL;
    all->items[all->count] = (treatment){solver, version, .runs = 0};
    return &all->items[all->count++];
}

static void tally_treatments(treatments *all, const report_analysis *a, nq_error *error)
{
    const compare_results *results = a->results;
    treatment **places = NQ_NEW(treatment *, results->configurations.count, error);
    for (size_t i = 0; places && i < a->entries.count; i++)
        places[a->entries.items[i].index] = treatment_of(all, a, a->entries.items[i].index, error);
    for (size_t i = 0; places && i < results->runs.count; i++) {
        const double *measures = results->runs.items[i].measures;
        treatment *t = places[results->runs.items[i].configuration];
        if (!t || isnan(measures[NQ_STAT_TUNED]))
            continue;
        t->runs++;
        t->tuned += measures[NQ_STAT_TUNED] > 0;
        t->restarted += measures[NQ_STAT_RESTARTS] > 0;
        t->split += measures[NQ_STAT_CUBES] > 0;
    }
    free(places);
}

static void put_deed(nq_writer *text, const char *deed, size_t part, size_t runs)
{
    nq_put_format(text, "%s%s", part == 0 ? "not " : "", deed);
    if (part > 0 && part < runs)
        nq_put_format(text, " in %s of %s runs", report_format_whole((double)part).text,
                      report_format_whole((double)runs).text);
}

void report_say_tuning(nq_writer *text, const report_analysis *analysis)
{
    treatments all = {.count = 0};
    tally_treatments(&all, analysis, text->error);
    bool is_any_handled = false;
    for (const treatment *t = all.items; t < all.items + all.count; t++) {
        nq_put_format(text, "The solver %s", t->solver);
        if (t->version)
            nq_put_format(text, ", version %s,", t->version);
        if (t->runs == 0) {
            nq_put_format(text, " has no record of whether it was tuned or restarted.\n");
            continue;
        }
        nq_put_format(text, " was ");
        put_deed(text, "tuned", t->tuned, t->runs);
        nq_put_format(text, " and ");
        put_deed(text, "restarted", t->restarted, t->runs);
        if (t->split > 0)
            put_deed(text, "; it was given the formula in parts (cubes)", t->split, t->runs);
        nq_put_format(text, ".\n");
        is_any_handled |= t->tuned + t->restarted > 0;
    }
    if (is_any_handled)
        nq_put_format(text,
                      "Tuned means that nqueens changed the solver's own settings; restarted, "
                      "that it stopped the solver and began again with other variable numbers.\n");
}

static void put_solvers(nq_writer *text, const report_names *solvers)
{
    for (size_t i = 0; i < solvers->count; i++)
        nq_put_format(text, "%s%s", report_separator(i, solvers->count), solvers->items[i]);
}

void report_say_if_tuning_differs(nq_writer *text, const report_analysis *analysis)
{
    treatments all = {.count = 0};
    tally_treatments(&all, analysis, text->error);
    report_names helped = {0};
    report_names plain = {0};
    for (const treatment *t = all.items; t < all.items + all.count; t++) {
        report_names *side = t->tuned + t->restarted > 0 ? &helped : &plain;
        if (t->runs > 0)
            (void)NQ_PUSH(side, t->solver, text->error);
    }
    if (helped.count > 0 && plain.count > 0) {
        nq_put_format(text, "Solvers were treated differently: nqueens tuned or restarted ");
        put_solvers(text, &helped);
        nq_put_format(text, ", but not ");
        put_solvers(text, &plain);
        nq_put_format(text, "; --textbook runs every solver as it comes.\n");
    }
    free(helped.items);
    free(plain.items);
}
