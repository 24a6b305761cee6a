/* The table of the forms that a report takes. */
#pragma once

#include "lab/report/plots/plots.h"
#include "lab/report/sentences/sentences.h"
#include "lab/report/statistics/analyse.h"

typedef struct report_document {
    report_wishes wishes;
    const report_analysis *analysis;
    const report_plot *plot; /* for SVG, and first on a page; NULL for the usual one */
    bool is_brief;           /* text without the method, for a screen */
    bool has_bold;           /* for a terminal */
} report_document;

/* What a format holds, as a set. */
typedef enum report_content {
    REPORT_TABLES = 1 << 0, /* those for people, with the ranking and the sentences */
    REPORT_PLOTS = 1 << 1
} report_content;

typedef struct report_format {
    nq_label label;
    const char *extension;
    void (*put)(nq_writer *out, const report_document *document);
    unsigned contents;
} report_format;

/* The first is the text for a terminal. */
const report_format *report_format_at(size_t index);
const nq_label *report_format_label(const void *unused, size_t index);

/* NULL if the name implies none. */
const report_format *report_format_of_name(const char *path);
