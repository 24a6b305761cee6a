#include "programs/cli/comparison.h"

#include "base/text.h"
#include "programs/cli/watchdog.h"

#include <string.h>
#include <unistd.h>

const report_format *cli_format_of_report(cli *c, const char *path)
{
    const report_format *format = report_format_of_name(path);
    if (format)
        return format;
    char endings[128] = "";
    for (size_t i = 0; report_format_at(i); i++)
        nq_append(endings, sizeof endings, " %s", report_format_at(i)->extension);
    (void)CLI_FAIL(c, "cannot tell the format of '%s'; end its name in one of%s", path, endings);
    return NULL;
}

bool cli_choose_contents(cli *c, report_document *document, unsigned contents)
{
    const char *name = cli_value(c, NQ_OPTION_PLOT);
    size_t index = 0;
    if (name && !nq_find_name(report_plot_label, NULL, "plot", name, &index, &c->error))
        return false;
    document->plot = name ? report_plot_at(index) : NULL;

    bool has_tables = contents & REPORT_TABLES;
    bool has_plots = contents & REPORT_PLOTS;
    bool has_scatter = has_plots && (has_tables || document->plot == report_scatter);
    bool has_curves = has_plots && report_plot_at(index)->has_x;
    const struct {
        nq_option_id flag;
        bool has_use;
        const char *use;
    } flags[] = {
        {NQ_OPTION_PLOT, has_plots, "a report that is an .svg or a page"},
        {NQ_OPTION_ROWS, has_tables, "the table of a text, a page, Markdown or LaTeX"},
        {NQ_OPTION_COLUMNS, has_tables, "the table of a text, a page, Markdown or LaTeX"},
        {NQ_OPTION_DETAILS, has_tables, "a text, a page, Markdown or LaTeX"},
        {NQ_OPTION_X, has_tables || has_curves, "a table, or a plot against a factor"},
        {NQ_OPTION_BASELINE, has_tables || has_scatter, "a ranking, or --plot scatter"},
        {NQ_OPTION_AGAINST, has_scatter, "a page, or --plot scatter"},
    };
    for (size_t i = 0; i < NQ_LENGTH(flags); i++)
        if (cli_has(c, flags[i].flag) && !flags[i].has_use)
            return CLI_FAIL(c, "%s is for %s", nq_option_of(flags[i].flag)->as_typed, flags[i].use);
    return true;
}

static const char *keep_value(cli *c, compare_results *results, nq_option_id flag)
{
    return cli_has(c, flag) ? compare_keep(&results->strings, cli_value(c, flag), &c->error) : NULL;
}

/* "N" is how tables spell the factor n. */
static const char *keep_factor(cli *c, compare_results *results, const char *name)
{
    return compare_keep(&results->strings, strcmp(name, "N") == 0 ? "n" : name, &c->error);
}

static void add_factors(cli *c, compare_results *results, nq_option_id flag, report_names *names)
{
    const char *value = NULL;
    for (size_t i = 0; (value = cli_next_value(c, flag, &i));) {
        char *list = nq_copy_string(value, &c->error);
        for (char *rest = list; rest;) {
            const char *name = keep_factor(c, results, nq_next_field(&rest, ","));
            (void)NQ_PUSH(names, name, &c->error);
        }
        free(list);
    }
}

bool cli_choose_wishes(cli *c, report_document *document, compare_results *results)
{
    report_wishes *wishes = &document->wishes;
    const char *metric = cli_value(c, NQ_OPTION_METRIC);
    size_t index = 0;
    if (metric && !nq_find_name(report_metric_label, NULL, "metric", metric, &index, &c->error))
        return false;
    wishes->metric = report_metric_at(index);
    wishes->x = cli_has(c, NQ_OPTION_X) ? keep_factor(c, results, cli_value(c, NQ_OPTION_X)) : NULL;
    wishes->baseline = keep_value(c, results, NQ_OPTION_BASELINE);
    wishes->against = keep_value(c, results, NQ_OPTION_AGAINST);
    add_factors(c, results, NQ_OPTION_ROWS, &wishes->rows);
    add_factors(c, results, NQ_OPTION_COLUMNS, &wishes->columns);
    return nq_ok(&c->error) && report_check_wishes(wishes, results, &c->error);
}

bool cli_write_report(cli *c, const char *path, const report_format *format,
                      report_document document)
{
    nq_writer text = {.error = &c->error};
    document.has_bold = !path && isatty(STDOUT_FILENO) && nq_wants_colour();
    document.is_brief = !path && format == report_format_at(0) && !cli_has(c, NQ_OPTION_DETAILS);
    format->put(&text, &document);
    bool ok = nq_ok(&c->error) && cli_open_output_at(c, path);
    cli_hide_progress(c->watchdog);
    ok = ok &&
         cli_try(c, nq_output_write(c->output, nq_writer_text(&text), nq_writer_length(&text))) &&
         cli_commit_output(c);
    cli_close_output(c);
    nq_writer_release(&text);
    if (c->error.status == NQ_ERROR_CLOSED) /* The other reports and the status still matter. */
        nq_error_clear(&c->error);
    return ok || nq_ok(&c->error);
}

int cli_judge_answers(cli *c, const report_analysis *analysis)
{
    nq_writer text = {.error = &c->error};
    report_say_disagreements(&text, analysis);
    for (const char *line = nq_writer_text(&text); *line; line += strspn(line, "\n")) {
        size_t length = strcspn(line, "\n");
        cli_warn(c, "%.*s", (int)length, line);
        line += length;
    }
    nq_writer_release(&text);
    return analysis->disputed_rows > 0 ? CLI_DISAGREED : CLI_DONE;
}
