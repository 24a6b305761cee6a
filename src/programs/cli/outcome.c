#include "programs/cli/outcome.h"

#include "base/os/system.h"
#include "programs/cli/json.h"
#include "programs/cli/watchdog.h"
#include "solve/run/result.h"

#include <math.h>

#define FLUSH_SECONDS 0.05 /* after which boards that come slowly are shown */

bool cli_outcome_begin(cli_outcome *outcome, cli *c, const nq_instance *instance, cli_answer answer)
{
    *outcome = (cli_outcome){.c = c, .instance = instance, .answer = answer};
    if (!cli_has(c, NQ_OPTION_JSON))
        return answer == CLI_COUNT ? cli_open_text_output(c) : cli_open_printer(c);
    if (cli_has(c, NQ_OPTION_FORMAT))
        return CLI_FAIL(c, "--json has a form of its own, and takes no --format");
    const char *named = cli_value(c, NQ_OPTION_ENGINE);
    cli_end_with_json(c->watchdog, instance->n,
                      named && nq_abilities_of_engine(named) ? named : "sat");
    return cli_open_text_output(c);
}

bool cli_outcome_board(void *user, const nq_board *board)
{
    cli_outcome *outcome = user;
    cli *c = outcome->c;
    bool ok = c->printer ? cli_draw(c, outcome->instance, board) : cli_print_json_board(c, board);
    if (!ok)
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

static const char *note_of(const cli *c)
{
    return cli_stop_reason(c->watchdog, c->result->stop, c->result->note);
}

static bool print_json_result(const cli_outcome *outcome)
{
    static const char *const verdicts[] = {
        [NQ_UNKNOWN] = "unknown", [NQ_SATISFIABLE] = "sat", [NQ_UNSATISFIABLE] = "unsat"};
    static const char *const cross_checks[] = {"skipped", "agreed", "disagreed"};
    cli *c = outcome->c;
    const nq_result *result = c->result;
    const nq_board *board =
        outcome->answer == CLI_ONE_BOARD || !result->has_count ? nq_result_board(result) : NULL;
    json_t *line =
        json_pack("{si si ss ss ss ss*}", "schema", 1, "n", outcome->instance->n, "engine",
                  result->engine, "verdict", verdicts[result->verdict], "cross_check",
                  cross_checks[result->cross_check], "cross_checker", result->cross_checker);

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
    if (*note_of(c))
        cli_json_set(c, line, "note", cli_json_text(note_of(c)));
    if (cli_has(c, NQ_OPTION_STATS) && *result->solver_version.text)
        cli_json_set(c, line, "solver_version", cli_json_text(result->solver_version.text));
    if (cli_has(c, NQ_OPTION_STATS))
        cli_json_set(c, line, "stats", json_statistics(c, result));
    return cli_print_json(c, line, board);
}

static bool print_answer(cli_outcome *outcome, bool is_known)
{
    cli *c = outcome->c;
    const nq_board *board = nq_result_board(c->result);
    if (cli_has(c, NQ_OPTION_JSON))
        return print_json_result(outcome);
    if (outcome->is_explained)
        return true;
    if (outcome->answer == CLI_COUNT)
        return !is_known || cli_print(c, "%s\n", nq_result_count(c->result));
    if (outcome->answer == CLI_ONE_BOARD && board && !cli_draw(c, outcome->instance, board))
        return false;
    return cli_try(c, nq_printer_finish(c->printer, is_known));
}

static void print_statistics(const nq_result *result)
{
    fprintf(stderr, "%-20s %s\n", "engine", result->engine);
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
    if (result->cross_check == NQ_CROSS_CHECK_AGREED)
        cli_say(c, "cross-check: agreed on the %s (%s and %s)", subject_of_agreement(result),
                result->engine, result->cross_checker);
    else
        cli_say(c, "cross-check: skipped%s", reasons[result->skip_reason]);
}

static int status_of(const cli *c, cli_answer answer)
{
    nq_verdict verdict = c->result->verdict;
    if (c->result->cross_check == NQ_CROSS_CHECK_DISAGREED)
        return CLI_DISAGREED;
    if (verdict == NQ_UNKNOWN)
        return cli_exit_status(c, verdict, CLI_UNKNOWN);
    bool found_none = verdict == NQ_UNSATISFIABLE && answer != CLI_COUNT;
    return cli_exit_status(c, verdict, found_none ? CLI_NO : CLI_DONE);
}

/* The format's last line is the same whether or not the search went on to the end. */
static void remark_on_total(cli *c)
{
    if (cli_is(c, NQ_OPTION_FORMAT, "numbered") && !c->result->has_count &&
        c->result->verdict == NQ_SATISFIABLE)
        cli_say(c, "there may be more solutions than these; 'nqueens count' gives the total");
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
    const nq_result *result = c->result;
    const char *note = note_of(c);
    nq_verdict verdict = result->verdict;
    if (cli_has(c, NQ_OPTION_STATS))
        print_statistics(result);
    if (*result->engine_note)
        cli_say(c, "engine: %s", result->engine_note);
    remark_on_optimum(c, result);

    if (result->cross_check == NQ_CROSS_CHECK_DISAGREED) {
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
        remark_on_total(c);
        remark_on_cross_check(c, result);
        if (cli_has(c, NQ_OPTION_ENCODER) && !nq_result_count(result))
            cli_say(c, "a solution does not show that the encoder is right; 'nqueens audit' does");
    }
}

int cli_outcome_finish(cli_outcome *outcome)
{
    cli *c = outcome->c;
    const nq_result *result = c->result;
    if (!result || !nq_ok(&c->error))
        return CLI_ERROR;
    /* The file of a run that was cut short is never put in place, but for a best board. */
    bool is_known = result->verdict != NQ_UNKNOWN ||
                    (outcome->answer == CLI_ONE_BOARD && nq_result_board(result));
    cli_hide_progress(c->watchdog);
    if (print_answer(outcome, is_known) &&
        (is_known ? cli_commit_output(c) : cli_try(c, nq_output_flush(c->output)))) {
        cli_claim_ending(c->watchdog);
        remark(outcome);
    }
    if (*result->remark)
        cli_say(c, "%s", result->remark);

    if (c->error.status == NQ_ERROR_CLOSED) /* The verdict stands, read or not. */
        nq_error_clear(&c->error);
    if (!nq_ok(&c->error) && outcome->answer == CLI_COUNT && is_known)
        nq_error_prefix(&c->error, "the count is %s", nq_result_count(result));
    if (*result->checkpoint_error)
        nq_error_set(&c->error, NQ_ERROR_IO, "%s", result->checkpoint_error);
    return status_of(c, outcome->answer);
}
