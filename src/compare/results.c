#include "compare/results.h"

#include <stdio.h>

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
    [COMPARE_CONFLICTS] = {"conflicts", "Conflicts"},
    [COMPARE_ENCODER_WALL] = {"encoder_seconds", "Encoder"},
    [COMPARE_PREPROCESS_WALL] = {"preprocess_seconds", "Preprocessing"},
    [COMPARE_TUNED] = {"tuned", "Tuned"},
    [COMPARE_RESTARTS] = {"restarts", "Restarts"},
    [COMPARE_CUBES] = {"cubes", "Cubes"},
};

void compare_results_release(compare_results *results)
{
    for (size_t i = 0; i < results->configurations.count; i++) {
        free(results->configurations.items[i].options.items);
        free(results->configurations.items[i].conditions.items);
    }
    free(results->instances.items);
    free(results->configurations.items);
    free(results->runs.items);
    compare_strings_release(&results->strings);
    compare_strings_release(&results->keys);
    *results = (compare_results){0};
}

const char *compare_value_of(const compare_settings *settings, const char *name)
{
    for (size_t i = 0; i < settings->count; i++)
        if (strcmp(settings->items[i].name, name) == 0)
            return settings->items[i].value;
    return NULL;
}

/* The one printable copy of a string, or NULL for NULL. */
static const char *keep(compare_results *results, const char *string, nq_error *error)
{
    if (!string)
        return NULL;
    char *clean = nq_copy_string(string, error);
    if (!clean)
        return "";
    nq_make_printable(clean);
    const char *kept = compare_keep(&results->strings, clean, error);
    free(clean);
    return kept;
}

/* The first index that went with `key`, which is `unused` if the key is new. It releases the key.
 */
static size_t first_index(compare_results *results, compare_text *key, size_t unused)
{
    size_t *place = compare_number_of(&results->keys, compare_string(key), key->error);
    free(key->items);
    if (place && *place == 0)
        *place = unused + 1;
    return place ? *place - 1 : unused;
}

/* Whether `path` is `end`, perhaps after some folders. */
static bool ends_in(const char *path, const char *end)
{
    return nq_ends_with(path, end) && (path == end || path[strlen(path) - strlen(end) - 1] == '/');
}

/* A name has as many folders as it took to tell it from the others of its comparison. So another
 * comparison may know the same instance by more or fewer. */
static bool join_instance(compare_instance *known, const compare_instance *other)
{
    if (ends_in(other->name, known->name))
        known->name = other->name;
    else if (!ends_in(known->name, other->name))
        return false;
    known->givens = NQ_MAX(known->givens, other->givens);
    known->sweep = known->sweep ? known->sweep : other->sweep;
    return true;
}

bool compare_enter_instance(compare_results *results, compare_instance instance, size_t *index,
                            nq_error *error)
{
    instance.name = keep(results, instance.name, error);
    instance.hash = keep(results, instance.hash, error);
    instance.sweep = keep(results, instance.sweep, error);
    compare_text key = {.error = error};
    const char *slash = strrchr(instance.name, '/');
    compare_put(&key, "%s\t%s\t%d", slash ? slash + 1 : instance.name, instance.hash, instance.n);

    size_t count = results->instances.count;
    *index = first_index(results, &key, count);
    while (nq_ok(error) && *index < count) {
        compare_instance *known = &results->instances.items[*index];
        if (join_instance(known, &instance))
            return true;
        *index = known->next_alike = known->next_alike ? known->next_alike : count;
    }
    return nq_ok(error) && NQ_PUSH(&results->instances, instance, error);
}

static compare_settings keep_settings(compare_results *results, const compare_setting *settings,
                                      size_t count, nq_error *error)
{
    compare_settings kept = {0};
    for (size_t i = 0; i < count; i++) {
        compare_setting setting = {keep(results, settings[i].name, error),
                                   keep(results, settings[i].value, error)};
        (void)NQ_PUSH(&kept, setting, error);
    }
    return kept;
}

static compare_settings keep_conditions(compare_results *results, const compare_configuration *c,
                                        nq_error *error)
{
    char timeout[32];
    snprintf(timeout, sizeof timeout, "%g s", c->timeout);
    nq_number_text memory = nq_format_bytes(c->memory);
    nq_number_text threads = nq_format_count(c->threads);
    const compare_setting conditions[] = {{"timeout", timeout},      {"memory", memory.text},
                                          {"threads", threads.text}, {"version", c->version},
                                          {"picosat", c->picosat},   {"cpu", c->cpu}};
    return keep_settings(results, conditions, NQ_LENGTH(conditions), error);
}

static int by_name(const void *left, const void *right)
{
    return strcmp(((const compare_setting *)left)->name, ((const compare_setting *)right)->name);
}

/* In order of their names, since another program may have written them in any. */
static void put_sorted(compare_text *key, const compare_settings *settings)
{
    compare_setting *sorted = NQ_NEW(compare_setting, settings->count, key->error);
    if (!sorted)
        return;
    for (size_t i = 0; i < settings->count; i++)
        sorted[i] = settings->items[i];
    qsort(sorted, settings->count, sizeof *sorted, by_name);
    for (size_t i = 0; i < settings->count; i++)
        compare_put(key, "\n%s\t%s", sorted[i].name, sorted[i].value);
    free(sorted);
}

/* The first release did not record a solver's version. Shards may run on different processors,
 * since each has all the configurations. */
static bool join_configuration(compare_configuration *known, compare_configuration *other,
                               const char *several)
{
    if (known->solver_version && other->solver_version &&
        known->solver_version != other->solver_version) {
        known->has_other_versions = other->has_other_versions = true;
        return false;
    }
    if (known->cpu != other->cpu && !(known->is_sharded && other->is_sharded))
        return false;
    if (known->cpu != other->cpu)
        known->conditions.items[known->conditions.count - 1].value = several;
    known->solver_version = known->solver_version ? known->solver_version : other->solver_version;
    return true;
}

bool compare_enter_configuration(compare_results *results, const compare_configuration *given,
                                 size_t *index, nq_error *error)
{
    compare_configuration c = *given;
    const char **texts[] = {&c.engine, &c.version, &c.picosat, &c.cpu, &c.solver_version};
    for (size_t i = 0; i < NQ_LENGTH(texts); i++)
        *texts[i] = keep(results, *texts[i], error);
    c.options = keep_settings(results, given->options.items, given->options.count, error);
    c.conditions = keep_conditions(results, &c, error);
    const char *several = compare_keep(&results->strings, "several kinds of processor", error);

    compare_text key = {.error = error};
    compare_put(&key, "%s", c.engine);
    put_sorted(&key, &c.options);
    for (size_t i = 0; i + 1 < c.conditions.count; i++) /* all but the processor, which is last */
        compare_put(&key, "\n%s", c.conditions.items[i].value);

    size_t count = results->configurations.count;
    *index = first_index(results, &key, count);
    while (nq_ok(error) && *index < count) {
        compare_configuration *known = &results->configurations.items[*index];
        if (join_configuration(known, &c, several))
            break;
        *index = known->next_alike = known->next_alike ? known->next_alike : count;
    }
    if (nq_ok(error) && *index == count && NQ_PUSH(&results->configurations, c, error))
        return true;
    free(c.options.items);
    free(c.conditions.items);
    return nq_ok(error);
}

bool compare_add_run(compare_results *results, compare_run run, nq_error *error)
{
    run.answer = keep(results, run.answer, error);
    run.note = keep(results, run.note, error);
    return nq_ok(error) && NQ_PUSH(&results->runs, run, error);
}
