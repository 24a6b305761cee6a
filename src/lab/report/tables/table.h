/* A table of plain text, and the languages that it can be written in. */
#pragma once

#include "lab/report/statistics/words.h"

typedef enum report_look {
    REPORT_WORDS,
    REPORT_NUMBER, /* set to the right */
    REPORT_BEST    /* a number to stress */
} report_look;

typedef struct report_field {
    size_t start; /* in the text */
    report_look look;
} report_field;

/* Start with only text.error set. Add the headings, and then the fields row by row. */
typedef struct report_table {
    nq_writer text;
    NQ_VECTOR(report_field) fields;
    size_t columns;
    size_t keys; /* how many columns name a row; if 0, the first and the words after it */
} report_table;

void report_add_heading(report_table *table, report_look look, const char *heading);
void report_add_field(report_table *table, report_look look, const char *format, ...)
    NQ_PRINTF(3, 4);
void report_table_release(report_table *table);

/* For a terminal and for LaTeX, a wide table is cut into several that repeat its first columns. */
void report_put_text_table(nq_writer *out, const report_table *table);
void report_put_bold_table(nq_writer *out, const report_table *table); /* the best, in bold */
void report_put_latex_table(nq_writer *out, const report_table *table);
void report_put_markdown_table(nq_writer *out, const report_table *table);
void report_put_csv_table(nq_writer *out, const report_table *table);

/* Rows past the first few hundred are kept as text, for the page's script to show on demand. */
void report_put_html_table(nq_writer *out, const report_table *table, const char *id);
