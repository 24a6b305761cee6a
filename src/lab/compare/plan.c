#include "lab/compare/plan.h"

#include <inttypes.h>

static regex_t *compile(const compare_plan *plan, nq_option_id id, nq_error *error)
{
    const char *text = nq_flag_value(plan->flags, id);
    regex_t *pattern = text ? NQ_NEW(regex_t, 1, error) : NULL;
    int fault = pattern ? regcomp(pattern, text, REG_EXTENDED) : 0;
    char reason[NQ_MESSAGE_SIZE / 4] = "";
    if (fault) {
        regerror(fault, pattern, reason, sizeof reason);
        free(pattern);
        pattern = NULL;
    } else if (pattern && (strstr(text, "\\d") || !*text)) {
        nq_append(reason, sizeof reason, *text ? "write [0-9] for \\d" : "it is empty");
    } else if (pattern && id == NQ_OPTION_COUNT_PATTERN && pattern->re_nsub == 0) {
        nq_append(reason, sizeof reason, "put the count in a group, as in 'total ([0-9]+)'");
    }
    if (*reason)
        nq_error_set(error, NQ_ERROR_USAGE,
                     "%s takes a POSIX extended expression, not '%.200s': %s",
                     nq_option_of(id)->as_typed, text, reason);
    return pattern;
}

bool compare_plan_read_flags(compare_plan *plan, nq_error *error)
{
    nq_settings limits;
    nq_settings_init(&limits);
    limits.timeout = COMPARE_USUAL_TIMEOUT;
    limits.memory = NQ_MIN(COMPARE_USUAL_MEMORY, limits.memory);
    limits.run.threads = 1;
    for (size_t i = 0; i < plan->flags->count && nq_ok(error); i++) {
        nq_flag flag = plan->flags->items[i];
        if (nq_option_of(flag.option)->group == NQ_GROUP_RESOURCES ||
            flag.option == NQ_OPTION_GLYPHS)
            nq_settings_set(&limits, flag.option, flag.value, error);
    }
    plan->timeout = limits.timeout;
    plan->memory = limits.memory;
    plan->threads = (uint64_t)limits.run.threads;
    plan->first_seed = limits.run.seed;
    plan->answer_forms = limits.forms;
    nq_settings_release(&limits);
    plan->count_pattern = compile(plan, NQ_OPTION_COUNT_PATTERN, error);
    plan->none_pattern = compile(plan, NQ_OPTION_NONE_PATTERN, error);

    if (plan->count_pattern && !compare_counts(plan->results))
        return NQ_FAIL(error, NQ_ERROR_USAGE, "--count-pattern has no use without --task count");
    if (plan->timeout < COMPARE_SHORTEST_TIMEOUT)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "--timeout takes a time such as 0.5, 90 or 10m");
    if (plan->first_seed > COMPARE_LARGEST_SEED)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "--seed takes a number up to %" PRIu64 " here",
                       COMPARE_LARGEST_SEED);
    return nq_ok(error);
}

void compare_plan_release(compare_plan *plan)
{
    regex_t *patterns[] = {plan->count_pattern, plan->none_pattern};
    for (size_t i = 0; i < NQ_LENGTH(patterns); i++) {
        if (patterns[i])
            regfree(patterns[i]);
        free(patterns[i]);
    }
    compare_subjects_release(&plan->subjects);
    free(plan->setups.items);
    compare_strings_release(&plan->strings);
    *plan = (compare_plan){0};
}

size_t compare_plan_size(const compare_plan *plan)
{
    return plan->seeds * plan->subjects.count * plan->setups.count;
}

compare_run compare_plan_run(const compare_plan *plan, size_t number)
{
    size_t configurations = plan->setups.count;
    compare_shard shard = plan->shard;
    shard.parts_with_runs = NQ_MIN(shard.parts, plan->seeds * plan->subjects.count);
    return (compare_run){
        .shard = shard.parts > 1 ? shard : (compare_shard){0},
        .configuration = number % configurations,
        .instance = number / configurations % plan->subjects.count,
        .seed = plan->first_seed + number / configurations / plan->subjects.count,
    };
}

size_t compare_plan_number(const compare_plan *plan, const compare_run *run)
{
    size_t configurations = plan->setups.count;
    uint64_t round = run->seed - plan->first_seed;
    if (run->seed < plan->first_seed || round >= plan->seeds ||
        run->instance >= plan->subjects.count || run->configuration >= configurations)
        return compare_plan_size(plan);
    return (round * plan->subjects.count + run->instance) * configurations + run->configuration;
}
