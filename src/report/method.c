/* How a comparison was made, in enough detail for a reviewer. All of it comes from the results. */
#include "report/sentences.h"

#include <string.h>

enum {
    MOST_DESCRIBED = 200
};

void report_say_title(compare_text *text, const report_analysis *analysis)
{
    size_t rows = analysis->rows.count;
    size_t configurations = analysis->results->configurations.count;
    compare_put(text, "Time to %s: %s instance%s, %zu configuration%s, ",
                compare_counts(analysis->results) ? "count the solutions" : "solve",
                report_format_whole((double)rows).text, report_plural(rows), configurations,
                report_plural(configurations));
    if (analysis->least_seeds < analysis->most_seeds)
        compare_put(text, "%zu to ", analysis->least_seeds);
    compare_put(text, "%zu seed%s", analysis->most_seeds, report_plural(analysis->most_seeds));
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

static void say_tuning(compare_text *text, const compare_results *results)
{
    size_t widened = count_with(results, "widen", "on");
    size_t whole = count_with(results, "widen", "off");
    size_t split = count_with(results, "split", "on");
    if (widened + whole == 0)
        return;
    if (widened == 0)
        compare_put(text, "SAT solves the whole formula, with no widening");
    else
        compare_put(text, "%s, SAT may solve only a part of the formula (widening)",
                    whole > 0 ? "Where widen=on" : "As asked");
    if (split > 0)
        compare_put(text, "; %sit may split the work into cubes",
                    split < widened + whole ? "where split=on, " : "");
    compare_put(text, ".\n");
}

static void say_engines(compare_text *text, const report_analysis *analysis)
{
    static const nq_label remarks[] = {
        {"backtrack", "The engine backtrack is plain row-by-row backtracking"},
        {"mrv", "The engine mrv backtracks on the tightest row or column first"},
        {"bitboard", "The engine bitboard backtracks on bit masks, using symmetry"},
        {"local", "The engine local can find a solution, but cannot show that there is none"},
        {"construct", "The engine construct follows a formula, with no search"},
        {"auto", "The engine auto is whatever the program would choose, with all its tuning"},
    };
    for (size_t r = 0; r < NQ_LENGTH(remarks); r++) {
        bool is_present = false;
        for (size_t i = 0; i < analysis->entries.count; i++)
            is_present |=
                strcmp(analysis->entries.items[i].configuration->engine, remarks[r].name) == 0;
        if (is_present)
            compare_put(text, "%s.\n", remarks[r].summary);
    }
}

void report_say_method(compare_text *text, const report_analysis *analysis)
{
    const compare_results *results = analysis->results;
    const char *threads = condition(results, "threads");
    bool has_fraction = false;
    for (size_t i = 0; i < analysis->cells.count; i++) {
        const report_cell *cell = &analysis->cells.items[i];
        has_fraction |= cell->solved > 0 && cell->solved < cell->count;
    }

    compare_put(text, "Times are wall-clock medians ± half the interquartile range%s.\n",
                has_fraction ? "; (4/5) means that four runs of five finished, and the rest count "
                               "as slower than those"
                             : "");
    compare_put(text, "PAR-2 is the mean time, with twice the time limit for an unsolved run.\n"
                      "Within the noise means p of 0.05 or more in a Mann-Whitney test.\n");
    compare_put(text, "Each run was limited to %s and %s, with %s thread%s and %s",
                condition(results, "timeout"), condition(results, "memory"), threads,
                strcmp(threads, "1") == 0 ? "" : "s",
                count_with(results, "cross-check", "on") ? "a cross-check inside its time"
                                                         : "no cross-check");
    if (results->most_jobs > 1)
        compare_put(text, "; up to %s ran at once", nq_format_count(results->most_jobs).text);
    compare_put(text, ".\n");
    say_tuning(text, results);
    say_engines(text, analysis);
    compare_put(text, "Measured with nqueens %s and PicoSAT %s on %s.\n",
                condition(results, "version"), condition(results, "picosat"),
                condition(results, "cpu"));
}

void report_say_configurations(compare_text *text, const report_analysis *analysis)
{
    const compare_results *results = analysis->results;
    for (size_t i = 0; i < NQ_MIN(results->configurations.count, MOST_DESCRIBED); i++) {
        const compare_configuration *c = &results->configurations.items[i];
        compare_put(text, "%s: engine=%s", analysis->labels[i], c->engine);
        for (size_t k = 0; k < c->options.count; k++)
            compare_put(text, ", %s=%s", c->options.items[k].name, c->options.items[k].value);
        compare_put(text, "\n");
    }
}
