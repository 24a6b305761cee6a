/* The table of options. To add one, give it a field in solve/run/settings.h and a row here. */
#include "api/option_values.h"
#include "base/os/system.h"
#include "board/read/read.h"
#include "board/write/write.h"
#include "lab/trace/trace.h"
#include "logic/cnf/dialect.h"
#include "logic/sat/table.h"
#include "solve/engine/table.h"

#include <stddef.h>

const nq_label nq_groups_of_options[NQ_GROUPS] = {
    {"task", "Task"},         {"instance", "Instance"},   {"engine", "Engine"},
    {"encoding", "Encoding"}, {"solver", "Solver"},       {"setting", "Settings"},
    {"output", "Output"},     {"resources", "Resources"}, {"common", "General"},
};

/* ---- Choices ---- */

static const nq_label *engines(const void *unused, size_t index)
{
    static const nq_label automatic = {
        "auto", "to solve, SAT first and then what suits the board; to count, the fastest"};
    (void)unused;
    return index == 0 ? &automatic : (const nq_label *)nq_engine_at(index - 1);
}

static unsigned engine_uses(size_t index)
{
    unsigned abilities = index == 0 ? NQ_SEARCHES_FULLY : nq_abilities(nq_engine_at(index - 1));
    return NQ_FOR_COMPARE | (abilities & NQ_FINDS ? NQ_FOR_SOLVE : 0U) |
           (abilities & NQ_COUNTS ? NQ_FOR_COUNT : 0U);
}

static const nq_label *kernels(const void *unused, size_t index)
{
    (void)unused;
    return (const nq_label *)nq_kernel_at(index);
}

static const nq_label *solvers(const void *unused, size_t index)
{
    (void)unused;
    return (const nq_label *)nq_backend_at(index);
}

static unsigned solver_uses(size_t index)
{
    return nq_backend_can(nq_backend_at(index), NQ_WRITES_PROOF) ? NQ_FOR_ALL : NQ_FOR_RUNS;
}

static const nq_label *numberings(const void *unused, size_t index)
{
    (void)unused;
    return nq_label_in_array(nq_numberings, index);
}

static const nq_label *at_least_ones(const void *unused, size_t index)
{
    (void)unused;
    return nq_label_in_array(nq_at_least_ones, index);
}

static const nq_label *breakings(const void *unused, size_t index)
{
    (void)unused;
    return nq_label_in_array(nq_breakings, index);
}

static const nq_label *countings(const void *unused, size_t index)
{
    (void)unused;
    return nq_label_in_array(nq_countings, index);
}

static const nq_label *projections(const void *unused, size_t index)
{
    (void)unused;
    return nq_label_in_array(nq_projections, index);
}

/* A command writes boards, formulas or traces. Returns NULL past the end of all three. */
static const nq_label *format_at(size_t index, unsigned *uses)
{
    static const struct {
        nq_label_fn label;
        unsigned uses;
    } tables[] = {
        {nq_board_format_label, NQ_FOR_ALL & ~(NQ_FOR_ENCODE | NQ_FOR_TRACE)},
        {nq_dialect_label, NQ_FOR_ENCODE},
        {nq_trace_format_label, NQ_FOR_TRACE},
    };
    for (size_t table = 0; table < NQ_LENGTH(tables); table++) {
        *uses = tables[table].uses;
        for (size_t row = 0; tables[table].label(NULL, row); row++)
            if (index-- == 0)
                return tables[table].label(NULL, row);
    }
    return NULL;
}

static const nq_label *formats(const void *unused, size_t index)
{
    unsigned uses = 0;
    (void)unused;
    return format_at(index, &uses);
}

static unsigned format_uses(size_t index)
{
    unsigned uses = 0;
    format_at(index, &uses);
    return uses;
}

/* ---- Defaults that no text can give ---- */

static void restore_memory(nq_context *context, void *field)
{
    (void)context;
    *(uint64_t *)field = nq_available_memory() / 2;
}

static void restore_base(nq_context *context, void *field)
{
    (void)field;
    context->format_options.base = NQ_NOT_SET;
}

static void restore_diagonals(nq_context *context, void *field)
{
    (void)field;
    context->format_options.diagonals = NQ_NOT_SET;
}

static void restore_glyphs(nq_context *context, void *field)
{
    nq_format_options usual = nq_default_format_options();
    nq_format_options *options = field;
    (void)context;
    options->has_glyphs = false;
    memcpy(options->queen, usual.queen, NQ_GLYPH_SIZE);
    memcpy(options->empty, usual.empty, NQ_GLYPH_SIZE);
}

