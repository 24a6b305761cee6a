#include "compare/configurations.h"

#include "base/system.h"

#include <string.h>

enum {
    MOST_CONFIGURATIONS = 10000
};

/* An option along which configurations can differ. */
typedef struct axis {
    const char *name;
    const char *engines[2]; /* that it applies to; none for all */
    const char *usual;      /* its value if none is chosen; NULL leaves that to the library */
    const char *command;    /* an option that adds values of the user's own */
} axis;

static const axis axes[] = {
    {"amo", {"sat"}, "auto", "amo-command"},
    {"amo-rows", {"sat"}, NULL, NULL},
    {"amo-columns", {"sat"}, NULL, NULL},
    {"amo-diagonals", {"sat"}, NULL, NULL},
    {"model", {"sat"}, "direct", NULL},
    {"numbering", {"sat"}, "shuffled", NULL},
    {"symmetry", {"sat"}, "none", NULL},
    {"count-preserving", {"sat"}, NULL, NULL},
    {"solver", {"sat"}, "picosat", "solver-command"},
    {"textbook", {"sat"}, NULL, NULL},
    {"widen", {"sat"}, "off", NULL},
    {"split", {"sat"}, "off", NULL},
    {"restart", {"sat"}, NULL, NULL},
    {"kernel", {"bitboard", "join"}, NULL, NULL},
    {"cross-check", {NULL}, NULL, NULL},
};

/* These define the user's encodings, and do not vary. */
static const char *const definitions[] = {"patience", "audit", "amo-command"};

static bool is(const char *name, const char *other)
{
    return strcmp(name, other) == 0;
}

static bool is_chosen(const compare_plan *plan, const char *option)
{
    return compare_value_of(&plan->choices, option) != NULL;
}

/* The next value that was chosen for the option, from *index on; or NULL. */
static const char *next_chosen(const compare_plan *plan, const char *option, size_t *index)
{
    while (*index < plan->choices.count)
        if (is(plan->choices.items[(*index)++].name, option))
            return plan->choices.items[*index - 1].value;
    return NULL;
}

static bool set(nq_context *context, const char *option, const char *value, nq_error *error)
{
    nq_status status = nq_set_option(context, option, value);
    return status == NQ_OK || NQ_FAIL(error, status, "%s", nq_error_message(context));
}

bool compare_plan_choose(compare_plan *plan, const char *option, const char *values,
                         nq_error *error)
{
    char *copy = nq_copy_string(values, error);
    for (char *rest = copy; rest && nq_ok(error);) {
        const char *value = strsep(&rest, nq_ends_with(option, "-command") ? "" : ",");
        compare_setting choice = {option, compare_keep(&plan->strings, value, error)};
        (void)NQ_PUSH(&plan->choices, choice, error);
    }
    free(copy);
    return nq_ok(error);
}

static nq_context *new_context(const compare_plan *plan, bool with_definitions, nq_error *error)
{
    nq_context *context = nq_context_new();
    bool ok = context || NQ_OUT_OF_MEMORY(error);
    for (size_t d = 0; with_definitions && d < NQ_LENGTH(definitions); d++) {
        const char *value = NULL;
        for (size_t i = 0; ok && (value = next_chosen(plan, definitions[d], &i));)
            ok = set(context, definitions[d], value, error);
    }
    if (ok)
        return context;
    nq_context_free(context);
    return NULL;
}

typedef struct maker {
    compare_plan *plan;
    nq_context *scratch; /* on which values are tried */
    nq_error *error;
    const char *cpu;
    size_t tried; /* configurations, with repeats */
} maker;

static bool add_value(maker *m, compare_settings *values, const char *option, const char *value)
{
    if (!set(m->scratch, option, value, m->error))
        return false;
    if (is(option, "solver") && !nq_solver_is_installed(value))
        return NQ_FAIL(m->error, NQ_ERROR_USAGE,
                       "the solver '%s' is not found on the PATH; install it, or give its path "
                       "with --solver-command",
                       value);
    compare_setting setting = {option, compare_keep(&m->plan->strings, value, m->error)};
    return NQ_PUSH(values, setting, m->error);
}

static void add_all(maker *m, compare_settings *values, const char *option)
{
    const char *name = NULL;
    for (size_t i = 0; (name = nq_choice_name(m->scratch, option, i)); i++)
        if (!is(name, "auto") && (!is(option, "solver") || nq_solver_is_installed(name)))
            add_value(m, values, option, name);
}

