#include "lab/report/document.h"

#include "base/io/codec.h"
#include "base/io/wrap.h"

extern const char nq_report_css[], nq_report_js[], nq_figures_js[];

enum {
    LINE_WIDTH = 100 /* as for the tables */
};

static const report_excerpt excerpts[] = {
    {{"results", "the metric by instance, or by --rows and --columns"},
     report_metric_table,
     "a run"},
    {{"ranking", "all the configurations, the best first"},
     report_ranking_table,
     "solved runs that agree"},
    {{"solvers", "a ranking for each solver"},
     report_solvers_table,
     "several solvers, with several configurations"},
    {{"stages", "where the time went"}, report_stages_table, "an encoder or a preprocessor"},
};

const nq_label *report_excerpt_label(const void *unused, size_t index)
{
    (void)unused;
    return index < NQ_LENGTH(excerpts) ? &excerpts[index].label : NULL;
}

/* What goes around sentences: all of them, if there are any, and each line. */
typedef struct markup {
    const char *before_all, *before, *after, *after_all;
    report_escape_fn escape;
} markup;

static void put_sentences(nq_writer *out, const report_document *d, report_sentences_fn say,
                          markup around)
{
    nq_writer sentences = {.error = out->error};
    say(&sentences, d->analysis);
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

static void say_findings(nq_writer *text, const report_analysis *a)
{
    report_say_disagreements(text, a);
    report_say_conclusion(text, a);
    report_say_failures(text, a);
}

/* Returns whether the table applies. Only then does it put `before`. */
static bool put_table(nq_writer *out, const report_document *d, report_table_fn fill,
                      report_table_writer put, const char *before)
{
    size_t first_block = d->analysis->results->blocks.count;
    report_table table = {.analysis = d->analysis,
                          .is_brief = d->is_brief,
                          .is_alone = d->excerpt,
                          .text.error = out->error,
                          .keys = 1};
    fill(&table, d->analysis);
    if (nq_ok(out->error) && table.rows > 0) {
        nq_put(out, before);
        put(out, &table);
    }
    nq_writer_release(&table.text);
    compare_free_from(d->analysis->results, first_block);
    return table.rows > 0;
}

/* The title and the tables. Returns whether sentences are to follow, as they do not an excerpt. */
static bool put_tables(nq_writer *out, const report_document *d, markup title,
                       report_table_writer put)
{
    if (d->excerpt) {
        if (!put_table(out, d, d->excerpt->fill, put, ""))
            nq_error_set(out->error, NQ_ERROR_USAGE, "the table '%s' needs %s",
                         d->excerpt->label.name, d->excerpt->needs);
        return false;
    }
    put_sentences(out, d, report_say_title, title);
    for (size_t i = 0; i < NQ_LENGTH(excerpts); i++)
        put_table(out, d, excerpts[i].fill, put, "");
    return true;
}

/* The later lines of an indented item are indented further. */
static void put_filled(nq_writer *out, const char *string)
{
    size_t indent = strspn(nq_last_line(out), " ");
    nq_put_wrapped(out, string, indent > 0 ? indent + 2 : 0, LINE_WIDTH);
}

static void put_text(nq_writer *out, const report_document *d)
{
    if (!put_tables(out, d, (markup){"", "", "", d->is_brief ? "\n" : "\n\n", put_filled},
                    report_put_text_table))
        return;
    if (!d->is_brief)
        put_sentences(out, d, report_say_method, (markup){"", "", "", "\n\n", put_filled});
    else if (nq_ends_with(nq_writer_text(out), "\n\n"))
        nq_writer_cut(out, nq_writer_length(out) - 1);
    put_sentences(out, d, say_findings, (markup){"Conclusion\n", "  ", "\n", "", put_filled});
}

/* Tables between a title and paragraphs, for Markdown and LaTeX. */
static void put_article(nq_writer *out, const report_document *d, markup title,
                        report_table_writer put)
{
    if (!put_tables(out, d, title, put))
        return;
    put_sentences(out, d, say_findings, (markup){"", "", "\n", "\n", title.escape});
    put_sentences(out, d, report_say_method, (markup){"", "", "\n", "", title.escape});
}

static void put_markdown(nq_writer *out, const report_document *d)
{
    put_article(out, d, (markup){"## ", "", "", "\n\n", report_put_markdown},
                report_put_markdown_table);
}

static void put_latex(nq_writer *out, const report_document *d)
{
    nq_put(out, report_latex_preamble);
    put_article(out, d, (markup){"\\subsection*{", "", "", "}\n\n", report_put_latex},
                report_put_latex_table);
}

static void put_csv(nq_writer *out, const report_document *d)
{
    put_table(out, d, report_data_table, report_put_csv_table, "");
}

static void put_svg(nq_writer *out, const report_document *d)
{
    const report_plot *plot = d->plot ? d->plot : report_plot_at(0);
    if (!report_put_plot(out, plot, d->analysis, false))
        nq_error_set(out->error, NQ_ERROR_USAGE, "the plot '%s' needs %s", plot->label.name,
                     plot->needs);
}

static void put_list(nq_writer *out, const report_document *d, report_sentences_fn say,
                     const char *start)
{
    put_sentences(out, d, say, (markup){start, "<li>", "</li>\n", "</ul>\n", report_put_xml});
}

static void put_section(nq_writer *out, const report_document *d, report_table_fn fill,
                        const char *start)
{
    if (put_table(out, d, fill, report_put_html_table, start))
        nq_put(out, "</section>\n");
}

/* The page is complete without its script, which adds sorting, filtering, the choice of lines and
 * of a scatter, and saving. Its policy forbids the browser to fetch anything. */
static void put_page(nq_writer *out, const report_document *d)
{
    nq_put(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n");
    put_sentences(out, d, report_say_title,
                  (markup){"<title>N-Queens. ", "", "", "</title>\n", report_put_xml});
    nq_put_format(out, "<style>\n%s</style>\n</head>\n<body>\n<h1>N-Queens compared</h1>\n",
                  nq_report_css);
    put_sentences(out, d, report_say_title,
                  (markup){"<p class=\"subtitle\">", "", "", "</p>\n", report_put_xml});
    put_list(out, d, report_say_disagreements, "<ul class=\"alarm\" role=\"alert\">\n");
    put_list(out, d, report_say_conclusion, "<ul class=\"conclusion\">\n");
    put_list(out, d, report_say_failures, "<ul class=\"failures\">\n");
    put_section(out, d, report_ranking_table, "<section id=\"ranking\"><h2>Ranking</h2>\n");
    put_section(out, d, report_solvers_table, "<section id=\"solvers\"><h2>For each solver</h2>\n");
    put_section(out, d, report_stages_table,
                "<section id=\"stages\"><h2>Where the time went</h2>\n");
    nq_put(out, "<h2>Plots</h2>\n");
    report_put_figures(out, d->plot, d->analysis);
    put_section(out, d, report_factors_table, "<section id=\"factors\"><h2>By factors</h2>\n");
    put_list(out, d, report_say_method, "<h2>Method</h2>\n<ul>\n");
    put_section(out, d, report_details_table,
                "<section id=\"results\"><h2>Results</h2>\n<p>Medians over the seeds. The best on "
                "an instance is in bold, "
                "unless its lead is within the noise. Choose a heading to sort.</p>\n");
    put_list(out, d, report_say_configurations, "<h2>Configurations</h2>\n<ul>\n");
    nq_put_format(out, "<script>\n%s\n%s</script>\n</body>\n</html>\n", nq_report_js,
                  nq_figures_js);
}

#define ARTICLE (REPORT_TABLES | REPORT_EXCERPT)
#define PAGE (REPORT_TABLES | REPORT_PLOTS)

static const report_format formats[] = {
    {{"text", "aligned tables and a conclusion (the default)"}, ".txt", put_text, ARTICLE},
    {{"html", "one offline page, with sortable tables and all plots"}, ".html", put_page, PAGE},
    {{"csv", "a row for each instance and configuration, in seconds"}, ".csv", put_csv, 0},
    {{"markdown", "the tables and the conclusion (.md)"}, ".md", put_markdown, ARTICLE},
    {{"latex", "the same, to \\input (.tex)"}, ".tex", put_latex, ARTICLE},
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
