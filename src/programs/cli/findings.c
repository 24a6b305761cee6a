#include "programs/cli/findings.h"

#include "base/io/codec.h"
#include "base/printable.h"
#include "base/text.h"
#include "programs/cli/json.h"
#include "programs/cli/outcome.h"
#include "programs/cli/watchdog.h"

static const struct {
    const char *name, *key;
} topics[] = {
    [NQ_TOPIC_SOUND] = {"sound", "sound"},
    [NQ_TOPIC_COMPLETE] = {"complete", "complete"},
    [NQ_TOPIC_COUNTS] = {"count-preserving", "count_preserving"},
    [NQ_TOPIC_PROPAGATION] = {"propagation", "propagation"},
    [NQ_TOPIC_REDUNDANT] = {"redundant", "redundant"},
};

static const struct {
    const char *word, *verdict, *json;
} answer_names[] = {
    [NQ_UNDECIDED] = {"undecided", "undecided", "null"},
    [NQ_YES] = {"yes", "right", "true"},
    [NQ_NO] = {"no", "wrong", "false"},
};

/* The last is told only where it was asked for. */
static size_t topic_count(const cli *c)
{
    return NQ_LENGTH(topics) - !cli_has(c, NQ_OPTION_REDUNDANT);
}

/* ---- Words ---- */

bool cli_draws_findings(const cli *c)
{
    const char *path = cli_value(c, NQ_OPTION_OUTPUT);
    return cli_has(c, NQ_OPTION_FORMAT) || (path && nq_has_extension(path, ".svg"));
}

