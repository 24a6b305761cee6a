/* Certifies and verifies that a puzzle has no solution, and asks which givens are to blame.
 * Its argument is a folder that does not exist yet. */
#include <nqueens/nqueens.h>

static bool prove(nq_context *context, const nq_instance *puzzle, const char *folder)
{
    nq_result *certified = NULL;
    nq_result *verified = NULL;
    nq_instance *stated = NULL;
    bool ok = nq_certify(context, puzzle, folder, &certified) == NQ_OK &&
              nq_verify(context, folder, &stated, &verified) == NQ_OK;
    if (ok && nq_result_count(verified))
        printf("verified: %s solutions\n", nq_result_count(verified));
    else if (ok)
        printf("not verified: %s\n", nq_result_note(verified));

    nq_result_free(certified);
    nq_result_free(verified);
    nq_instance_free(stated);
    return ok;
}

int main(int argc, char **argv)
{
    nq_context *context = argc == 2 ? nq_context_new() : NULL;
    if (!context)
        return 1;

    nq_instance *puzzle = NULL;
    nq_instance *explanation = NULL;
    bool is_minimal = false;
    bool ok = nq_instance_new(context, 6, &puzzle) == NQ_OK &&
              nq_instance_place(context, puzzle, 0, 0) == NQ_OK &&
              nq_instance_block(context, puzzle, 2, 3) == NQ_OK &&
              prove(context, puzzle, argv[1]) &&
              nq_explain(context, puzzle, &explanation, &is_minimal) == NQ_OK;
    if (ok)
        printf("to blame: %zu queens, %zu blocked squares\n", nq_instance_queens(explanation),
               nq_instance_blocked(explanation));
    else
        fprintf(stderr, "%s\n", nq_error_message(context));

    nq_instance_free(explanation);
    nq_instance_free(puzzle);
    nq_context_free(context);
    return !ok;
}
