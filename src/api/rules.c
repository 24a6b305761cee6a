#include "api/context.h"

void nq_instance_set_toroidal(nq_instance *instance, bool toroidal)
{
    instance->rules.toroidal = toroidal;
}

bool nq_instance_is_toroidal(const nq_instance *instance)
{
    return instance->rules.toroidal;
}

nq_status nq_instance_add_leap(nq_context *context, nq_instance *instance, int rows, int columns)
{
    nq_error error = {0};
    if (NQ_REQUIRE(instance, &error))
        nq_rules_add_leap(&instance->rules, rows, columns, &error);
    return nq_end_short(context, &error);
}

bool nq_instance_leap(const nq_instance *instance, size_t index, int *shorter, int *longer)
{
    if (index >= instance->rules.leaps.count)
        return false;
    *shorter = instance->rules.leaps.items[index].shorter;
    *longer = instance->rules.leaps.items[index].longer;
    return true;
}

nq_status nq_instance_set_regions(nq_context *context, nq_instance *instance, const int *marks)
{
    nq_error error = {0};
    if (NQ_REQUIRE(instance, &error))
        nq_rules_set_regions(&instance->rules, instance->n, marks, &error);
    return nq_end_short(context, &error);
}

int nq_instance_region(const nq_instance *instance, int row, int column)
{
    bool is_on_board = row >= 0 && row < instance->n && column >= 0 && column < instance->n;
    return instance->rules.regions && is_on_board ? nq_region_of(instance, (nq_square){row, column})
                                                  : -1;
}

nq_status nq_instance_set_queens_to_place(nq_context *context, nq_instance *instance, int queens)
{
    nq_error error = {0};
    if (NQ_REQUIRE(instance, &error))
        nq_rules_set_goal(&instance->rules, instance->n, queens, &error);
    return nq_end_short(context, &error);
}

int nq_instance_queens_to_place(const nq_instance *instance)
{
    return nq_queens_to_place(&instance->rules, instance->n);
}

void nq_instance_set_dominating(nq_instance *instance, bool dominating)
{
    instance->rules.dominating = dominating;
}

bool nq_instance_is_dominating(const nq_instance *instance)
{
    return instance->rules.dominating;
}
