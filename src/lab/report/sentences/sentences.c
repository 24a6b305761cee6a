#include "lab/report/sentences/sentences.h"

void report_put_sentences(nq_writer *out, const report_analysis *analysis, report_sentences_fn say,
                          report_markup markup)
{
    nq_writer sentences = {.error = out->error};
    say(&sentences, analysis);
    if (nq_writer_length(&sentences) > 0) {
        nq_put_format(out, "%s", markup.before_all);
        char *rest = NULL;
        for (char *line = strtok_r(sentences.buffer, "\n", &rest); line;
             line = strtok_r(NULL, "\n", &rest)) {
            nq_put_format(out, "%s", markup.before);
            markup.escape(out, line);
            nq_put_format(out, "%s", markup.after);
        }
        nq_put_format(out, "%s", markup.after_all);
    }
    nq_writer_release(&sentences);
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

void report_put_instances(nq_writer *text, const report_analysis *analysis, report_row_test test,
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
        nq_put_format(text, "%s instance%s", report_format_whole((double)rows).text,
                      report_plural(rows));
        return;
    }
    for (size_t i = 0; i < count; i++) {
        nq_put_format(text, "%s%s%s", report_separator(i, count),
                      i == 0 || !analysis->has_only_sizes ? report_prefix_of(spans[i].first) : "",
                      spans[i].first->label);
        if (spans[i].last != spans[i].first)
            nq_put_format(text, " to %s", spans[i].last->label);
    }
}
