#include "programs/cli/comparison.h"

#include "base/text.h"
#include "programs/cli/watchdog.h"

#include <string.h>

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

/* The row of a table that the flag names; or NULL. */
static const void *chosen(cli *c, nq_option_id flag, nq_label_fn table)
{
    size_t index = 0;
    const char *name = cli_value(c, flag);
    bool is_found =
        name && nq_find_name(table, NULL, nq_option_of(flag)->label.name, name, &index, &c->error);
    return is_found ? table(NULL, index) : NULL;
}

bool cli_choose_contents(cli *c, report_document *document, report_wishes *wishes,
                         unsigned contents)
{
    const report_plot *plot = document->plot = chosen(c, NQ_OPTION_PLOT, report_plot_label);
    const report_metric *metric = chosen(c, NQ_OPTION_METRIC, report_metric_label);
    document->excerpt = chosen(c, NQ_OPTION_TABLE, report_excerpt_label);
    *wishes = (report_wishes){.metric = metric ? metric : report_metric_at(0), .flags = c->flags};

    report_table_fn only =
        document->excerpt && !c->command->has_axes ? document->excerpt->fill : NULL;
    bool has_tables = contents & REPORT_TABLES;
    bool has_pivot = has_tables && (!only || only == report_metric_table);
    bool has_ranking =
        has_tables && (!only || only == report_ranking_table || only == report_solvers_table);
    bool has_plots = contents & REPORT_PLOTS;
    bool has_scatter = has_plots && (has_tables || (plot && plot->fill == report_plot_scatter));
    const struct {
        nq_option_id flag;
        bool has_use;
        const char *use;
    } flags[] = {
        {NQ_OPTION_PLOT, has_plots, "a report that is an .svg or a page"},
        {NQ_OPTION_TABLE, contents & REPORT_EXCERPT, "a report that is text, Markdown or LaTeX"},
        {NQ_OPTION_WHERE, contents || !c->command->has_axes || cli_has(c, NQ_OPTION_REPORT),
         "a report"},
        {NQ_OPTION_ROWS, has_pivot, "the table of a text, a page, Markdown or LaTeX"},
        {NQ_OPTION_COLUMNS, has_pivot, "the table of a text, a page, Markdown or LaTeX"},
        {NQ_OPTION_DETAILS, has_tables && !only, "a whole text, a page, Markdown or LaTeX"},
        {NQ_OPTION_X, has_pivot || (has_plots && (!plot || plot->has_x)),
         "a table, or a plot against a factor"},
        {NQ_OPTION_BASELINE, has_ranking || has_scatter, "a ranking, or --plot scatter"},
        {NQ_OPTION_AGAINST, has_scatter, "a page, or --plot scatter"},
    };
    for (size_t i = 0; i < NQ_LENGTH(flags); i++)
        if (cli_has(c, flags[i].flag) && !flags[i].has_use)
            return CLI_FAIL(c, "%s is for %s", nq_option_of(flags[i].flag)->as_typed, flags[i].use);
    if (metric && !contents)
        cli_say(c, "--metric has no effect: these results have every measurement");
    return nq_ok(&c->error);
}

bool cli_write_report(cli *c, const char *path, const report_format *format,
                      report_document document)
{
    nq_writer text = {.error = &c->error};
    if (!(format->contents & REPORT_EXCERPT))
        document.excerpt = NULL;
    document.is_brief = !path && format == report_format_at(0) && !cli_has(c, NQ_OPTION_DETAILS) &&
                        !document.excerpt;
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
