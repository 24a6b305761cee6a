/* What went wrong: answers that disagree, and runs that gave none. */
#include "lab/report/sentences/sentences.h"

#include <math.h>

enum {
    MOST_LISTED = 10
};

static void put_instance(nq_writer *text, const report_row *row)
{
    nq_put_format(text, "%s%s", report_prefix_of(row), row->label);
}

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

static void put_answers(nq_writer *text, const report_analysis *a, const report_row *row)
{
    const char *separator = ": ";
    for (const report_cell *cell = row->cells; cell < row->cells + row->count; cell++) {
        for (const compare_run *run = cell->runs; run < cell->runs + cell->count; run++) {
            if (!is_news(cell, run))
                continue;
            nq_put_format(text, "%s%s ", separator, a->labels[run->configuration]);
            double placed = run->measures[NQ_STAT_PLACED];
            if (run->answer && !isnan(placed) && nq_is_digit(*run->answer))
                nq_put_format(text, "counts %s with %.0f queens", run->answer, placed);
            else if (run->answer && !isnan(placed))
                nq_put_format(text, "places %.0f queen%s", placed, placed == 1 ? "" : "s");
            else if (run->answer && nq_is_digit(*run->answer))
                nq_put_format(text, "counts %s", run->answer);
            else if (run->answer)
                nq_put_format(text, "finds %s solution", strcmp(run->answer, "sat") ? "no" : "a");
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
        if (!row->is_disputed || told++ >= MOST_LISTED)
            continue;
        nq_put_format(text, "DISAGREEMENT on ");
        put_instance(text, row);
        put_answers(text, analysis, row);
        nq_put_format(text, ".\n");
    }
    if (told > MOST_LISTED)
        nq_put_format(text, "DISAGREEMENT on %zu more.\n", told - MOST_LISTED);
}

static void say_who_lacks_metric(nq_writer *text, const report_analysis *a)
{
    size_t count = a->results->configurations.count;
    size_t *lacking = NQ_NEW(size_t, count, text->error); /* instances, by configuration */
    for (const report_cell *cell = a->cells.items;
         lacking && cell < a->cells.items + a->cells.count; cell++)
        lacking[cell->runs->configuration] += !cell->entry && cell->failure != COMPARE_UNSUPPORTED;
    for (size_t i = 0, told = 0; lacking && i < count && told < MOST_LISTED; i++) {
        if (lacking[i] == 0)
            continue;
        nq_put_format(text, "On %s instance%s, %s recorded no %s, and is left out.\n",
                      report_format_whole((double)lacking[i]).text, report_plural(lacking[i]),
                      a->labels[i], a->metric->noun);
        told++;
    }
    free(lacking);
}

typedef struct failure {
    size_t runs;
    const report_row *row; /* of the first */
    const char *note;
} failure;

static void tally_failures(failure *failures, const report_row *row)
{
    for (const report_cell *cell = row->cells; cell < row->cells + row->count; cell++) {
        for (const compare_run *run = cell->runs; run < cell->runs + cell->count; run++) {
            failure *f = &failures[run->configuration * COMPARE_STATUSES + run->status];
            if (run->status > COMPARE_TIMEOUT && f->runs++ == 0)
                *f = (failure){1, row, run->note};
        }
    }
}

void report_say_failures(nq_writer *text, const report_analysis *analysis)
{
    size_t count = analysis->results->configurations.count * COMPARE_STATUSES;
    failure *failures = NQ_NEW(failure, count, text->error);
    for (size_t i = 0; failures && i < analysis->rows.count; i++)
        tally_failures(failures, &analysis->rows.items[i]);

    size_t told = 0;
    for (size_t i = 0; failures && i < count; i++) {
        const failure *f = &failures[i];
        if (f->runs == 0 || told++ >= MOST_LISTED)
            continue;
        nq_put_format(text, "In %zu run%s, %s %s. On ", f->runs, report_plural(f->runs),
                      analysis->labels[i / COMPARE_STATUSES],
                      compare_statuses[i % COMPARE_STATUSES].summary);
        put_instance(text, f->row);
        nq_put_format(text, "%s%s.\n", *f->note ? ": " : ", for one", f->note);
    }
    if (told > MOST_LISTED)
        nq_put_format(text, "The results hold %zu more such cases.\n", told - MOST_LISTED);
    free(failures);
    say_who_lacks_metric(text, analysis);
}
