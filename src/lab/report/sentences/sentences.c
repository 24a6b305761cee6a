#include "lab/report/sentences/sentences.h"

void report_put_sentences(compare_text *out, const report_analysis *analysis,
                          report_sentences_fn say, report_markup markup)
{
    compare_text sentences = {.error = out->error};
    say(&sentences, analysis);
    if (sentences.count > 0) {
        compare_put(out, "%s", markup.before_all);
        char *rest = NULL;
        for (char *line = strtok_r(sentences.items, "\n", &rest); line;
             line = strtok_r(NULL, "\n", &rest)) {
            compare_put(out, "%s", markup.before);
            markup.escape(out, line);
            compare_put(out, "%s", markup.after);
        }
        compare_put(out, "%s", markup.after_all);
    }
    free(sentences.items);
}

/* From one size to another, with none between them left out. */
typedef struct span {
    const report_row *first, *last;
} span;

static bool is_followed(const report_analysis *a, const report_row *row, report_row_test test,
                        const report_entry *entry)
{
    return a->has_only_sizes && row + 1 < report_end_of_rows(a) &&
           row[1].instance->n == row->instance->n + 1 && test(row + 1, entry);
}

void report_put_instances(compare_text *text, const report_analysis *analysis, report_row_test test,
                          const report_entry *entry)
{
    enum {
        MOST_SPANS = 8,
        MOST_NAMES = 2
    };
    span spans[MOST_SPANS];
    size_t count = 0;
    size_t rows = 0;
    for (const report_row *row = analysis->rows.items; row < report_end_of_rows(analysis); row++) {
        if (!test(row, entry))
            continue;
        span s = {row, row};
        while (is_followed(analysis, s.last, test, entry))
            s.last++;
        row = s.last = s.last - s.first >= 2 ? s.last : s.first;
        rows += (size_t)(s.last - s.first) + 1;
        if (count++ < MOST_SPANS)
            spans[count - 1] = s;
    }
    if (analysis->sweep || count > (analysis->has_only_sizes ? MOST_SPANS : MOST_NAMES)) {
        compare_put(text, "%s instance%s", report_format_whole((double)rows).text,
                    report_plural(rows));
        return;
    }
    for (size_t i = 0; i < count; i++) {
        compare_put(text, "%s%s%s", report_separator(i, count),
                    i == 0 || !analysis->has_only_sizes ? report_prefix_of(spans[i].first) : "",
                    spans[i].first->label);
        if (spans[i].last != spans[i].first)
            compare_put(text, " to %s", spans[i].last->label);
    }
}
