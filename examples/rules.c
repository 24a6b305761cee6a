/* Combines three rules: how few amazons dominate a chessboard, none attacking another? */
#include <nqueens/nqueens.h>

static void print(const nq_result *result)
{
    int lower = 0;
    int upper = 0;
    if (!nq_result_bounds(result, &lower, &upper))
        puts("no solution");
    else if (lower == upper)
        printf("the fewest amazons that dominate: %d\n", nq_result_placed(result));
    else
        printf("%s: between %d and %d\n", nq_result_note(result), lower, upper);
}

int main(void)
{
    nq_context *context = nq_context_new();
    if (!context)
        return 1;

    nq_instance *instance = NULL;
    nq_result *result = NULL;
    bool ok = nq_set_option(context, "timeout", "60") == NQ_OK &&
              nq_instance_new(context, 8, &instance) == NQ_OK &&
              nq_instance_add_leap(context, instance, 1, 2) == NQ_OK &&
              nq_instance_set_queens_to_place(context, instance, NQ_FEWEST_QUEENS) == NQ_OK;
    if (ok)
        nq_instance_set_dominating(instance, true);
    ok = ok && nq_solve(context, instance, &result) == NQ_OK;
    if (ok)
        print(result);
    else
        fprintf(stderr, "%s\n", nq_error_message(context));

    nq_result_free(result);
    nq_instance_free(instance);
    nq_context_free(context);
    return !ok;
}
