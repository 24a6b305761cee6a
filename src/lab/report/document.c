#include "lab/report/document.h"

#include "base/io/codec.h"
#include "base/io/wrap.h"
#include "lab/report/tables/tables.h"

#include <string.h>

extern const char nq_report_css[], nq_report_js[], nq_figures_js[];

enum {
    LINE_WIDTH = 100 /* as for the tables */
};

/* What goes around sentences: all of them, if there are any, and each line. */
typedef struct markup {
    const char *before_all, *before, *after, *after_all;
    report_escape_fn escape;
} markup;

static void put_sentences(nq_writer *out, const report_analysis *analysis, report_sentences_fn say,
                          markup around)
{
    nq_writer sentences = {.error = out->error};
    say(&sentences, analysis);
    if (nq_writer_length(&sentences) > 0) {
        nq_put(out, around.before_all);
        char *rest = NULL;
        for (char *line = strtok_r(sentences.buffer, "\n", &rest); line;
             line = strtok_r(NULL, "\n", &rest)) {
            nq_put(out, around.before);
            around.escape(out, line);
            nq_put(out, around.after);
        }
        nq_put(out, around.after_all);
    }
    nq_writer_release(&sentences);
}

typedef void (*table_writer)(nq_writer *out, const report_table *table);

/* With the text around it, unless the table does not apply. */
static void put_table(nq_writer *out, const report_document *document, report_table_fn fill,
                      table_writer put, const char *before, const char *after)
{
    report_table table = {.text.error = out->error, .has_bold = document->has_bold};
    fill(&table, document->analysis);
    if (nq_ok(out->error) && table.rows > 0) {
        nq_put(out, before);
        put(out, &table);
        nq_put(out, after);
    }
    report_table_release(&table);
}

static void put_tables(nq_writer *out, const report_document *document, table_writer put)
{
    put_table(out, document, report_metric_table, put, "", "");
    put_table(out, document, report_stages_table, put, "", "");
    put_table(out, document, document->is_brief ? report_short_ranking_table : report_ranking_table,
              put, "", "");
}

/* The later lines of an indented item are indented further. */
static void put_filled(nq_writer *out, const char *string)
{
    size_t indent = strspn(nq_last_line(out), " ");
    nq_put_wrapped(out, string, indent > 0 ? indent + 2 : 0, LINE_WIDTH);
}

static void put_text(nq_writer *out, const report_document *document)
{
    const report_analysis *a = document->analysis;
    const markup list = {"", "  ", "\n", "", put_filled};
    put_sentences(out, a, report_say_title,
                  (markup){"", "", "", document->is_brief ? "\n" : "\n\n", put_filled});
    put_tables(out, document, report_put_text_table);
    if (document->is_brief && nq_ends_with(nq_writer_text(out), "\n\n"))
        nq_writer_cut(out, nq_writer_length(out) - 1);
    if (!document->is_brief)
        put_sentences(out, a, report_say_method, (markup){"", "", "", "\n\n", put_filled});
    nq_put(out, "Conclusion\n");
    put_sentences(out, a, report_say_disagreements, list);
    put_sentences(out, a, report_say_conclusion, list);
    put_sentences(out, a, report_say_failures, list);
}

/* Tables between a title and paragraphs, for Markdown and LaTeX. */
static void put_article(nq_writer *out, const report_document *document, markup title,
                        table_writer put)
{
    const markup paragraph = {"", "", "\n", "\n", title.escape};
    put_sentences(out, document->analysis, report_say_title, title);
    put_tables(out, document, put);
    put_sentences(out, document->analysis, report_say_disagreements, paragraph);
    put_sentences(out, document->analysis, report_say_conclusion, paragraph);
    put_sentences(out, document->analysis, report_say_failures, paragraph);
    put_sentences(out, document->analysis, report_say_method,
                  (markup){"", "", "\n", "", title.escape});
}

static void put_markdown(nq_writer *out, const report_document *document)
{
    put_article(out, document, (markup){"## ", "", "", "\n\n", report_put_markdown},
                report_put_markdown_table);
}

