/* What was done to each SAT solver besides giving it a formula, going by what the runs recorded. */
#include "lab/report/sentences/sentences.h"

#include <math.h>

typedef struct treatment {
    const char *solver, *version;
    size_t runs; /* that say how they were made */
    size_t tuned, restarted, split;
} treatment;

typedef NQ_VECTOR(treatment) treatments;

static void add_runs(treatment *t, const report_cell *cell)
{
    for (const compare_run *run = cell->runs; run < cell->runs + cell->count; run++) {
        if (isnan(run->measures[NQ_STAT_TUNED]))
            continue;
        t->runs++;
        t->tuned += run->measures[NQ_STAT_TUNED] > 0;
        t->restarted += run->measures[NQ_STAT_RESTARTS] > 0;
        t->split += run->measures[NQ_STAT_CUBES] > 0;
    }
}

/* One for each solver and version. Free the items. */
static treatments tally_treatments(const report_analysis *a, nq_error *error)
{
    treatments all = {0};
    for (const report_entry *e = a->entries.items; e < report_end_of_entries(a); e++) {
        treatment t = {.solver = report_level_of(a->results, e->index, "solver", NULL, error),
                       .version = e->configuration->solver_version};
        size_t index = 0;
        while (index < all.count &&
               (all.items[index].solver != t.solver || all.items[index].version != t.version))
            index++;
        if (!e->is_ranked || !*t.solver || (index == all.count && !NQ_PUSH(&all, t, error)))
            continue;
        for (size_t i = 0; i < e->cells.count; i++)
            add_runs(&all.items[index], e->cells.items[i]);
    }
    return all;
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
    treatments all = tally_treatments(analysis, text->error);
    bool is_any_handled = false;
    for (size_t i = 0; i < all.count; i++) {
        const treatment *t = &all.items[i];
        nq_put_format(text, "The solver %s", t->solver);
        if (t->version)
            nq_put_format(text, ", version %s,", t->version);
        if (t->runs == 0) {
            nq_put(text, " has no record of whether it was tuned or restarted.\n");
            continue;
        }
        nq_put(text, " was ");
        put_deed(text, "tuned", t->tuned, t->runs);
        nq_put(text, " and ");
        put_deed(text, "restarted", t->restarted, t->runs);
        if (t->split > 0)
            put_deed(text, "; it was given the formula in parts (cubes)", t->split, t->runs);
        nq_put(text, ".\n");
        is_any_handled |= t->tuned + t->restarted > 0;
    }
    free(all.items);
    if (is_any_handled)
        nq_put_format(text,
                      "Tuned means that nqueens changed the solver's own settings; restarted, "
                      "that it stopped the solver and began again with other variable numbers.\n");
}

void report_say_if_tuning_differs(nq_writer *text, const report_analysis *analysis)
{
    treatments all = tally_treatments(analysis, text->error);
    report_list helped = {.text.error = text->error};
    report_list plain = {.text.error = text->error};
    for (size_t i = 0; i < all.count; i++)
        if (all.items[i].runs > 0)
            report_list_add(all.items[i].tuned + all.items[i].restarted > 0 ? &helped : &plain,
                            "%s", all.items[i].solver);
    if (helped.count > 0 && plain.count > 0) {
        nq_put(text, "Solvers were treated differently: nqueens tuned or restarted ");
        report_put_list(text, &helped);
        nq_put(text, ", but not ");
        report_put_list(text, &plain);
        nq_put(text, "; --textbook runs every solver as it comes.\n");
    }
    nq_writer_release(&helped.text);
    nq_writer_release(&plain.text);
    free(all.items);
}
