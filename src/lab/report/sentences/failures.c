/* What went wrong: answers that disagree, and runs that gave none. */
#include "lab/report/sentences/sentences.h"

#include <math.h>

/* Whether the run says something that no earlier one of its cell did. */
static bool is_news(const report_cell *cell, const compare_run *run)
{
    if (run->status == COMPARE_WRONG || run->answer)
        for (const compare_run *earlier = cell->runs; earlier <= run; earlier++)
            if (earlier->status == run->status && earlier->answer == run->answer &&
                !islessgreater(earlier->measures[NQ_STAT_PLACED], run->measures[NQ_STAT_PLACED]))
                return earlier == run;
    return false;
}

static void put_answers(nq_writer *text, const report_row *row)
{
    const char *separator = ": ";
    for (const report_cell *cell = row->cells; cell < row->cells + row->count; cell++) {
        for (const compare_run *run = cell->runs; run < cell->runs + cell->count; run++) {
            if (!is_news(cell, run))
                continue;
            nq_put_format(text, "%s%s ", separator, cell->entry->label);
            if (run->answer)
                nq_put(text, report_claim_of(run).text);
            else
                nq_put_format(text, "%s (%s)", compare_statuses[run->status].summary, run->note);
            separator = "; ";
        }
    }
}

void report_say_disagreements(nq_writer *text, const report_analysis *analysis)
{
    size_t told = 0;
    for (const report_row *row = analysis->rows.items; row < report_end_of_rows(analysis); row++) {
        if (!row->is_disputed || told++ >= REPORT_MOST_LISTED)
            continue;
        nq_put_format(text, "DISAGREEMENT on %s", row->subject);
        put_answers(text, row);
        nq_put(text, ".\n");
    }
    if (told > REPORT_MOST_LISTED)
        nq_put_format(text, "DISAGREEMENT on %zu more.\n", told - REPORT_MOST_LISTED);
}

/* A run that waits uses up its time on the clock and hardly any of a processor's. */
static void say_time_outs(nq_writer *text, const report_analysis *a, const report_entry *entry)
{
    bool *marks = NQ_NEW(bool, a->rows.count, text->error);
    if (!marks)
        return;
    double most_cpu = NAN;
    for (size_t i = 0; i < entry->cells.count; i++) {
        const report_cell *cell = entry->cells.items[i];
        marks[cell->row - a->rows.items] = cell->summary.tally[COMPARE_TIMEOUT] > 0;
        for (const compare_run *run = cell->runs; run < cell->runs + cell->count; run++)
            if (run->status == COMPARE_TIMEOUT)
                most_cpu = fmax(most_cpu, run->measures[NQ_STAT_CPU_SECONDS]);
    }
    nq_put_format(text, "timed out at %g s: on ", entry->configuration->timeout);
    report_put_instances(text, a, marks);
    if (a->metric->statistic == NQ_STAT_CPU_SECONDS && !isnan(most_cpu))
        nq_put_format(text,
                      ". That limit is on the clock: those runs used at most %s of CPU time, and "
                      "their PAR-2 is a penalty for having no answer",
                      report_format_seconds(most_cpu).text);
    free(marks);
}

static void say_first_failure(nq_writer *text, const report_entry *entry, compare_status status)
{
    for (size_t i = 0; i < entry->cells.count; i++) {
        const report_cell *cell = entry->cells.items[i];
        for (const compare_run *run = cell->runs; run < cell->runs + cell->count; run++) {
            if (run->status == status) {
                nq_put_format(text, "%s. On %s%s%s", compare_statuses[status].summary,
                              cell->row->subject, *run->note ? ": " : ", for one", run->note);
                return;
            }
        }
    }
}

/* Returns whether there was something to say. */
static bool say_if_left_out(nq_writer *text, const report_analysis *a, const report_entry *entry)
{
    size_t lacking = 0;
    for (size_t i = 0; i < entry->cells.count; i++)
        lacking += !entry->cells.items[i]->has_figure &&
                   entry->cells.items[i]->summary.failure != COMPARE_UNSUPPORTED;
    if (entry->twin)
        nq_put_format(text,
                      "%s differs from %s only in an option that had no effect, and is left out.\n",
                      entry->label, entry->twin->label);
    else if (lacking > 0)
        nq_put_format(text, "On %s, %s recorded no %s, and is left out.\n",
                      report_format_number_of(lacking, "instance").text, entry->label,
                      a->metric->noun);
    return entry->twin || lacking > 0;
}

void report_say_failures(nq_writer *text, const report_analysis *analysis)
{
    const report_entry *end = report_end_of_entries(analysis);
    for (compare_status status = COMPARE_TIMEOUT; status < COMPARE_STATUSES; status++) {
        size_t told = 0;
        for (const report_entry *e = analysis->entries.items; e < end; e++) {
            if (e->summary.tally[status] == 0 || told++ >= REPORT_MOST_LISTED)
                continue;
            nq_put_format(text, "In %s, %s ",
                          report_format_number_of(e->summary.tally[status], "run").text, e->label);
            if (status == COMPARE_TIMEOUT)
                say_time_outs(text, analysis, e);
            else
                say_first_failure(text, e, status);
            nq_put(text, ".\n");
        }
        if (told > REPORT_MOST_LISTED)
            nq_put_format(text, "Another %zu %s too.\n", told - REPORT_MOST_LISTED,
                          compare_statuses[status].summary);
    }
    size_t told = 0;
    for (const report_entry *e = analysis->entries.items; e < end && told < REPORT_MOST_LISTED; e++)
        told += say_if_left_out(text, analysis, e);
}