static void add_chosen(maker *m, compare_settings *values, const char *option)
{
    const char *value = NULL;
    for (size_t i = 0; (value = next_chosen(m->plan, option, &i));) {
        if (is(value, "all") && nq_choice_name(m->scratch, option, 0))
            add_all(m, values, option);
        else
            add_value(m, values, option, value);
    }
}

/* Counting in one solver is a straw man, and the cubes together are the whole formula. */
static const char *usual_value(const compare_plan *plan, const axis *a)
{
    bool is_textbook = is_chosen(plan, "textbook");
    if (is(a->name, "numbering") && is_textbook)
        return "rows";
    if (is(a->name, "split") && compare_counts(plan->results) && !is_textbook)
        return "on";
    return a->usual;
}

/* Encodings that are defined and not asked for by name are compared with the default. */
static void add_own_encodings(maker *m, compare_settings *values)
{
    for (size_t i = 0; i < NQ_LENGTH(axes); i++)
        if (compare_starts_with(axes[i].name, "amo") && is_chosen(m->plan, axes[i].name))
            return;
    const char *definition = NULL;
    for (size_t i = 0; (definition = next_chosen(m->plan, "amo-command", &i));) {
        char name[64] = "";
        nq_append(name, sizeof name, "%.*s", (int)strcspn(definition, "="), definition);
        add_value(m, values, "amo", name);
    }
}

static compare_settings values_along(maker *m, const axis *a)
{
    compare_settings values = {0};
    add_chosen(m, &values, a->name);
    if (is(a->name, "solver"))
        add_chosen(m, &values, "solver-command");
    if (values.count == 0 && usual_value(m->plan, a))
        add_value(m, &values, a->name, usual_value(m->plan, a));
    if (is(a->name, "amo"))
        add_own_encodings(m, &values);
    return values;
}

/* Of what the encoding writes for a few lengths of line. */
static compare_hash hash_of_clauses(maker *m, const char *encoding)
{
    static const size_t lengths[] = {2, 3, 4, 5, 6, 7, 8, 13, 16, 31, 64};
    nq_context *context = m->plan->sat_context;
    char *clauses = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&clauses, &size);
    nq_output *output = NULL;
    nq_status status = stream ? nq_output_from_stream(context, "memory", stream, &output) : NQ_OK;
    for (size_t i = 0; output && status == NQ_OK && i < NQ_LENGTH(lengths); i++)
        status = nq_amo_write(context, encoding, lengths[i], output);
    if (output && status == NQ_OK)
        status = nq_output_commit(output);
    if (status != NQ_OK)
        nq_error_set(m->error, status, "%s", nq_error_message(context));
    nq_output_free(output);

    bool is_written = (stream && fclose(stream) == 0) || NQ_OUT_OF_MEMORY(m->error);
    compare_hash hash = compare_hash_of(is_written ? clauses : "", "");
    free(clauses);
    return hash;
}

static void add_option(maker *m, compare_settings *options, const char *name, const char *value)
{
    compare_setting option = {compare_keep(&m->plan->strings, name, m->error),
                              compare_keep(&m->plan->strings, value, m->error)};
    if (!compare_value_of(options, name))
        (void)NQ_PUSH(options, option, m->error);
}

/* Under the same name, another command is another encoding, and so is one that was edited. */
static void note_own_encoding(maker *m, compare_settings *options, const char *encoding)
{
    const char *definition = NULL;
    for (size_t i = 0; (definition = next_chosen(m->plan, "amo-command", &i));) {
        if (!compare_starts_with(definition, encoding) || definition[strlen(encoding)] != '=')
            continue;
        char key[96] = COMPARE_OWN_ENCODING;
        nq_append(key, sizeof key, "%s", encoding);
        add_option(m, options, key, strchr(definition, '=') + 1);
        nq_append(key, sizeof key, COMPARE_OWN_CLAUSES);
        add_option(m, options, key, hash_of_clauses(m, encoding).digits);
    }
}

/* Takes over the options. A configuration that is already there is dropped. */
static void add_configuration(maker *m, const char *engine, compare_settings options)
{
    compare_plan *plan = m->plan;
    compare_configuration c = {engine,        options,      plan->timeout,       plan->memory,
                               plan->threads, nq_version(), nq_solver_version(), .cpu = m->cpu};
    size_t index = 0;
    if (++m->tried > MOST_CONFIGURATIONS)
        nq_error_set(m->error, NQ_ERROR_LIMIT, "a comparison is limited to %d configurations",
                     MOST_CONFIGURATIONS);
    if (!compare_enter_configuration(plan->results, &c, &index, m->error) ||
        index < plan->configurations.count || !NQ_PUSH(&plan->configurations, c, m->error))
        free(options.items);
}

