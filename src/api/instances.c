#include "api/context.h"
#include "board/generate.h"

nq_status nq_instance_new(nq_context *context, int n, nq_instance **instance)
{
    nq_error error = {0};
    *instance = NQ_NEW(nq_instance, 1, &error);
    if (*instance)
        nq_instance_init(*instance, n, &error);
    NQ_DROP_ON_FAILURE(instance, nq_instance_free, &error);
    return nq_end_short(context, &error);
}

nq_status nq_instance_read(nq_context *context, nq_input *input, nq_instance **instance)
{
    nq_error *error = nq_begin(context);
    *instance = NQ_NEW(nq_instance, 1, error);
    if (*instance && nq_require_readable(context, input, error))
        nq_read_one(&input->reader, &context->settings.forms, *instance, &input->notes);
    NQ_DROP_ON_FAILURE(instance, nq_instance_free, error);
    return nq_end(context);
}

nq_status nq_read_instances(nq_context *context, nq_input *input, nq_instance_fn on_instance,
                            void *user)
{
    nq_error *error = nq_begin(context);
    if (nq_require_readable(context, input, error) && NQ_REQUIRE(on_instance, error))
        nq_read_each_instance(&input->reader, &context->settings.forms, on_instance, user,
                              &input->notes);
    return nq_end(context);
}

nq_status nq_generate(nq_context *context, const char *kind, int n, uint64_t count,
                      nq_instance **instance)
{
    nq_error *error = nq_begin(context);
    size_t generator = 0;
    *instance = NQ_NEW(nq_instance, 1, error);
    if (*instance && NQ_REQUIRE(kind, error) &&
        nq_find_name(nq_generator_label, NULL, "kind of instance", kind, &generator, error) &&
        nq_instance_init(*instance, n, error))
        nq_generate_givens(generator, *instance, count, context->settings.run.min_free,
                           context->settings.run.seed, &context->budget, error);
    NQ_DROP_ON_FAILURE(instance, nq_instance_free, error);
    return nq_end(context);
}

void nq_instance_free(nq_instance *instance)
{
    if (instance)
        nq_instance_release(instance);
    free(instance);
}

nq_status nq_instance_place(nq_context *context, nq_instance *instance, int row, int column)
{
    nq_error error = {0};
    if (NQ_REQUIRE(instance, &error))
        nq_instance_add_queen(instance, row, column, &error);
    return nq_end_short(context, &error);
}

nq_status nq_instance_block(nq_context *context, nq_instance *instance, int row, int column)
{
    nq_error error = {0};
    if (NQ_REQUIRE(instance, &error))
        nq_instance_add_blocked(instance, row, column, &error);
    return nq_end_short(context, &error);
}

nq_status nq_instance_exclude(nq_context *context, nq_instance *instance, nq_slope slope, int index)
{
    nq_error error = {0};
    if (slope != NQ_FALLING && slope != NQ_RISING)
        nq_error_set(&error, NQ_ERROR_USAGE, "a slope is NQ_FALLING or NQ_RISING");
    else if (NQ_REQUIRE(instance, &error))
        nq_instance_add_excluded(instance, slope, index, &error);
    return nq_end_short(context, &error);
}

int nq_instance_size(const nq_instance *instance)
{
    return instance->n;
}

size_t nq_instance_queens(const nq_instance *instance)
{
    return instance->queens.count;
}

size_t nq_instance_blocked(const nq_instance *instance)
{
    return instance->blocked.count;
}

size_t nq_instance_excluded(const nq_instance *instance)
{
    return instance->excluded.count;
}

static bool square_at(const nq_squares *squares, size_t index, int *row, int *column)
{
    if (index >= squares->count)
        return false;
    *row = squares->items[index].row;
    *column = squares->items[index].column;
    return true;
}

bool nq_instance_queen_at(const nq_instance *instance, size_t index, int *row, int *column)
{
    return square_at(&instance->queens, index, row, column);
}

bool nq_instance_blocked_at(const nq_instance *instance, size_t index, int *row, int *column)
{
    return square_at(&instance->blocked, index, row, column);
}

bool nq_instance_excluded_at(const nq_instance *instance, size_t index, nq_slope *slope,
                             int *diagonal)
{
    if (index >= instance->excluded.count)
        return false;
    *slope = instance->excluded.items[index].slope;
    *diagonal = instance->excluded.items[index].index;
    return true;
}

static bool is_listed(const nq_squares *squares, int row, int column)
{
    for (size_t i = 0; i < squares->count; i++)
        if (squares->items[i].row == row && squares->items[i].column == column)
            return true;
    return false;
}

bool nq_instance_has_queen(const nq_instance *instance, int row, int column)
{
    return is_listed(&instance->queens, row, column);
}

bool nq_instance_forbids(const nq_instance *instance, int row, int column)
{
    for (size_t i = 0; row >= 0 && row < instance->n && i < instance->excluded.count; i++)
        if (nq_column_on(instance->n, instance->excluded.items[i], row) == column)
            return true;
    return is_listed(&instance->blocked, row, column);
}
