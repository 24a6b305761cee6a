/* A table of plain text, and the languages that it can be written in. */
#pragma once

#include "lab/report/statistics/words.h"

typedef enum report_look {
    REPORT_WORDS,
    REPORT_NUMBER, /* set to the right */
    REPORT_BEST,   /* a number to stress */
    REPORT_LOOKS
} report_look;

typedef struct report_field {
    size_t start; /* in the text */
    report_look look;
} report_field;

/* Start with only text.error set, and add the fields row by row. Each comes with its heading, which
 * the first row supplies to the table. */
typedef struct report_table {
    nq_writer text;
    NQ_VECTOR(report_field) headings, fields;
    size_t rows;
    size_t keys;   /* how many columns name a row; if 0, the first and the words after it */
    bool has_bold; /* A terminal may show the best in bold. */
} report_table;

void report_add(report_table *table, const char *heading, report_look look, const char *format, ...)
    NQ_PRINTF(4, 5);
void report_add_words(report_table *table, const char *heading, const char *words);
void report_add_number(report_table *table, const char *heading, const char *number);
void report_end_row(report_table *table);
void report_table_release(report_table *table);

/* For a terminal and for LaTeX, a wide table is cut into several that repeat its first columns. */
void report_put_text_table(nq_writer *out, const report_table *table);
void report_put_latex_table(nq_writer *out, const report_table *table);
void report_put_markdown_table(nq_writer *out, const report_table *table);
void report_put_csv_table(nq_writer *out, const report_table *table);

/* Rows past the first few hundred are kept as text, for the page's script to show on demand. */
void report_put_html_table(nq_writer *out, const report_table *table);
