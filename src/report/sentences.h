/* A comparison in words. Each of these puts sentences of plain text, one a line, or nothing. */
#pragma once

#include "report/analysis.h"

typedef void (*report_sentences_fn)(compare_text *text, const report_analysis *analysis);

/* A heading, with no newline. */
void report_say_title(compare_text *text, const report_analysis *analysis);

/* Who gave which answer, where they differ. */
void report_say_disagreements(compare_text *text, const report_analysis *analysis);

/* Who wins, where, and how surely. */
void report_say_conclusion(compare_text *text, const report_analysis *analysis);

/* Why runs were not solved, other than by time-outs. */
void report_say_failures(compare_text *text, const report_analysis *analysis);

/* How to read the tables, and how the runs were made. */
void report_say_method(compare_text *text, const report_analysis *analysis);

/* "ladder: engine=sat, amo=ladder, ...", for each configuration. */
void report_say_configurations(compare_text *text, const report_analysis *analysis);
