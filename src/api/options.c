/* The table of options. The program's flags, its help and its --set keys all come from here. */
#include "amo/command.h"
#include "api/context.h"
#include "cnf/dialect.h"
#include "format/read/read.h"
#include "format/write/write.h"
#include "io/process.h"
#include "run/engine.h"
#include "trace/trace.h"

#include <inttypes.h>

typedef enum kind {
    SWITCH,
    NUMBER,
    CHOICE,
    TEXT
} kind;

/* Who understands an option. Setting it picks that engine, and is an error beside another. */
typedef enum owner {
    ANY,
    SAT,
    COUNTERS
} owner;

/* A value that was checked against its option's kind. */
typedef struct value {
    const char *text;
    uint64_t number; /* a switch's 0 or 1, a number, or the index of a choice */
    nq_error *error;
} value;

typedef struct option {
    nq_label label;
    const char *as_typed;
    const char *group;
    const char *argument;
    owner owner;
    kind kind;
    void (*set)(nq_context *context, value v);
    nq_label_fn choices; /* given the context's table of encodings */
    uint64_t least, most;
} option;

static const nq_label automatic = {"auto", "sat to solve (local if huge); the fastest to count"};

static const nq_label *engines(const void *unused, size_t index)
{
    (void)unused;
    return index == 0 ? &automatic : (const nq_label *)nq_engine_at(index - 1);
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

static const nq_label *numberings(const void *unused, size_t index)
{
    (void)unused;
    return nq_label_in_array(nq_numberings, index);
}

static const nq_label *breakings(const void *unused, size_t index)
{
    (void)unused;
    return nq_label_in_array(nq_breakings, index);
}

static const nq_label *dialects(const void *unused, size_t index)
{
    (void)unused;
    return (const nq_label *)nq_dialect_at(index);
}

static const nq_label *formats(const void *unused, size_t index)
{
    static const nq_label_fn tables[] = {nq_board_format_label, dialects, nq_trace_format_label};
    for (size_t table = 0; table < NQ_LENGTH(tables); table++)
        for (size_t row = 0; tables[table](unused, row); row++)
            if (index-- == 0)
                return tables[table](unused, row);
    return NULL;
}

/* Most options store their value and nothing more. */
#define SETTER(name, field, expression)                                                            \
    static void set_##name(nq_context *context, value v)                                           \
    {                                                                                              \
        context->field = (expression);                                                             \
    }

SETTER(diagonals, format_options.diagonals, (int64_t)v.number)
SETTER(input_format, format_options.input_form, (size_t)v.number)
SETTER(base, format_options.base, (int)v.number)
SETTER(fundamental, settings.fundamental, v.number)
SETTER(engine, settings.engine, v.number == 0 ? NULL : nq_engine_at(v.number - 1))
SETTER(threads, settings.threads, (int)v.number)
SETTER(seed, settings.seed, v.number)
SETTER(cross_check, settings.cross_check, v.number ? NQ_ON : NQ_OFF)
SETTER(model, settings.model, nq_model_at(v.number))
SETTER(symmetry, settings.breaking, (nq_breaking)v.number)
SETTER(count_preserving, settings.count_preserving, v.number)

SETTER(textbook, settings.textbook, v.number)
SETTER(format, format, formats(NULL, v.number)->name)
SETTER(widen, settings.widen, v.number ? NQ_ON : NQ_OFF)
SETTER(restart, settings.restart, v.number ? NQ_ON : NQ_OFF)
SETTER(split, settings.split, v.number ? NQ_ON : NQ_OFF)
SETTER(cubes, settings.cubes, (size_t)v.number)
SETTER(steps, settings.steps, v.number)
SETTER(audit, settings.audit, v.number)
SETTER(kernel, settings.kernel, nq_kernel_at(v.number))

#define AMO_SETTER(name)                                                                           \
    static void set_##name(nq_context *context, value v)                                           \
    {                                                                                              \
        nq_amo_parse(&context->settings.own_encodings, v.text, &context->settings.name, v.error);  \
    }

AMO_SETTER(amo)
AMO_SETTER(amo_rows)
AMO_SETTER(amo_columns)
AMO_SETTER(amo_diagonals)

static void set_numbering(nq_context *context, value v)
{
    context->settings.has_numbering = true;
    context->settings.numbering = (nq_numbering)v.number;
}

static void set_seconds(double *field, value v)
{
    double seconds = 0;
    if (nq_parse_seconds(v.text, &seconds) && seconds > 0)
        *field = seconds;
    else
        nq_error_set(v.error, NQ_ERROR_USAGE, "expected a time such as 0.5, 90 or 10m, not '%.80s'",
                     v.text);
}

static void set_timeout(nq_context *context, value v)
{
    if (strcmp(v.text, "none") == 0)
        context->timeout = 0;
    else
        set_seconds(&context->timeout, v);
}

static void set_patience(nq_context *context, value v)
{
    set_seconds(&context->settings.patience, v);
}

static void set_memory(nq_context *context, value v)
{
    uint64_t bytes = 0;
    if (nq_parse_bytes(v.text, &bytes) && bytes > 0)
        context->budget.memory_limit = bytes;
    else
        nq_error_set(v.error, NQ_ERROR_USAGE, "expected a size such as 512M or 4G, not '%.80s'",
                     v.text);
}

static void set_amo_command(nq_context *context, value v)
{
    const char *command = strchr(v.text, '=');
    char name[80] = "";
    nq_append(name, sizeof name, "%.*s", (int)strcspn(v.text, "="), v.text);
    if (command)
        nq_amo_table_add_command(&context->settings.own_encodings, name, command + 1,
                                 &context->settings.patience, v.error);
    else
        nq_error_set(v.error, NQ_ERROR_USAGE, "expected NAME=COMMAND, not '%.80s'", v.text);
}

static void use_solver(nq_settings *settings, const nq_backend *backend, char *command)
{
    free(settings->solver_command);
    settings->solver_command = command;
    settings->backend = backend;
}

static void set_solver(nq_context *context, value v)
{
    use_solver(&context->settings, nq_backend_at(v.number), NULL);
}

static void set_solver_command(nq_context *context, value v)
{
    char *command = nq_is_command(v.text, v.error) ? nq_copy_string(v.text, v.error) : NULL;
    if (command)
        use_solver(&context->settings, &nq_any_program, command);
}

static void set_checkpoint(nq_context *context, value v)
{
    char *path = *v.text ? nq_copy_string(v.text, v.error) : NULL;
    if (!*v.text)
        nq_error_set(v.error, NQ_ERROR_USAGE, "expected the name of a file");
    if (path) {
        free(context->settings.checkpoint);
        context->settings.checkpoint = path;
    }
}

static void set_glyphs(nq_context *context, value v)
{
    size_t queen = nq_character_length(v.text);
    size_t empty = nq_character_length(v.text + queen);
    bool visible = (unsigned char)v.text[0] > ' ' && (unsigned char)v.text[queen] > ' ';
    if (!visible || v.text[queen + empty] ||
        (queen == empty && memcmp(v.text, v.text + queen, queen) == 0)) {
        nq_error_set(v.error, NQ_ERROR_USAGE,
                     "expected two different visible characters, for a queen and an empty square, "
                     "such as 'q-', not '%.80s'",
                     v.text);
        return;
    }
    snprintf(context->format_options.queen, NQ_GLYPH_SIZE, "%.*s", (int)queen, v.text);
    snprintf(context->format_options.empty, NQ_GLYPH_SIZE, "%.*s", (int)empty, v.text + queen);
    context->format_options.has_glyphs = true;
}

#define FLAG(group, name, argument, summary) {name, summary}, "--" name, group, argument
#define SETTING(name, argument, summary) {name, summary}, "--set " name, "setting", argument

/* clang-format off */
static const option options[] = {
    {FLAG("instance", "diagonals", "D", "use only the first D diagonals that a file excludes"),
     ANY, NUMBER, set_diagonals, NULL, 0, INT32_MAX},
    {FLAG("instance", "base", "0|1", "what a file counts squares from (default: its form's rule)"),
     ANY, NUMBER, set_base, NULL, 0, 1},
    {FLAG("instance", "input-format", "NAME", "how to read a file, where its content leaves a doubt"),
     ANY, CHOICE, set_input_format, .choices = nq_input_form_label},
    {FLAG("instance", "fundamental", NULL, "one solution for each symmetry class"),
     ANY, SWITCH, .set = set_fundamental},

    {FLAG("engine", "engine", "NAME", "who does the work (default: auto)"),
     ANY, CHOICE, set_engine, .choices = engines},
    {FLAG("resources", "threads", "T", "threads (default: the cores available)"),
     ANY, NUMBER, set_threads, NULL, 1, 4096},
    {FLAG("resources", "seed", "S", "seed of all random choices (default: 0)"),
     ANY, NUMBER, set_seed, NULL, 0, UINT64_MAX},
    {FLAG("resources", "timeout", "SECONDS", "stop after this long, as \"unknown\""),
     ANY, TEXT, .set = set_timeout},
    {FLAG("resources", "memory", "SIZE", "such as 4G (default: half of what the process may use)"),
     ANY, TEXT, .set = set_memory},
    {FLAG("engine", "cross-check", NULL, "confirm with the reference, however long it takes"),
     ANY, SWITCH, .set = set_cross_check},
    {FLAG("task", "checkpoint", "FILE", "save finished jobs there, and go on from it"),
     ANY, TEXT, .set = set_checkpoint},
    {FLAG("task", "steps", "K", "cut each search short after K steps (default: 2000)"),
     ANY, NUMBER, set_steps, NULL, 1, 1000000},

    {FLAG("encoding", "amo", "NAME[:KEY=K]", "at-most-one encoding; see 'nqueens amo list'"),
     SAT, TEXT, set_amo, .choices = nq_amo_label},
    {FLAG("encoding", "amo-rows", "NAME", "the same for rows alone"),
     SAT, TEXT, set_amo_rows, .choices = nq_amo_label},
    {FLAG("encoding", "amo-columns", "NAME", "for columns"),
     SAT, TEXT, set_amo_columns, .choices = nq_amo_label},
    {FLAG("encoding", "amo-diagonals", "NAME", "for diagonals"),
     SAT, TEXT, set_amo_diagonals, .choices = nq_amo_label},
    {FLAG("encoding", "amo-command", "NAME=COMMAND", "your own encoding: COMMAND K prints DIMACS"),
     SAT, TEXT, .set = set_amo_command},
    {FLAG("encoding", "count-preserving", NULL, "make the board determine all auxiliary variables"),
     SAT, SWITCH, .set = set_count_preserving},
    {FLAG("encoding", "model", "NAME", "the board's variables (default: direct)"),
     SAT, CHOICE, set_model, .choices = nq_model_label},
    {FLAG("encoding", "numbering", "NAME", "their numbers (default: shuffled; rows to export)"),
     SAT, CHOICE, set_numbering, .choices = numberings},
    {FLAG("encoding", "symmetry", "NAME", "symmetry-breaking clauses (default: none)"),
     SAT, CHOICE, set_symmetry, .choices = breakings},

    {FLAG("solver", "solver", "NAME", "the SAT solver (default: picosat)"),
     SAT, CHOICE, set_solver, .choices = solvers},
    {FLAG("solver", "solver-command", "COMMAND", "any other; {cnf} and {out} become paths"),
     SAT, TEXT, .set = set_solver_command},
    {FLAG("solver", "textbook", NULL, "no tuning: the whole formula, by rows, in one plain solver"),
     SAT, SWITCH, .set = set_textbook},

    {FLAG("output", "format", "NAME", "how to write the result"),
     ANY, CHOICE, set_format, .choices = formats},
    {FLAG("output", "glyphs", "QE", "characters for a queen and an empty square (default: Q.)"),
     ANY, TEXT, .set = set_glyphs},

    {SETTING("widen", "on|off", "offer the solver only some squares at first"),
     SAT, SWITCH, .set = set_widen},
    {SETTING("restart", "on|off", "reshuffle and start again when the solver stalls"),
     SAT, SWITCH, .set = set_restart},
    {SETTING("split", "on|off", "list and count in cubes, on threads"),
     SAT, SWITCH, .set = set_split},
    {SETTING("cubes", "K", "write at least this many cubes to iCNF (default: 64)"),
     SAT, NUMBER, set_cubes, NULL, 1, 1000000},
    {SETTING("audit", "on|off", "audit your own encoding before using it"),
     SAT, SWITCH, .set = set_audit},
    {SETTING("patience", "SECONDS", "time for one run of an --amo-command (default: 5)"),
     SAT, TEXT, .set = set_patience},
    {SETTING("kernel", "NAME", "the counter's inner loop (default: this processor's fastest)"),
     COUNTERS, CHOICE, set_kernel, .choices = kernels},
};
/* clang-format on */

static const option *option_at(size_t index)
{
    static const option past_the_end;
    return index < NQ_LENGTH(options) ? &options[index] : &past_the_end;
}

static const nq_label *option_label(const void *unused, size_t index)
{
    (void)unused;
    return index < NQ_LENGTH(options) ? &options[index].label : NULL;
}

static bool parse(const option *o, value *v)
{
    static const nq_label positions[] = {{"off", ""}, {"on", ""}, {NULL, NULL}};
    if (o->kind == NUMBER)
        return (nq_parse_unsigned(v->text, &v->number) && v->number >= o->least &&
                v->number <= o->most) ||
               NQ_FAIL(v->error, NQ_ERROR_USAGE,
                       "expected a whole number from %" PRIu64 " to %" PRIu64 ", not '%.80s'",
                       o->least, o->most, v->text);

    size_t index = 0;
    bool ok = o->kind == TEXT || nq_find_name(o->kind == SWITCH ? nq_label_in_array : o->choices,
                                              positions, "value", v->text, &index, v->error);
    v->number = index;
    return ok;
}

nq_status nq_set_option(nq_context *context, const char *name, const char *text)
{
    nq_error error = {0};
    size_t index = 0;
    if (!NQ_REQUIRE(name, &error) || !NQ_REQUIRE(text, &error) ||
        !nq_find_name(option_label, NULL, "option", name, &index, &error))
        return nq_end_short(context, &error);

    const option *o = &options[index];
    value v = {text, 0, &error};
    if (context->job_lists > 0)
        nq_error_set(&error, NQ_ERROR_USAGE, "options cannot change while there is a job list");
    else if (parse(o, &v))
        o->set(context, v);
    if (!nq_ok(&error))
        nq_error_prefix(&error, "%s", o->as_typed);
    else if (o->owner == SAT)
        context->settings.sat_option = o->as_typed;
    else if (o->owner == COUNTERS)
        context->settings.counter_option = o->as_typed;
    return nq_end_short(context, &error);
}

const char *nq_option_name(size_t index)
{
    return option_at(index)->label.name;
}

const char *nq_option_argument(size_t index)
{
    return option_at(index)->argument;
}

const char *nq_option_group(size_t index)
{
    return option_at(index)->group;
}

const char *nq_option_summary(size_t index)
{
    return option_at(index)->label.summary;
}

static nq_label choice_at(const nq_context *context, const char *name, size_t index)
{
    const nq_label *choice = NULL;
    for (size_t i = 0; name && i < NQ_LENGTH(options); i++)
        if (options[i].choices && strcmp(options[i].label.name, name) == 0)
            choice = options[i].choices(&context->settings.own_encodings, index);
    return choice ? *choice : (nq_label){NULL, NULL};
}

const char *nq_choice_name(const nq_context *context, const char *option_name, size_t index)
{
    return choice_at(context, option_name, index).name;
}

const char *nq_choice_summary(const nq_context *context, const char *option_name, size_t index)
{
    return choice_at(context, option_name, index).summary;
}
