#include "base/io/codec.h"
#include "programs/cli/json.h"

#include <inttypes.h>

typedef struct checking {
    cli *c;
    nq_input *input;
    uint64_t boards, invalid;
} checking;

/* Without --instance, a board is judged by what its file states with it, or else on the empty
 * board of its own size. NULL after an error. */
static const nq_instance *instance_for(const checking *state, int n)
{
    cli *c = state->c;
    nq_instance *stated = nq_input_instance(state->input);
    if (cli_has(c, NQ_OPTION_INSTANCE))
        return c->instance;
    if (stated)
        return cli_apply_instance_flags(c, stated) ? stated : NULL;
    if (c->instance && nq_instance_size(c->instance) == n)
        return c->instance;
    nq_instance_free(c->instance);
    bool ok = cli_try(c, nq_instance_new(c->context, n, &c->instance)) &&
              cli_apply_instance_flags(c, c->instance);
    return ok ? c->instance : NULL;
}

/* The picture is the result then, and the verdict a remark on it. */
static bool draw(cli *c, const nq_board *board, const nq_instance *instance, const char *verdict)
{
    if (!cli_draw(c, instance, board) || !cli_try(c, nq_output_flush(c->output)))
        return false;
    cli_say(c, "%s", verdict);
    return true;
}

static bool judge(void *user, const nq_board *board)
{
    checking *state = user;
    cli *c = state->c;
    const char *flaw = NULL;
    const nq_instance *instance = instance_for(state, nq_board_size(board));
    if (!instance || !cli_try(c, nq_check(c->context, instance, board, &flaw)))
        return false;
    int queens = nq_instance_queens_to_place(instance);
    if (state->boards == 0 && (queens == NQ_MOST_QUEENS || queens == NQ_FEWEST_QUEENS))
        cli_say(c, "any number of queens passes: check does not judge whether it is the optimum");
    state->boards++;
    state->invalid += flaw != NULL;

    if (!cli_has(c, NQ_OPTION_JSON)) {
        char verdict[NQ_MESSAGE_SIZE];
        snprintf(verdict, sizeof verdict, "board %" PRIu64 ": %s%s", state->boards,
                 flaw ? "invalid: " : "valid", flaw ? flaw : "");
        return c->printer ? draw(c, board, instance, verdict) : cli_print(c, "%s\n", verdict);
    }
    json_t *line = json_pack("{sI si sb}", "board", (json_int_t)state->boards, "n",
                             nq_board_size(board), "valid", !flaw);
    if (flaw)
        cli_json_set(c, line, "flaw", cli_json_text(flaw));
    return cli_print_json(c, line, NULL);
}

static bool load_instance(cli *c, const char *boards)
{
    const char *operand = cli_value(c, NQ_OPTION_INSTANCE);
    if (!operand)
        return !cli_has(c, NQ_OPTION_DIAGONALS) || CLI_FAIL(c, "--diagonals needs --instance");
    if (strcmp(operand, "-") == 0 && strcmp(boards, "-") == 0)
        return CLI_FAIL(c, "the boards and the instance cannot both be standard input");
    return cli_load_instance(c, operand);
}

static bool open_output(cli *c)
{
    const char *path = cli_value(c, NQ_OPTION_OUTPUT);
    if (!cli_has(c, NQ_OPTION_FORMAT) && !(path && nq_has_extension(path, ".svg")))
        return cli_open_text_output(c);
    if (cli_has(c, NQ_OPTION_JSON))
        return CLI_FAIL(c, "give --json or ask for a picture, not both");
    return cli_open_printer(c);
}

static bool judge_boards(checking *state, const char *path)
{
    cli *c = state->c;
    if (!load_instance(c, path) || !open_output(c) || !cli_open_input(c, path, &state->input))
        return false;
    if (!cli_try(c, nq_read_boards(c->context, state->input, judge, state)) || !nq_ok(&c->error))
        return false;
    cli_remark_on_other_lines(c, state->input);
    if (c->printer)
        return cli_try(c, nq_printer_finish(c->printer, false));
    if (!cli_has(c, NQ_OPTION_JSON))
        return true;
    json_t *totals = json_pack("{si sb sI sI}", "schema", 1, "valid", state->invalid == 0, "boards",
                               (json_int_t)state->boards, "invalid", (json_int_t)state->invalid);
    size_t other_lines = nq_input_other_lines(state->input, &(size_t){0});
    if (other_lines > 0)
        cli_json_set(c, totals, "other_lines", json_integer((json_int_t)other_lines));
    return cli_print_json(c, totals, NULL);
}

static int run(cli *c)
{
    checking state = {.c = c};
    bool are_all_judged = judge_boards(&state, c->operands.count > 0 ? c->operands.items[0] : "-");
    nq_input_free(state.input);
    cli_commit_output(c);
    if (c->error.status == NQ_ERROR_CLOSED)
        nq_error_clear(&c->error);
    if (state.invalid > 0)
        return CLI_NO;
    /* A reader that went away must not turn boards that were never judged into valid ones. */
    return are_all_judged ? CLI_DONE : CLI_UNKNOWN;
}

static const cli_flag flags[] = {
    {.option = NQ_OPTION_INSTANCE, .is_main = true},
    {.option = NQ_OPTION_FORMAT, .is_main = true},
    {.option = NQ_OPTION_JSON, .is_main = true},
    {.option = NQ_OPTION_OUTPUT, .is_main = true},
    {.option = NQ_OPTION_GLYPHS},
    {.option = NQ_OPTION_VERBOSE},
    {.option = NQ_OPTION_SEED, .is_refused = true},
    {0},
};

const cli_command cli_check = {
    .label = {"check", "judge whether boards are solutions"},
    .usage = "[BOARDS]",
    .description = "Says of each board in the file (default: standard input) whether it is a\n"
                   "solution, and if not, why. It reads drawings, lists, chess notation and more.\n"
                   "With --format or -o FILE.svg it draws the boards, and gives the verdicts on "
                   "standard error.\n",
    .examples = "  echo 2 4 1 3 | nqueens check -\n"
                "  nqueens solve 8 --all | nqueens check - --instance 8 --block 1,1\n"
                "  echo 2 4 - 1 - | nqueens check - --queens 3\n"
                "  echo 1 3 5 2 2 | nqueens check - -o attacks.svg\n",
    .groups = CLI_GROUP(INSTANCE) | CLI_GROUP(RESOURCES),
    .flags = flags,
    .name_chooses_json = true,
    .reads_operands = true,
    .most_operands = 1,
    .run = run,
};
