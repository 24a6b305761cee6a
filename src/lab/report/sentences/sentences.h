/* A comparison in words. Each of these puts plain text, with a newline after each point that it
 * makes, or nothing. */
#pragma once

#include "lab/report/statistics/analysis.h"

typedef void (*report_sentences_fn)(nq_writer *text, const report_analysis *analysis);

/* A heading, with no newline. */
void report_say_title(nq_writer *text, const report_analysis *analysis);

/* Who gave which answer, where they differ. */
void report_say_disagreements(nq_writer *text, const report_analysis *analysis);

/* What was measured, and then how far it carries. */
void report_say_conclusion(nq_writer *text, const report_analysis *analysis);

/* Why runs were not solved, and what is left out. */
void report_say_failures(nq_writer *text, const report_analysis *analysis);

/* How to read the tables, and how the runs were made. */
void report_say_method(nq_writer *text, const report_analysis *analysis);

/* "ladder: engine=sat, amo=ladder, ...", for each configuration. */
void report_say_configurations(nq_writer *text, const report_analysis *analysis);

/* ---- Parts of those ---- */

/* Who is faster on which instances, and where in a sweep the instances are hardest. */
void report_say_order(nq_writer *text, const report_analysis *analysis);
void report_say_transition(nq_writer *text, const report_analysis *analysis);

/* Which solvers were tuned or restarted; and a warning if only some were. */
void report_say_tuning(nq_writer *text, const report_analysis *analysis);
void report_say_if_tuning_differs(nq_writer *text, const report_analysis *analysis);

/* The best entry that uses SAT; or NULL. */
const report_entry *report_best_of_sat(const report_analysis *analysis);

/* Puts the rows that are marked, of which there is one at least: "N=4 to 7 and 9", or "12
 * instances" if that would be long. "To" never covers a size that was not run. It clears the marks.
 */
void report_put_instances(nq_writer *text, const report_analysis *analysis, bool *marks);
