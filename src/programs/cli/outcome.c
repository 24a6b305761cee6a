#include "programs/cli/outcome.h"

#include "base/decimal.h"
#include "base/number.h"
#include "base/os/system.h"
#include "programs/cli/watchdog.h"

#include <inttypes.h>

#define FLUSH_SECONDS 0.05
#define BEFORE_ENGINE "{\"schema\":1,\"n\":%d,\"engine\":\""
#define AFTER_ENGINE "\",\"verdict\":\"%s\",\"cross_check\":\"%s\""

int cli_exit_status(const cli *c, nq_verdict verdict, cli_exit usual)
{
    return cli_has(c, NQ_OPTION_EXIT_CODES) ? (int)verdict : (int)usual;
}

static void prepare_last_words(const cli_outcome *outcome)
{
    const char *named = cli_value(outcome->c, NQ_OPTION_ENGINE);
    cli_last_words words = {.usual_engine = named && nq_abilities_of_engine(named) ? named : "sat"};
    snprintf(words.before, sizeof words.before, BEFORE_ENGINE, outcome->n);
    snprintf(words.after, sizeof words.after, AFTER_ENGINE "}\n", "unknown", "skipped");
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

bool cli_print_json_columns(cli *c, const nq_board *board)
{
    bool ok = cli_print(c, "[");
    for (int row = 0, n = nq_board_size(board); ok && row < n;) {
        char text[4096];
        char *end = text;
        for (; row < n && end < text + sizeof text - 16; row++) {
            *end = ',';
            int column = nq_board_column(board, row);
            end += row > 0;
            end = column < 0 ? stpcpy(end, "null") : nq_store_decimal(end, column + 1);
        }
        ok = cli_try(c, nq_output_write(c->output, text, (size_t)(end - text)));
    }
    return ok && cli_print(c, "]");
}

static bool print_queens(cli *c, const char *before, const nq_board *board, const char *after)
{
    return cli_print(c, "%s\"queens\":", before) && cli_print_json_columns(c, board) &&
           cli_print(c, "%s", after);
}

bool cli_outcome_board(void *user, const nq_board *board)
{
    cli_outcome *outcome = user;
    cli *c = outcome->c;
    cli_before_output(c->watchdog);
    if (!(outcome->json
              ? print_queens(c, "{", board, "}\n")
              : cli_try(c, nq_printer_add_with_givens(outcome->printer, board, outcome->givens))))
        return false;

    /* Boards that come slowly are shown as they come. */
    if (nq_now() >= outcome->flushed_at + FLUSH_SECONDS) {
        outcome->flushed_at = nq_now();
        if (!cli_try(c, nq_output_flush(c->output)))
            return false;
    }
    return ++outcome->boards != outcome->limit;
}

static const char *cross_check_name(const nq_result *result)
{
    static const char *const names[] = {"skipped", "agreed", "disagreed"};
    return names[nq_result_cross_check(result)];
}

static int decimals_of(const char *statistic)
{
    return nq_ends_with(statistic, "seconds") ? 6 : 0;
}

static bool print_json_statistics(cli *c, const nq_result *result)
{
    bool ok = cli_print(c, ",\"stats\":{");
    const char *name = NULL;
    for (size_t i = 0; ok && (name = nq_result_statistic_name(result, i)); i++)
        ok = cli_print(c, "%s\"%s\":%.*f", i ? "," : "", name, decimals_of(name),
                       nq_result_statistic_value(result, i));
    return ok && cli_print(c, "}");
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
    nq_verdict verdict = nq_result_verdict(result);
    const char *verdict_name = verdict == NQ_SATISFIABLE ? "sat" : "unsat";
    cli_print(c, BEFORE_ENGINE "%s" AFTER_ENGINE, outcome->n, nq_result_engine(result),
              verdict == NQ_UNKNOWN ? "unknown" : verdict_name, cross_check_name(result));

    if (nq_result_cross_checker(result))
        cli_print(c, ",\"cross_checker\":\"%s\"", nq_result_cross_checker(result));
    if (nq_result_board(result) && (outcome->answer == CLI_ONE_BOARD || !nq_result_count(result)))
        print_queens(c, ",", nq_result_board(result), "");
    if (nq_result_placed(result) >= 0)
        cli_print(c, ",\"placed\":%d", nq_result_placed(result));
    int lower = 0;
    int upper = 0;
    if (nq_result_bounds(result, &lower, &upper))
        cli_print(c, ",\"lower_bound\":%d,\"upper_bound\":%d", lower, upper);
    if (nq_result_count(result))
        cli_print(c, ",\"count\":\"%s\"", nq_result_count(result));
    if (outcome->answer == CLI_BOARDS)
        cli_print(c, ",\"listed\":%" PRIu64, outcome->boards);
    if (outcome->is_explained)
        cli_print(c, ",\"explanation_is_minimal\":%s", outcome->is_minimal ? "true" : "false");
    if (cli_has(c, NQ_OPTION_FUNDAMENTAL))
        cli_print(c, ",\"fundamental\":true");
    if (*note_of(outcome) && cli_print(c, ",\"note\":"))
        cli_print_json_string(c, note_of(outcome));
    if (cli_has(c, NQ_OPTION_STATS) && *nq_result_solver_version(result) &&
        cli_print(c, ",\"solver_version\":"))
        cli_print_json_string(c, nq_result_solver_version(result));
    if (cli_has(c, NQ_OPTION_STATS))
        print_json_statistics(c, result);
    return cli_print(c, "}\n") && nq_ok(&c->error);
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
    if (outcome->answer == CLI_ONE_BOARD && board &&
        !cli_try(c, nq_printer_add_with_givens(outcome->printer, board, outcome->givens)))
        return false;
    return cli_try(c, nq_printer_finish(outcome->printer, is_known));
}

static void print_statistics(const nq_result *result)
{
    fprintf(stderr, "%-20s %s\n", "engine", nq_result_engine(result));
    if (*nq_result_solver_version(result))
        fprintf(stderr, "%-20s %s\n", "solver_version", nq_result_solver_version(result));
    const char *name = NULL;
    for (size_t i = 0; (name = nq_result_statistic_name(result, i)); i++)
        fprintf(stderr, "%-20s %.*f\n", name, decimals_of(name),
                nq_result_statistic_value(result, i));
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

int cli_outcome_finish(cli_outcome *outcome)
{
    cli *c = outcome->c;
    int status = CLI_ERROR;
    if (outcome->result && nq_ok(&c->error)) {
        /* The file of a run that was cut short is never put in place, but for a best board. */
        bool is_known = nq_result_verdict(outcome->result) != NQ_UNKNOWN ||
                        (outcome->answer == CLI_ONE_BOARD && nq_result_board(outcome->result));
        cli_hide_progress(c->watchdog);
        if (print_answer(outcome, is_known) &&
            (is_known ? cli_commit_output(c) : cli_try(c, nq_output_flush(c->output)))) {
            cli_claim_ending(c->watchdog);
            remark(outcome);
            if (outcome->add_remarks)
                outcome->add_remarks(outcome);
        }
        if (*nq_result_remark(outcome->result))
            cli_say(c, "%s", nq_result_remark(outcome->result));
        if (c->error.status == NQ_ERROR_CLOSED) /* The verdict stands, read or not. */
            nq_error_clear(&c->error);
        status = status_of(outcome);
    }
    nq_printer_free(outcome->printer);
    nq_result_free(outcome->result);
    return status;
}
