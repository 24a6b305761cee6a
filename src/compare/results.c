#include "compare/results.h"

#include <math.h>
#include <string.h>

#define MOST_MEASURED 1e19

const nq_label compare_statuses[COMPARE_STATUSES + 1] = {
    [COMPARE_SOLVED] = {"solved", "finished"},
    [COMPARE_TIMEOUT] = {"timeout", "ran out of time"},
    [COMPARE_MEMORY] = {"memory", "ran out of memory"},
    [COMPARE_GAVE_UP] = {"gave-up", "gave up"},
    [COMPARE_CRASHED] = {"crashed", "crashed"},
    [COMPARE_FAILED] = {"failed", "failed"},
    [COMPARE_UNSUPPORTED] = {"unsupported", "could not take the job"},
    [COMPARE_WRONG] = {"wrong", "gave a wrong answer"},
};

const nq_label compare_tasks[] = {
    {"solve", "find one solution, or that there is none"},
    {"count", "count the solutions"},
    {NULL, NULL},
};

const nq_label compare_measures[COMPARE_MEASURES] = {
    [COMPARE_WALL] = {"wall_seconds", "Median"},
    [COMPARE_ENCODE_WALL] = {"encode_seconds", "Encoding"},
    [COMPARE_SOLVE_WALL] = {"solve_seconds", "Solving"},
    [COMPARE_CPU] = {"cpu_seconds", "CPU"},
    [COMPARE_ENCODE_CPU] = {"encode_cpu_seconds", "Encoding CPU"},
    [COMPARE_SOLVE_CPU] = {"solve_cpu_seconds", "Solving CPU"},
    [COMPARE_PEAK_MEMORY] = {"peak_memory_bytes", "Memory"},
    [COMPARE_VARIABLES] = {"variables", "Variables"},
    [COMPARE_CLAUSES] = {"clauses", "Clauses"},
    [COMPARE_DECISIONS] = {"decisions", "Decisions"},
    [COMPARE_PROPAGATIONS] = {"propagations", "Propagations"},
    [COMPARE_NODES] = {"nodes", "Nodes"},
};

void compare_results_release(compare_results *results)
{
    for (size_t i = 0; i < results->configurations.count; i++) {
        json_decref(results->configurations.items[i].options);
        json_decref(results->configurations.items[i].conditions);
    }
    free(results->instances.items);
    free(results->configurations.items);
    free(results->runs.items);
    json_decref(results->strings);
    json_decref(results->indices);
    *results = (compare_results){0};
}

/* The fields of one line. A getter that fails gives a harmless value, so callers check once. */
typedef struct fields {
    compare_results *results;
    const json_t *line;
    nq_error *error;
} fields;

/* The one cleaned copy of a string. */
static const char *keep(fields f, const char *string)
{
    json_t **strings = &f.results->strings;
    void *known = json_object_iter_at(*strings, string);
    if (known)
        return json_object_iter_key(known);

    char *clean = nq_copy_string(string, f.error);
    if (clean) {
        compare_clean(clean);
        *strings = *strings ? *strings : json_object();
        if (json_object_set_new(*strings, clean, json_null()) == 0)
            known = json_object_iter_at(*strings, clean);
    }
    free(clean);
    return known || NQ_OUT_OF_MEMORY(f.error) ? json_object_iter_key(known) : "";
}

static const char *get_text(fields f, const char *name)
{
    const char *text = json_string_value(json_object_get(f.line, name));
    if (!text)
        nq_error_set(f.error, NQ_ERROR_INPUT, "\"%.60s\" is missing, or is not a string", name);
    return text ? keep(f, text) : "";
}

static double get_number(fields f, const char *name, double least, double most)
{
    const json_t *value = json_object_get(f.line, name);
    double number = json_number_value(value);
    if (json_is_number(value) && number >= least && number <= most)
        return number;
    nq_error_set(f.error, NQ_ERROR_INPUT, "\"%s\" is missing, or is not a number from %g to %g",
                 name, least, most);
    return least;
}

static bool has(fields f, const char *name)
{
    const json_t *value = json_object_get(f.line, name);
    return value && !json_is_null(value);
}

static size_t get_choice(fields f, const char *name, const nq_label *choices)
{
    size_t index = 0;
    nq_error problem = {0};
    if (!nq_find_name(nq_label_in_array, choices, name, get_text(f, name), &index, &problem))
        nq_error_set(f.error, NQ_ERROR_INPUT, "%s", problem.message);
    return index;
}

/* The index that goes with `key`, which is `unused` if the key is new. It releases the key. */
static size_t index_of(fields f, compare_text *key, size_t unused)
{
    json_t **indices = &f.results->indices;
    const json_t *known = json_object_get(*indices, compare_string(key));
    size_t index = known ? (size_t)json_integer_value(known) : unused;
    *indices = *indices ? *indices : json_object();
    if (!known && nq_ok(f.error) &&
        json_object_set_new(*indices, key->items, json_integer((json_int_t)unused)) != 0)
        (void)NQ_OUT_OF_MEMORY(f.error);
    free(key->items);
    return index;
}

