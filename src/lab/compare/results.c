#include "lab/compare/results.h"

#include "base/random.h"

#include <nqueens/nqueens.h>

#include <inttypes.h>
#include <stdio.h>

/* Places among a configuration's conditions. */
enum {
    RELEASE_CONDITION = 3,
    CPU_CONDITION = 5
};

const nq_label compare_statuses[COMPARE_STATUSES + 1] = {
    [COMPARE_SOLVED] = {"solved", "finished"},
    [COMPARE_TIMEOUT] = {"timeout", "ran out of time"},
    [COMPARE_MEMORY] = {"memory", "ran out of memory"},
    [COMPARE_GAVE_UP] = {"gave-up", "gave up"},
    [COMPARE_CRASHED] = {"crashed", "crashed"},
    [COMPARE_FAILED] = {"failed", "failed"},
    [COMPARE_UNSUPPORTED] = {"unsupported", "could not take the job"},
    [COMPARE_WRONG] = {"wrong", "gave a wrong answer"},
    [COMPARE_UNCONFIRMED] = {"unconfirmed", "gave an answer that no other run confirms"},
};

const nq_label compare_tasks[] = {
    {"solve", "find one solution, or that there is none"},
    {"count", "count the solutions"},
    {NULL, NULL},
};

compare_hash compare_hash_of(const char *text) /* FNV-1a */
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * UINT64_C(0x100000001b3);
    compare_hash result;
    snprintf(result.digits, sizeof result.digits, "%016" PRIx64, hash);
    return result;
}

void *compare_alloc(compare_results *results, size_t count, size_t size, nq_error *error)
{
    if (!NQ_RESERVE(&results->blocks, 1, error))
        return NULL;
    return results->blocks.items[results->blocks.count++] = nq_alloc(count, size, error);
}

void compare_free_from(compare_results *results, size_t first_block)
{
    while (results->blocks.count > first_block)
        free(results->blocks.items[--results->blocks.count]);
}

void compare_results_release(compare_results *results)
{
    compare_free_from(results, 0);
    free(results->blocks.items);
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
    nq_writer key = {.error = error};
    const char *slash = strrchr(instance.name, '/');
    nq_put_format(&key, "%s\t%s\t%d", slash ? slash + 1 : instance.name, instance.hash, instance.n);

    size_t count = results->instances.count;
    size_t *first = compare_number_of(&results->keys, nq_writer_text(&key), error); /* from 1 */
    nq_writer_release(&key);
    if (!first)
        return false;
    if (*first == 0)
        *first = count + 1;
    *index = *first - 1;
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
    compare_settings kept = {.items = compare_alloc(results, count, sizeof *settings, error)};
    for (; kept.items && kept.count < count; settings++)
        kept.items[kept.count++] = (compare_setting){keep(results, settings->name, error),
                                                     keep(results, settings->value, error)};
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

/* Equal strings have one address. It is a sum, since another program may have written the options
 * in any order. The release and the processor are left to is_same_setup. */
static uint64_t fingerprint_of(const compare_configuration *c)
{
    uint64_t sum = nq_mix((uintptr_t)c->engine);
    for (size_t i = 0; i < c->options.count; i++)
        sum += nq_hash_on(nq_mix((uintptr_t)c->options.items[i].name),
                          (uintptr_t)c->options.items[i].value);
    for (size_t i = 0; i < c->conditions.count; i++)
        if (i != RELEASE_CONDITION && i != CPU_CONDITION)
            sum = nq_hash_on(sum, (uintptr_t)c->conditions.items[i].value);
    return sum;
}

bool compare_can_continue(const char *release)
{
    const char *ours = nq_version();
    return strncmp(release, ours, strcspn(ours, ".") + 1) == 0 &&
           nq_compare_naturally(release, ours) <= 0;
}

void compare_note_release(compare_results *results, compare_configuration *c, const char *release,
                          nq_error *error)
{
    if (release && strcmp(release, c->version) != 0)
        c->continued_by = keep(results, release, error);
    char both[128] = "";
    nq_append(both, sizeof both, "%s and %s", c->version, c->continued_by ? c->continued_by : "");
    c->conditions.items[RELEASE_CONDITION].value =
        c->continued_by ? keep(results, both, error) : c->version;
}

/* Shards may run on different processors, since each has all the configurations. The first release
 * did not record a solver's version. */
static bool is_same_setup(compare_configuration *known, compare_configuration *other)
{
    if (known->solver_version && other->solver_version &&
        known->solver_version != other->solver_version) {
        known->has_other_versions = other->has_other_versions = true;
        return false;
    }
    return (known->cpu == other->cpu || (known->is_sharded && other->is_sharded)) &&
           (known->version == other->version ||
            (known->is_planned && compare_can_continue(other->version)));
}

static void join_configuration(compare_results *results, compare_configuration *known,
                               const compare_configuration *other, nq_error *error)
{
    if (known->cpu != other->cpu)
        known->conditions.items[CPU_CONDITION].value =
            keep(results, "several kinds of processor", error);
    known->solver_version = known->solver_version ? known->solver_version : other->solver_version;
    known->is_planned = other->is_planned;
    known->version = other->version;
    compare_note_release(results, known, other->continued_by, error);
}

bool compare_enter_configuration(compare_results *results, const compare_configuration *given,
                                 size_t *index, nq_error *error)
{
    size_t first_block = results->blocks.count;
    compare_configuration c = *given;
    const char **texts[] = {&c.engine,  &c.version, &c.continued_by,
                            &c.picosat, &c.cpu,     &c.solver_version};
    for (size_t i = 0; i < NQ_LENGTH(texts); i++)
        *texts[i] = keep(results, *texts[i], error);
    c.options = keep_settings(results, given->options.items, given->options.count, error);
    c.conditions = keep_conditions(results, &c, error);
    if (!nq_ok(error))
        return false;
    compare_note_release(results, &c, given->continued_by, error);
    c.fingerprint = fingerprint_of(&c);

    for (*index = 0; *index < results->configurations.count; ++*index) {
        compare_configuration *known = &results->configurations.items[*index];
        if (known->fingerprint == c.fingerprint && is_same_setup(known, &c)) {
            join_configuration(results, known, &c, error);
            compare_free_from(results, first_block);
            return nq_ok(error);
        }
    }
    return NQ_PUSH(&results->configurations, c, error);
}

bool compare_parse_shard(const char *text, compare_shard *shard)
{
    if (!nq_scan_unsigned(&text, &shard->part) || *text != '/')
        return false;
    if (!nq_parse_unsigned(text + 1, &shard->parts))
        return false;
    shard->parts_with_runs = shard->parts;
    return shard->part >= 1 && shard->part <= shard->parts;
}

bool compare_add_run(compare_results *results, compare_run run, nq_error *error)
{
    run.answer = keep(results, run.answer, error);
    run.note = keep(results, run.note, error);
    return nq_ok(error) && NQ_PUSH(&results->runs, run, error);
}
