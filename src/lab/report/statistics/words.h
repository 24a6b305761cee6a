/* How names and numbers are written in a report. */
#pragma once

#include "lab/compare/text.h"

/* Each puts a string so that its language shows it as it is. */
typedef void (*report_escape_fn)(nq_writer *text, const char *string);
void report_put_xml(nq_writer *text, const char *string);
void report_put_csv(nq_writer *text, const char *string);
void report_put_markdown(nq_writer *text, const char *string);
void report_put_latex(nq_writer *text, const char *string);

/* Defines what report_put_latex uses. */
extern const char report_latex_preamble[];

/* In columns of a terminal. */
size_t report_width(const char *string);
size_t report_columns_for(uint32_t code);

/* Three digits and a unit: "45.6 µs", "1.20 s". */
nq_number_text report_format_seconds(double seconds);

/* "1,234,567" */
nq_number_text report_format_whole(double number);

/* "1.05", "12.3", "4,500" */
nq_number_text report_format_ratio(double ratio);

static inline const char *report_plural(size_t count)
{
    return count == 1 ? "" : "s";
}

/* What goes before item `index` of `count` in "a, b and c". */
static inline const char *report_separator(size_t index, size_t count)
{
    if (index == 0)
        return "";
    return index + 1 == count ? " and " : ", ";
}
