/* From an operand and the flags to an instance, and an instance in words. */
#include "base/number.h"
#include "board/fields.h"
#include "programs/cli/cli.h"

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
    if (strstr(operand, ".."))
        return CLI_FAIL(c, "give one board size, not the range %s; 'nqueens compare' takes ranges",
                        operand);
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

static bool choose_piece(cli *c, nq_instance *instance, const char *piece)
{
    if (strcmp(piece, "amazon") == 0 || strcmp(piece, "superqueen") == 0)
        return cli_try(c, nq_instance_add_leap(c->context, instance, 1, 2));
    if (strcmp(piece, "queen") != 0)
        return CLI_FAIL(c, "--piece takes queen or amazon, not '%s'; --leap makes others", piece);
    if (instance->rules.leaps.count > 0 && !cli_has(c, NQ_OPTION_LEAP))
        return CLI_FAIL(c, "--piece queen cannot take away the leaps that the instance states");
    return true;
}

static bool apply(cli *c, nq_instance *instance, nq_flag flag)
{
    const nq_option *option = nq_option_of(flag.option);
    if (flag.option == NQ_OPTION_PIECE)
        return choose_piece(c, instance, flag.value);
    for (nq_field_id field = 0; field < NQ_FIELD_COUNT; field++)
        if (nq_fields[field].flag && strcmp(nq_fields[field].flag, option->label.name) == 0)
            return nq_field_add(field, instance, option->as_typed, flag.value, &c->error);
    return true;
}

bool cli_apply_instance_flags(cli *c, nq_instance *instance)
{
    for (size_t i = 0; i < c->flags.count; i++)
        if (!apply(c, instance, c->flags.items[i]))
            return false;
    int queens = nq_instance_queens_to_place(instance);
    if (cli_has(c, NQ_OPTION_DOMINATING) && !cli_has(c, NQ_OPTION_QUEENS) && queens == instance->n)
        cli_say(c, "a queen in every row always dominates; --queens min finds the fewest that do");
    if (queens == NQ_FEWEST_QUEENS && !instance->rules.dominating)
        return CLI_FAIL(c, "--queens min needs --dominating: without it, no queen has to be added");
    return true;
}

/* The word before the next part of a description. */
static const char *joint(const char *text)
{
    return strstr(text, " with ") ? "and" : "with";
}

static void describe_rules(const nq_instance *instance, char *text, size_t size)
{
    const nq_rules *rules = &instance->rules;
    int queens = nq_instance_queens_to_place(instance);
    const char *kind = rules->dominating ? "dominating queen" : "queen";
    if (queens < 0)
        nq_append(text, size, " with the %s %ss", queens == NQ_MOST_QUEENS ? "most" : "fewest",
                  kind);
    else if (queens < instance->n || rules->dominating)
        nq_append(text, size, " with %d %s%s", queens, kind, queens == 1 ? "" : "s");
    if (rules->regions)
        nq_append(text, size, " %s regions", joint(text));
    for (size_t i = 0; i < rules->leaps.count; i++)
        nq_append(text, size, " %s the leap %d,%d", joint(text), rules->leaps.items[i].shorter,
                  rules->leaps.items[i].longer);
}

void cli_describe_instance(const nq_instance *instance, char *text, size_t size)
{
    const char *const kinds[] = {"given queen", "blocked square", "excluded diagonal"};
    const size_t counts[] = {instance->queens.count, instance->blocked.count,
                             instance->excluded.count};
    snprintf(text, size, "%sN=%d", instance->rules.toroidal ? "the torus " : "", instance->n);
    describe_rules(instance, text, size);
    for (size_t i = 0; i < NQ_LENGTH(kinds); i++)
        if (counts[i] > 0)
            nq_append(text, size, " %s %zu %s%s", joint(text), counts[i], kinds[i],
                      counts[i] == 1 ? "" : "s");
}
