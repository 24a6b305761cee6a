#include "lab/compare/lines.h"

#include <inttypes.h>
#include <jansson.h>
#include <math.h>

#define MOST_MEASURED 1e19

enum {
    SCHEMA = 1,
    LONGEST_LINE = 1 << 20
};

/* ---- Writing ---- */

static const char *verdict_of(const compare_run *run)
{
    if (!run->answer)
        return "unknown";
    return compare_means_none(run->answer) ? "unsat" : "sat";
}

/* Jansson's setters give 0 or -1, and take NULL. */
void compare_put_line(nq_writer *text, const compare_results *results, const compare_run *run,
                      uint64_t jobs, const char *replay)
{
    const compare_instance *instance = &results->instances.items[run->instance];
    const compare_configuration *c = &results->configurations.items[run->configuration];
    int failed = 0;
    json_t *options = json_object();
    for (size_t i = 0; i < c->options.count; i++)
        failed |= json_object_set_new(options, c->options.items[i].name,
                                      json_string(c->options.items[i].value));

    compare_shard shard = run->shard;
    json_t *part = NULL;
    if (shard.parts > 0)
        part = json_sprintf("%" PRIu64 "/%" PRIu64, shard.part, shard.parts);
    json_t *with_runs = NULL;
    if (shard.parts_with_runs < shard.parts)
        with_runs = json_integer((json_int_t)shard.parts_with_runs);

    /* clang-format off */
    json_t *line = json_pack(
        "{si ss  ss ss si sI ss*  ss so sI  sf sI sI  ss ss* ss ss* ss  sI so* so* so* sI  ss ss ss* ss*}",
        "schema", SCHEMA, "task", results->task,
        "instance", instance->name, "instance_hash", instance->hash, "n", instance->n,
        "givens", (json_int_t)instance->givens, "sweep", instance->sweep,
        "engine", c->engine, "options", options, "position", (json_int_t)c->position,
        "timeout_seconds", c->timeout, "memory_limit_bytes", (json_int_t)c->memory,
        "threads", (json_int_t)c->threads,
        "version", c->continued_by ? c->continued_by : c->version,
        "begun_with", c->continued_by ? c->version : NULL,
        "picosat", c->picosat, "solver_version", c->solver_version, "cpu", c->cpu,
        "jobs", (json_int_t)jobs, "sharded", c->is_sharded ? json_true() : NULL,
        "shard", part, "shards_with_runs", with_runs, "seed", (json_int_t)run->seed,
        "status", compare_statuses[run->status].name, "verdict", verdict_of(run),
        "count", compare_counts(results) ? run->answer : NULL,
        "note", *run->note ? run->note : NULL);
    /* clang-format on */
    for (nq_statistic m = 0; m < NQ_STATISTICS; m++) {
        double value = run->measures[m];
        if (nq_statistics[m].heading && !isnan(value))
            failed |= json_object_set_new(line, nq_statistics[m].name,
                                          nq_is_time(m) ? json_real(value)
                                                        : json_integer((json_int_t)value));
    }
    if (compare_value_of(&c->options, "preprocess") && !compare_lacks_numbering(c))
        failed |= json_object_set_new(line, "renumbered", json_true());
    if (*replay) /* JSON cannot hold a command that is not UTF-8, and then this is left out. */
        json_object_set_new(line, "replay", json_string(replay));
    char *dumped = failed ? NULL : json_dumps(line, JSON_COMPACT | JSON_REAL_PRECISION(15));
    if (dumped || NQ_OUT_OF_MEMORY(text->error))
        nq_put_format(text, "%s\n", dumped);
    free(dumped);
    json_decref(line);
}

/* ---- Reading a line ---- */

/* The fields of one line. A getter that fails gives a harmless value, so callers check once. */
typedef struct fields {
    compare_results *results;
    json_t *line;
    nq_error *error;
} fields;

