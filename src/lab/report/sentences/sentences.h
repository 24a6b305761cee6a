/* A comparison in words. Each of these puts plain text, with a newline after each point that it
 * makes, or nothing. */
#pragma once

#include "lab/report/statistics/analysis.h"

typedef void (*report_sentences_fn)(nq_writer *text, const report_analysis *a);

/* A heading, with no newline. */
void report_say_title(nq_writer *text, const report_analysis *a);

/* Who gave which answer, where they differ. */
void report_say_disagreements(nq_writer *text, const report_analysis *a);

/* What was measured, and then how far it carries. */
void report_say_conclusion(nq_writer *text, const report_analysis *a);

/* Why runs were not solved, and what is left out. */
void report_say_failures(nq_writer *text, const report_analysis *a);

/* How to read the tables, and how the runs were made. */
void report_say_method(nq_writer *text, const report_analysis *a);

/* "ladder: engine=sat, amo=ladder, ...", for each configuration. */
void report_say_configurations(nq_writer *text, const report_analysis *a);

/* ---- Parts of those ---- */

/* Where SAT and the backtrackers are faster, and where in a sweep the instances are hardest. */
void report_say_order(nq_writer *text, const report_analysis *a);
void report_say_transition(nq_writer *text, const report_analysis *a);

/* A warning if only some solvers were tuned or restarted. */
void report_say_if_tuning_differs(nq_writer *text, const report_analysis *a);

/* Of some cells in the order of their rows: "N=4 to 7 and 9", or "12 instances" if that would be
 * long. "To" never covers a size that was not run. */
const char *report_name_instances(const report_analysis *a, report_cells cells);
