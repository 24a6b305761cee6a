/* A results file. What can be read can be reported in every format, and what a picture holds is
 * text and finite numbers. */
#include "base/text.h"
#include "fuzz/fuzz.h"
#include "lab/compare/lines.h"
#include "lab/report/document.h"

/* Outside quotes, a tag has no other bracket; inside, a coordinate is no "nan" or "inf". */
static void check_markup(const char *svg)
{
    for (const char *tag = strchr(svg, '<'); tag; tag = strchr(tag + 1, '<')) {
        size_t length = 1 + strcspn(tag + 1, "<>");
        REQUIRE(tag[length] == '>');
        const char *name = nq_find_bytes(tag, length, "data-name", strlen("data-name"));
        length = name ? (size_t)(name - tag) : length;
        REQUIRE(!nq_find_bytes(tag, length, "nan", 3) && !nq_find_bytes(tag, length, "inf", 3));
    }
}

static void report(const report_analysis *analysis)
{
    nq_writer text = {.error = analysis->error};
    report_document document = {.analysis = analysis};
    for (size_t i = 0; report_plot_at(i); i++)
        report_put_plot(&text, report_plot_at(i), analysis, false);
    check_markup(nq_writer_text(&text));

    for (size_t i = 0; report_format_at(i); i++) {
        nq_writer_cut(&text, 0);
        if (strcmp(report_format_at(i)->label.name, "svg") != 0)
            report_format_at(i)->put(&text, &document);
        REQUIRE(nq_ok(text.error) && strlen(nq_writer_text(&text)) == nq_writer_length(&text));
    }
    nq_writer_release(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    nq_error error = {0};
    compare_results results = {0};
    report_analysis analysis = {0};
    compare_ending ending;

    /* The input's length chooses the metric and the factors. */
    const char *factors[] = {"givens", "n", "amo", "group", "instance", "configuration", "engine"};
    size_t first = size % (NQ_LENGTH(factors) - 1);
    nq_flag flags[] = {{NQ_OPTION_X, factors[first]},
                       {NQ_OPTION_ROWS, factors[first + 1]},
                       {NQ_OPTION_COLUMNS, factors[first]},
                       {NQ_OPTION_WHERE, "n=1..9"}};
    report_wishes wishes = {report_metric_at(size / 8 % 7), {flags, size / 64 % 5, 0}};
    nq_budget unlimited = {0};
    nq_reader reader;
    if (nq_reader_from_memory(&reader, size ? (const void *)data : "", size, "fuzz", &unlimited,
                              &error) &&
        compare_read(&results, &reader, &ending) &&
        report_analyse(&analysis, &results, &wishes, &error))
        report(&analysis);
    else
        REQUIRE(*error.message && !strchr(error.message, '\n'));
    report_analysis_release(&analysis);
    nq_reader_release(&reader);
    compare_results_release(&results);
    return 0;
}
