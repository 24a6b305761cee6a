#include "api/context.h"
#include "solve/formula/decode.h"
#include "solve/formula/export.h"

static const nq_dialect *dialect_of_name(const char *path)
{
    for (size_t i = 0; nq_dialect_at(i); i++)
        if (nq_has_extension(path, nq_dialect_at(i)->extension))
            return nq_dialect_at(i);
    return &nq_dimacs;
}

static bool names_encoding(const nq_settings *settings, const nq_instance *instance)
{
    static const nq_option_id options[] = {NQ_OPTION_AMO,         NQ_OPTION_AMO_ROWS,
                                           NQ_OPTION_AMO_COLUMNS, NQ_OPTION_AMO_DIAGONALS,
                                           NQ_OPTION_ENCODER,     NQ_OPTION_COUNT_PRESERVING};
    for (size_t i = 0; i < NQ_LENGTH(options); i++)
        if (nq_is_given(settings, options[i]))
            return true;
    return instance->rules.goal == NQ_PLACE_EXACTLY && nq_is_given(settings, NQ_OPTION_CARDINALITY);
}

/* An encoding that is named has the clauses of its paper. With none, a formula that leaves the
 * library has one model for each solution, since a counter may be what reads it. */
static bool choose_encoding(const nq_settings *settings, const nq_instance *instance,
                            nq_encoding *encoding, nq_error *error)
{
    if (!NQ_REQUIRE(instance, error) ||
        !nq_settings_encoding(settings, instance, NQ_NUMBERING_ROWS, encoding, error) ||
        !nq_settings_pipeline(settings, encoding, error))
        return false;
    if (!names_encoding(settings, instance))
        nq_encoding_preserve_counts(encoding, true);
    return true;
}

/* The option `format` has a say only where there is a path, be it empty. */
static bool begin_export(nq_context *context, const nq_instance *instance, const char *path,
                         nq_export *task)
{
    nq_error *error = nq_begin(context);
    const nq_settings *settings = &context->settings;
    *task = (nq_export){.instance = instance,
                        .dialect = path ? dialect_of_name(path) : &nq_dimacs,
                        .cubes = settings->encoding.cubes,
                        .has_comments = path && settings->encoding.comments,
                        .budget = &context->budget,
                        .error = error};
    size_t index = 0;
    if (path && context->settings.format &&
        nq_find_name(nq_dialect_label, NULL, "formula format", context->settings.format, &index,
                     error))
        task->dialect = nq_dialect_at(index);
    return nq_ok(error) && choose_encoding(settings, instance, &task->encoding, error) &&
           nq_audit_before_use(&settings->encoding, &task->encoding, instance, task->budget, error);
}

nq_status nq_encode(nq_context *context, const nq_instance *instance, nq_output *output)
{
    nq_export task;
    if (begin_export(context, instance, output ? output->name : "", &task) &&
        nq_require_writable(output, task.error) &&
        (context->settings.format || nq_has_extension(output->name, task.dialect->extension) ||
         nq_require_plain_name(output->name, task.error)))
        nq_export_write(&task, &output->writer);
    return nq_end(context);
}

nq_status nq_encode_clauses(nq_context *context, const nq_instance *instance,
                            nq_clause_fn on_clause, void *user)
{
    nq_export task;
    if (begin_export(context, instance, NULL, &task) && NQ_REQUIRE(on_clause, task.error))
        nq_export_clauses(&task, on_clause, user);
    return nq_end(context);
}

nq_status nq_encode_size(nq_context *context, const nq_instance *instance, uint64_t *variables,
                         uint64_t *clauses)
{
    nq_export task;
    nq_size size = {0};
    if (!begin_export(context, instance, "", &task) || !nq_export_size(&task, &size))
        size = (nq_size){0};
    *variables = size.variables;
    *clauses = size.clauses;
    return nq_end(context);
}

nq_status nq_formula_read(nq_context *context, nq_input *input, nq_formula **formula)
{
    nq_error *error = nq_begin(context);
    *formula = NQ_NEW(nq_formula, 1, error);
    if (*formula && nq_require_readable(context, input, error) &&
        nq_read_header(&input->reader, *formula))
        nq_check_size_line(&input->reader, *formula);
    NQ_DROP_ON_FAILURE(formula, nq_formula_free, error);
    return nq_end(context);
}

nq_status nq_formula_new(nq_context *context, const nq_instance *instance, nq_formula **formula)
{
    nq_error *error = nq_begin(context);
    nq_encoding encoding;
    *formula = NQ_NEW(nq_formula, 1, error);
    if (*formula && choose_encoding(&context->settings, instance, &encoding, error))
        nq_formula_of_encoding(*formula, instance, &encoding, &context->budget, error);
    NQ_DROP_ON_FAILURE(formula, nq_formula_free, error);
    return nq_end(context);
}

void nq_formula_free(nq_formula *formula)
{
    if (formula)
        nq_formula_release(formula);
    free(formula);
}

const nq_instance *nq_formula_instance(const nq_formula *formula)
{
    return &formula->instance;
}

static bool find_variable(const nq_layout *layout, nq_square square, nq_lit *variable,
                          nq_error *error)
{
    if (square.row < 0 || square.row >= layout->n || square.column < 0 ||
        square.column >= layout->n)
        return NQ_FAIL(error, NQ_ERROR_INPUT, "the square is off the board");
    if (layout->model != &nq_direct_model)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "only --model direct has a variable for each square");
    int value = layout->squares ? nq_domain_find(layout->squares, square) : square.column;
    if (value < 0)
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "the givens rule that square out, so only --numbering rows gives it a "
                       "variable");
    *variable = nq_row_variable(nq_layout_row(layout, square.row), value);
    return true;
}

nq_status nq_formula_variable(nq_context *context, const nq_formula *formula, int row, int column,
                              nq_lit *variable)
{
    nq_error error = {0};
    *variable = 0;
    if (NQ_REQUIRE(formula, &error))
        find_variable(&formula->layout, (nq_square){row, column}, variable, &error);
    return nq_end_short(context, &error);
}

nq_status nq_decode(nq_context *context, const nq_formula *formula, nq_input *answer,
                    nq_board_fn on_board, void *user, nq_result **result)
{
    nq_error *error = nq_begin(context);
    *result = NULL;
    if (NQ_REQUIRE(formula, error) && nq_require_readable(context, answer, error))
        *result = nq_decode_answer(formula, &answer->reader, &context->settings.run,
                                   (nq_request){.on_board = on_board, .user = user});
    return nq_end_run(context, *result);
}
