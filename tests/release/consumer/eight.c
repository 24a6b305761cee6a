/* Somebody else's program: solves N=8 through PicoSAT. */
#include <nqueens/nqueens.h>

int main(void)
{
    nq_context *context = nq_context_new();
    nq_instance *instance = NULL;
    nq_result *result = NULL;
    bool ok = context && nq_set_option(context, "solver", "picosat") == NQ_OK &&
              nq_instance_new(context, 8, &instance) == NQ_OK &&
              nq_solve(context, instance, &result) == NQ_OK && nq_result_board(result);
    for (int row = 0; ok && row < 8; row++)
        printf("%d%c", nq_board_column(nq_result_board(result), row) + 1, row < 7 ? ' ' : '\n');

    nq_result_free(result);
    nq_instance_free(instance);
    nq_context_free(context);
    return !ok;
}
