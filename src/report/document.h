/* The table of the forms that a report takes. */
#pragma once

#include "report/plots.h"
#include "report/sentences.h"

typedef struct report_document {
    const report_analysis *analysis;
    const report_plot *plot; /* for SVG */
    report_pair pair;
    bool has_bold; /* for a terminal */
} report_document;

typedef struct report_format {
    nq_label label;
    const char *extension;
    void (*put)(compare_text *out, const report_document *document);
} report_format;

/* The first is the text for a terminal. */
const report_format *report_format_at(size_t index);
const nq_label *report_format_label(const void *unused, size_t index);

/* NULL if the name implies none. */
const report_format *report_format_of_name(const char *path);

/* For the table. */
void report_put_page(compare_text *out, const report_document *document);

/* What goes around sentences: all of them, if there are any, and each one. */
typedef struct report_markup {
    const char *before_all, *before, *after, *after_all;
    report_escape_fn escape;
} report_markup;

void report_put_sentences(compare_text *out, const report_analysis *analysis,
                          report_sentences_fn say, report_markup markup);
