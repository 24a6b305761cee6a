#include "solve/formula/decode.h"

#include "board/collection.h"
#include "logic/cnf/answer.h"

/* What the reference may spend on counting: enough for N=12, and more where models are many. */
enum {
    LEAST_NODES = 16000000,
    NODES_PER_BOARD = 2000
};

typedef struct decoder {
    const nq_formula *formula;
    nq_reader *reader;
    nq_result *result;
    nq_classes classes;
    nq_board board;
    nq_collection boards;
    size_t models;
} decoder;

/* An optimiser prints better and better models, of which only the best are solutions. */
static bool keep_board(decoder *d, const char *source)
{
    const nq_instance *instance = &d->formula->instance;
    nq_error *error = d->reader->error;
    nq_optimum *optimum = &d->result->optimum;
    if (nq_seeks_optimum(&instance->rules)) {
        int cost = nq_cost_of(optimum, nq_count_queens(d->board.columns, instance->n));
        if (cost > optimum->cost)
            return true;
        if (cost < optimum->cost)
            nq_collection_release(&d->boards);
        if (!nq_optimum_offer(optimum, instance, &d->board, source, error))
            return false;
    }
    bool is_new = false;
    return nq_collection_add_new(&d->boards, nq_classes_first(&d->classes, d->board.columns),
                                 &is_new, error);
}

static bool take_model(void *user, const nq_truth *model)
{
    decoder *d = user;
    nq_error *error = d->reader->error;
    char source[NQ_MESSAGE_SIZE / 2] = "";
    nq_append(source, sizeof source, "if it answers this very formula, model %zu of %s",
              ++d->models, d->reader->name);

    if (!nq_layout_decode(&d->formula->layout, model, &d->board, error))
        return false;
    if (nq_require_solution(&d->formula->instance, &d->board, source, error))
        return keep_board(d, source);
    if (error->status == NQ_ERROR_DISAGREEMENT) {
        d->result->rejected = d->board;
        d->board = (nq_board){0};
    }
    return false;
}

/* Remarks on how many of the solutions the solver listed, unless counting them would take long. */
static bool count_solutions(const decoder *d, bool is_fundamental)
{
    const nq_instance *instance = &d->formula->instance;
    nq_error *error = d->reader->error;
    if (nq_seeks_optimum(&instance->rules))
        return true;
    nq_backtracker search;
    nq_step step = NQ_STEP_FOUND;
    uint64_t solutions = 0;
    uint64_t limit = LEAST_NODES + NODES_PER_BOARD * (uint64_t)d->models;
    bool ok = nq_backtracker_init(&search, instance, error);
    while (ok && step == NQ_STEP_FOUND) {
        ok = nq_backtrack_on(&search, limit, &step, d->reader->budget, error);
        if (ok && step == NQ_STEP_FOUND && nq_classes_admit(&d->classes, search.columns))
            solutions++;
    }
    nq_backtracker_release(&search);
    if (!ok || step != NQ_STEP_EXHAUSTED)
        return ok;
    nq_result_add(d->result, NQ_STAT_SOLUTIONS, (double)solutions);
    nq_append(d->result->remark, sizeof d->result->remark,
              "the solver listed all its models: %zu of the %s %s%s", d->boards.count,
              nq_format_count(solutions).text, is_fundamental ? "symmetry classes" : "solutions",
              d->boards.count < solutions ? "; 'nqueens audit FORMULA' shows why not all" : "");
    return true;
}

static bool cross_check_verdict(const decoder *d, nq_switch wanted)
{
    nq_error *error = d->reader->error;
    nq_classes all = {.group = NQ_TRIVIAL_GROUP};
    nq_cross_checker checker = {&d->formula->instance, &all, d->reader->budget,
                                .result = d->result};
    nq_cross_checker_begin(&checker, wanted, NQ_ANOTHER_SEARCHER);
    bool ok =
        (!d->result->optimum.best.columns || nq_cross_checker_confirm_optimum(&checker, error)) &&
        nq_cross_checker_conclude(&checker, error);
    nq_cross_checker_release(&checker);
    return ok;
}

static void show_boards(const decoder *d, nq_request request)
{
    for (size_t i = 0; i < d->boards.count; i++) {
        nq_board board = {.n = d->result->n, .columns = nq_collection_at(&d->boards, i)};
        if (!nq_result_offer(d->result, board.columns, d->reader->error) ||
            (request.on_board && !request.on_board(request.user, &board)))
            return;
    }
}

static void decode(decoder *d, const nq_run_options *options, nq_request request)
{
    nq_result *result = d->result;
    nq_group group = NQ_TRIVIAL_GROUP;
    nq_error *error = d->reader->error;
    nq_solver_output claims = {
        .variables = nq_layout_variables(&d->formula->layout), .on_model = take_model, .user = d};
    if ((options->fundamental && !nq_instance_group(&d->formula->instance, &group, error)) ||
        !nq_classes_init(&d->classes, result->n, group, error) ||
        !nq_board_init(&d->board, result->n, error) || !nq_read_answer(d->reader, &claims))
        return;
    result->verdict = claims.verdict;
    if (result->verdict == NQ_UNKNOWN) {
        nq_error_set(error, NQ_ERROR_GAVE_UP, "the solver gave up");
        return;
    }
    nq_optimum *optimum = &result->optimum;
    if (optimum->best.columns && claims.is_optimal)
        optimum->floor = optimum->cost;
    if (optimum->best.columns && !nq_optimum_is_proved(optimum)) {
        show_boards(d, request);
        nq_error_set(error, NQ_ERROR_GAVE_UP, "the solver does not say that its board is optimal");
        return;
    }
    if (!cross_check_verdict(d, options->cross_check))
        return;

    nq_result_add(result, NQ_STAT_MODELS, (double)d->models);
    nq_result_add(result, NQ_STAT_BOARDS, (double)d->boards.count);
    if (claims.lists_all && d->models > 0 && options->cross_check != NQ_OFF &&
        !count_solutions(d, options->fundamental))
        return;
    show_boards(d, request);
}

nq_result *nq_decode_answer(const nq_formula *formula, nq_reader *answer,
                            const nq_run_options *options, nq_request request)
{
    int n = formula->instance.n;
    nq_result *result = nq_result_new(n, "sat", answer->error);
    if (!result)
        return NULL;

    if (nq_seeks_optimum(&formula->instance.rules))
        result->optimum = nq_optimum_of(&formula->instance);
    decoder d = {formula, answer, result, .boards = nq_collection_empty(n, answer->budget)};
    decode(&d, options, request);
    nq_classes_release(&d.classes);
    nq_collection_release(&d.boards);
    nq_board_release(&d.board);
    return nq_result_finish(result, answer->error);
}
