/* A comparison in words. Each of these puts sentences of plain text, one a line, or nothing. */
#pragma once

#include "lab/report/statistics/analysis.h"

typedef void (*report_sentences_fn)(nq_writer *text, const report_analysis *analysis);

/* A heading, with no newline. */
void report_say_title(nq_writer *text, const report_analysis *analysis);

/* Who gave which answer, where they differ. */
void report_say_disagreements(nq_writer *text, const report_analysis *analysis);

/* Who wins, where, and how surely. */
void report_say_conclusion(nq_writer *text, const report_analysis *analysis);

/* Why runs were not solved, other than by time-outs, and what is left out. */
void report_say_failures(nq_writer *text, const report_analysis *analysis);

/* How to read the tables, and how the runs were made. */
void report_say_method(nq_writer *text, const report_analysis *analysis);

/* "ladder: engine=sat, amo=ladder, ...", for each configuration. */
void report_say_configurations(nq_writer *text, const report_analysis *analysis);

/* ---- Parts of those ---- */

/* Which solvers were tuned or restarted; and a warning if only some were. */
void report_say_tuning(nq_writer *text, const report_analysis *analysis);
void report_say_if_tuning_differs(nq_writer *text, const report_analysis *analysis);

/* Where, in a sweep, the instances stop having solutions. */
void report_say_transition(nq_writer *text, const report_analysis *analysis);

/* The instances that pass a test, of which there is one at least: "N=4 to 7 and 9", or "12
 * instances" if that would be long. "To" never covers a size that was not run. */
typedef bool (*report_row_test)(const report_row *row, const report_entry *entry);
void report_put_instances(nq_writer *text, const report_analysis *analysis, report_row_test test,
                          const report_entry *entry);

/* ---- Sentences in a document ---- */

/* What goes around sentences: all of them, if there are any, and each one. */
typedef struct report_markup {
    const char *before_all, *before, *after, *after_all;
    report_escape_fn escape;
} report_markup;

void report_put_sentences(nq_writer *out, const report_analysis *analysis, report_sentences_fn say,
                          report_markup markup);
