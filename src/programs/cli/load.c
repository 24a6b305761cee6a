/* From an operand and the flags to an instance. */
#include "programs/cli/load.h"

#include "base/number.h"

#include <string.h>
#include <unistd.h>

bool cli_means_size(const char *operand)
{
    return nq_is_all_digits(operand) ||
           (strcmp(operand, "-") != 0 && !strchr(operand, '/') && access(operand, F_OK) != 0);
}

bool cli_parse_size(cli *c, const char *operand, int *n)
{
    uint64_t size = 0;
    if (nq_is_all_digits(operand) && (!nq_parse_unsigned(operand, &size) || size > NQ_MAX_SIZE))
        return CLI_FAIL(c, "the board size %.60s is past the limit of %d", operand, NQ_MAX_SIZE);
    *n = (int)size;
    return size > 0 || CLI_FAIL(c, "a board size is a whole number from 1, not '%s'", operand);
}

static bool make_empty_board(cli *c, const char *operand)
{
    int n = 0;
    if (!*operand || operand[strspn(operand, "0123456789+-.,e")])
        return CLI_FAIL(c, "'%s' is neither a board size nor a file that exists", operand);
    if (cli_has(c, NQ_OPTION_DIAGONALS))
        return CLI_FAIL(c, "--diagonals needs a file that lists excluded diagonals");
    return cli_parse_size(c, operand, &n) &&
           cli_try(c, nq_instance_new(c->context, n, &c->instance));
}

bool cli_changes_instance(nq_option_id flag)
{
    return nq_option_of(flag)->group == NQ_GROUP_INSTANCE && flag != NQ_OPTION_INPUT_FORMAT;
}

bool cli_open_input(cli *c, const char *path, nq_input **input)
{
    if ((strcmp(path, "-") == 0 || strcmp(path, "/dev/stdin") == 0) && isatty(STDIN_FILENO))
        cli_say(c, "reading from the terminal; end the input with Ctrl-D");
    return cli_try(c, nq_input_open(c->context, path, input));
}

void cli_remark_on_other_lines(cli *c, const nq_input *input)
{
    size_t first = 0;
    size_t lines = nq_input_other_lines(input, &first);
    if (lines == 1)
        cli_say(c, "passed over 1 other line, which holds no board: line %zu", first);
    else if (lines > 1)
        cli_say(c, "passed over %zu other lines, which hold no board; the first is line %zu", lines,
                first);
}

bool cli_read_instance(cli *c, nq_input *input)
{
    return cli_try(c, nq_instance_read(c->context, input, &c->instance)) &&
           cli_apply_instance_flags(c, c->instance);
}

bool cli_load_instance(cli *c, const char *operand)
{
    if (cli_means_size(operand))
        return make_empty_board(c, operand) && cli_apply_instance_flags(c, c->instance);

    nq_input *input = NULL;
    bool ok = cli_open_input(c, operand, &input) && cli_read_instance(c, input);
    nq_input_free(input);
    return ok;
}
