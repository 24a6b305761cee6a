#include "programs/cli/findings.h"

#include "base/io/codec.h"
#include "base/printable.h"
#include "programs/cli/json.h"
#include "programs/cli/outcome.h"
#include "programs/cli/watchdog.h"

#include <string.h>

static const struct {
    const char *name, *key;
} topics[] = {
    [NQ_TOPIC_SOUND] = {"sound", "sound"},
    [NQ_TOPIC_COMPLETE] = {"complete", "complete"},
    [NQ_TOPIC_COUNTS] = {"count-preserving", "count_preserving"},
    [NQ_TOPIC_PROPAGATION] = {"propagation", "propagation"},
};

static const struct {
    const char *word, *verdict, *json;
} answer_names[] = {
    [NQ_UNDECIDED] = {"undecided", "undecided", "null"},
    [NQ_YES] = {"yes", "right", "true"},
    [NQ_NO] = {"no", "wrong", "false"},
};

cli_answers cli_answers_of(const nq_findings *findings)
{
    cli_answers answers = {.verdict = nq_findings_verdict(findings),
                           .is_exhaustive = nq_findings_are_exhaustive(findings)};
    for (nq_topic topic = 0; topic < NQ_LENGTH(topics); topic++)
        answers.topics[topic] = nq_findings_answer(findings, topic);
    return answers;
}

static nq_answer both(nq_answer one, nq_answer other)
{
    if (one == NQ_NO || other == NQ_NO)
        return NQ_NO;
    return one == NQ_YES && other == NQ_YES ? NQ_YES : NQ_UNDECIDED;
}

void cli_join_answers(cli_answers *all, cli_answers more)
{
    all->verdict = both(all->verdict, more.verdict);
    all->is_exhaustive &= more.is_exhaustive;
    for (size_t topic = 0; topic < NQ_LENGTH(topics); topic++)
        all->topics[topic] = both(all->topics[topic], more.topics[topic]);
}

/* ---- Words ---- */

bool cli_draws_findings(const cli *c)
{
    const char *path = cli_value(c, NQ_OPTION_OUTPUT);
    return cli_has(c, NQ_OPTION_FORMAT) || (path && nq_has_extension(path, ".svg"));
}

