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

static inline const char *report_plural(size_t count)
{
    return count == 1 ? "" : "s";
}

/* "1 run", "1,200 runs" */
nq_number_text report_format_number_of(size_t count, const char *noun);

enum {
    REPORT_MOST_LISTED = 8
};

/* Gathers "a, b and c"; past the first few, it ends in "and 5 more". Start with text.error set. */
typedef struct report_list {
    nq_writer text;
    size_t count;
    size_t last_comma;
} report_list;

void report_list_add(report_list *list, const char *format, ...) NQ_PRINTF(2, 3);

/* Also empties the list. One that was never added to needs no call. */
void report_put_list(nq_writer *out, report_list *list);
