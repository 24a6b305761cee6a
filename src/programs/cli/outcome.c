#include "programs/cli/outcome.h"

#include "base/os/system.h"
#include "programs/cli/json.h"
#include "programs/cli/watchdog.h"
#include "solve/run/result.h"

#include <math.h>

#define FLUSH_SECONDS 0.05 /* after which boards that come slowly are shown */

int cli_exit_status(const cli *c, nq_verdict verdict, cli_exit usual)
{
    return cli_has(c, NQ_OPTION_EXIT_CODES) ? (int)verdict : (int)usual;
}

static json_t *json_start(int n, const char *engine, nq_verdict verdict, nq_cross_check cross_check)
{
    static const char *const cross_checks[] = {"skipped", "agreed", "disagreed"};
    const char *known = verdict == NQ_SATISFIABLE ? "sat" : "unsat";
    return json_pack("{si si ss ss ss}", "schema", 1, "n", n, "engine", engine, "verdict",
                     verdict == NQ_UNKNOWN ? "unknown" : known, "cross_check",
                     cross_checks[cross_check]);
}

/* The watchdog puts the engine's name between the two quotes. */
static void prepare_last_words(const cli_outcome *outcome)
{
    json_t *start = json_start(outcome->n, "", NQ_UNKNOWN, NQ_CROSS_CHECK_SKIPPED);
    char line[128] = "";
    json_dumpb(start, line, sizeof line - 1, JSON_COMPACT);
    json_decref(start);
    const char *quotes = strstr(line, "\"\"");
    if (!quotes)
        return;
    const char *named = cli_value(outcome->c, NQ_OPTION_ENGINE);
    cli_last_words words = {.usual_engine = named && nq_abilities_of_engine(named) ? named : "sat"};
    nq_append(words.before, sizeof words.before, "%.*s", (int)(quotes + 1 - line), line);
    nq_append(words.after, sizeof words.after, "%s\n", quotes + 1);
    cli_set_last_words(outcome->c->watchdog, &words);
}

bool cli_outcome_begin(cli_outcome *outcome, cli *c, int n, cli_answer answer)
{
    *outcome = (cli_outcome){.c = c,
                             .n = n,
                             .givens = c->instance,
                             .answer = answer,
                             .json = cli_has(c, NQ_OPTION_JSON)};
    if (outcome->json && cli_has(c, NQ_OPTION_FORMAT))
        return CLI_FAIL(c, "--json has a form of its own, and takes no --format");
    if (outcome->json)
        prepare_last_words(outcome);
    if (outcome->json || answer == CLI_COUNT)
        return cli_open_text_output(c);
    return cli_open_output(c) &&
           cli_try(c, nq_printer_new(c->context, c->output, &outcome->printer));
}

static bool print_board(const cli_outcome *outcome, const nq_board *board)
{
    if (outcome->json)
        return cli_print_json_board(outcome->c, board);
    return cli_try(outcome->c,
                   nq_printer_add_with_givens(outcome->printer, board, outcome->givens));
}

bool cli_outcome_board(void *user, const nq_board *board)
{
    cli_outcome *outcome = user;
    cli *c = outcome->c;
    cli_before_output(c->watchdog);
    if (!print_board(outcome, board))
        return false;
    if (nq_now() >= outcome->flushed_at + FLUSH_SECONDS) {
        outcome->flushed_at = nq_now();
        if (!cli_try(c, nq_output_flush(c->output)))
            return false;
    }
    return ++outcome->boards != outcome->limit;
}

static json_t *json_statistics(cli *c, const nq_result *result)
{
    json_t *object = json_object();
    for (nq_statistic statistic = 0; statistic < NQ_STATISTICS; statistic++) {
        double value = result->statistics[statistic];
        if (isnan(value))
            continue;
        cli_json_set(c, object, nq_statistics[statistic].name,
                     nq_is_time(statistic) ? json_real(round(1e6 * value) / 1e6)
                                           : json_integer((json_int_t)value));
    }
    return object;
}

static json_t *json_replay(cli *c, nq_replay replay)
{
    nq_writer text = {.error = &c->error};
    nq_put_replay(&text, &c->flags, replay);
    json_t *flags = cli_json_text(nq_writer_text(&text));
    nq_writer_release(&text);
    return flags;
}

static const char *note_of(const cli_outcome *outcome)
{
    return cli_stop_reason(outcome->c->watchdog, nq_result_stop(outcome->result),
                           nq_result_note(outcome->result));
}