static const char *get_text(fields f, const char *name)
{
    const char *text = json_string_value(json_object_get(f.line, name));
    if (!text)
        nq_error_set(f.error, NQ_ERROR_INPUT, "\"%.60s\" is missing, or is not a string", name);
    return text ? text : "";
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

static bool enter_instance(fields f, size_t *index)
{
    compare_instance instance = {.name = get_text(f, "instance")};
    instance.hash = get_text(f, "instance_hash");
    instance.n = (int)get_number(f, "n", 1, NQ_MAX_SIZE);
    instance.givens = has(f, "givens") ? (int64_t)get_number(f, "givens", 0, 1e17) : -1;
    instance.sweep = has(f, "sweep") ? get_text(f, "sweep") : NULL;
    return nq_ok(f.error) && compare_enter_instance(f.results, instance, index, f.error);
}

static compare_settings get_options(fields f)
{
    fields given = {f.results, json_object_get(f.line, "options"), f.error};
    if (!json_is_object(given.line))
        nq_error_set(f.error, NQ_ERROR_INPUT, "\"options\" is missing, or is not an object");
    /* Release 1.1.0 recorded the numbering that was asked for, but a preprocessor's had none. */
    if (has(given, "preprocess") && !has(f, "renumbered") && has(given, "numbering") &&
        strcmp(get_text(given, "numbering"), "rows") != 0)
        json_object_del(given.line, "numbering");
    compare_settings options = {0};
    for (void *at = json_object_iter(given.line); at; at = json_object_iter_next(given.line, at)) {
        const char *name = json_object_iter_key(at);
        (void)NQ_PUSH(&options, ((compare_setting){name, get_text(given, name)}), f.error);
    }
    return options;
}

static bool enter_configuration(fields f, size_t *index)
{
    compare_configuration c = {.engine = get_text(f, "engine")};
    c.timeout = get_number(f, "timeout_seconds", 1e-6, 1e12);
    c.options = get_options(f);
    c.memory = (uint64_t)get_number(f, "memory_limit_bytes", 1, MOST_MEASURED);
    c.threads = (uint64_t)get_number(f, "threads", 1, MOST_MEASURED);
    c.version = get_text(f, has(f, "begun_with") ? "begun_with" : "version");
    c.continued_by = has(f, "begun_with") ? get_text(f, "version") : NULL;
    c.picosat = get_text(f, "picosat");
    c.cpu = get_text(f, "cpu");
    c.solver_version = has(f, "solver_version") ? get_text(f, "solver_version") : NULL;
    c.position = has(f, "position") ? (size_t)get_number(f, "position", 0, 1e9) : 0;
    c.is_sharded = has(f, "shard") || json_is_true(json_object_get(f.line, "sharded"));
    bool ok = nq_ok(f.error) && compare_enter_configuration(f.results, &c, index, f.error);
    free(c.options.items);
    return ok;
}

static bool take_task(fields f)
{
    const char *task = compare_tasks[get_choice(f, "task", compare_tasks)].name;
    if (!f.results->task)
        f.results->task = task;
    return task == f.results->task ||
           NQ_FAIL(f.error, NQ_ERROR_INPUT,
                   "results of the task '%s' do not go with '%s'; keep a file for each", task,
                   f.results->task);
}

static const char *get_answer(fields f)
{
    static const nq_label verdicts[] = {{"sat", ""}, {"unsat", ""}, {NULL, NULL}};
    if (!compare_counts(f.results))
        return verdicts[get_choice(f, "verdict", verdicts)].name;
    const char *count = get_text(f, "count");
    if (!nq_is_all_digits(count))
        nq_error_set(f.error, NQ_ERROR_INPUT, "\"count\" is not a string of digits");
    return count;
}

static compare_shard get_shard(fields f)
{
    compare_shard shard = {0};
    if (has(f, "shard") && !compare_parse_shard(get_text(f, "shard"), &shard))
        nq_error_set(f.error, NQ_ERROR_INPUT, "\"shard\" is not like \"1/2\"");
    if (has(f, "shards_with_runs"))
        shard.parts_with_runs =
            (uint64_t)get_number(f, "shards_with_runs", (double)shard.part, (double)shard.parts);
    return shard;
}

static bool check_schema(const json_t *line, nq_error *error)
{
    double schema = json_number_value(json_object_get(line, "schema"));
    if (schema > SCHEMA && !json_object_get(line, "kind")) /* which an instance has */
        return NQ_FAIL(error, NQ_ERROR_INPUT,
                       "these results are in version %g of the format, and this release reads up "
                       "to %d; use a newer nqueens",
                       schema, SCHEMA);
    return (schema == SCHEMA && json_object_get(line, "task")) ||
           NQ_FAIL(error, NQ_ERROR_INPUT, "this is not a result of 'nqueens compare'");
}

static bool add_run(fields f)
{
    compare_run run = {0};
    if (!check_schema(f.line, f.error) || !take_task(f) ||
        !enter_configuration(f, &run.configuration) || !enter_instance(f, &run.instance))
        return false;

    uint64_t jobs = (uint64_t)get_number(f, "jobs", 1, MOST_MEASURED);
    f.results->most_jobs = NQ_MAX(f.results->most_jobs, jobs);
    run.seed = (uint64_t)get_number(f, "seed", 0, MOST_MEASURED);
    run.shard = get_shard(f);
    run.status = (compare_status)get_choice(f, "status", compare_statuses);
    run.answer = run.status == COMPARE_SOLVED ? get_answer(f) : NULL;
    run.note = has(f, "note") ? get_text(f, "note") : "";
    for (nq_statistic m = 0; m < NQ_STATISTICS; m++) {
        const char *name = nq_statistics[m].name;
        run.measures[m] =
            m == NQ_STAT_WALL_SECONDS || has(f, name) ? get_number(f, name, 0, MOST_MEASURED) : NAN;
    }
    return nq_ok(f.error) && compare_add_run(f.results, run, f.error);
}

/* ---- Reading a file ---- */

/* Only what a kill can have left is forgiven, since resuming will remove it from the file. */
static bool is_cut_off(const char *line, size_t length, const json_error_t *problem)
{
    static const char start[] = "{\"schema\":1,\"task\":";
    return json_error_code(problem) != json_error_end_of_input_expected &&
           memcmp(line, start, NQ_MIN(length, strlen(start))) == 0;
}

static void read_line(compare_results *results, nq_reader *reader, char *line,
                      compare_ending *ending)
{
    nq_error *error = reader->error;
    size_t number = reader->line;
    size_t length = nq_reader_line(reader, line, LONGEST_LINE);
    int end = nq_reader_take(reader);
    if (!nq_ok(error) || strspn(line, " \t") == length)
        return;
    json_error_t problem;
    json_t *parsed = json_loadb(line, length, 0, &problem);
    if (end != '\n' && end != NQ_END)
        nq_error_set(error, NQ_ERROR_INPUT, "this line is too long to be a result");
    else if (parsed)
        add_run((fields){.results = results, .line = parsed, .error = error});
    else if (end == NQ_END && is_cut_off(line, length, &problem))
        ending->cut_off_bytes = length;
    else
        nq_error_set(error, NQ_ERROR_INPUT, "this is not a result of 'nqueens compare': %s",
                     problem.text);
    ending->lacks_newline = parsed && end == NQ_END;
    json_decref(parsed);
    if (!nq_ok(error))
        nq_error_prefix(error, "%s:%zu", reader->name, number);
}

bool compare_read(compare_results *results, nq_reader *reader, compare_ending *ending)
{
    *ending = (compare_ending){0};
    char *line = NQ_NEW(char, LONGEST_LINE, reader->error);
    while (nq_ok(reader->error) && nq_reader_peek(reader) != NQ_END)
        read_line(results, reader, line, ending);
    free(line);
    return nq_ok(reader->error);
}
