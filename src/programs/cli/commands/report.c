#include "api/context.h"
#include "lab/compare/lines.h"
#include "programs/cli/comparison.h"

#include <string.h>

static const report_format *choose_format(cli *c, const char *path)
{
    const char *name = cli_value(c, NQ_OPTION_FORMAT);
    size_t index = 0;
    if (name)
        return nq_find_name(report_format_label, NULL, "format", name, &index, &c->error)
                   ? report_format_at(index)
                   : NULL;
    if (path)
        return cli_format_of_report(c, path);
    return cli_has(c, NQ_OPTION_PLOT) ? report_format_of_name("plot.svg") : report_format_at(0);
}

static bool read_results(cli *c, const char *operand, bool is_last, compare_results *results)
{
    nq_input *input = NULL;
    if (!cli_open_input(c, operand, &input))
        return false;
    const char *name = input->name;
    compare_ending ending;
    size_t before = results->runs.count;
    nq_begin(c->context);
    compare_read(results, &input->reader, &ending);
    bool ok = cli_try(c, nq_end(c->context));
    bool may_be_empty = results->runs.count > 0 || !is_last; /* as a shard may be */
    if (ok && results->runs.count == before && may_be_empty)
        cli_say(c, "%s holds no results", name);
    ok = ok && (may_be_empty || NQ_FAIL(&c->error, NQ_ERROR_INPUT, "%s holds no results", name));
    if (ok && ending.cut_off_bytes > 0)
        cli_say(c, "%s: the last line is cut off, and is left out", name);
    nq_input_free(input);
    return ok;
}

static bool check_shards(cli *c, const report_analysis *a)
{
    if (a->has_unnamed_shard)
        cli_say(c, "these results do not name their shards; make sure that you gave all the files");
    return !a->missing_shards || cli_has(c, NQ_OPTION_PARTIAL) ||
           NQ_FAIL(&c->error, NQ_ERROR_INPUT, "%s; give all the files, or --partial",
                   a->missing_shards);
}

static int run(cli *c)
{
    const char *path = cli_value(c, NQ_OPTION_OUTPUT);
    path = path && strcmp(path, "-") != 0 ? path : NULL;
    compare_results results = {0};
    report_analysis analysis = {0};
    report_document document = {.analysis = &analysis};
    report_wishes wishes;
    const report_format *format = choose_format(c, path);
    bool ok = format && cli_choose_contents(c, &document, &wishes, format->contents);
    for (size_t i = 0; ok && i < c->operands.count; i++)
        ok = read_results(c, c->operands.items[i], i + 1 == c->operands.count, &results);
    ok = ok && report_analyse(&analysis, &results, &wishes, &c->error) &&
         check_shards(c, &analysis) && cli_write_report(c, path, format, document);

    int status = ok ? cli_judge_answers(c, &analysis) : CLI_ERROR;
    report_analysis_release(&analysis);
    compare_results_release(&results);
    return status;
}

static const cli_flag flags[] = {
    {.option = NQ_OPTION_FORMAT,
     .is_main = true,
     .is_own = true,
     .summary = "what to write (default: as the name after -o says)",
     .choices = report_format_label},
    {.option = NQ_OPTION_PLOT, .is_main = true, .choices = report_plot_label},
    {.option = NQ_OPTION_METRIC, .is_main = true, .choices = report_metric_label},
    {.option = NQ_OPTION_TABLE, .choices = report_excerpt_label},
    {.option = NQ_OPTION_WHERE, .is_main = true},
    {.option = NQ_OPTION_ROWS, .is_main = true},
    {.option = NQ_OPTION_COLUMNS, .is_main = true},
    {.option = NQ_OPTION_DETAILS, .is_main = true},
    {.option = NQ_OPTION_OUTPUT, .is_main = true},
    {0},
};

const cli_command cli_report = {
    .label = {"report", "turn results into a page, a table or a plot"},
    .usage = "RESULTS...",
    .description = "Reads the results of 'nqueens compare', from one file or several, or from -.\n"
                   "If answers in them disagree, it says so, and the exit status is 4.\n",
    .examples = "  nqueens compare 4..12 -o results.jsonl\n"
                "  nqueens report results.jsonl -o report.html\n"
                "  nqueens report results.jsonl --table ranking -o table.tex\n"
                "  nqueens report results.jsonl --metric nodes\n"
                "  nqueens report results.jsonl --plot cactus -o cactus.svg\n",
    .groups = CLI_GROUP(REPORT),
    .flags = flags,
    .reads_operands = true,
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .run = run,
};
