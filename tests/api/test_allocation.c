/* Fails each allocation in turn, PicoSAT's included. The linker sends the library's calls here,
 * and the sanitizers see any leak. */
#include "board/instance.h"
#include "support/support.h"

static long allocations_left = -1; /* before one fails; negative for never */

static bool may_allocate(void)
{
    return allocations_left < 0 || allocations_left-- != 0;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size), *__wrap_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size)
{
    return may_allocate() ? __real_malloc(size) : NULL;
}

void *__wrap_calloc(size_t count, size_t size)
{
    return may_allocate() ? __real_calloc(count, size) : NULL;
}

void *__wrap_realloc(void *memory, size_t size)
{
    return may_allocate() ? __real_realloc(memory, size) : NULL;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static nq_status status_of(nq_status status, nq_result **result, const char *count)
{
    if (status == NQ_OK)
        status = nq_result_stop(*result);
    if (status == NQ_OK && count)
        assert_string_equal(nq_result_count(*result), count);
    nq_result_free(*result);
    return status;
}

static nq_status solve(nq_context *context)
{
    nq_result *result = NULL;
    return status_of(nq_solve_some(context, &(nq_instance){.n = 26}, 2, NULL, NULL, &result),
                     &result, NULL);
}

static nq_status count(nq_context *context)
{
    nq_result *result = NULL;
    return status_of(nq_count(context, &(nq_instance){.n = 7}, &result), &result, "6");
}

static nq_status read_and_list(nq_context *context)
{
    static const char text[] = "n = 9 blocks = [[1,1],[1,2],[1,3],[1,4],[1,6],[1,7],[1,8],[1,9]]";
    nq_input *input = NULL;
    nq_instance *instance = NULL;
    nq_result *result = NULL;
    nq_status status = nq_input_from_memory(context, "test", text, strlen(text), &input);
    if (status == NQ_OK)
        status = nq_instance_read(context, input, &instance);
    if (status == NQ_OK)
        status = status_of(nq_solve_all(context, instance, NULL, NULL, &result), &result, "54");
    nq_instance_free(instance);
    nq_input_free(input);
    return status;
}

static nq_status encode(nq_context *context)
{
    nq_output *output = NULL;
    nq_status status = nq_output_open(context, "/dev/null", &output);
    if (status == NQ_OK)
        status = nq_encode(context, &(nq_instance){.n = 13}, output);
    nq_output_free(output);
    return status;
}

static nq_status decode(nq_context *context)
{
    static const char text[] = "s SATISFIABLE\nv 2 8 9 15 0\n";
    nq_input *input = NULL;
    nq_formula *formula = NULL;
    nq_result *result = NULL;
    nq_status status = nq_input_from_memory(context, "test", text, strlen(text), &input);
    if (status == NQ_OK)
        status = nq_formula_new(context, &(nq_instance){.n = 4}, &formula);
    if (status == NQ_OK)
        status = status_of(nq_decode(context, formula, input, NULL, NULL, &result), &result, NULL);
    nq_formula_free(formula);
    nq_input_free(input);
    return status;
}

static nq_status audit(nq_context *context)
{
    nq_audit *report = NULL;
    nq_status status = nq_amo_audit(context, "multipartite", 5, 6, &report);
    if (status == NQ_OK)
        assert_null(nq_audit_counter_example(report, NQ_CORRECT));
    nq_audit_free(report);
    return status;
}

static nq_status trace(nq_context *context)
{
    nq_output *output = NULL;
    nq_result *result = NULL;
    nq_status status = nq_output_open(context, "/dev/null", &output);
    if (status == NQ_OK)
        status =
            status_of(nq_trace(context, &(nq_instance){.n = 4}, 2, output, &result), &result, NULL);
    nq_output_free(output);
    return status;
}

static void fail_each_allocation(nq_status (*job)(nq_context *), const char *options)
{
    nq_context *context = context_with(text_of("threads=1 %s", options));
    for (long before = 0;; before++) {
        allocations_left = before;
        nq_status status = job(context);
        bool one_failed = allocations_left < 0;
        allocations_left = -1;
        assert_int_equal(status, one_failed ? NQ_ERROR_MEMORY : NQ_OK);
        if (!one_failed)
            break;
    }
    nq_context_free(context);
}

TEST(a_failed_allocation_is_reported_wherever_it_happens)
{
    fail_each_allocation(solve, "cross-check=off");
    fail_each_allocation(count, "fundamental=on");
    fail_each_allocation(solve, "engine=mrv cross-check=off");
    fail_each_allocation(read_and_list, "engine=mrv");
    fail_each_allocation(count, "fundamental=on amo=commander model=log");
    fail_each_allocation(read_and_list, "symmetry=mirror");
    fail_each_allocation(encode, "format=icnf numbering=shuffled amo-rows=nested");
    fail_each_allocation(decode, "numbering=compact");
    fail_each_allocation(audit, "");
    fail_each_allocation(trace, "format=html amo=ladder");
}

RUN_TESTS(T(a_failed_allocation_is_reported_wherever_it_happens))