static bool print_json_result(const cli_outcome *outcome)
{
    cli *c = outcome->c;
    const nq_result *result = outcome->result;
    const nq_board *board =
        outcome->answer == CLI_ONE_BOARD || !result->has_count ? nq_result_board(result) : NULL;
    json_t *line = json_start(outcome->n, result->engine, result->verdict, result->cross_check);
    if (result->cross_checker)
        cli_json_set(c, line, "cross_checker", json_string(result->cross_checker));
    if (board)
        cli_json_set(c, line, "queens", json_null());
    if (nq_result_placed(result) >= 0)
        cli_json_set(c, line, "placed", json_integer(nq_result_placed(result)));
    int lower = 0;
    int upper = 0;
    if (nq_result_bounds(result, &lower, &upper)) {
        cli_json_set(c, line, "lower_bound", json_integer(lower));
        cli_json_set(c, line, "upper_bound", json_integer(upper));
    }
    if (result->has_count)
        cli_json_set(c, line, "count", json_string(nq_result_count(result)));
    if (outcome->answer == CLI_BOARDS)
        cli_json_set(c, line, "listed", json_integer((json_int_t)outcome->boards));
    if (outcome->is_explained)
        cli_json_set(c, line, "explanation_is_minimal", json_boolean(outcome->is_minimal));
    if (cli_has(c, NQ_OPTION_FUNDAMENTAL))
        cli_json_set(c, line, "fundamental", json_true());
    if (result->replay.numbering)
        cli_json_set(c, line, "replay", json_replay(c, result->replay));
    if (*note_of(outcome))
        cli_json_set(c, line, "note", cli_json_text(note_of(outcome)));
    if (cli_has(c, NQ_OPTION_STATS) && *result->solver_version.text)
        cli_json_set(c, line, "solver_version", cli_json_text(result->solver_version.text));
    if (cli_has(c, NQ_OPTION_STATS))
        cli_json_set(c, line, "stats", json_statistics(c, result));
    return cli_print_json(c, line, board);
}

static bool print_answer(cli_outcome *outcome, bool is_known)
{
    cli *c = outcome->c;
    const nq_board *board = nq_result_board(outcome->result);
    if (outcome->json)
        return print_json_result(outcome);
    if (outcome->is_explained)
        return true;
    if (outcome->answer == CLI_COUNT)
        return !is_known || cli_print(c, "%s\n", nq_result_count(outcome->result));
    if (outcome->answer == CLI_ONE_BOARD && board && !print_board(outcome, board))
        return false;
    return cli_try(c, nq_printer_finish(outcome->printer, is_known));
}

static void print_statistics(const nq_result *result)
{
    fprintf(stderr, "%-20s %s\n", "engine", nq_result_engine(result));
    if (*nq_result_solver_version(result))
        fprintf(stderr, "%-20s %s\n", "solver_version", nq_result_solver_version(result));
    for (nq_statistic statistic = 0; statistic < NQ_STATISTICS; statistic++)
        if (!isnan(result->statistics[statistic]))
            fprintf(stderr, "%-20s %.*f\n", nq_statistics[statistic].name,
                    nq_is_time(statistic) ? 6 : 0, result->statistics[statistic]);
}

static const char *subject_of_agreement(const nq_result *result)
{
    bool has_solutions = nq_result_count(result) && *nq_result_count(result) != '0';
    if (nq_result_placed(result) >= 0)
        return has_solutions ? "optimum and the solutions" : "optimum";
    return has_solutions ? "solutions" : "verdict";
}

static void remark_on_cross_check(cli *c, const nq_result *result)
{
    static const char *const reasons[] = {
        [NQ_NOT_SKIPPED] = "",
        [NQ_SKIPPED_ON_REQUEST] = "",
        [NQ_SKIPPED_FOR_REFERENCE] = " (this engine is the reference)",
        [NQ_SKIPPED_FOR_TIME] = " (it would take long; --cross-check insists)",
        [NQ_SKIPPED_FOR_MEMORY] = " (it would not fit the memory; raise --memory)",
    };
    if (nq_result_cross_check(result) == NQ_CROSS_CHECK_AGREED)
        cli_say(c, "cross-check: agreed on the %s (%s and %s)", subject_of_agreement(result),
                nq_result_engine(result), nq_result_cross_checker(result));
    else
        cli_say(c, "cross-check: skipped%s", reasons[nq_result_skip_reason(result)]);
}

