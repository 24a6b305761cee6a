/* The report as one HTML page. It is complete without its script, which adds sorting, the choice
 * of a scatter, and saving. Its policy forbids the browser to fetch anything. */
#include "report/document.h"
#include "report/tables.h"

extern const char nq_report_css[], nq_report_js[];

static void put_title(compare_text *out, const report_analysis *a, const char *before,
                      const char *after)
{
    report_put_sentences(out, a, report_say_title,
                         (report_markup){before, "", "", after, report_put_xml});
}

static void put_list(compare_text *out, const report_analysis *a, report_sentences_fn say,
                     const char *start)
{
    report_put_sentences(out, a, say,
                         (report_markup){start, "<li>", "</li>\n", "</ul>\n", report_put_xml});
}

static void put_table(compare_text *out, const report_analysis *a, report_table_fn fill,
                      const char *id, const char *heading)
{
    report_table table = {.text.error = out->error};
    fill(&table, a);
    compare_put(out, "%s\n", heading);
    report_put_html_table(out, &table, id);
    report_table_release(&table);
}

static void put_option(compare_text *out, const report_entry *entry)
{
    compare_put(out, "<option>");
    report_put_xml(out, entry->label);
    compare_put(out, "</option>");
}

/* The baseline against each of the best others. One is shown at a time. */
static void put_other_scatters(compare_text *out, const report_document *document)
{
    const report_analysis *a = document->analysis;
    compare_text options = {.error = out->error};
    for (size_t i = 0; i < NQ_MIN(a->entries.count, REPORT_MOST_SERIES); i++) {
        report_pair pair = {document->pair.baseline, a->ranking[i]};
        if (pair.against != pair.baseline && pair.against != document->pair.against &&
            report_put_plot(out, report_scatter, a, pair))
            put_option(&options, pair.against);
    }
    if (options.count > 0) {
        compare_put(out, "<label>On the vertical axis: <select>");
        put_option(out, document->pair.against);
        compare_put(out, "%s</select></label>\n", options.items);
    }
    free(options.items);
}

static void put_figure(compare_text *out, const report_document *document, const report_plot *plot)
{
    size_t start = out->count;
    compare_put(out, "<figure id=\"%s\">\n", plot->label.name);
    if (!report_put_plot(out, plot, document->analysis, document->pair)) {
        out->count = start;
        return;
    }
    if (plot == report_scatter)
        put_other_scatters(out, document);
    compare_put(out, "<figcaption>%s</figcaption>\n</figure>\n", plot->caption);
}

void report_put_page(compare_text *out, const report_document *document)
{
    const report_analysis *a = document->analysis;
    compare_put(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                     "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                     "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                     "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n");
    put_title(out, a, "<title>N-Queens. ", "</title>\n");
    compare_put(out, "<style>\n%s</style>\n</head>\n<body>\n<h1>N-Queens compared</h1>\n",
                nq_report_css);
    put_title(out, a, "<p class=\"subtitle\">", "</p>\n");
    put_list(out, a, report_say_disagreements, "<ul class=\"alarm\" role=\"alert\">\n");
    put_list(out, a, report_say_conclusion, "<ul class=\"conclusion\">\n");
    put_list(out, a, report_say_failures, "<ul class=\"failures\">\n");
    if (report_has_ranking(a))
        put_table(out, a, report_ranking_table, "ranking", "<h2>Ranking</h2>");

    compare_put(out, "<h2>Plots</h2>\n");
    for (size_t i = 0; report_plot_at(i); i++)
        put_figure(out, document, report_plot_at(i));
    put_list(out, a, report_say_method, "<h2>Method</h2>\n<ul>\n");
    put_table(out, a, report_details_table, "results",
              "<h2>Results</h2>\n<p>Medians over the seeds. The fastest on an instance is in bold, "
              "unless its lead is within the noise. Choose a heading to sort.</p>");
    put_list(out, a, report_say_configurations, "<h2>Configurations</h2>\n<ul>\n");
    compare_put(out, "<script>\n%s</script>\n</body>\n</html>\n", nq_report_js);
}
