#include "lab/compare/configurations.h"

#include "base/io/command.h"
#include "base/os/system.h"
#include "lab/compare/choices.h"
#include "lab/compare/definitions.h"

#include <limits.h>

enum {
    MOST_CONFIGURATIONS = 10000
};

static bool set(nq_context *context, const char *option, const char *value, nq_error *error)
{
    return compare_try(context, nq_set_option(context, option, value), error);
}

/* One that knows what the user has defined. */
static nq_context *new_sat_context(const compare_plan *plan, nq_error *error)
{
    nq_context *context = nq_context_new();
    bool ok = context || NQ_OUT_OF_MEMORY(error);
    for (size_t i = 0; ok && i < plan->choices.count; i++) {
        compare_setting choice = plan->choices.items[i];
        const nq_option *row = nq_option_named(choice.name);
        ok = !row || row->part != NQ_DEFINITION || set(context, choice.name, choice.value, error);
    }
    return context;
}

/* ---- Making them ---- */

typedef struct maker {
    compare_plan *plan;
    nq_context *scratch; /* on which values are tried */
    nq_error *error;
    const char *cpu;
    size_t tried;              /* configurations, with repeats */
    compare_settings versions; /* by solver, so that each is asked once */
} maker;

/* One that is already there is dropped. */
static void add_configuration(maker *m, const char *engine, const compare_settings *options,
                              const char *solver_version)
{
    compare_plan *plan = m->plan;
    compare_configuration c = {
        .engine = compare_keep(&plan->strings, engine, m->error),
        .timeout = plan->timeout,
        .memory = plan->memory,
        .threads = plan->threads,
        .version = nq_version(),
        .picosat = nq_solver_version(),
        .cpu = m->cpu,
        .solver_version =
            *solver_version ? compare_keep(&plan->strings, solver_version, m->error) : NULL,
        .is_planned = true,
        .is_sharded = plan->shard.parts > 1,
        .position = plan->configurations.count + 1,
    };
    for (size_t i = 0; i < options->count; i++)
        (void)NQ_PUSH(&c.options, options->items[i], m->error);
    if (++m->tried > MOST_CONFIGURATIONS)
        nq_error_set(m->error, NQ_ERROR_LIMIT, "a comparison is limited to %d configurations",
                     MOST_CONFIGURATIONS);
    size_t index = 0;
    if (!compare_enter_configuration(plan->results, &c, &index, m->error) ||
        index < plan->configurations.count || !NQ_PUSH(&plan->configurations, c, m->error))
        free(c.options.items);
}

/* The axis along which a recorded option, or a definition, has its place. */
static const nq_option *axis_of(const char *option)
{
    char name[64] = "";
    nq_append(name, sizeof name, "%.*s", (int)strcspn(option, ":"), option);
    const nq_option *row = nq_option_named(name);
    return row->adds_to ? nq_option_of(row->adds_to) : row;
}

/* Of a solver's command only the code is known. If it cannot be started, its runs will say so. */
static const char *find_version(maker *m, compare_setting solver)
{
    const char *version = "";
    compare_hash code;
    nq_error ignored = {0};
    if (strcmp(solver.name, "solver-command") == 0)
        version = compare_check_command(nq_definition_in(solver.value).command, &code, &ignored)
                      ? code.digits
                      : "";
    else if (set(m->scratch, solver.name, solver.value, m->error))
        compare_try(m->scratch, nq_chosen_solver_version(m->scratch, &version), m->error);
    return compare_keep(&m->plan->strings, version, m->error);
}

static const char *version_of_solver(maker *m, const compare_settings *options)
{
    for (size_t i = 0; i < options->count; i++) {
        compare_setting option = options->items[i];
        if (strcmp(axis_of(option.name)->label.name, "solver") != 0)
            continue;
        char key[PATH_MAX] = "";
        nq_append(key, sizeof key, "%s %s", option.name, option.value);
        compare_setting known = {compare_keep(&m->plan->strings, key, m->error),
                                 compare_value_of(&m->versions, key)};
        if (!known.value) {
            known.value = find_version(m, option);
            (void)NQ_PUSH(&m->versions, known, m->error);
        }
        return known.value;
    }
    return "";
}

/* The user's encoder makes the options of ours void, and after any stage one solver gets the whole
 * formula. So some combinations come to the same. */
static void add_combination(maker *m, const char *engine, const compare_settings *options)
{
    bool has_encoder = compare_value_of(options, "encoder") != NULL;
    bool stays_whole = compare_has_stage(options) && !compare_value_of(&m->plan->choices, "split");
    compare_settings in_force = {0};
    for (size_t i = 0; i < options->count; i++) {
        compare_setting option = options->items[i];
        if (stays_whole && strcmp(option.name, "split") == 0)
            option.value = "off";
        if (!has_encoder || !axis_of(option.name)->is_for_our_encoder)
            (void)NQ_PUSH(&in_force, option, m->error);
    }
    add_configuration(m, engine, &in_force, version_of_solver(m, &in_force));
    free(in_force.items);
}

