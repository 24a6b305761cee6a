/* How a comparison was made, in enough detail for a reviewer. All of it comes from the results. */
#include "lab/report/sentences/sentences.h"
#include "lab/report/statistics/pivot.h"
#include "solve/options/table.h"

enum {
    MOST_DESCRIBED = 200
};

void report_say_title(nq_writer *text, const report_analysis *analysis)
{
    nq_put_format(text, "%s: %s, %s, ", report_topic_of(analysis, text->error),
                  report_format_number_of(analysis->rows.count, "instance").text,
                  report_format_number_of(analysis->entries.count, "configuration").text);
    if (analysis->least_seeds < analysis->most_seeds)
        nq_put_format(text, "%zu to ", analysis->least_seeds);
    nq_put(text, report_format_number_of(analysis->most_seeds, "seed").text);
    size_t repeated = 0;
    for (size_t i = 0; i < analysis->cells.count; i++)
        repeated += analysis->cells.items[i].count > analysis->cells.items[i].seeds;
    nq_put(text, repeated > 0 ? ", with repeats" : "");
}

static const char *condition(const compare_results *results, const char *name)
{
    const char *first = compare_value_of(&results->configurations.items[0].conditions, name);
    for (size_t i = 1; i < results->configurations.count; i++)
        if (compare_value_of(&results->configurations.items[i].conditions, name) != first)
            return "(various)";
    return first;
}

static size_t count_with(const compare_results *results, const char *name, const char *wanted)
{
    size_t count = 0;
    for (size_t i = 0; i < results->configurations.count; i++) {
        const char *value = compare_value_of(&results->configurations.items[i].options, name);
        count += value && strcmp(value, wanted) == 0;
    }
    return count;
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
        nq_put_format(text,
                      "The ranking goes by the mean %s, with twice the most of any run for an "
                      "unsolved one.\n",
                      a->metric->noun);
    if (report_sweeps_givens(a))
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
                  a->wishes->baseline ? "the number of gaps" : "all pairs of configurations");
}

/* The options that were turned on, in the words of their rows. */
static void say_switches(nq_writer *text, const compare_results *results)
{
    const nq_option *row = NULL;
    for (size_t i = 0; (row = nq_option_at(i)); i++) {
        size_t on = count_with(results, row->label.name, "on");
        size_t off = count_with(results, row->label.name, "off");
        if (row->part == NQ_AXIS && on > 0)
            nq_put_format(text, "%s %s=on: %s.\n", off > 0 ? "Some ran with" : "With",
                          row->label.name, row->label.summary);
    }
    if (count_with(results, "widen", "off") > 0 && count_with(results, "widen", "on") == 0)
        nq_put(text, "SAT solves the whole formula, with no widening.\n");
}

static void say_engines(nq_writer *text, const report_analysis *a)
{
    const nq_label *engine = NULL;
    size_t told = 0;
    for (size_t i = 0; (engine = nq_engine_label(NULL, i)); i++) {
        bool is_used = false;
        for (const report_entry *e = a->entries.items; e < report_end_of_entries(a); e++)
            is_used |= e->is_ranked && strcmp(e->configuration->engine, engine->name) == 0;
        if (is_used)
            nq_put_format(text, "%s%s (%s)", told++ > 0 ? "; " : "Engines: ", engine->name,
                          engine->summary);
    }
    nq_put(text, told > 0 ? ".\n" : "");
    for (const report_entry *e = a->entries.items; e < report_end_of_entries(a); e++)
        if (compare_program_of(e->configuration))
            nq_put_format(text, "The time of the program %s includes starting a process.\n",
                          e->label);
}

void report_say_method(nq_writer *text, const report_analysis *analysis)
{
    const compare_results *results = analysis->results;
    const char *threads = condition(results, "threads");
    say_how_to_read(text, analysis);
    nq_put_format(text, "Each run was limited to %s and %s, with %s thread%s and %s",
                  condition(results, "timeout"), condition(results, "memory"), threads,
                  strcmp(threads, "1") == 0 ? "" : "s",
                  count_with(results, "cross-check", "on") ? "a cross-check inside its time"
                                                           : "no cross-check");
    if (results->most_jobs > 1)
        nq_put_format(text, "; up to %s ran at once", nq_format_count(results->most_jobs).text);
    nq_put(text, ".\n");
    say_switches(text, results);
    say_engines(text, analysis);
    report_say_tuning(text, analysis);
    nq_put_format(text, "Measured with nqueens %s and PicoSAT %s on %s.\n",
                  condition(results, "version"), condition(results, "picosat"),
                  condition(results, "cpu"));
}

void report_say_configurations(nq_writer *text, const report_analysis *analysis)
{
    const compare_results *results = analysis->results;
    for (size_t i = 0; i < NQ_MIN(results->configurations.count, MOST_DESCRIBED); i++) {
        const compare_configuration *c = &results->configurations.items[i];
        nq_put_format(text, "%s: engine=%s", analysis->entries.items[i].label, c->engine);
        for (size_t k = 0; k < c->options.count; k++)
            nq_put_format(text, ", %s=%s", c->options.items[k].name, c->options.items[k].value);
        nq_put(text, "\n");
    }
}
