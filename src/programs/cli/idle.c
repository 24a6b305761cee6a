/* Flags that a command takes, but that have no effect beside the others. Only the program judges
 * this: the library's options last for many calls, of which each may use a few. */
#include "base/io/codec.h"
#include "logic/cnf/dialect.h"
#include "programs/cli/arguments.h"
#include "solve/strategy/tuning.h"

/* Whether a file is read for its boards or its instance. */
static bool reads_squares(const cli *c)
{
    if (c->command == &cli_check)
        return true;
    if (cli_takes(c->command, nq_option_of(NQ_OPTION_INSTANCE)))
        return cli_has(c, NQ_OPTION_INSTANCE) && !cli_means_size(cli_value(c, NQ_OPTION_INSTANCE));
    for (size_t i = 0; c->command->reads_operands && i < c->operands.count; i++)
        if (!cli_means_size(c->operands.items[i]) && (i == 0 || c->command->has_axes))
            return true;
    return false;
}

static bool writes_squares(const cli *c)
{
    cli_flag format = cli_flag_of(c->command, NQ_OPTION_FORMAT);
    return format.option && !format.choices && !cli_has(c, NQ_OPTION_JSON);
}

static bool writes_cubes(const cli *c)
{
    if (cli_has(c, NQ_OPTION_FORMAT))
        return cli_is(c, NQ_OPTION_FORMAT, nq_icnf.label.name);
    const char *path = cli_value(c, NQ_OPTION_OUTPUT);
    return path && nq_has_extension(path, nq_icnf.extension);
}

static bool has_own_encoding(const cli *c)
{
    return cli_has(c, NQ_OPTION_AMO_COMMAND) || cli_has(c, NQ_OPTION_CARDINALITY_COMMAND) ||
           cli_has(c, NQ_OPTION_IMPLIED_COMMAND);
}

static bool runs_own_code(const cli *c)
{
    for (size_t i = 0; i < c->flags.count; i++)
        if (nq_option_of(c->flags.items[i].option)->kind == NQ_KIND_NAMED_COMMAND)
            return true;
    return false;
}

static const char *why_tuning_is_idle(const cli *c, nq_option_id flag)
{
    if (!cli_is(c, flag, "on"))
        return NULL;
    if (cli_has(c, NQ_OPTION_ALL) || !cli_takes(c->command, nq_option_of(NQ_OPTION_ALL)))
        return "to count or list all solutions";
    bool is_shuffled = cli_has(c, NQ_OPTION_NUMBERING) ? cli_is(c, NQ_OPTION_NUMBERING, "shuffled")
                                                       : !cli_has(c, NQ_OPTION_TEXTBOOK);
    return flag == NQ_OPTION_RESTART && !is_shuffled ? "without --numbering shuffled" : NULL;
}

/* What follows "has no use", or NULL. */
static const char *why_idle(const cli *c, nq_option_id flag)
{
    switch (flag) {
    case NQ_OPTION_GLYPHS:
        return reads_squares(c) || writes_squares(c) || cli_has(c, NQ_OPTION_PROGRAM)
                   ? NULL
                   : "where no board is read or drawn";
    case NQ_OPTION_AMO:
        if (cli_has(c, NQ_OPTION_AMO_ROWS) && cli_has(c, NQ_OPTION_AMO_COLUMNS) &&
            cli_has(c, NQ_OPTION_AMO_DIAGONALS) && !cli_is(c, flag, "auto"))
            return "where rows, columns and diagonals each have their own encoding";
        return NULL;
    case NQ_OPTION_SYMMETRY:
        if (cli_has(c, NQ_OPTION_FUNDAMENTAL) && !cli_is(c, flag, "full"))
            return "with --fundamental, which breaks every symmetry";
        return NULL;
    case NQ_OPTION_WIDEN:
    case NQ_OPTION_RESTART:
        return why_tuning_is_idle(c, flag);
    case NQ_OPTION_COMMENTS:
    case NQ_OPTION_PROJECTION:
        return cli_has(c, NQ_OPTION_SIZE) ? "with --size, which writes no formula" : NULL;
    case NQ_OPTION_CUBES:
        return writes_cubes(c) && !cli_has(c, NQ_OPTION_SIZE) ? NULL : "unless iCNF is written";
    case NQ_OPTION_AUDIT:
        return has_own_encoding(c)
                   ? NULL
                   : "without --amo-command, --cardinality-command or --implied-command";
    case NQ_OPTION_PATIENCE:
        return runs_own_code(c) ? NULL : "without an encoding or a stage of your own to run";
    default:
        return NULL;
    }
}

bool cli_refuse_idle_flags(cli *c)
{
    for (size_t i = 0; i < c->flags.count; i++) {
        const nq_option *option = nq_option_of(c->flags.items[i].option);
        const char *reason = why_idle(c, option->id);
        if (c->command->has_axes) {
            /* A comparison judges what its other axes do to each other. */
            if (option->part == NQ_AXIS && option->id != NQ_OPTION_AMO)
                continue;
        } else if (option->is_for_our_encoder && cli_has(c, NQ_OPTION_ENCODER)) {
            reason = "with --encoder, which writes the whole formula";
        }
        if (reason)
            return CLI_FAIL(c, "%s has no use %s", option->as_typed, reason);
    }
    return true;
}

void cli_remark_on_idle_flags(cli *c)
{
    static const nq_option_id for_counting[] = {NQ_OPTION_CARDINALITY, NQ_OPTION_COUNTED,
                                                NQ_OPTION_CARDINALITY_COMMAND};
    static const nq_option_id for_reading[] = {NQ_OPTION_BASE, NQ_OPTION_INPUT_FORMAT};
    for (size_t i = 0; i < NQ_LENGTH(for_reading); i++)
        if (cli_has(c, for_reading[i]) && !reads_squares(c))
            cli_say(c, "%s has no effect: no instance was read from a file",
                    nq_option_of(for_reading[i])->as_typed);
    if (!c->instance || c->command->has_axes)
        return;
    for (size_t i = 0; i < NQ_LENGTH(for_counting); i++)
        if (cli_has(c, for_counting[i]) && nq_fills_every_row(&c->instance->rules))
            cli_say(c, "%s has no effect without --queens: every row has its queen",
                    nq_option_of(for_counting[i])->as_typed);

    const nq_backend *solver = nq_chosen_solver(&c->context->settings.solver).backend;
    if (cli_is(c, NQ_OPTION_RESTART, "on") &&
        !nq_backend_can(solver, NQ_OBEYS_LIMIT | NQ_OBEYS_CONFLICT_LIMIT))
        cli_say(c, "--set restart=on has no effect: this solver takes no limit on its work");
    if (cli_is(c, NQ_OPTION_WIDEN, "on") && c->result && c->result->verdict != NQ_UNKNOWN &&
        c->result->statistics[NQ_STAT_WIDENED] != 1)
        cli_say(c,
                "--set widen=on has no effect: it is for a search with %d or more empty rows, or "
                "for domination from N=%d",
                FIRST_WIDTH * LEAST_ROWS_PER_WIDTH, LEAST_FRAMED);
}
