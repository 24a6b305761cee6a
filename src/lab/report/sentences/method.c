/* How a comparison was made, in enough detail for a reviewer. All of it comes from the results. */
#include "lab/report/sentences/sentences.h"
#include "solve/options/table.h"

enum {
    MOST_DESCRIBED = 200
};

void report_say_title(nq_writer *text, const report_analysis *a)
{
    nq_put_format(text, "%s: %s, %s, ", report_topic_of(a),
                  report_amount(a->rows.count, "instance").text,
                  report_amount(a->entries.count, "configuration").text);
    if (a->least_seeds < a->most_seeds)
        nq_put_format(text, "%zu to ", a->least_seeds);
    bool has_repeats = false;
    NQ_EACH (cell, a->cells)
        has_repeats |= cell->runs.count > cell->seeds;
    nq_put_format(text, "%s%s%s%s", report_amount(a->most_seeds, "seed").text,
                  has_repeats ? ", with repeats" : "", a->selection.count > 0 ? ", where " : "",
                  report_list(a, a->selection));
}

static void say_how_to_read(nq_writer *text, const report_analysis *a)
{
    nq_put_format(text,
                  "Tables give the median %s ± half the interquartile range; (4/5) means that four "
                  "runs of five finished, and the rest count as worse than those.\n",
                  a->metric->noun);
    if (report_is_about_time(a))
        nq_put(text, "PAR-2 is the mean time, with twice the time limit for an unsolved run.\n");
    else
        nq_put(text,
               "The score is the mean, with twice the most of any run for an unsolved one.\n");
    if (a->sweeps_givens)
        nq_put(text, "The interval of a share is Wilson's.\n");
    if (a->ranked_entries < 2)
        return;
    if (a->families >= REPORT_LEAST_OBSERVATIONS)
        nq_put_format(text, "Gaps are tested across %zu independent %s.\n", a->families,
                      a->families < a->ranked_rows ? "samples, each with all its numbers of givens"
                                                   : "instances");
    else
        nq_put_format(text,
                      "With under %d independent instances, gaps are tested across the seeds, if "
                      "there are that many.\n",
                      REPORT_LEAST_OBSERVATIONS);
    nq_put_format(text,
                  "The test is Student's paired t on the logarithms of the ratio of the totals, of "
                  "the typical ratio, and of the first with an allowance for skew, with "
                  "Bonferroni's correction for %s. The interval spans all three, and p is the "
                  "greatest, raised by a quarter; below 0.05 it is significant.\n"
                  "The virtual best takes the best configuration on each instance.\n",
                  a->baseline ? "the number of gaps" : "all pairs of configurations");
}

/* ---- What was done to each SAT solver besides giving it a formula ---- */

static report_cells cells_with(const report_analysis *a, const char *solver, const char **version)
{
    report_cells cells = {0};
    NQ_EACH (e, a->entries) {
        if (!e->is_ranked || report_level_of(e, "solver", (report_names){0}) != solver)
            continue;
        *version = cells.count == 0 || *version == e->configuration->solver_version
                       ? e->configuration->solver_version
                       : "(various)";
        NQ_EACH (cell, e->cells)
            REPORT_PUSH(a, &cells, *cell);
    }
    return cells;
}

static const char *describe_deed(const report_analysis *a, const char *deed, report_summary s)
{
    if (s.positive == 0 || s.positive == s.recorded)
        return report_keep(a, "%s%s", s.positive == 0 ? "not " : "", deed);
    return report_keep(a, "%s in %s of %s", deed, report_format_whole((double)s.positive).text,
                       report_amount(s.recorded, "run").text);
}

static void say_tuning(nq_writer *text, const report_analysis *a)
{
    bool is_any_handled = false;
    NQ_EACH (solver, a->solvers) {
        const char *version = NULL;
        report_cells cells = cells_with(a, *solver, &version);
        report_summary tuned = report_summarise(a, cells, NQ_STAT_TUNED);
        report_summary restarted = report_summarise(a, cells, NQ_STAT_RESTARTS);
        report_summary split = report_summarise(a, cells, NQ_STAT_CUBES);
        nq_put_format(text, "The solver %s%s ", *solver,
                      version ? report_keep(a, ", version %s,", version) : "");
        if (tuned.recorded == 0)
            nq_put(text, "has no record of whether it was tuned or restarted");
        else
            nq_put_format(text, "was %s and %s", describe_deed(a, "tuned", tuned),
                          describe_deed(a, "restarted", restarted));
        if (split.positive > 0)
            nq_put(text, describe_deed(a, "; it was given the formula in parts (cubes)", split));
        nq_put(text, ".\n");
        is_any_handled |= tuned.positive + restarted.positive > 0;
    }
    if (is_any_handled)
        nq_put(text, "Tuned means that nqueens changed the solver's own settings; restarted, that "
                     "it stopped the solver and began again with other variable numbers.\n");
}

