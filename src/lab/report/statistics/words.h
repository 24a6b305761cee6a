/* How names and numbers are written in a report. */
#pragma once

#include "lab/compare/results.h"

/* Each puts a string so that its language shows it as it is. */
typedef void (*report_escape_fn)(nq_writer *text, const char *string);
void report_put_xml(nq_writer *text, const char *string);
void report_put_csv(nq_writer *text, const char *string);
void report_put_markdown(nq_writer *text, const char *string);
void report_put_latex(nq_writer *text, const char *string);

/* Defines what report_put_latex uses. */
extern const char report_latex_preamble[];

/* Three digits and a unit: "45.6 µs", "1.20 s". */
nq_number_text report_format_seconds(double seconds);

/* "1,234,567" */
nq_number_text report_format_whole(double number);

/* "0.0042", "1.05", "12.3", "4,500", "2.0e+08" */
nq_number_text report_format_ratio(double ratio);

/* A finite value, with its unit. */
nq_number_text report_format_statistic(nq_statistic statistic, double value);

/* What a run that has an answer says: "counts 92", "finds no solution". */
typedef struct report_claim {
    char text[96];
} report_claim;

report_claim report_claim_of(const compare_run *run);

/* "1 run", "1,200 runs" */
nq_number_text report_amount(size_t count, const char *noun);