/* Nothing may be left pointing at a command that is gone. Auto stands in for it. */
static void restore_amo_commands(nq_context *context, void *field)
{
    nq_encoding_options *o = &context->settings.encoding;
    nq_amo *const users[] = {&o->amo, &o->amo_rows, &o->amo_columns, &o->amo_diagonals};
    for (size_t i = 0; i < NQ_LENGTH(users); i++)
        if (nq_amo_is_command(field, users[i]->kind, NQ_AMO_ONLY))
            *users[i] = nq_amo_default(&nq_amo_auto, false);
    nq_amo_table_drop_commands(field, NQ_AMO_ONLY);
}

static void restore_cardinality_commands(nq_context *context, void *field)
{
    nq_amo *user = &context->settings.encoding.cardinality;
    if (nq_amo_is_command(field, user->kind, NQ_CARDINALITY_ONLY))
        *user = nq_amo_default(&nq_amo_totalizer, false);
    nq_amo_table_drop_commands(field, NQ_CARDINALITY_ONLY);
}

/* ---- The rows ---- */

#define FLAG(in, key, value, text)                                                                 \
    .row.group = NQ_GROUP_##in, .row.label.name = (key), .row.argument = (value),                  \
    .row.label.summary = (text), .as_typed = "--" key
#define SETTING(key, value, text)                                                                  \
    .row.group = NQ_GROUP_SETTING, .row.label.name = (key), .row.argument = (value),               \
    .row.label.summary = (text), .as_typed = "--set " key
#define STORED(type, field)                                                                        \
    .parse = nq_option_##type, .offset = offsetof(nq_context, field),                              \
    .size = sizeof(__typeof__(((nq_context *)NULL)->field))
#define SAT_AXIS .row.needs = NQ_USES_SAT, .row.part = NQ_AXIS
#define ENCODER_AXIS SAT_AXIS, .row.is_for_our_encoder = true
#define SAT_DEFINITION .row.needs = NQ_USES_SAT, .row.part = NQ_DEFINITION

enum {
    FOR_OWN_ENCODINGS = NQ_FOR_RUNS | NQ_FOR_ENCODE | NQ_FOR_TRACE | NQ_FOR_AMO,
    FOR_BOARDS = NQ_FOR_SOLVE | NQ_FOR_DECODE | NQ_FOR_CHECK | NQ_FOR_SHOW | NQ_FOR_GENERATE
};

