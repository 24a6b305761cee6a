/* The table of the forms that a report takes. */
#pragma once

#include "lab/report/plots/plots.h"
#include "lab/report/sentences/sentences.h"
#include "lab/report/statistics/ranking.h"

typedef struct report_document {
    report_wishes wishes;
    const report_analysis *analysis;
    const report_plot *plot; /* for SVG, and first on a page; NULL for the usual one */
    report_pair pair;
    bool has_bold; /* for a terminal */
} report_document;

typedef struct report_format {
    nq_label label;
    const char *extension;
    void (*put)(nq_writer *out, const report_document *document);
    bool has_plots;
} report_format;

/* The first is the text for a terminal. */
const report_format *report_format_at(size_t index);
const nq_label *report_format_label(const void *unused, size_t index);

/* NULL if the name implies none. */
const report_format *report_format_of_name(const char *path);
