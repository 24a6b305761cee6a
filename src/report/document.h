/* The table of the forms that a report takes. */
#pragma once

#include "report/plots.h"
#include "report/sentences.h"

typedef struct compare_document {
    const compare_analysis *analysis;
    const compare_plot *plot; /* for SVG */
    compare_pair pair;
    bool has_bold; /* for a terminal */
} compare_document;

typedef struct compare_format {
    nq_label label;
    const char *extension;
    void (*put)(compare_text *out, const compare_document *document);
} compare_format;

/* The first is the text for a terminal. */
const compare_format *compare_format_at(size_t index);
const nq_label *compare_format_label(const void *unused, size_t index);

/* NULL if the name implies none. */
const compare_format *compare_format_of_name(const char *path);

/* For the table. */
void compare_put_page(compare_text *out, const compare_document *document);

/* What goes around sentences: all of them, if there are any, and each one. */
typedef struct compare_markup {
    const char *before_all, *before, *after, *after_all;
    compare_escape_fn escape;
} compare_markup;

void compare_put_sentences(compare_text *out, const compare_analysis *analysis,
                           compare_sentences_fn say, compare_markup markup);
