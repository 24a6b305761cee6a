#include "run/decode.h"

#include "board/collection.h"
#include "cnf/answer.h"

typedef struct decoder {
    const nq_formula *formula;
    nq_reader *reader;
    nq_board board;
    nq_collection boards;
    size_t models;
} decoder;

static bool take_model(void *user, const nq_truth *model)
{
    decoder *d = user;
    nq_error *error = d->reader->error;
    char source[NQ_MESSAGE_SIZE / 2] = "";
    nq_append(source, sizeof source, "if it answers this very formula, model %zu of %s",
              ++d->models, d->reader->name);

    bool is_new = false;
    return nq_layout_decode(&d->formula->layout, model, &d->board, error) &&
           nq_require_solution(&d->formula->instance, &d->board, source, error) &&
           nq_collection_add_new(&d->boards, d->board.columns, &is_new, error);
}

static bool cross_check_verdict(const decoder *d, nq_switch wanted, nq_result *result)
{
    nq_classes all = {.group = NQ_TRIVIAL_GROUP};
    nq_cross_checker checker = {&d->formula->instance, &all, d->reader->budget, .result = result};
    nq_cross_checker_begin(&checker, wanted, NQ_ANOTHER_SEARCHER);
    bool ok = nq_cross_checker_conclude(&checker, d->reader->error);
    nq_cross_checker_release(&checker);
    return ok;
}

static void decode(decoder *d, nq_switch cross_check, nq_request request, nq_result *result)
{
    nq_error *error = d->reader->error;
    int variables = nq_layout_variables(&d->formula->layout);
    if (!nq_board_init(&d->board, result->n, error) ||
        !nq_read_answer(d->reader, variables, take_model, d, &result->verdict))
        return;
    if (result->verdict == NQ_UNKNOWN) {
        nq_error_set(error, NQ_ERROR_GAVE_UP, "the solver gave up");
        return;
    }
    if (!cross_check_verdict(d, cross_check, result))
        return;

    nq_result_add(result, "models", (double)d->models);
    nq_result_add(result, "boards", (double)d->boards.count);
    for (size_t i = 0; i < d->boards.count; i++) {
        nq_board board = {.n = result->n, .columns = nq_collection_at(&d->boards, i)};
        if (!nq_result_offer(result, board.columns, error) ||
            (request.on_board && !request.on_board(request.user, &board)))
            return;
    }
}

nq_result *nq_decode_answer(const nq_formula *formula, nq_reader *answer, nq_switch cross_check,
                            nq_request request)
{
    int n = formula->instance.n;
    nq_result *result = nq_result_new(n, "sat", answer->error);
    if (!result)
        return NULL;

    decoder d = {formula, answer, .boards = nq_collection_empty(n, answer->budget)};
    decode(&d, cross_check, request, result);
    nq_collection_release(&d.boards);
    nq_board_release(&d.board);
    return nq_result_finish(result, answer->error);
}