void report_say_if_tuning_differs(nq_writer *text, const report_analysis *a)
{
    report_names helped = {0};
    report_names plain = {0};
    NQ_EACH (solver, a->solvers) {
        report_cells cells = cells_with(a, *solver, &(const char *){NULL});
        report_summary tuned = report_summarise(a, cells, NQ_STAT_TUNED);
        if (tuned.positive + report_summarise(a, cells, NQ_STAT_RESTARTS).positive > 0)
            REPORT_PUSH(a, &helped, *solver);
        else if (tuned.recorded > 0)
            REPORT_PUSH(a, &plain, *solver);
    }
    if (helped.count > 0 && plain.count > 0)
        nq_put_format(
            text,
            "Solvers were treated differently: nqueens tuned or restarted %s, but not %s; "
            "--textbook runs every solver as it comes.\n",
            report_list(a, helped), report_list(a, plain));
}

/* ---- The runs ---- */

static const char *condition(const report_analysis *a, const char *name)
{
    const char *first = report_level_of(a->entries.items, name, (report_names){0});
    NQ_EACH (e, a->entries)
        if (report_level_of(e, name, (report_names){0}) != first)
            return "(various)";
    return first;
}

static bool some_have(const report_analysis *a, const char *factor, const char *level)
{
    NQ_EACH (e, a->entries)
        if (e->is_ranked && strcmp(report_level_of(e, factor, (report_names){0}), level) == 0)
            return true;
    return false;
}

/* The options that were turned on, and the engines, in the words of their rows. */
static void say_choices(nq_writer *text, const report_analysis *a)
{
    const nq_option *row = NULL;
    for (size_t i = 0; (row = nq_option_at(i)); i++)
        if (row->part == NQ_AXIS && some_have(a, row->label.name, "on"))
            nq_put_format(text, "%s %s=on: %s.\n",
                          some_have(a, row->label.name, "off") ? "Some ran with" : "With",
                          row->label.name, row->label.summary);
    if (some_have(a, "widen", "off") && !some_have(a, "widen", "on"))
        nq_put(text, "SAT solves the whole formula, with no widening.\n");

    const nq_label *engine = NULL;
    size_t told = 0;
    for (size_t i = 0; (engine = nq_engine_label(NULL, i)); i++)
        if (some_have(a, "engine", engine->name))
            nq_put_format(text, "%s%s (%s)", told++ > 0 ? "; " : "Engines: ", engine->name,
                          engine->summary);
    nq_put(text, told > 0 ? ".\n" : "");
    NQ_EACH (e, a->entries)
        if (compare_program_of(e->configuration))
            nq_put_format(text, "The time of the program %s includes starting a process.\n",
                          e->label);
}

void report_say_method(nq_writer *text, const report_analysis *a)
{
    const char *threads = condition(a, "threads");
    say_how_to_read(text, a);
    nq_put_format(
        text, "Each run was limited to %s and %s, with %s thread%s and %s", condition(a, "timeout"),
        condition(a, "memory"), threads, strcmp(threads, "1") == 0 ? "" : "s",
        some_have(a, "cross-check", "on") ? "a cross-check inside its time" : "no cross-check");
    if (a->results->most_jobs > 1)
        nq_put_format(text, "; up to %s ran at once", nq_format_count(a->results->most_jobs).text);
    nq_put(text, ".\n");
    say_choices(text, a);
    say_tuning(text, a);
    nq_put_format(text, "Measured with nqueens %s and PicoSAT %s on %s.\n", condition(a, "version"),
                  condition(a, "picosat"), condition(a, "cpu"));
}

void report_say_configurations(nq_writer *text, const report_analysis *a)
{
    for (size_t i = 0; i < NQ_MIN(a->entries.count, MOST_DESCRIBED); i++) {
        const report_entry *e = &a->entries.items[i];
        nq_put_format(text, "%s: engine=%s", e->label, e->configuration->engine);
        NQ_EACH (option, e->configuration->options)
            nq_put_format(text, ", %s=%s", option->name, option->value);
        nq_put(text, "\n");
    }
}
