#include "lab/compare/plan.h"

#include <inttypes.h>

bool compare_plan_read_limits(compare_plan *plan, nq_error *error)
{
    nq_settings limits;
    nq_settings_init(&limits);
    limits.timeout = COMPARE_USUAL_TIMEOUT;
    limits.memory = NQ_MIN(COMPARE_USUAL_MEMORY, limits.memory);
    limits.run.threads = 1;
    for (size_t i = 0; i < plan->flags->count && nq_ok(error); i++) {
        nq_flag flag = plan->flags->items[i];
        if (nq_option_of(flag.option)->group == NQ_GROUP_RESOURCES)
            nq_settings_set(&limits, flag.option, flag.value, error);
    }
    plan->timeout = limits.timeout;
    plan->memory = limits.memory;
    plan->threads = (uint64_t)limits.run.threads;
    plan->first_seed = limits.run.seed;
    nq_settings_release(&limits);

    if (plan->timeout < COMPARE_SHORTEST_TIMEOUT)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "--timeout takes a time such as 0.5, 90 or 10m");
    if (plan->first_seed > COMPARE_LARGEST_SEED)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "--seed takes a number up to %" PRIu64 " here",
                       COMPARE_LARGEST_SEED);
    return nq_ok(error);
}

void compare_plan_release(compare_plan *plan)
{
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