static bool applies(const axis *a, const char *engine)
{
    for (size_t i = 0; i < NQ_LENGTH(a->engines) && a->engines[i]; i++)
        if (is(a->engines[i], engine))
            return true;
    return !a->engines[0];
}

/* Adds each combination of the options so far with the values along the axes from `first` on. */
static void combine(maker *m, const char *engine, compare_settings *options, size_t first)
{
    if (first == NQ_LENGTH(axes)) {
        compare_settings copy = {0};
        for (size_t i = 0; i < options->count; i++)
            (void)NQ_PUSH(&copy, options->items[i], m->error);
        add_configuration(m, engine, copy);
        return;
    }
    const axis *a = &axes[first];
    compare_settings values = applies(a, engine) ? values_along(m, a) : (compare_settings){0};
    if (values.count == 0)
        combine(m, engine, options, first + 1);
    for (size_t i = 0, before = options->count; nq_ok(m->error) && i < values.count; i++) {
        add_option(m, options, values.items[i].name, values.items[i].value);
        if (compare_starts_with(a->name, "amo"))
            note_own_encoding(m, options, values.items[i].value);
        combine(m, engine, options, first + 1);
        options->count = before;
    }
    free(values.items);
}

/* An option that was chosen brings in its engine, unless the engines were chosen too. */
static void add_engine_for(maker *m, compare_settings *engines, const axis *a)
{
    const char *option = a->command && is_chosen(m->plan, a->command) ? a->command : a->name;
    if (!a->engines[0] || !is_chosen(m->plan, option))
        return;
    for (size_t i = 0; i < engines->count; i++)
        if (applies(a, engines->items[i].value))
            return;
    if (is_chosen(m->plan, "engine"))
        nq_error_set(m->error, NQ_ERROR_USAGE,
                     "'%s' is for the engine %s, which --engine does not list", option,
                     a->engines[0]);
    add_value(m, engines, "engine", a->engines[0]);
}

/* With nothing chosen: SAT, plain backtracking, and backtracking as it is done for speed. */
static void choose_engines(maker *m, compare_settings *engines)
{
    add_chosen(m, engines, "engine");
    for (size_t i = 0; i < NQ_LENGTH(axes); i++)
        add_engine_for(m, engines, &axes[i]);
    if (engines->count == 0) {
        add_value(m, engines, "engine", "sat");
        add_value(m, engines, "engine", "backtrack");
        add_value(m, engines, "engine", compare_counts(m->plan->results) ? "bitboard" : "mrv");
    }
}

bool compare_make_configurations(compare_plan *plan, nq_error *error)
{
    char cpu[128];
    nq_processor_name(cpu, sizeof cpu);
    plan->sat_context = new_context(plan, true, error);
    maker m = {plan, new_context(plan, true, error), error,
               .cpu = compare_keep(&plan->strings, cpu, error)};
    compare_settings engines = {0};
    compare_settings options = {0};
    if (nq_ok(error))
        choose_engines(&m, &engines);
    for (size_t i = 0; nq_ok(error) && i < engines.count; i++)
        combine(&m, engines.items[i].value, &options, 0);
    free(options.items);
    free(engines.items);
    nq_context_free(m.scratch);
    return nq_ok(error);
}

bool compare_uses_own_encoding(const compare_configuration *configuration)
{
    for (size_t i = 0; i < configuration->options.count; i++)
        if (compare_starts_with(configuration->options.items[i].name, COMPARE_OWN_ENCODING))
            return true;
    return false;
}

/* All configurations of one engine set the same options, so a context can be used again. */
nq_context *compare_plan_context(const compare_plan *plan, size_t configuration, nq_error *error)
{
    const char *engine = plan->configurations.items[configuration].engine;
    const compare_settings *options = &plan->configurations.items[configuration].options;
    nq_context *context = is(engine, "sat") ? plan->sat_context : new_context(plan, false, error);
    bool ok = context && set(context, "engine", engine, error) &&
              set(context, "cross-check", "off", error) &&
              set(context, "fundamental", plan->fundamental ? "on" : "off", error) &&
              set(context, "threads", nq_format_count(plan->threads).text, error) &&
              set(context, "memory", nq_format_count(plan->memory).text, error);

    for (size_t i = 0; ok && i < options->count; i++)
        ok = compare_starts_with(options->items[i].name, COMPARE_OWN_ENCODING) ||
             set(context, options->items[i].name, options->items[i].value, error);
    if (!ok && context != plan->sat_context)
        nq_context_free(context);
    return ok ? context : NULL;
}
