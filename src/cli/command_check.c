#include "cli/cli.h"

#include <inttypes.h>
#include <string.h>

typedef struct checking {
    cli *c;
    uint64_t boards, invalid;
} checking;

/* Without --instance, each board is judged on the empty board of its own size. */
static bool fit_instance(cli *c, int n)
{
    if (cli_has(c, "instance") || (c->instance && nq_instance_size(c->instance) == n))
        return true;
    nq_instance_free(c->instance);
    return cli_try(c, nq_instance_new(c->context, n, &c->instance)) &&
           cli_apply_instance_flags(c, c->instance);
}

static bool judge(void *user, const nq_board *board)
{
    checking *state = user;
    cli *c = state->c;
    const char *flaw = NULL;
    if (!fit_instance(c, nq_board_size(board)) ||
        !cli_try(c, nq_check(c->context, c->instance, board, &flaw)))
        return false;
    state->boards++;
    state->invalid += flaw != NULL;

    if (!cli_has(c, "json"))
        return cli_print(c, "board %" PRIu64 ": %s%s\n", state->boards,
                         flaw ? "invalid: " : "valid", flaw ? flaw : "");
    return cli_print(c, "{\"board\":%" PRIu64 ",\"n\":%d,\"valid\":%s", state->boards,
                     nq_board_size(board), flaw ? "false,\"flaw\":" : "true") &&
           (!flaw || cli_print_json_string(c, flaw)) && cli_print(c, "}\n");
}

static bool load_instance(cli *c, const char *boards)
{
    const char *operand = cli_value(c, "instance");
    if (!operand)
        return !cli_has(c, "diagonals") || CLI_FAIL(c, "--diagonals needs --instance");
    if (strcmp(operand, "-") == 0 && strcmp(boards, "-") == 0)
        return CLI_FAIL(c, "the boards and the instance cannot both be standard input");
    return cli_load_instance(c, operand);
}

static int run(cli *c)
{
    const char *path = c->operands.count > 0 ? c->operands.items[0] : "-";
    checking state = {.c = c};
    nq_input *input = NULL;
    bool ok = load_instance(c, path) && cli_open_output(c) &&
              cli_try(c, nq_input_open(c->context, path, &input)) &&
              cli_try(c, nq_read_boards(c->context, input, judge, &state)) && nq_ok(&c->error);
    nq_input_free(input);

    if (ok && cli_has(c, "json"))
        ok = cli_print(
            c, "{\"schema\":1,\"valid\":%s,\"boards\":%" PRIu64 ",\"invalid\":%" PRIu64 "}\n",
            state.invalid ? "false" : "true", state.boards, state.invalid);
    if (ok)
        cli_commit_output(c);

    /* A reader that went away must not turn boards that were never judged into valid ones. */
    if (c->error.status == NQ_ERROR_CLOSED) {
        nq_error_clear(&c->error);
        return state.invalid ? CLI_NO : ok ? CLI_DONE : CLI_UNKNOWN;
    }
    return state.invalid ? CLI_NO : CLI_DONE;
}

const cli_command cli_check = {
    .label = {"check", "judge whether boards are solutions"},
    .usage = "[BOARDS]",
    .description =
        "Says of each board in the file (default: standard input) whether it is a full\n"
        "solution, and if not, why. It reads drawings, lists, chess notation and more.\n",
    .examples = "  echo 2 4 1 3 | nqueens check -\n"
                "  nqueens solve 8 --all | nqueens check - --instance 8 --block 1,1\n",
    .flags = "instance place block toroidal diagonals base input-format glyphs json @resources",
    .most_operands = 1,
    .run = run,
};
