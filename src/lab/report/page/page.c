#include "lab/report/page/page.h"

#include "lab/report/sentences/sentences.h"
#include "lab/report/statistics/pivot.h"
#include "lab/report/tables/tables.h"

extern const char nq_report_css[], nq_report_js[], nq_figures_js[];

static void put_title(nq_writer *out, const report_analysis *a, const char *before,
                      const char *after)
{
    report_put_sentences(out, a, report_say_title,
                         (report_markup){before, "", "", after, report_put_xml});
}

static void put_list(nq_writer *out, const report_analysis *a, report_sentences_fn say,
                     const char *start)
{
    report_put_sentences(out, a, say,
                         (report_markup){start, "<li>", "</li>\n", "</ul>\n", report_put_xml});
}

static void put_table(nq_writer *out, const report_analysis *a, report_table_fn fill,
                      const char *id, const char *heading)
{
    report_table table = {.text.error = out->error};
    fill(&table, a);
    if (table.columns > 0 && nq_ok(out->error)) {
        nq_put_format(out, "%s\n", heading);
        report_put_html_table(out, &table, id);
    }
    report_table_release(&table);
}

/* In both layouts; the styles show one. */
static void put_figure(nq_writer *out, const report_analysis *a, const report_plot *plot,
                       report_pair pair)
{
    report_chart chart;
    if (report_make_chart(&chart, plot, a, pair, out->error)) {
        nq_put_format(out, "<figure id=\"%s\">\n", plot->label.name);
        if (plot == report_scatter)
            report_offer_other_pairs(out, &(report_plotter){&chart, a, pair, out->error});
        report_put_chart(out, &chart, REPORT_WIDE);
        report_put_chart(out, &chart, REPORT_NARROW);
        nq_put_format(out, "<figcaption>%s</figcaption>\n</figure>\n", plot->caption);
    }
    report_chart_release(&chart);
}

/* The phase plot is for sweeps, unless it is asked for. */
static void put_figures(nq_writer *out, const report_analysis *a, const report_plot *first,
                        report_pair pair)
{
    nq_put_format(out, "<h2>Plots</h2>\n");
    if (!first && report_sweeps_givens(a))
        first = report_phase;
    if (first)
        put_figure(out, a, first, pair);
    const report_plot *plot = NULL;
    for (size_t i = 0; (plot = report_plot_at(i)); i++)
        if (plot != first && (plot != report_phase || report_sweeps_givens(a)))
            put_figure(out, a, plot, pair);
}

void report_put_page(nq_writer *out, const report_analysis *analysis, const report_plot *first,
                     report_pair pair)
{
    const report_analysis *a = analysis;
    nq_put_format(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                       "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                       "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                       "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n");
    put_title(out, a, "<title>N-Queens. ", "</title>\n");
    nq_put_format(out, "<style>\n%s</style>\n</head>\n<body>\n<h1>N-Queens compared</h1>\n",
                  nq_report_css);
    put_title(out, a, "<p class=\"subtitle\">", "</p>\n");
    put_list(out, a, report_say_disagreements, "<ul class=\"alarm\" role=\"alert\">\n");
    put_list(out, a, report_say_conclusion, "<ul class=\"conclusion\">\n");
    put_list(out, a, report_say_failures, "<ul class=\"failures\">\n");
    put_table(out, a, report_ranking_table, "ranking", "<h2>Ranking</h2>");
    put_table(out, a, report_stages_table, "stages", "<h2>Where the time went</h2>");
    put_figures(out, a, first, pair);
    put_table(out, a, report_pivot_table, "factors", "<h2>By factors</h2>");
    put_list(out, a, report_say_method, "<h2>Method</h2>\n<ul>\n");
    put_table(out, a, report_details_table, "results",
              "<h2>Results</h2>\n<p>Medians over the seeds. The best on an instance is in bold, "
              "unless its lead is within the noise. Choose a heading to sort.</p>");
    put_list(out, a, report_say_configurations, "<h2>Configurations</h2>\n<ul>\n");
    nq_put_format(out, "<script>\n%s\n%s</script>\n</body>\n</html>\n", nq_report_js,
                  nq_figures_js);
}
