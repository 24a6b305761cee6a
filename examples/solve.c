/* Solves Nauck's puzzle of 1850: eight queens, two of them given. */
#include <nqueens/nqueens.h>

static void print(const nq_result *result)
{
    const nq_board *board = nq_result_board(result);
    if (!board) {
        puts(nq_result_verdict(result) == NQ_UNKNOWN ? nq_result_note(result) : "no solution");
        return;
    }
    for (int row = 0; row < nq_board_size(board); row++)
        printf("%d ", nq_board_column(board, row) + 1);
    if (nq_result_cross_check(result) == NQ_CROSS_CHECK_AGREED)
        puts("\ncross-check agreed");
}

int main(void)
{
    nq_context *context = nq_context_new();
    if (!context)
        return 1;

    nq_instance *instance = NULL;
    nq_result *result = NULL;
    bool ok = nq_set_option(context, "timeout", "10") == NQ_OK &&
              nq_instance_new(context, 8, &instance) == NQ_OK &&
              nq_instance_place(context, instance, 4, 1) == NQ_OK &&
              nq_instance_place(context, instance, 3, 3) == NQ_OK &&
              nq_solve(context, instance, &result) == NQ_OK;
    if (ok)
        print(result);
    else
        fprintf(stderr, "%s\n", nq_error_message(context));

    nq_result_free(result);
    nq_instance_free(instance);
    nq_context_free(context);
    return !ok;
}
