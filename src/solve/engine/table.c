#include "solve/engine/table.h"

#include <string.h>

#define ADDRESS(engine) &(engine),
static const nq_engine *const engines[] = {NQ_ENGINES(ADDRESS)};

const nq_engine *nq_engine_at(size_t index)
{
    return index < NQ_LENGTH(engines) ? engines[index] : NULL;
}

const nq_engine *nq_engine_named(const char *name)
{
    for (size_t i = 0; i < NQ_LENGTH(engines); i++) {
        const char *other = engines[i]->other_spelling;
        if (strcmp(engines[i]->label.name, name) == 0 || (other && strcmp(other, name) == 0))
            return engines[i];
    }
    return NULL;
}

typedef struct names {
    char text[200];
} names;

static const struct {
    nq_ability ability;
    const char *without;
} lacks[] = {
    {NQ_FINDS, "only counts"},
    {NQ_LISTS, "only finds boards, and cannot list them all"},
    {NQ_COUNTS, "only finds boards, and cannot count them"},
    {NQ_FINDS_MANY, "knows one solution"},
    {NQ_HAS_JOBS, "has no jobs to save or share"},
    {NQ_TAKES_GIVENS, "cannot honour givens, and takes only the empty board"},
};

static unsigned abilities_needed(const nq_run *run)
{
    const nq_request *request = &run->request;
    unsigned needed = request->task == NQ_TASK_COUNT ? NQ_COUNTS : NQ_FINDS;
    if (request->task == NQ_TASK_LIST)
        needed |= NQ_LISTS;
    if (request->task == NQ_TASK_FIND && request->limit > 1)
        needed |= NQ_FINDS_MANY;
    if (request->task == NQ_TASK_COUNT && (run->settings->run.checkpoint || request->is_job_by_job))
        needed |= NQ_HAS_JOBS;
    if (nq_instance_has_givens(run->instance))
        needed |= NQ_TAKES_GIVENS;
    return needed;
}

static nq_engine adapted(const nq_engine *engine, const nq_instance *instance)
{
    nq_engine copy = *engine;
    if (instance && engine->adapt)
        engine->adapt(&copy, instance);
    return copy;
}

/* With no instance, the abilities alone decide. */
static bool can(const nq_engine *row, unsigned abilities, const nq_instance *instance)
{
    nq_engine engine = adapted(row, instance);
    if (instance && nq_rules_in_use(&instance->rules) & ~engine.rules)
        return false;
    if (instance && engine.most_rows > 0 && instance->n > engine.most_rows)
        return false;
    return nq_engine_can(&engine, abilities);
}

/* "sat, backtrack or mrv" */
static names engines_that_can(unsigned abilities, const nq_instance *instance)
{
    names list = {""};
    const char *held = NULL;
    for (size_t i = 0; nq_engine_at(i); i++) {
        if (!can(nq_engine_at(i), abilities, instance))
            continue;
        if (held)
            nq_append(list.text, sizeof list.text, "%s%s", *list.text ? ", " : "", held);
        held = nq_engine_at(i)->label.name;
    }
    nq_append(list.text, sizeof list.text, "%s%s", *list.text ? " or " : "",
              held ? held : "none of the engines");
    return list;
}

bool nq_require_fit(const nq_engine *row, const nq_run *run, nq_error *error)
{
    const nq_engine fitted = adapted(row, run->instance);
    const nq_engine *engine = &fitted;
    const char *name = engine->label.name;
    const nq_demand *demand = nq_demand_for(run->settings, ~engine->abilities);
    if (demand)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "%s is for --engine %s, not %s", demand->option,
                       engines_that_can(demand->ability, NULL).text, name);

    const nq_instance *instance = run->instance;
    unsigned needed = abilities_needed(run);
    for (size_t i = 0; i < NQ_LENGTH(lacks); i++)
        if (needed & lacks[i].ability & ~engine->abilities)
            return NQ_FAIL(error, NQ_ERROR_USAGE, "--engine %s %s; use %s", name, lacks[i].without,
                           engines_that_can(needed, instance).text);

    if (!nq_require_rules(&instance->rules, NQ_ALL_RULES, name, error))
        return false;
    unsigned refused = nq_rules_in_use(&instance->rules) & ~engine->rules;
    if (refused)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "--engine %s cannot solve %s%s; use %s", name,
                       refused & NQ_RULE_TORUS ? "" : "an instance with ", nq_rule_name(refused),
                       engines_that_can(needed, instance).text);

    if (run->request.is_job_by_job && nq_seeks_optimum(&instance->rules))
        return NQ_FAIL(
            error, NQ_ERROR_USAGE,
            "a list of jobs cannot take %s; solve for the optimum first, and give that number",
            nq_rule_name(NQ_RULE_OPTIMUM));

    bool may_have_few_solutions = nq_instance_has_givens(instance) || instance->rules.regions ||
                                  instance->rules.goal == NQ_PLACE_EXACTLY ||
                                  row == &nq_construct_engine;
    if (run->request.task == NQ_TASK_COUNT && instance->n > NQ_MAX_COUNT_SIZE &&
        !may_have_few_solutions)
        return NQ_FAIL(error, NQ_ERROR_LIMIT, "counting the empty board is limited to %d rows",
                       NQ_MAX_COUNT_SIZE);
    return can(engine, needed, instance) ||
           NQ_FAIL(error, NQ_ERROR_LIMIT, "--engine %s is limited to %d rows; use %s", name,
                   engine->most_rows, engines_that_can(needed, instance).text);
}

bool nq_is_fit(const nq_engine *engine, const nq_run *run)
{
    nq_error ignored = {0};
    return nq_require_fit(engine, run, &ignored);
}
