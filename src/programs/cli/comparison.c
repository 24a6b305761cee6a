#include "programs/cli/comparison.h"

#include "base/text.h"
#include "programs/cli/watchdog.h"

#include <string.h>
#include <unistd.h>

const report_format *cli_format_of_report(cli *c, const char *path)
{
    const report_format *format = report_format_of_name(path);
    char endings[128] = "";
    for (size_t i = 0; report_format_at(i); i++)
        nq_append(endings, sizeof endings, " %s", report_format_at(i)->extension);
    return format || CLI_FAIL(c, "cannot tell the format of '%s'; end its name in one of%s", path,
                              endings)
               ? format
               : NULL;
}

bool cli_choose_plot(cli *c, report_document *document, bool has_plots)
{
    const char *name = cli_value(c, NQ_OPTION_PLOT);
    size_t index = 0;
    if (name && !nq_find_name(report_plot_label, NULL, "plot", name, &index, &c->error))
        return false;
    document->plot = name ? report_plot_at(index) : NULL;
    return !name || has_plots || CLI_FAIL(c, "--plot is for a report that is an .svg or a page");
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
    add_factors(c, results, NQ_OPTION_ROWS, &wishes->rows);
    add_factors(c, results, NQ_OPTION_COLUMNS, &wishes->columns);
    return nq_ok(&c->error) && report_check_wishes(wishes, results, &c->error);
}

bool cli_choose_pair(cli *c, report_document *document)
{
    return report_find_pair(document->analysis, cli_value(c, NQ_OPTION_BASELINE),
                            cli_value(c, NQ_OPTION_AGAINST), &document->pair, &c->error);
}

void cli_close_output(cli *c)
{
    nq_output_abandon(c->output);
    cli_watch_output(c->watchdog, NULL, false);
    nq_output_free(c->output);
    c->output = NULL;
}

static bool takes_bold(void)
{
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(refusal && *refusal) && terminal &&
           strcmp(terminal, "dumb") != 0;
}

bool cli_write_report(cli *c, const char *path, const report_format *format,
                      report_document document)
{
    nq_writer text = {.error = &c->error};
    document.has_bold = !path && takes_bold();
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

static void put_plain(nq_writer *text, const char *string)
{
    nq_put_format(text, "%s", string);
}

int cli_judge_answers(cli *c, const report_analysis *analysis)
{
    nq_writer text = {.error = &c->error};
    report_put_sentences(&text, analysis, report_say_disagreements,
                         (report_markup){"", "nqueens: ", "\n", "", put_plain});
    cli_hide_progress(c->watchdog);
    fputs(nq_writer_text(&text), stderr);
    nq_writer_release(&text);
    return analysis->disputed_rows > 0 ? CLI_DISAGREED : CLI_DONE;
}