bool compare_find_instance(compare_results *results, const json_t *line, size_t *index,
                           nq_error *error)
{
    fields f = {results, line, error};
    compare_instance instance = {.name = get_text(f, "instance")};
    instance.hash = get_text(f, "instance_hash");
    instance.n = (int)get_number(f, "n", 1, NQ_MAX_SIZE);
    compare_text key = {.error = error};
    compare_put(&key, "%s\t%s\t%d", instance.name, instance.hash, instance.n);
    *index = index_of(f, &key, results->instances.count);
    return nq_ok(error) &&
           (*index < results->instances.count || NQ_PUSH(&results->instances, instance, error));
}

static json_t *get_options(fields f)
{
    json_t *given = json_object_get(f.line, "options");
    if (!json_is_object(given))
        nq_error_set(f.error, NQ_ERROR_INPUT, "\"options\" is missing, or is not an object");
    json_t *options = json_object();
    for (void *at = json_object_iter(given); at; at = json_object_iter_next(given, at)) {
        const char *name = json_object_iter_key(at);
        const char *value = get_text((fields){f.results, given, f.error}, name);
        if (json_object_set_new(options, keep(f, name), json_string(value)) != 0)
            (void)NQ_OUT_OF_MEMORY(f.error);
    }
    return options;
}

static json_t *get_conditions(fields f, double timeout)
{
    char seconds[32];
    snprintf(seconds, sizeof seconds, "%g s", timeout);
    uint64_t memory = (uint64_t)get_number(f, "memory_limit_bytes", 1, MOST_MEASURED);
    uint64_t threads = (uint64_t)get_number(f, "threads", 1, MOST_MEASURED);
    return json_pack("{ss ss ss ss ss ss}", "timeout", seconds, "memory",
                     nq_format_bytes(memory).text, "threads", nq_format_count(threads).text,
                     "version", get_text(f, "version"), "picosat", get_text(f, "picosat"), "cpu",
                     get_text(f, "cpu"));
}

static int put_dumped(const char *bytes, size_t size, void *text)
{
    compare_put_bytes(text, bytes, size);
    return 0;
}

bool compare_find_configuration(compare_results *results, const json_t *line, size_t *index,
                                nq_error *error)
{
    fields f = {results, line, error};
    const char *task = compare_tasks[get_choice(f, "task", compare_tasks)].name;
    results->task = results->task ? results->task : task;
    if (task != results->task)
        return NQ_FAIL(error, NQ_ERROR_INPUT,
                       "results of the task '%s' do not go with '%s'; keep a file for each", task,
                       results->task);

    compare_configuration c = {.engine = get_text(f, "engine")};
    c.timeout = get_number(f, "timeout_seconds", 1e-6, 1e12);
    c.options = get_options(f);
    c.conditions = get_conditions(f, c.timeout);
    compare_text key = {.error = error};
    compare_put(&key, "%s\n", c.engine);
    if (json_dump_callback(c.options, put_dumped, &key, JSON_SORT_KEYS) != 0 ||
        json_dump_callback(c.conditions, put_dumped, &key, 0) != 0)
        (void)NQ_OUT_OF_MEMORY(error);
    *index = index_of(f, &key, results->configurations.count);

    if (nq_ok(error) && *index == results->configurations.count &&
        NQ_PUSH(&results->configurations, c, error))
        return true;
    json_decref(c.options);
    json_decref(c.conditions);
    return nq_ok(error);
}

static const char *get_answer(fields f)
{
    static const nq_label verdicts[] = {{"sat", ""}, {"unsat", ""}, {NULL, NULL}};
    if (strcmp(f.results->task, "solve") == 0)
        return verdicts[get_choice(f, "verdict", verdicts)].name;
    const char *count = get_text(f, "count");
    if (!nq_is_all_digits(count))
        nq_error_set(f.error, NQ_ERROR_INPUT, "\"count\" is not a string of digits");
    return count;
}

static bool check_schema(const json_t *line, nq_error *error)
{
    double schema = json_number_value(json_object_get(line, "schema"));
    if (schema > COMPARE_SCHEMA)
        return NQ_FAIL(error, NQ_ERROR_INPUT,
                       "these results are in version %g of the format, and this release reads up "
                       "to %d; use a newer nqueens",
                       schema, COMPARE_SCHEMA);
    return (schema == COMPARE_SCHEMA && json_object_get(line, "task")) ||
           NQ_FAIL(error, NQ_ERROR_INPUT, "this is not a result of 'nqueens compare'");
}

bool compare_add_line(compare_results *results, const json_t *line, nq_error *error)
{
    fields f = {results, line, error};
    compare_run run = {0};
    if (!check_schema(line, error) ||
        !compare_find_configuration(results, line, &run.configuration, error) ||
        !compare_find_instance(results, line, &run.instance, error))
        return false;

    uint64_t jobs = (uint64_t)get_number(f, "jobs", 1, MOST_MEASURED);
    results->most_jobs = NQ_MAX(results->most_jobs, jobs);
    run.seed = (uint64_t)get_number(f, "seed", 0, MOST_MEASURED);
    run.status = (compare_status)get_choice(f, "status", compare_statuses);
    run.answer = run.status == COMPARE_SOLVED ? get_answer(f) : NULL;
    run.note = has(f, "note") ? get_text(f, "note") : "";
    for (compare_measure m = 0; m < COMPARE_MEASURES; m++) {
        const char *name = compare_measures[m].name;
        run.measures[m] =
            m == COMPARE_WALL || has(f, name) ? get_number(f, name, 0, MOST_MEASURED) : NAN;
    }
    return nq_ok(error) && NQ_PUSH(&results->runs, run, error);
}
