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

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *text_at(const json_t *array, size_t index)
{
    return json_string_value(json_array_get(array, index));
}

static json_t *chosen(const compare_plan *plan, const char *option)
{
    return json_object_get(plan->choices, option);
}

static bool set(nq_context *context, const char *option, const char *value, nq_error *error)
{
    nq_status status = nq_set_option(context, option, value);
    return status == NQ_OK || NQ_FAIL(error, status, "%s", nq_error_message(context));
}

static bool append(json_t *array, json_t *value, nq_error *error)
{
    return json_array_append_new(array, value) == 0 || NQ_OUT_OF_MEMORY(error);
}

bool compare_plan_choose(compare_plan *plan, const char *option, const char *values,
                         nq_error *error)
{
    plan->choices = plan->choices ? plan->choices : json_object();
    if (!chosen(plan, option))
        json_object_set_new(plan->choices, option, json_array());
    const char *separators = nq_ends_with(option, "-command") ? "" : ",";
    for (;; values++) {
        size_t length = strcspn(values, separators);
        if (!append(chosen(plan, option), json_stringn_nocheck(values, length), error))
            return false;
        values += length;
        if (!*values)
            return true;
    }
}

static nq_context *new_context(const compare_plan *plan, bool with_definitions, nq_error *error)
{
    nq_context *context = nq_context_new();
    bool ok = context || NQ_OUT_OF_MEMORY(error);
    for (size_t d = 0; with_definitions && d < NQ_LENGTH(definitions); d++) {
        const json_t *values = chosen(plan, definitions[d]);
        for (size_t i = 0; ok && i < json_array_size(values); i++)
            ok = set(context, definitions[d], text_at(values, i), error);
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
} maker;

static bool add_value(maker *m, json_t *values, const char *option, const char *value)
{
    if (!set(m->scratch, option, value, m->error))
        return false;
    if (is(option, "solver") && !nq_solver_is_installed(value))
        return NQ_FAIL(m->error, NQ_ERROR_USAGE,
                       "the solver '%s' is not found on the PATH; install it, or give its path "
                       "with --solver-command",
                       value);
    json_t *setting = json_pack("{ss}", option, value);
    return setting ? append(values, setting, m->error)
                   : NQ_FAIL(m->error, NQ_ERROR_USAGE, "--%s must be text in UTF-8", option);
}

static void add_all(maker *m, json_t *values, const char *option)
{
    const char *name = NULL;
    for (size_t i = 0; (name = nq_choice_name(m->scratch, option, i)); i++)
        if (!is(name, "auto") && (!is(option, "solver") || nq_solver_is_installed(name)))
            add_value(m, values, option, name);
}

static void add_chosen(maker *m, json_t *values, const char *option)
{
    const json_t *texts = chosen(m->plan, option);
    for (size_t i = 0; i < json_array_size(texts); i++) {
        if (is(text_at(texts, i), "all") && nq_choice_name(m->scratch, option, 0))
            add_all(m, values, option);
        else
            add_value(m, values, option, text_at(texts, i));
    }
}

/* Counting in one solver is a straw man, and the cubes together are the whole formula. */
static const char *usual_value(const compare_plan *plan, const axis *a)
{
    bool is_textbook = chosen(plan, "textbook") != NULL;
    if (is(a->name, "numbering") && is_textbook)
        return "rows";
    if (is(a->name, "split") && is(plan->task, "count") && !is_textbook)
        return "on";
    return a->usual;
}

/* Encodings that are defined and not asked for by name are compared with the default. */
static void add_own_encodings(maker *m, json_t *values)
{
    for (size_t i = 0; i < NQ_LENGTH(axes); i++)
        if (starts_with(axes[i].name, "amo") && chosen(m->plan, axes[i].name))
            return;
    const json_t *commands = chosen(m->plan, "amo-command");
    for (size_t i = 0; i < json_array_size(commands); i++) {
        char name[64] = "";
        const char *definition = text_at(commands, i);
        nq_append(name, sizeof name, "%.*s", (int)strcspn(definition, "="), definition);
        add_value(m, values, "amo", name);
    }
}

/* Each value is an object of one option. */
static json_t *values_along(maker *m, const axis *a)
{
    json_t *values = json_array();
    add_chosen(m, values, a->name);
    if (is(a->name, "solver"))
        add_chosen(m, values, "solver-command");
    if (json_array_size(values) == 0 && usual_value(m->plan, a))
        add_value(m, values, a->name, usual_value(m->plan, a));
    if (is(a->name, "amo"))
        add_own_encodings(m, values);
    return values;
}

/* Of what the encoding writes for a few lengths of line. */
static json_t *hash_of_clauses(maker *m, const char *encoding)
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
    json_t *hash = is_written ? json_string(compare_hash_of(clauses, "").digits) : NULL;
    free(clauses);
    return hash;
}

