#include "lab/report/tables/fields.h"

#include <math.h>

void report_add_words(report_table *table, const char *words)
{
    report_add_field(table, REPORT_WORDS, "%s", words);
}

void report_add_number(report_table *table, const char *number)
{
    report_add_field(table, REPORT_NUMBER, "%s", number);
}

/* With a blank after "s", so that the digits of all units line up. */
static nq_number_text padded(nq_statistic measure, double value)
{
    nq_number_text number = report_format_measure(measure, value);
    if (nq_ends_with(number.text, " s"))
        nq_append(number.text, sizeof number.text, " ");
    return number;
}

void report_add_measure(report_table *table, nq_statistic measure, double value)
{
    report_add_number(table, isfinite(value) ? padded(measure, value).text : "");
}

/* From 100% on, the quartiles are too lopsided for a number to mean much. */
static nq_number_text describe_spread(report_summary s)
{
    nq_number_text words = {""};
    if (s.solved > 0 && s.solved < s.runs) {
        nq_append(words.text, sizeof words.text, "(%zu/%zu)", s.solved, s.runs);
    } else if (s.solved > 1 && s.spread.median > 0) {
        double percent = 50 * (s.spread.upper_quartile - s.spread.lower_quartile) / s.spread.median;
        nq_append(words.text, sizeof words.text, "±%.0f%%%s", fmin(percent, 99),
                  percent >= 99.5 ? "+" : "");
    }
    return words;
}

void report_add_median(report_table *table, report_look look, nq_statistic measure,
                       report_summary summary)
{
    double median = summary.spread.median;
    nq_number_text spread = describe_spread(summary);
    size_t widest = strlen("(/)") + 2 * strlen(nq_format_count(summary.most_runs).text);
    if (isnan(median))
        report_add_number(table, "");
    else
        report_add_field(table, look, "%s %s%*s",
                         isinf(median) ? compare_statuses[summary.failure].name
                                       : padded(measure, median).text,
                         spread.text, (int)(widest - report_width(spread.text)), "");
}
