/* Lists every solution for N=6, in order, through a callback. */
#include <nqueens/nqueens.h>

static bool print_board(void *stream, const nq_board *board)
{
    int n = nq_board_size(board);
    for (int row = 0; row < n; row++)
        fprintf(stream, "%d%c", nq_board_column(board, row) + 1, row + 1 < n ? ' ' : '\n');
    return true; /* false would stop the search */
}

int main(void)
{
    nq_context *context = nq_context_new();
    if (!context)
        return 1;

    nq_instance *instance = NULL;
    nq_result *result = NULL;
    bool ok = nq_instance_new(context, 6, &instance) == NQ_OK &&
              nq_solve_all(context, instance, print_board, stdout, &result) == NQ_OK;
    if (!ok)
        fprintf(stderr, "%s\n", nq_error_message(context));
    else if (nq_result_count(result))
        printf("%s solutions\n", nq_result_count(result));

    nq_result_free(result);
    nq_instance_free(instance);
    nq_context_free(context);
    return !ok;
}
