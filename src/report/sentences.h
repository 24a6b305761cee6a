/* A comparison in words. Each of these puts sentences of plain text, one a line, or nothing. */
#pragma once

#include "report/analysis.h"

typedef void (*compare_sentences_fn)(compare_text *text, const compare_analysis *analysis);

/* A heading, with no newline. */
void compare_say_title(compare_text *text, const compare_analysis *analysis);

/* Who gave which answer, where they differ. */
void compare_say_disagreements(compare_text *text, const compare_analysis *analysis);

/* Who wins, where, and how surely. */
void compare_say_conclusion(compare_text *text, const compare_analysis *analysis);

/* Why runs were not solved, other than by time-outs. */
void compare_say_failures(compare_text *text, const compare_analysis *analysis);

/* How to read the tables, and how the runs were made. */
void compare_say_method(compare_text *text, const compare_analysis *analysis);

/* "ladder: engine=sat, amo=ladder, ...", for each configuration. */
void compare_say_configurations(compare_text *text, const compare_analysis *analysis);