/* clang-format off */
static const nq_option options[] = {
    {FLAG(INSTANCE, "diagonals", "D", "use only the first D diagonals that a file excludes"),
     STORED(number, format_options.diagonals), .most = INT32_MAX, .restore = restore_diagonals,
     .row.uses = NQ_FOR_INSTANCES},
    {FLAG(INSTANCE, "base", "0|1", "whether a file counts squares from 0 or from 1 (default: as its form does)"),
     STORED(number, format_options.base), .most = 1, .restore = restore_base,
     .row.uses = NQ_FOR_INSTANCES},
    {FLAG(INSTANCE, "input-format", "NAME", "how to read a file whose content is ambiguous"),
     STORED(index, format_options.input_form), .choices = nq_input_form_label,
     .row.uses = NQ_FOR_INSTANCES},
    {FLAG(INSTANCE, "fundamental", NULL, "take turned and mirrored boards as one"),
     STORED(bool, settings.run.fundamental),
     .row.uses = NQ_FOR_RUNS | NQ_FOR_ENCODE | NQ_FOR_DECODE | NQ_FOR_AUDIT, .row.main_for = NQ_FOR_COUNT | NQ_FOR_AUDIT, .row.tolerated = NQ_FOR_CERTIFY},

    {FLAG(ENGINE, "engine", "NAME", "the method of search"), .row.usual = "auto",
     STORED(engine, settings.run.engine), .choices = engines, .choice_uses = engine_uses,
     .row.uses = NQ_FOR_RUNS | NQ_FOR_TRACE, .row.main_for = NQ_FOR_ALL, .row.tolerated = NQ_FOR_CERTIFY},
    {FLAG(RESOURCES, "threads", "T", "how many threads to use (default: one for each core)"),
     STORED(number, settings.run.threads), .least = 1, .most = 4096,
     .row.uses = NQ_FOR_WORK & ~NQ_FOR_TRACE, .row.main_for = NQ_FOR_COUNT},
    {FLAG(RESOURCES, "seed", "S", "the seed of all random choices"), .row.usual = "0",
     STORED(number, settings.run.seed), .most = UINT64_MAX,
     .row.uses = NQ_FOR_WORK, .row.main_for = NQ_FOR_GENERATE},
    {FLAG(RESOURCES, "timeout", "SECONDS", "stop after this long, as \"unknown\""),
     STORED(timeout, timeout),
     .row.uses = NQ_FOR_WORK, .row.main_for = NQ_FOR_RUNS},
    {FLAG(RESOURCES, "memory", "SIZE", "the most memory to use, such as 4G (default: half of what the process may use)"),
     STORED(bytes, budget.memory_limit), .restore = restore_memory,
     .row.uses = NQ_FOR_WORK | NQ_FOR_INFO},
    {FLAG(ENGINE, "cross-check", NULL, "have a second engine confirm the answer, however long that takes"),
     STORED(switch, settings.run.cross_check),
     .row.uses = NQ_FOR_RUNS | NQ_FOR_DECODE, .row.part = NQ_AXIS},
    {FLAG(TASK, "checkpoint", "FILE", "save progress there, and resume from it"),
     STORED(path, settings.run.checkpoint), .restore = nq_restore_string,
     .row.uses = NQ_FOR_COUNT, .row.main_for = NQ_FOR_ALL},
    {FLAG(TASK, "min-free", "F", "leave each row and column of a random instance F free squares"), .row.usual = "0",
     STORED(number, settings.run.min_free), .most = NQ_MAX_SIZE,
     .row.uses = NQ_FOR_GENERATE | NQ_FOR_COMPARE, .row.main_for = NQ_FOR_GENERATE},
    {FLAG(TASK, "steps", "K", "end each search after K steps"), .row.usual = "2000",
     STORED(number, settings.run.steps), .least = 1, .most = 1000000,
     .row.uses = NQ_FOR_TRACE, .row.main_for = NQ_FOR_ALL},

    {FLAG(ENCODING, "amo", "NAME[:KEY=K]", "the at-most-one encoding; 'nqueens amo list' names them"), .row.usual = "auto",
     STORED(amo, settings.encoding.amo), .choices = nq_amo_label,
     .row.uses = NQ_FOR_FORMULAS, .row.main_for = NQ_FOR_SOLVE | NQ_FOR_ENCODE | NQ_FOR_COMPARE, ENCODER_AXIS, .row.compared = "auto"},
    {FLAG(ENCODING, "amo-rows", "NAME", "the same for the rows alone"),
     STORED(amo, settings.encoding.amo_rows), .choices = nq_amo_label,
     .row.uses = NQ_FOR_FORMULAS, ENCODER_AXIS},
    {FLAG(ENCODING, "amo-columns", "NAME", "the same for the columns alone"),
     STORED(amo, settings.encoding.amo_columns), .choices = nq_amo_label,
     .row.uses = NQ_FOR_FORMULAS, ENCODER_AXIS},
    {FLAG(ENCODING, "amo-diagonals", "NAME", "the same for the diagonals alone"),
     STORED(amo, settings.encoding.amo_diagonals), .choices = nq_amo_label,
     .row.uses = NQ_FOR_FORMULAS, ENCODER_AXIS},
    {FLAG(ENCODING, "amo-command", "NAME=COMMAND", "your own at-most-one encoding: 'COMMAND K' prints it for K inputs, as DIMACS"),
     STORED(amo_command, settings.encoding.own), .restore = restore_amo_commands,
     .row.uses = FOR_OWN_ENCODINGS | NQ_FOR_DECODE, .row.main_for = NQ_FOR_AMO, .row.tolerated = NQ_FOR_CERTIFY,
     SAT_DEFINITION, .row.adds_to = "amo"},
    {FLAG(ENCODING, "cardinality", "NAME[:KEY=K]", "the encoding of \"at most K\", for --queens"), .row.usual = "totalizer",
     STORED(amo, settings.encoding.cardinality), .choices = nq_cardinality_label,
     .row.uses = NQ_FOR_FORMULAS & ~NQ_FOR_TRACE, ENCODER_AXIS},
    {FLAG(ENCODING, "cardinality-command", "NAME=COMMAND", "your own: 'COMMAND K B' prints \"at most B of K inputs\", as DIMACS"),
     STORED(cardinality_command, settings.encoding.own), .restore = restore_cardinality_commands,
     .row.uses = (FOR_OWN_ENCODINGS & ~NQ_FOR_TRACE) | NQ_FOR_DECODE, .row.main_for = NQ_FOR_AMO,
     SAT_DEFINITION, .row.adds_to = "cardinality"},
    {FLAG(TASK, "bound", "B", "how many of the inputs may be true"), .row.usual = "1",
     STORED(number, settings.encoding.bound), .most = NQ_MAX_SIZE,
     .row.uses = NQ_FOR_AMO, .row.main_for = NQ_FOR_ALL},
    {FLAG(ENCODING, "count-preserving", NULL, "give the formula one model for each solution"),
     STORED(bool, settings.encoding.count_preserving),
     .row.uses = NQ_FOR_FORMULAS | NQ_FOR_AMO, .row.main_for = NQ_FOR_ENCODE | NQ_FOR_AMO, ENCODER_AXIS},
    {FLAG(ENCODING, "model", "NAME", "what the board's variables stand for"), .row.usual = "direct",
     STORED(choice, settings.encoding.model), .choices = nq_model_label,
     .row.uses = NQ_FOR_FORMULAS, ENCODER_AXIS, .row.compared = "direct"},
    {FLAG(ENCODING, "numbering", "NAME", "how the variables are numbered (default: shuffled to solve, rows to export)"),
     STORED(choice, settings.encoding.numbering), .choices = numberings,
     .row.uses = NQ_FOR_FORMULAS, ENCODER_AXIS, .row.compared = "shuffled"},
    {FLAG(ENCODING, "symmetry", "NAME", "which symmetries to break (default: none, but full where other rules gain by it)"),
     STORED(choice, settings.encoding.breaking), .choices = breakings,
     .row.uses = NQ_FOR_FORMULAS & ~NQ_FOR_CERTIFY, .row.tolerated = NQ_FOR_CERTIFY, SAT_AXIS, .row.compared = "none"},
    {FLAG(ENCODING, "encoder", "NAME=COMMAND", "your own whole encoding: COMMAND prints DIMACS; {n} is the size, {instance} the instance's JSON file"),
     STORED(encoder, settings.solver.pipeline.encoder), .restore = nq_restore_stage,
     .row.uses = NQ_FOR_RUNS | NQ_FOR_ENCODE | NQ_FOR_AUDIT, .row.main_for = NQ_FOR_AUDIT, SAT_AXIS},
    {FLAG(ENCODING, "map", "MAP", "which of your variables is which square: FIRST:ROW_STEP:COLUMN_STEP, or a file with a table"),
     STORED(map, settings.solver.pipeline.map), .restore = nq_restore_map,
     .row.uses = NQ_FOR_RUNS | NQ_FOR_ENCODE | NQ_FOR_DECODE | NQ_FOR_AUDIT, .row.main_for = NQ_FOR_AUDIT, SAT_DEFINITION},
    {FLAG(ENCODING, "preprocess", "NAME=COMMAND", "rewrite the formula before the solver: COMMAND reads {cnf} and writes {out}"),
     STORED(stage, settings.solver.pipeline.preprocessor), .restore = nq_restore_stage,
     .row.uses = NQ_FOR_RUNS | NQ_FOR_ENCODE, SAT_AXIS},
    {FLAG(ENCODING, "scramble", NULL, "permute the variables, clauses and literals by the seed"),
     STORED(bool, settings.solver.pipeline.scramble),
     .row.uses = NQ_FOR_RUNS | NQ_FOR_ENCODE | NQ_FOR_DECODE, SAT_AXIS},

    {FLAG(SOLVER, "solver", "NAME", "the SAT solver"), .row.usual = "picosat",
     STORED(choice, settings.solver.named), .choices = solvers, .choice_uses = solver_uses, .replaces = {"solver-command", "solver-library"},
     .row.uses = NQ_FOR_RUNS | NQ_FOR_CERTIFY, .row.main_for = NQ_FOR_SOLVE | NQ_FOR_COMPARE | NQ_FOR_CERTIFY,
     SAT_AXIS, .row.compared = "picosat"},
    {FLAG(SOLVER, "solver-command", "COMMAND", "any other solver; {cnf} and {out} become the paths of the formula and the answer, and {seed} the seed"),
     STORED(command, settings.solver.command), .restore = nq_restore_string, .replaces = {"solver-library"},
     .row.uses = NQ_FOR_RUNS, .row.needs = NQ_USES_SAT, .row.adds_to = "solver"},
    {FLAG(SOLVER, "solver-library", "PATH", "any solver that is a shared library with the IPASIR interface"),
     STORED(library, settings.solver.library), .restore = nq_restore_library, .replaces = {"solver-command"},
     .row.uses = NQ_FOR_RUNS, .row.needs = NQ_USES_SAT, .row.adds_to = "solver"},
    {FLAG(SOLVER, "textbook", NULL, "no tuning: one solver gets the whole formula, numbered by rows"),
     STORED(bool, settings.solver.textbook),
     .row.uses = NQ_FOR_RUNS | NQ_FOR_ENCODE | NQ_FOR_CERTIFY, SAT_AXIS},

    {FLAG(OUTPUT, "format", "NAME", "how to write the result"),
     STORED(choice, format), .choices = formats, .choice_uses = format_uses,
     .row.uses = FOR_BOARDS | NQ_FOR_ENCODE | NQ_FOR_TRACE | NQ_FOR_REPORT | NQ_FOR_AUDIT, .row.main_for = NQ_FOR_ALL},
    {FLAG(OUTPUT, "comments", NULL, "explain each group of clauses, and each auxiliary variable"),
     STORED(bool, settings.encoding.comments),
     .row.uses = NQ_FOR_ENCODE, .row.main_for = NQ_FOR_ALL},
    {FLAG(OUTPUT, "glyphs", "QE", "the characters for a queen and for an empty square (default: Q.)"),
     STORED(glyphs, format_options), .restore = restore_glyphs,
     .row.uses = FOR_BOARDS | NQ_FOR_COUNT | NQ_FOR_ENCODE | NQ_FOR_CERTIFY},

    {SETTING("widen", "on|off", "offer the solver a random part of the board first"),
     STORED(switch, settings.solver.widen),
     .row.uses = NQ_FOR_RUNS, SAT_AXIS, .row.compared = "off"},
    {SETTING("split", "on|off", "split the formula into parts, each for a solver of its own"),
     STORED(switch, settings.solver.split),
     .row.uses = NQ_FOR_RUNS, SAT_AXIS, .row.compared = "off"},
    {SETTING("restart", "on|off", "renumber the variables and start again when the solver stalls"),
     STORED(switch, settings.solver.restart),
     .row.uses = NQ_FOR_RUNS, SAT_AXIS},
    {SETTING("at-least-one", "NAME", "which lines get the clause that asks for a queen"), .row.usual = "both",
     STORED(index, settings.encoding.at_least_one), .choices = at_least_ones,
     .row.uses = NQ_FOR_FORMULAS, ENCODER_AXIS},
    {SETTING("counted", "NAME", "what the formula counts, with fewer queens than rows"), .row.usual = "lines",
     STORED(index, settings.encoding.counted), .choices = countings,
     .row.uses = NQ_FOR_FORMULAS, ENCODER_AXIS},
    {SETTING("cubes", "K", "write at least K cubes to iCNF"), .row.usual = "64",
     STORED(number, settings.encoding.cubes), .least = 1, .most = 1000000,
     .row.uses = NQ_FOR_ENCODE, .row.needs = NQ_USES_SAT},
    {SETTING("projection", "NAME", "how the header names the board's variables to a model counter"), .row.usual = "show",
     STORED(index, settings.encoding.projection), .choices = projections,
     .row.uses = NQ_FOR_ENCODE | NQ_FOR_CERTIFY, .row.needs = NQ_USES_SAT},
    {SETTING("audit", "on|off", "audit your own encoding before using it"), .row.usual = "on",
     STORED(bool, settings.encoding.audit),
     .row.uses = FOR_OWN_ENCODINGS, SAT_DEFINITION},
    {SETTING("patience", "SECONDS", "the time for one run of your own encoding, encoder or preprocessor (default: 5, and more for a large formula)"),
     STORED(seconds, settings.encoding.patience),
     .row.uses = FOR_OWN_ENCODINGS | NQ_FOR_AUDIT, SAT_DEFINITION},
    {SETTING("kernel", "NAME", "the instruction set of the inner loop (default: the fastest here)"),
     STORED(choice, settings.run.kernel), .choices = kernels,
     .row.uses = NQ_FOR_RUNS | NQ_FOR_INFO, .row.needs = NQ_HAS_KERNELS, .row.part = NQ_AXIS},
};
/* clang-format on */

_Static_assert(NQ_LENGTH(options) <= NQ_MOST_OPTIONS, "each option needs room for its demand");

const nq_option *nq_option_at(size_t index)
{
    return index < NQ_LENGTH(options) ? &options[index] : NULL;
}