/* A line of words, on the output or as a remark. */
NQ_PRINTF(2, 3) static void tell(cli *c, const char *format, ...)
{
    char line[3 * NQ_MESSAGE_SIZE / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    nq_make_printable(line);
    if (cli_draws_findings(c))
        cli_say(c, "%s", line);
    else
        cli_print(c, "%s\n", line);
}

/* Either board may be NULL. */
static void draw(cli *c, const nq_findings *findings, const nq_board *first, const nq_board *second)
{
    nq_printer *printer = NULL;
    cli_before_output(c->watchdog);
    if (!cli_try(c, nq_printer_new(c->context, c->output, &printer)))
        return;
    if (first)
        cli_try(c, nq_printer_add_with_givens(printer, first, &findings->instance));
    if (second)
        cli_try(c, nq_printer_add_with_givens(printer, second, &findings->instance));
    cli_try(c, nq_printer_finish(printer, !first && !second));
    nq_printer_free(printer);
}

static const char *legend_for(const nq_findings *findings, nq_topic topic)
{
    if (topic != NQ_TOPIC_SOUND)
        return "";
    return findings->instance.rules.dominating
               ? " (! marks a queen at fault, o a square not attacked; 2,3 is row 2, column 3)"
               : " (! marks a queen at fault; 2,3 is row 2, column 3)";
}

static void tell_details(cli *c, const nq_findings *findings, nq_topic topic)
{
    nq_finding finding = findings->topics[topic];
    for (char *rest = finding.details; rest && *rest;)
        tell(c, "%s", nq_next_field(&rest, "\n"));
}

static void tell_example(cli *c, const nq_findings *findings, nq_topic topic, const nq_board *board,
                         const char *heading)
{
    if (!board)
        return;
    tell(c, "%s", "");
    if (cli_draws_findings(c)) {
        tell(c, "%s is drawn.", heading);
    } else if (nq_board_size(board) > CLI_LARGEST_REMARKED_BOARD) {
        tell(c, "%s is too large for text; -o FILE.svg draws it.", heading);
    } else {
        tell(c, "%s%s:", heading, legend_for(findings, topic));
        cli_set(c, NQ_OPTION_FORMAT, "sketch");
        draw(c, findings, board, NULL);
    }
    tell_details(c, findings, topic);
}

static void tell_in_words(cli *c, const char *subject, const nq_findings *findings)
{
    char instance[NQ_MESSAGE_SIZE / 4];
    cli_describe_instance(&findings->instance, instance, sizeof instance);
    nq_answer verdict = nq_findings_verdict(findings);
    if (verdict == NQ_UNDECIDED)
        tell(c, "%s shows no fault for %s, but may have one", subject, instance);
    else
        tell(c, "%s is %s for %s", subject, answer_names[verdict].verdict, instance);
    for (nq_topic topic = 0; topic < topic_count(c); topic++)
        if (verdict != NQ_NO || topic <= NQ_TOPIC_COMPLETE)
            tell(c, "%-17s %s: %s", topics[topic].name,
                 answer_names[nq_findings_answer(findings, topic)].word,
                 nq_findings_summary(findings, topic));
    tell_details(c, findings, NQ_TOPIC_REDUNDANT);

    const nq_board *admitted = nq_findings_admitted(findings);
    const nq_board *lost = nq_findings_lost(findings);
    tell_example(c, findings, NQ_TOPIC_SOUND, admitted, "A board that it admits");
    tell_example(c, findings, NQ_TOPIC_COMPLETE, lost, "A solution that it loses");
    if (nq_findings_hint(findings, 0))
        tell(c, "%s", "");
    for (size_t i = 0; nq_findings_hint(findings, i); i++)
        tell(c, "Hint: %s", nq_findings_hint(findings, i));
    if (cli_draws_findings(c))
        draw(c, findings, admitted, lost);
}

/* ---- JSON ---- */

static void add_admitted(cli *c, json_t *line, const nq_board *board)
{
    json_t *queens = json_array();
    size_t position = 0;
    for (int row = 0, column = 0; nq_board_next_queen(board, &position, &row, &column);)
        cli_json_append(c, queens, json_pack("[ii]", row + 1, column + 1));
    cli_json_set(c, line, "admitted", queens);
}

static void add_lost(cli *c, json_t *line, const nq_findings *findings)
{
    const nq_board *board = nq_findings_lost(findings);
    json_t *columns = json_array();
    for (int row = 0; row < nq_board_size(board); row++) {
        int column = nq_board_column(board, row);
        cli_json_append(c, columns, column < 0 ? json_null() : json_integer(column + 1));
    }
    cli_json_set(c, line, "lost", columns);
    json_t *lines = json_array();
    for (size_t i = 0; nq_findings_line(findings, i); i++)
        cli_json_append(c, lines, json_integer((json_int_t)nq_findings_line(findings, i)));
    cli_json_set(c, line, "lines", lines);
}

static void add_redundant(cli *c, json_t *line, const nq_findings *findings)
{
    json_t *kinds = json_object();
    for (size_t i = 0; i < findings->redundant.count; i++) {
        nq_redundant clause = findings->redundant.items[i];
        if (!json_object_get(kinds, clause.kind))
            cli_json_set(c, kinds, clause.kind, json_array());
        cli_json_append(c, json_object_get(kinds, clause.kind), json_integer(clause.line));
    }
    cli_json_set(c, line, "redundant_lines", kinds);
}

static void add_words(cli *c, json_t *line, const nq_findings *findings)
{
    json_t *remarks = json_array();
    for (nq_topic topic = 0; topic < topic_count(c); topic++) {
        cli_json_append(c, remarks, cli_json_text(nq_findings_summary(findings, topic)));
        nq_finding finding = findings->topics[topic];
        for (char *rest = finding.details; rest && *rest;) {
            rest += strspn(rest, " ");
            cli_json_append(c, remarks, cli_json_text(nq_next_field(&rest, "\n")));
        }
    }
    cli_json_set(c, line, "remarks", remarks);
    json_t *hints = json_array();
    for (size_t i = 0; nq_findings_hint(findings, i); i++)
        cli_json_append(c, hints, cli_json_text(nq_findings_hint(findings, i)));
    cli_json_set(c, line, "hints", hints);
}

static void tell_in_json(cli *c, const nq_findings *findings, nq_answers answers)
{
    json_t *line =
        json_pack("{si si ss}", "schema", 1, "n", nq_instance_size(nq_findings_instance(findings)),
                  "verdict", answer_names[answers.verdict].verdict);
    for (size_t topic = 0; topic < topic_count(c); topic++)
        cli_json_set(c, line, topics[topic].key,
                     json_loads(answer_names[answers.topics[topic]].json, JSON_DECODE_ANY, NULL));
    cli_json_set(c, line, "exhaustive", json_boolean(answers.is_exhaustive));
    if (nq_findings_kept(findings)) {
        cli_json_set(c, line, "solutions", json_string(nq_findings_solutions(findings)));
        cli_json_set(c, line, "kept", json_string(nq_findings_kept(findings)));
    }
    if (cli_has(c, NQ_OPTION_FUNDAMENTAL))
        cli_json_set(c, line, "fundamental", json_true());
    if (nq_findings_admitted(findings))
        add_admitted(c, line, nq_findings_admitted(findings));
    if (nq_findings_lost(findings))
        add_lost(c, line, findings);
    if (nq_findings_smaller(findings))
        add_redundant(c, line, findings);
    nq_status stop = nq_findings_stop(findings);
    if (stop != NQ_OK)
        cli_json_set(c, line, "note",
                     cli_json_text(cli_stop_reason(c->watchdog, stop, nq_findings_note(findings))));
    add_words(c, line, findings);
    cli_print_json(c, line, NULL);
}

/* ---- Either ---- */

void cli_tell_briefly(cli *c, const nq_findings *findings)
{
    nq_answers answers = nq_answers_of(findings);
    nq_topic topic = answers.topics[NQ_TOPIC_SOUND] == NQ_NO ? NQ_TOPIC_SOUND : NQ_TOPIC_COMPLETE;
    if (cli_has(c, NQ_OPTION_JSON))
        tell_in_json(c, findings, answers);
    else
        tell(c, "N=%-3d %s: %s", findings->instance.n, answer_names[answers.verdict].verdict,
             nq_findings_summary(findings, topic));
}

void cli_tell_findings(cli *c, const char *subject, nq_series series, bool ends_list)
{
    if (cli_has(c, NQ_OPTION_JSON)) {
        tell_in_json(c, series.clearest, series.answers);
        return;
    }
    if (ends_list)
        tell(c, "%s", "");
    tell_in_words(c, subject, series.clearest);
}