/* Adds each combination of the options so far with the values along the axes from row `first` on.
 * A stage is compared with doing without it. */
static void combine(maker *m, const char *engine, compare_settings *options, size_t first)
{
    const nq_option *row = nq_option_at(first);
    if (!row) {
        add_combination(m, engine, options);
        return;
    }
    compare_settings values = {0};
    if (row->part == NQ_AXIS && compare_engine_takes(engine, row))
        values = compare_values_along(m->plan, row, m->scratch, m->error);
    if (values.count == 0 || compare_is_stage(row))
        combine(m, engine, options, first + 1);
    for (size_t i = 0, before = options->count; nq_ok(m->error) && i < values.count; i++) {
        compare_add_value(m->plan, options, values.items[i], m->error);
        combine(m, engine, options, first + 1);
        options->count = before;
    }
    free(values.items);
}

static void add_program(maker *m, const char *definition)
{
    nq_definition own;
    if (!nq_definition_parse(&own, definition, m->error)) {
        nq_error_prefix(m->error, "--program");
        return;
    }
    const char *name = own.name;
    bool is_taken = strcmp(name, "auto") == 0 || nq_abilities_of_engine(name) != 0;
    for (size_t i = 0; i < m->plan->configurations.count; i++)
        is_taken |= strcmp(m->plan->configurations.items[i].engine, name) == 0;
    if (is_taken)
        nq_error_set(m->error, NQ_ERROR_USAGE,
                     "an engine or another program is called '%s'; give yours another name", name);

    compare_setting option = {COMPARE_PROGRAM, own.command};
    compare_hash version;
    if (compare_check_command(option.value, &version, m->error))
        add_configuration(m, name, &(compare_settings){&option, 1, 1}, version.digits);
}

bool compare_make_configurations(compare_plan *plan, nq_error *error)
{
    char cpu[128];
    nq_processor_name(cpu, sizeof cpu);
    plan->sat_context = new_sat_context(plan, error);
    maker m = {plan, new_sat_context(plan, error), error,
               .cpu = compare_keep(&plan->strings, cpu, error)};
    compare_settings engines = {0};
    compare_settings options = {0};
    if (nq_ok(error))
        engines = compare_engines(plan, m.scratch, error);
    for (size_t i = 0; nq_ok(error) && i < engines.count; i++)
        combine(&m, engines.items[i].value, &options, 0);
    const char *definition = NULL;
    for (size_t i = 0;
         nq_ok(error) && (definition = compare_next_choice(plan, COMPARE_PROGRAM, &i));)
        add_program(&m, definition);
    free(options.items);
    free(engines.items);
    free(m.versions.items);
    nq_context_free(m.scratch);
    return nq_ok(error);
}

/* ---- Using one ---- */

/* The context for SAT may come from another configuration. */
static bool clear_axes(nq_context *context, nq_error *error)
{
    const nq_option *row = NULL;
    for (size_t i = 0; nq_ok(error) && (row = nq_option_at(i)); i++)
        if (row->part == NQ_AXIS || (row->adds_to && row->part != NQ_DEFINITION))
            set(context, row->label.name, NULL, error);
    return nq_ok(error);
}

nq_context *compare_context_for(const compare_plan *plan, const compare_configuration *c,
                                nq_error *error)
{
    bool uses_sat = nq_abilities_of_engine(c->engine) & NQ_USES_SAT;
    nq_context *context = uses_sat ? plan->sat_context : plan->plain_context;
    bool ok = clear_axes(context, error) && set(context, "engine", c->engine, error) &&
              set(context, "cross-check", "off", error) &&
              set(context, "fundamental", plan->subjects.fundamental ? "on" : "off", error) &&
              set(context, "threads", nq_format_count(plan->threads).text, error) &&
              set(context, "memory", nq_format_count(plan->memory).text, error);
    for (size_t i = 0; ok && i < c->options.count; i++)
        ok = compare_set_value(context, &c->options, c->options.items[i], error);
    return ok ? context : NULL;
}

/* What is wrong with one instance or configuration will be a row. A wrong encoding is an error. */
bool compare_prepare(const compare_plan *plan, const compare_configuration *c,
                     const nq_instance *instance, nq_error *error)
{
    bool has_own = false;
    for (size_t i = 0; i < c->options.count; i++)
        has_own |= strstr(c->options.items[i].name, "-command:") != NULL;
    nq_context *context = has_own ? compare_context_for(plan, c, error) : NULL;
    if (context)
        set(context, "preprocess", NULL, error);
    uint64_t variables = 0;
    uint64_t clauses = 0;
    nq_status status = context ? nq_encode_size(context, instance, &variables, &clauses) : NQ_OK;
    if (status == NQ_ERROR_INPUT || status == NQ_ERROR_IO)
        compare_try(context, status, error);
    return nq_ok(error);
}
