#include "lab/report/document.h"

#include "base/io/codec.h"
#include "lab/report/page/page.h"
#include "lab/report/tables/tables.h"

#include <string.h>

enum {
    LINE_WIDTH = 80
};

static void put_tables(nq_writer *out, const report_document *document,
                       void (*put)(nq_writer *out, const report_table *table))
{
    const report_analysis *analysis = document->analysis;
    static const report_table_fn fillers[] = {report_metric_table, report_stages_table,
                                              report_ranking_table};
    for (size_t i = 0; i < NQ_LENGTH(fillers); i++) {
        report_table table = {.text.error = out->error};
        fillers[i](&table, analysis);
        if (nq_ok(out->error) && table.columns > 0)
            put(out, &table);
        report_table_release(&table);
    }
}

/* Goes on with the line that `out` ends in, and breaks at blanks. */
static void put_filled(nq_writer *out, const char *string)
{
    size_t start = nq_writer_length(out);
    while (start > 0 && nq_writer_text(out)[start - 1] != '\n')
        start--;
    size_t indent = strspn(nq_writer_text(out) + start, " ");
    while (*string && nq_ok(out->error)) {
        size_t length = strcspn(string, " ");
        size_t width = report_width(nq_writer_text(out) + start);
        if (width > indent && width + 1 + length > LINE_WIDTH) {
            start = nq_writer_length(out) + 1;
            nq_put_format(out, "\n%*s", (int)(indent > 0 ? indent + 2 : 0), "");
        } else if (width > indent) {
            nq_put_format(out, " ");
        }
        nq_put_bytes(out, string, length);
        string += length + strspn(string + length, " ");
    }
}

static void put_text(nq_writer *out, const report_document *document)
{
    const report_analysis *a = document->analysis;
    const report_markup list = {"", "  ", "\n", "", put_filled};
    report_put_sentences(out, a, report_say_title, (report_markup){"", "", "", "\n\n", put_filled});
    put_tables(out, document, document->has_bold ? report_put_bold_table : report_put_text_table);
    report_put_sentences(out, a, report_say_method,
                         (report_markup){"", "", "", "\n\n", put_filled});
    nq_put_format(out, "Conclusion\n");
    report_put_sentences(out, a, report_say_disagreements, list);
    report_put_sentences(out, a, report_say_conclusion, list);
    report_put_sentences(out, a, report_say_failures, list);
}

/* Tables between a title and paragraphs, for Markdown and LaTeX. */
static void put_article(nq_writer *out, const report_document *document, report_markup title,
                        void (*put_table)(nq_writer *out, const report_table *table))
{
    static const report_sentences_fn paragraphs[] = {
        report_say_disagreements, report_say_conclusion, report_say_failures, report_say_method};
    report_put_sentences(out, document->analysis, report_say_title, title);
    put_tables(out, document, put_table);
    for (size_t i = 0; i < NQ_LENGTH(paragraphs); i++)
        report_put_sentences(
            out, document->analysis, paragraphs[i],
            (report_markup){"", "", "\n", i + 1 < NQ_LENGTH(paragraphs) ? "\n" : "", title.escape});
}

static void put_markdown(nq_writer *out, const report_document *document)
{
    put_article(out, document, (report_markup){"## ", "", "", "\n\n", report_put_markdown},
                report_put_markdown_table);
}

static void put_latex(nq_writer *out, const report_document *document)
{
    nq_put_format(out, "%s", report_latex_preamble);
    put_article(out, document, (report_markup){"\\subsection*{", "", "", "}\n\n", report_put_latex},
                report_put_latex_table);
}

static void put_csv(nq_writer *out, const report_document *document)
{
    report_table table = {.text.error = out->error};
    report_data_table(&table, document->analysis);
    report_put_csv_table(out, &table);
    report_table_release(&table);
}

static void put_svg(nq_writer *out, const report_document *document)
{
    const report_plot *plot = document->plot ? document->plot : report_plot_at(0);
    report_chart chart;
    if (report_make_chart(&chart, plot, document->analysis, document->pair, out->error))
        report_put_chart(out, &chart, REPORT_WIDE);
    else
        nq_error_set(out->error, NQ_ERROR_USAGE, "the plot '%s' needs %s", plot->label.name,
                     plot->needs);
    report_chart_release(&chart);
}

static void put_page(nq_writer *out, const report_document *document)
{
    report_put_page(out, document->analysis, document->plot, document->pair);
}

static const report_format formats[] = {
    {{"text", "aligned tables and a conclusion (the default)"}, ".txt", put_text, false},
    {{"html", "one offline page, with sortable tables and all plots"}, ".html", put_page, true},
    {{"csv", "a row for each instance and configuration, in seconds"}, ".csv", put_csv, false},
    {{"markdown", "the tables and the conclusion (.md)"}, ".md", put_markdown, false},
    {{"latex", "the same, to \\input (.tex)"}, ".tex", put_latex, false},
    {{"svg", "the one plot that --plot names"}, ".svg", put_svg, true},
};

const report_format *report_format_at(size_t index)
{
    return index < NQ_LENGTH(formats) ? &formats[index] : NULL;
}

const nq_label *report_format_label(const void *unused, size_t index)
{
    (void)unused;
    return (const nq_label *)report_format_at(index);
}

const report_format *report_format_of_name(const char *path)
{
    for (size_t i = 0; i < NQ_LENGTH(formats); i++)
        if (nq_has_extension(path, formats[i].extension))
            return &formats[i];
    return NULL;
}