bool cli_tell(cli *c, const char *format, ...)
{
    char line[3 * NQ_MESSAGE_SIZE / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    nq_make_printable(line);
    if (!cli_draws_findings(c))
        return cli_print(c, "%s\n", line);
    cli_say(c, "%s", line);
    return true;
}

bool cli_tell_briefly(cli *c, const nq_findings *findings)
{
    bool is_unsound = nq_findings_answer(findings, NQ_TOPIC_SOUND) == NQ_NO;
    return cli_tell(c, "N=%-3d %s: %s", nq_instance_size(nq_findings_instance(findings)),
                    answer_names[nq_findings_verdict(findings)].verdict,
                    nq_findings_summary(findings, is_unsound ? NQ_TOPIC_SOUND : NQ_TOPIC_COMPLETE));
}

static bool draw(cli *c, const nq_findings *findings, const nq_board *first, const nq_board *second)
{
    const nq_instance *instance = nq_findings_instance(findings);
    nq_printer *printer = NULL;
    cli_before_output(c->watchdog);
    bool ok = cli_try(c, nq_printer_new(c->context, c->output, &printer)) &&
              (!first || cli_try(c, nq_printer_add_with_givens(printer, first, instance))) &&
              (!second || cli_try(c, nq_printer_add_with_givens(printer, second, instance))) &&
              cli_try(c, nq_printer_finish(printer, !first && !second));
    nq_printer_free(printer);
    return ok;
}

static const char *legend_of_faults(const nq_findings *findings)
{
    return nq_instance_is_dominating(nq_findings_instance(findings))
               ? " (! marks a queen at fault, o a square not attacked; 2,3 is row 2, column 3)"
               : " (! marks a queen at fault; 2,3 is row 2, column 3)";
}

static bool tell_example(cli *c, const nq_findings *findings, nq_topic topic, const nq_board *board,
                         const char *heading)
{
    if (!board)
        return true;
    const char *legend = topic == NQ_TOPIC_SOUND ? legend_of_faults(findings) : "";
    bool ok = cli_tell(c, "%s", "");
    if (cli_draws_findings(c))
        ok = ok && cli_tell(c, "%s is drawn.", heading);
    else if (nq_board_size(board) > CLI_LARGEST_REMARKED_BOARD)
        ok = ok && cli_tell(c, "%s is too large for text; -o FILE.svg draws it.", heading);
    else
        ok = ok && cli_tell(c, "%s%s:", heading, legend) &&
             cli_set(c, NQ_OPTION_FORMAT, "sketch") && draw(c, findings, board, NULL);

    for (const char *line = nq_findings_details(findings, topic); ok && *line;) {
        size_t length = strcspn(line, "\n");
        ok = cli_tell(c, "%.*s", (int)length, line);
        line += length + (line[length] == '\n');
    }
    return ok;
}

static bool tell_verdict(cli *c, const char *subject, const nq_findings *findings)
{
    char instance[NQ_MESSAGE_SIZE / 4];
    cli_describe_instance(nq_findings_instance(findings), instance, sizeof instance);
    nq_answer verdict = nq_findings_verdict(findings);
    bool ok =
        verdict == NQ_UNDECIDED
            ? cli_tell(c, "%s shows no fault for %s, but may have one", subject, instance)
            : cli_tell(c, "%s is %s for %s", subject, answer_names[verdict].verdict, instance);
    for (nq_topic topic = 0; ok && topic < NQ_LENGTH(topics); topic++)
        if (verdict != NQ_NO || topic <= NQ_TOPIC_COMPLETE)
            ok = cli_tell(c, "%-17s %s: %s", topics[topic].name,
                          answer_names[nq_findings_answer(findings, topic)].word,
                          nq_findings_summary(findings, topic));
    return ok;
}

bool cli_tell_findings(cli *c, const char *subject, const nq_findings *findings)
{
    const nq_board *admitted = nq_findings_admitted(findings);
    const nq_board *lost = nq_findings_lost(findings);
    bool ok = tell_verdict(c, subject, findings) &&
              tell_example(c, findings, NQ_TOPIC_SOUND, admitted, "A board that it admits") &&
              tell_example(c, findings, NQ_TOPIC_COMPLETE, lost, "A solution that it loses");
    if (ok && nq_findings_hint(findings, 0))
        ok = cli_tell(c, "%s", "");
    for (size_t i = 0; ok && nq_findings_hint(findings, i); i++)
        ok = cli_tell(c, "Hint: %s", nq_findings_hint(findings, i));
    return ok && (!cli_draws_findings(c) || draw(c, findings, admitted, lost));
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

static void add_words(cli *c, json_t *line, const nq_findings *findings)
{
    json_t *remarks = json_array();
    for (nq_topic topic = 0; topic < NQ_LENGTH(topics); topic++) {
        cli_json_append(c, remarks, cli_json_text(nq_findings_summary(findings, topic)));
        for (const char *detail = nq_findings_details(findings, topic); *detail;) {
            char text[NQ_MESSAGE_SIZE] = "";
            size_t length = strcspn(detail, "\n");
            nq_append(text, sizeof text, "%.*s", (int)length, detail);
            cli_json_append(c, remarks, cli_json_text(text + strspn(text, " ")));
            detail += length + (detail[length] == '\n');
        }
    }
    cli_json_set(c, line, "remarks", remarks);
    json_t *hints = json_array();
    for (size_t i = 0; nq_findings_hint(findings, i); i++)
        cli_json_append(c, hints, cli_json_text(nq_findings_hint(findings, i)));
    cli_json_set(c, line, "hints", hints);
}

bool cli_print_findings_json(cli *c, const nq_findings *findings, cli_answers answers)
{
    json_t *line =
        json_pack("{si si ss}", "schema", 1, "n", nq_instance_size(nq_findings_instance(findings)),
                  "verdict", answer_names[answers.verdict].verdict);
    for (size_t topic = 0; topic < NQ_LENGTH(topics); topic++)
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
    nq_status stop = nq_findings_stop(findings);
    if (stop != NQ_OK)
        cli_json_set(c, line, "note",
                     cli_json_text(cli_stop_reason(c->watchdog, stop, nq_findings_note(findings))));
    add_words(c, line, findings);
    return cli_print_json(c, line, NULL);
}