/* Under the same name, another command is another encoding, and so is one that was edited. */
static void note_own_encoding(maker *m, json_t *options, const char *encoding)
{
    const json_t *commands = chosen(m->plan, "amo-command");
    for (size_t i = 0; encoding && i < json_array_size(commands); i++) {
        const char *definition = text_at(commands, i);
        if (!starts_with(definition, encoding) || definition[strlen(encoding)] != '=')
            continue;
        char key[96] = COMPARE_OWN_ENCODING;
        nq_append(key, sizeof key, "%s", encoding);
        if (json_object_set_new(options, key, json_string(strchr(definition, '=') + 1)) != 0)
            nq_error_set(m->error, NQ_ERROR_USAGE, "--amo-command must be text in UTF-8");
        nq_append(key, sizeof key, COMPARE_OWN_CLAUSES);
        if (nq_ok(m->error) && json_object_set_new(options, key, hash_of_clauses(m, encoding)) != 0)
            (void)NQ_OUT_OF_MEMORY(m->error);
    }
}

/* Replaces each set of options by one for each value along the axis. */
static void multiply(maker *m, json_t **sets, const axis *a)
{
    json_t *values = values_along(m, a);
    size_t count = json_array_size(values);
    if (json_array_size(*sets) * count > MOST_CONFIGURATIONS)
        nq_error_set(m->error, NQ_ERROR_LIMIT, "a comparison is limited to %d configurations",
                     MOST_CONFIGURATIONS);
    json_t *product = count > 0 ? json_array() : json_incref(*sets);
    for (size_t i = 0; nq_ok(m->error) && i < json_array_size(*sets) * count; i++) {
        json_t *options = json_copy(json_array_get(*sets, i / count));
        if (json_object_update(options, json_array_get(values, i % count)) != 0)
            (void)NQ_OUT_OF_MEMORY(m->error);
        if (starts_with(a->name, "amo"))
            note_own_encoding(m, options, json_string_value(json_object_get(options, a->name)));
        append(product, options, m->error);
    }
    json_decref(values);
    json_decref(*sets);
    *sets = product;
}

static bool applies(const axis *a, const char *engine)
{
    for (size_t i = 0; i < NQ_LENGTH(a->engines) && a->engines[i]; i++)
        if (is(a->engines[i], engine))
            return true;
    return !a->engines[0];
}

static void add_engine(maker *m, const char *engine)
{
    const compare_plan *plan = m->plan;
    json_t *sets = json_pack("[{}]");
    for (size_t i = 0; i < NQ_LENGTH(axes); i++)
        if (applies(&axes[i], engine))
            multiply(m, &sets, &axes[i]);

    char processor[128];
    nq_processor_name(processor, sizeof processor);
    compare_clean(processor);
    for (size_t i = 0; i < json_array_size(sets); i++)
        append(plan->configurations,
               json_pack("{ss ss sO sf sI sI ss ss ss}", "task", plan->task, "engine", engine,
                         "options", json_array_get(sets, i), "timeout_seconds", plan->timeout,
                         "memory_limit_bytes", (json_int_t)plan->memory, "threads",
                         (json_int_t)plan->threads, "version", nq_version(), "picosat",
                         nq_solver_version(), "cpu", processor),
               m->error);
    json_decref(sets);
}

