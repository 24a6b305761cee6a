/* From an operand and the flags to an instance. */
#include "programs/cli/load.h"

#include "base/number.h"
#include "programs/cli/rules.h"

#include <ctype.h>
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

/* "5,2" is row and column. "b4" is a file and a rank, and ranks count from the bottom. */
static bool parse_square(const char *text, int64_t n, int64_t *row, int64_t *column)
{
    const uint64_t far = INT32_MAX;
    uint64_t first = 0;
    uint64_t second = 0;
    bool is_chess = isalpha((unsigned char)*text);
    if (is_chess) {
        for (; isalpha((unsigned char)*text) && first < far; text++)
            first = first * 26 + (uint64_t)(tolower((unsigned char)*text) - 'a' + 1);
    } else if (!nq_scan_unsigned(&text, &first) || *text++ != ',') {
        return false;
    }
    if (!nq_parse_unsigned(text + strspn(text, " "), &second))
        return false;
    *row = is_chess ? n - (int64_t)NQ_MIN(second, far) : (int64_t)NQ_MIN(first, far) - 1;
    *column = (int64_t)NQ_MIN(is_chess ? first : second, far) - 1;
    return true;
}

static bool add_square(cli *c, nq_instance *instance, cli_given_flag flag)
{
    int n = nq_instance_size(instance);
    const char *name = nq_option_of(flag.option)->as_typed;
    int64_t row = 0;
    int64_t column = 0;
    if (!parse_square(flag.value, n, &row, &column))
        return CLI_FAIL(c, "%s takes row,column such as 5,2 or a chess square such as b4, not '%s'",
                        name, flag.value);
    if (row < 0 || row >= n || column < 0 || column >= n)
        return CLI_FAIL(c, "%s %s is off the board, whose rows and columns run from 1 to %d", name,
                        flag.value, n);
    return cli_try(c, (flag.option == NQ_OPTION_PLACE ? nq_instance_place : nq_instance_block)(
                          c->context, instance, (int)row, (int)column));
}

bool cli_apply_instance_flags(cli *c, nq_instance *instance)
{
    for (size_t i = 0; i < c->flags.count; i++) {
        cli_given_flag flag = c->flags.items[i];
        if ((flag.option == NQ_OPTION_PLACE || flag.option == NQ_OPTION_BLOCK) &&
            !add_square(c, instance, flag))
            return false;
    }
    return cli_apply_rule_flags(c, instance);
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
