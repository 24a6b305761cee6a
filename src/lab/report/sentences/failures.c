/* What went wrong: answers that disagree, and runs that gave none. */
#include "lab/report/sentences/sentences.h"

#include <math.h>

static void put_answers(nq_writer *text, const report_analysis *a, const report_row *row)
{
    report_names claims = {0};
    NQ_EACH (cell, row->cells) {
        bool was_wrong = false;
        NQ_EACH (run, cell->runs) {
            const char *claim = NULL;
            if (run->answer)
                claim = report_keep(a, "%s %s", cell->entry->label, report_claim_of(run).text);
            else if (run->status == COMPARE_WRONG && !was_wrong)
                claim =
                    report_keep(a, "%s gave a wrong answer (%s)", cell->entry->label, run->note);
            was_wrong |= run->status == COMPARE_WRONG;
            if (!claim || report_is_named(claims, claim))
                continue;
            nq_put_format(text, "%s %s", claims.count > 0 ? ";" : ":", claim);
            REPORT_PUSH(a, &claims, claim);
        }
    }
}

void report_say_disagreements(nq_writer *text, const report_analysis *a)
{
    size_t told = 0;
    NQ_EACH (row, a->rows) {
        if (!row->is_disputed || told++ >= REPORT_MOST_LISTED)
            continue;
        nq_put_format(text, "DISAGREEMENT on %s", row->subject);
        put_answers(text, a, row);
        nq_put(text, ".\n");
    }
    if (told > REPORT_MOST_LISTED)
        nq_put_format(text, "DISAGREEMENT on %zu more.\n", told - REPORT_MOST_LISTED);
}

/* A run that waits uses up its time on the clock and hardly any of a processor's. */
static void say_failure(nq_writer *text, const report_analysis *a, const report_entry *entry,
                        compare_status status)
{
    report_cells cells = {0};
    const char *note = NULL;
    double most_cpu = NAN;
    NQ_EACH (cell, entry->cells) {
        if ((*cell)->summary.tally[status] > 0)
            REPORT_PUSH(a, &cells, *cell);
        NQ_EACH (run, (*cell)->runs) {
            if (run->status != status)
                continue;
            most_cpu = fmax(most_cpu, run->measures[NQ_STAT_CPU_SECONDS]);
            if (!note)
                note = report_keep(a, "%s%s%s", (*cell)->row->subject,
                                   *run->note ? ": " : ", for one", run->note);
        }
    }
    nq_put_format(text, "In %s, %s ", report_amount(entry->summary.tally[status], "run").text,
                  entry->label);
    if (status != COMPARE_TIMEOUT)
        nq_put_format(text, "%s. On %s", compare_statuses[status].summary, note);
    else
        nq_put_format(text, "timed out at %g s: on %s", entry->configuration->timeout,
                      report_name_instances(a, cells));
    if (status == COMPARE_TIMEOUT && a->metric->statistic == NQ_STAT_CPU_SECONDS &&
        !isnan(most_cpu))
        nq_put_format(text,
                      ". That limit is on the clock: those runs used at most %s of CPU time, and "
                      "their PAR-2 is a penalty for having no answer",
                      report_format_seconds(most_cpu).text);
    nq_put(text, ".\n");
}

void report_say_failures(nq_writer *text, const report_analysis *a)
{
    for (compare_status status = COMPARE_TIMEOUT; status < COMPARE_STATUSES; status++) {
        size_t told = 0;
        NQ_EACH (e, a->entries)
            if (e->summary.tally[status] > 0 && told++ < REPORT_MOST_LISTED)
                say_failure(text, a, e, status);
        if (told > REPORT_MOST_LISTED)
            nq_put_format(text, "Another %zu %s too.\n", told - REPORT_MOST_LISTED,
                          compare_statuses[status].summary);
    }
    size_t told = 0;
    NQ_EACH (e, a->entries) {
        size_t lacking = 0;
        NQ_EACH (cell, e->cells)
            lacking += !(*cell)->has_figure && (*cell)->summary.failure != COMPARE_UNSUPPORTED;
        if (e->twin && told++ < REPORT_MOST_LISTED)
            nq_put_format(
                text, "%s differs from %s only in an option that had no effect, and is left out.\n",
                e->label, e->twin->label);
        else if (lacking > 0 && told++ < REPORT_MOST_LISTED)
            nq_put_format(text, "On %s, %s recorded no %s, and is left out.\n",
                          report_amount(lacking, "instance").text, e->label, a->metric->noun);
    }
}