static void put_latex(nq_writer *out, const report_document *document)
{
    nq_put(out, report_latex_preamble);
    put_article(out, document, (markup){"\\subsection*{", "", "", "}\n\n", report_put_latex},
                report_put_latex_table);
}

static void put_csv(nq_writer *out, const report_document *document)
{
    put_table(out, document, report_data_table, report_put_csv_table, "", "");
}

static void put_svg(nq_writer *out, const report_document *document)
{
    const report_plot *plot = document->plot ? document->plot : report_plot_at(0);
    if (!report_put_plot(out, plot, document->analysis))
        nq_error_set(out->error, NQ_ERROR_USAGE, "the plot '%s' needs %s", plot->label.name,
                     plot->needs);
}

static markup html_list(const char *start)
{
    return (markup){start, "<li>", "</li>\n", "</ul>\n", report_put_xml};
}

static void put_section(nq_writer *out, const report_document *document, report_table_fn fill,
                        const char *start)
{
    put_table(out, document, fill, report_put_html_table, start, "</section>\n");
}

/* The page is complete without its script, which adds sorting, filtering, the choice of lines and
 * of a scatter, and saving. Its policy forbids the browser to fetch anything. */
static void put_page(nq_writer *out, const report_document *document)
{
    const report_analysis *a = document->analysis;
    nq_put(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n");
    put_sentences(out, a, report_say_title,
                  (markup){"<title>N-Queens. ", "", "", "</title>\n", report_put_xml});
    nq_put_format(out, "<style>\n%s</style>\n</head>\n<body>\n<h1>N-Queens compared</h1>\n",
                  nq_report_css);
    put_sentences(out, a, report_say_title,
                  (markup){"<p class=\"subtitle\">", "", "", "</p>\n", report_put_xml});
    put_sentences(out, a, report_say_disagreements,
                  html_list("<ul class=\"alarm\" role=\"alert\">\n"));
    put_sentences(out, a, report_say_conclusion, html_list("<ul class=\"conclusion\">\n"));
    put_sentences(out, a, report_say_failures, html_list("<ul class=\"failures\">\n"));
    put_section(out, document, report_ranking_table, "<section id=\"ranking\"><h2>Ranking</h2>\n");
    put_section(out, document, report_stages_table,
                "<section id=\"stages\"><h2>Where the time went</h2>\n");
    nq_put(out, "<h2>Plots</h2>\n");
    report_put_figures(out, document->plot, a);
    put_section(out, document, report_factors_table,
                "<section id=\"factors\"><h2>By factors</h2>\n");
    put_sentences(out, a, report_say_method, html_list("<h2>Method</h2>\n<ul>\n"));
    put_section(out, document, report_details_table,
                "<section id=\"results\"><h2>Results</h2>\n<p>Medians over the seeds. The best on "
                "an instance is in bold, "
                "unless its lead is within the noise. Choose a heading to sort.</p>\n");
    put_sentences(out, a, report_say_configurations, html_list("<h2>Configurations</h2>\n<ul>\n"));
    nq_put_format(out, "<script>\n%s\n%s</script>\n</body>\n</html>\n", nq_report_js,
                  nq_figures_js);
}

static const report_format formats[] = {
    {{"text", "aligned tables and a conclusion (the default)"}, ".txt", put_text, REPORT_TABLES},
    {{"html", "one offline page, with sortable tables and all plots"},
     ".html",
     put_page,
     REPORT_TABLES | REPORT_PLOTS},
    {{"csv", "a row for each instance and configuration, in seconds"}, ".csv", put_csv, 0},
    {{"markdown", "the tables and the conclusion (.md)"}, ".md", put_markdown, REPORT_TABLES},
    {{"latex", "the same, to \\input (.tex)"}, ".tex", put_latex, REPORT_TABLES},
    {{"svg", "the one plot that --plot names"}, ".svg", put_svg, REPORT_PLOTS},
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