static int status_of(const cli_outcome *outcome)
{
    nq_verdict verdict = nq_result_verdict(outcome->result);
    if (nq_result_cross_check(outcome->result) == NQ_CROSS_CHECK_DISAGREED)
        return CLI_DISAGREED;
    if (verdict == NQ_UNKNOWN)
        return cli_exit_status(outcome->c, verdict, CLI_UNKNOWN);
    bool found_none = verdict == NQ_UNSATISFIABLE && outcome->answer != CLI_COUNT;
    return cli_exit_status(outcome->c, verdict, found_none ? CLI_NO : CLI_DONE);
}

/* The format's last line is the same whether or not the search went on to the end. */
static void remark_on_total(const cli_outcome *outcome)
{
    const char *format = cli_value(outcome->c, NQ_OPTION_FORMAT);
    if (format && strcmp(format, "numbered") == 0 && !nq_result_count(outcome->result) &&
        nq_result_verdict(outcome->result) == NQ_SATISFIABLE)
        cli_say(outcome->c,
                "there may be more solutions than these; 'nqueens count' gives the total");
}

static void remark_on_optimum(cli *c, const nq_result *result)
{
    int lower = 0;
    int upper = 0;
    int placed = nq_result_placed(result);
    if (!nq_result_bounds(result, &lower, &upper))
        return;
    if (placed < 0)
        cli_say(c, "optimum: between %d and %d queens, if there is a solution at all", lower,
                upper);
    else if (lower < upper)
        cli_say(c, "optimum: between %d and %d queens; the best board so far has %d", lower, upper,
                placed);
    else
        cli_say(c, "optimum: %d queen%s", placed, placed == 1 ? "" : "s");
}

static void remark(const cli_outcome *outcome)
{
    cli *c = outcome->c;
    const nq_result *result = outcome->result;
    const char *note = note_of(outcome);
    nq_verdict verdict = nq_result_verdict(result);
    if (cli_has(c, NQ_OPTION_STATS))
        print_statistics(result);
    if (*nq_result_engine_note(result))
        cli_say(c, "engine: %s", nq_result_engine_note(result));
    remark_on_optimum(c, result);

    if (nq_result_cross_check(result) == NQ_CROSS_CHECK_DISAGREED) {
        cli_warn(c, "cross-check disagreed: %s", note);
        if (cli_has(c, NQ_OPTION_ENCODER))
            cli_say(
                c,
                "to find the fault, give the same --encoder to 'nqueens audit', with --instance");
    } else if (verdict == NQ_UNKNOWN) {
        cli_say(c, "unknown: %s", note);
    } else {
        if (*note ||
            (verdict == NQ_UNSATISFIABLE && outcome->answer != CLI_COUNT && !outcome->is_explained))
            cli_say(c, "no solution%s%s", *note ? ": " : "", note);
        remark_on_total(outcome);
        remark_on_cross_check(c, result);
        if (cli_has(c, NQ_OPTION_ENCODER) && !nq_result_count(result))
            cli_say(c, "a solution does not show that the encoder is right; 'nqueens audit' does");
    }
}

static void tell(cli_outcome *outcome)
{
    cli *c = outcome->c;
    const nq_result *result = outcome->result;
    /* The file of a run that was cut short is never put in place, but for a best board. */
    bool is_known = result->verdict != NQ_UNKNOWN ||
                    (outcome->answer == CLI_ONE_BOARD && nq_result_board(result));
    cli_hide_progress(c->watchdog);
    if (print_answer(outcome, is_known) &&
        (is_known ? cli_commit_output(c) : cli_try(c, nq_output_flush(c->output)))) {
        cli_claim_ending(c->watchdog);
        remark(outcome);
        if (outcome->add_remarks)
            outcome->add_remarks(outcome);
    }
    if (*result->remark)
        cli_say(c, "%s", result->remark);

    if (c->error.status == NQ_ERROR_CLOSED) /* The verdict stands, read or not. */
        nq_error_clear(&c->error);
    if (!nq_ok(&c->error) && outcome->answer == CLI_COUNT && is_known)
        nq_error_prefix(&c->error, "the count is %s", nq_result_count(result));
    if (*result->checkpoint_error)
        nq_error_set(&c->error, NQ_ERROR_IO, "%s", result->checkpoint_error);
}

int cli_outcome_finish(cli_outcome *outcome)
{
    int status = CLI_ERROR;
    if (outcome->result && nq_ok(&outcome->c->error)) {
        tell(outcome);
        status = status_of(outcome);
    }
    nq_printer_free(outcome->printer);
    nq_result_free(outcome->result);
    return status;
}
