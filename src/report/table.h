/* A table of plain text, and the languages that it can be written in. */
#pragma once

#include "compare/text.h"

typedef enum compare_look {
    COMPARE_WORDS,
    COMPARE_NUMBER, /* set to the right */
    COMPARE_BEST    /* a number to stress */
} compare_look;

typedef struct compare_field {
    size_t start; /* in the text */
    compare_look look;
} compare_field;

/* Start with only text.error set. Add the headings, and then the fields row by row. */
typedef struct compare_table {
    compare_text text;
    NQ_VECTOR(compare_field) fields;
    size_t columns;
} compare_table;

void compare_add_heading(compare_table *table, compare_look look, const char *heading);
void compare_add_field(compare_table *table, compare_look look, const char *format, ...)
    NQ_PRINTF(3, 4);
void compare_table_release(compare_table *table);

/* For a terminal and for LaTeX, a wide table is cut into several that repeat its first columns. */
void compare_put_text_table(compare_text *out, const compare_table *table);
void compare_put_bold_table(compare_text *out, const compare_table *table); /* the best, in bold */
void compare_put_latex_table(compare_text *out, const compare_table *table);
void compare_put_markdown_table(compare_text *out, const compare_table *table);
void compare_put_csv_table(compare_text *out, const compare_table *table);

/* Rows past the first few hundred are kept as text, for the page's script to show on demand. */
void compare_put_html_table(compare_text *out, const compare_table *table, const char *id);