static const char *engine_at(const json_t *engines, size_t index)
{
    return json_string_value(json_object_get(json_array_get(engines, index), "engine"));
}

/* An option that was chosen brings in its engine, unless the engines were chosen too. */
static void add_engine_for(maker *m, json_t *engines, const axis *a)
{
    const char *option = a->command && chosen(m->plan, a->command) ? a->command : a->name;
    if (!a->engines[0] || !chosen(m->plan, option))
        return;
    for (size_t i = 0; i < json_array_size(engines); i++)
        if (applies(a, engine_at(engines, i)))
            return;
    if (chosen(m->plan, "engine"))
        nq_error_set(m->error, NQ_ERROR_USAGE,
                     "'%s' is for the engine %s, which --engine does not list", option,
                     a->engines[0]);
    add_value(m, engines, "engine", a->engines[0]);
}

/* With nothing chosen: SAT, plain backtracking, and backtracking as it is done for speed. */
static json_t *choose_engines(maker *m)
{
    json_t *engines = json_array();
    add_chosen(m, engines, "engine");
    for (size_t i = 0; i < NQ_LENGTH(axes); i++)
        add_engine_for(m, engines, &axes[i]);
    if (json_array_size(engines) == 0) {
        add_value(m, engines, "engine", "sat");
        add_value(m, engines, "engine", "backtrack");
        add_value(m, engines, "engine", is(m->plan->task, "count") ? "bitboard" : "mrv");
    }
    return engines;
}

bool compare_make_configurations(compare_plan *plan, nq_error *error)
{
    plan->configurations = json_array();
    plan->sat_context = new_context(plan, true, error);
    maker m = {plan, new_context(plan, true, error), error};
    json_t *engines = nq_ok(error) ? choose_engines(&m) : NULL;
    for (size_t i = 0; nq_ok(error) && i < json_array_size(engines); i++)
        add_engine(&m, engine_at(engines, i));
    json_decref(engines);
    nq_context_free(m.scratch);
    return nq_ok(error);
}

bool compare_uses_own_encoding(const json_t *configuration)
{
    json_t *options = json_object_get(configuration, "options");
    for (void *at = json_object_iter(options); at; at = json_object_iter_next(options, at))
        if (starts_with(json_object_iter_key(at), COMPARE_OWN_ENCODING))
            return true;
    return false;
}

/* All configurations of one engine set the same options, so a context can be used again. */
nq_context *compare_plan_context(const compare_plan *plan, size_t configuration, nq_error *error)
{
    const json_t *fields = json_array_get(plan->configurations, configuration);
    const char *engine = json_string_value(json_object_get(fields, "engine"));
    nq_context *context = is(engine, "sat") ? plan->sat_context : new_context(plan, false, error);
    bool ok = context && set(context, "engine", engine, error) &&
              set(context, "cross-check", "off", error) &&
              set(context, "fundamental", plan->fundamental ? "on" : "off", error) &&
              set(context, "threads", nq_format_count(plan->threads).text, error) &&
              set(context, "memory", nq_format_count(plan->memory).text, error);

    json_t *options = json_object_get(fields, "options");
    for (void *at = json_object_iter(options); ok && at; at = json_object_iter_next(options, at))
        ok = starts_with(json_object_iter_key(at), COMPARE_OWN_ENCODING) ||
             set(context, json_object_iter_key(at), json_string_value(json_object_iter_value(at)),
                 error);
    if (!ok && context != plan->sat_context)
        nq_context_free(context);
    return ok ? context : NULL;
}
