/* A table of plain text, the tables of a comparison, and the languages that they are written in. */
#pragma once

#include "lab/report/statistics/analysis.h"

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

/* Fields are added row by row. Each comes with its heading, which the first row supplies to the
 * table. */
typedef struct report_table {
    const report_analysis *analysis;
    bool is_brief; /* for a screen */
    bool is_alone; /* for the user's own document, so in one piece and with no frame */
    nq_writer text;
    NQ_VECTOR(report_field) headings, fields;
    size_t rows;
    size_t keys; /* how many of the first columns name a row */
} report_table;

void report_add(report_table *table, const char *heading, report_look look, const char *format, ...)
    NQ_PRINTF(4, 5);
#define report_add_words(table, heading, words)                                                    \
    report_add(table, heading, REPORT_WORDS, "%s", words)
#define report_add_number(table, heading, number)                                                  \
    report_add(table, heading, REPORT_NUMBER, "%s", number)

/* It is empty unless the value is finite. A NULL heading is the statistic's own. */
void report_add_statistic(report_table *table, const char *heading, nq_statistic statistic,
                          double value);

/* With a blank after "s", so that the digits of all units line up. */
nq_number_text report_format_padded(nq_statistic statistic, double value);

/* For a terminal and for LaTeX, a wide table is cut into several that repeat its keys. On a page,
 * rows past the first few hundred are kept as text, for its script to show on demand. */
typedef void (*report_table_writer)(nq_writer *out, const report_table *table);
void report_put_text_table(nq_writer *out, const report_table *table);
void report_put_latex_table(nq_writer *out, const report_table *table);
void report_put_markdown_table(nq_writer *out, const report_table *table);
void report_put_csv_table(nq_writer *out, const report_table *table);
void report_put_html_table(nq_writer *out, const report_table *table);

/* ---- Each of these fills an empty table, or leaves it so if it does not apply ---- */

typedef void (*report_table_fn)(report_table *table, const report_analysis *a);

/* A row for each configuration, the best first: of all, and for each solver. */
void report_ranking_table(report_table *table, const report_analysis *a);
void report_solvers_table(report_table *table, const report_analysis *a);

/* Where the time went, if there is an encoder or a preprocessor of the user's own. */
void report_stages_table(report_table *table, const report_analysis *a);

/* The metric by the factors that the user chose, or by the steps of a sweep. */
void report_factors_table(report_table *table, const report_analysis *a);

/* That, if it applies. Otherwise the metric on each instance, with a column for each
 * configuration; or with a row, where those outnumber the instances. */
void report_metric_table(report_table *table, const report_analysis *a);

/* A row for each instance and configuration, with all that was measured: to read, and to parse. */
void report_details_table(report_table *table, const report_analysis *a);
void report_data_table(report_table *table, const report_analysis *a);
