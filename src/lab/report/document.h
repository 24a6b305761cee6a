/* The forms that a report takes. */
#pragma once

#include "lab/report/plots/plots.h"
#include "lab/report/sentences/sentences.h"
#include "lab/report/statistics/analyse.h"
#include "lab/report/tables/table.h"

/* A table that can be had alone. */
typedef struct report_excerpt {
    nq_label label;
    report_table_fn fill;
    const char *needs; /* why it may be empty */
} report_excerpt;

const nq_label *report_excerpt_label(const void *unused, size_t index);

/* What a format holds, as a set. */
enum {
    REPORT_TABLES = 1 << 0, /* those for people, with the ranking and the sentences */
    REPORT_PLOTS = 1 << 1,
    REPORT_EXCERPT = 1 << 2 /* or just one of those tables */
};

typedef struct report_document {
    const report_analysis *analysis;
    const report_plot *plot;       /* for SVG, and first on a page; NULL for the usual one */
    const report_excerpt *excerpt; /* or NULL */
    bool is_brief;                 /* text without the method, for a screen */
} report_document;

typedef struct report_format {
    nq_label label;
    const char *extension;
    void (*put)(nq_writer *out, const report_document *document);
    unsigned contents;
} report_format;

/* The first is the text for a terminal. NULL past the end. */
const report_format *report_format_at(size_t index);
const nq_label *report_format_label(const void *unused, size_t index);

/* NULL if the name implies none. */
const report_format *report_format_of_name(const char *path);
