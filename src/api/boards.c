#include "api/context.h"

nq_status nq_board_of_queens(nq_context *context, const nq_instance *instance, nq_board **board)
{
    nq_error error = {0};
    *board = NQ_REQUIRE(instance, &error) ? NQ_NEW(nq_board, 1, &error) : NULL;
    if (*board)
        nq_board_of_givens(*board, instance, &error);
    NQ_DROP_ON_FAILURE(board, nq_board_free, &error);
    return nq_end_short(context, &error);
}

nq_status nq_board_new(nq_context *context, int n, const int *columns, nq_board **board)
{
    nq_error error = {0};
    nq_instance givens;
    *board = NULL;
    if (nq_instance_init(&givens, n, &error) && NQ_REQUIRE(columns, &error))
        for (int row = 0; row < n && nq_ok(&error); row++)
            if (columns[row] != NQ_NO_QUEEN)
                nq_instance_add_queen(&givens, row, columns[row], &error);
    nq_status status =
        nq_ok(&error) ? nq_board_of_queens(context, &givens, board) : nq_end_short(context, &error);
    nq_instance_release(&givens);
    return status;
}

void nq_board_free(nq_board *board)
{
    if (board)
        nq_board_release(board);
    free(board);
}

int nq_board_size(const nq_board *board)
{
    return board->n;
}

int nq_board_column(const nq_board *board, int row)
{
    return row >= 0 && row < board->n ? board->columns[row] : NQ_NO_QUEEN;
}

bool nq_board_next_queen(const nq_board *board, size_t *position, int *row, int *column)
{
    size_t n = (size_t)board->n;
    while (*position < n && board->columns[*position] == NQ_NO_QUEEN)
        ++*position;
    if (*position >= n + board->surplus.count)
        return false;
    nq_square queen = *position < n ? (nq_square){(int)*position, board->columns[*position]}
                                    : board->surplus.items[*position - n];
    *row = queen.row;
    *column = queen.column;
    ++*position;
    return true;
}

nq_status nq_read_boards(nq_context *context, nq_input *input, nq_board_fn on_board, void *user)
{
    nq_error *error = nq_begin(context);
    if (nq_require_readable(context, input, error) && NQ_REQUIRE(on_board, error))
        nq_read_each_board(&input->reader, &context->settings.forms, on_board, user, &input->notes);
    return nq_end(context);
}

nq_instance *nq_input_instance(nq_input *input)
{
    return input->notes.origin;
}

size_t nq_input_other_lines(const nq_input *input, size_t *first)
{
    *first = input->notes.first_other_line;
    return input->notes.other_lines;
}

nq_status nq_check(nq_context *context, const nq_instance *instance, const nq_board *board,
                   const char **flaw)
{
    nq_error error = {0};
    *flaw = "the board was not checked";
    if (NQ_REQUIRE(board, &error)) {
        nq_instance empty = {.n = board->n};
        if (nq_find_flaw(instance ? instance : &empty, board, &context->flaw, &error))
            *flaw = context->flaw.text[0] ? context->flaw.text : NULL;
    }
    return nq_end_short(context, &error);
}
