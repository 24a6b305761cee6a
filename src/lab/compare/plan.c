#include "lab/compare/plan.h"

bool compare_plan_begin(compare_plan *plan, nq_error *error)
{
    plan->plain_context = plan->subjects.context = nq_context_new();
    return plan->plain_context || NQ_OUT_OF_MEMORY(error);
}

void compare_plan_release(compare_plan *plan)
{
    for (size_t i = 0; i < plan->configurations.count; i++)
        free(plan->configurations.items[i].options.items);
    compare_subjects_release(&plan->subjects);
    free(plan->configurations.items);
    free(plan->choices.items);
    compare_strings_release(&plan->strings);
    nq_context_free(plan->sat_context);
    nq_context_free(plan->plain_context);
    *plan = (compare_plan){0};
}

size_t compare_plan_size(const compare_plan *plan)
{
    return plan->seeds * plan->subjects.count * plan->configurations.count;
}

bool compare_plan_makes(const compare_plan *plan, size_t number)
{
    return number / plan->configurations.count % plan->shard.parts + 1 == plan->shard.part;
}

size_t compare_shard_size(const compare_plan *plan)
{
    size_t meetings = plan->seeds * plan->subjects.count;
    size_t own = meetings / plan->shard.parts;
    if (plan->shard.part <= meetings % plan->shard.parts)
        own++;
    return own * plan->configurations.count;
}

compare_run compare_plan_run(const compare_plan *plan, size_t number)
{
    size_t configurations = plan->configurations.count;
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
    size_t configurations = plan->configurations.count;
    uint64_t round = run->seed - plan->first_seed;
    if (run->seed < plan->first_seed || round >= plan->seeds ||
        run->instance >= plan->subjects.count || run->configuration >= configurations)
        return compare_plan_size(plan);
    return (round * plan->subjects.count + run->instance) * configurations + run->configuration;
}
