/* The small functions that a binding needs. */
#include "support/support.h"

TEST(the_givens_come_back_in_their_order)
{
    nq_context *context = context_with("");
    nq_input *input = input_of(context, "{\"schema\": 2, \"n\": 5, \"queens\": [[2, 3], [2, 1]], "
                                        "\"blocked\": [[5, 4]], \"excluded\": [[\"rising\", 7]]}");
    nq_instance *instance = NULL;
    assert_ok(nq_instance_read(context, input, &instance));

    int row = 0;
    int column = 0;
    nq_slope slope = NQ_FALLING;
    assert_true(nq_instance_queen_at(instance, 1, &row, &column));
    assert_true(row == 1 && column == 0);
    assert_false(nq_instance_queen_at(instance, 2, &row, &column));
    assert_true(nq_instance_blocked_at(instance, 0, &row, &column));
    assert_true(row == 4 && column == 3);
    assert_true(nq_instance_excluded_at(instance, 0, &slope, &row));
    assert_true(slope == NQ_RISING && row == 6);

    nq_board *board = NULL;
    const char *flaw = NULL;
    assert_ok(nq_board_of_queens(context, instance, &board));
    assert_ok(nq_check(context, instance, board, &flaw));
    assert_contains(flaw, "along a row");
    nq_board_free(board);
    nq_instance_free(instance);
    nq_input_free(input);
    nq_context_free(context);
}

static bool go_on(void *user, const nq_board *board)
{
    (void)user;
    (void)board;
    return true;
}

TEST(an_input_knows_the_lines_that_held_no_board)
{
    nq_context *context = context_with("");
    nq_input *input = input_of(context, "2 4 1 3\nand then\n3 1 4 2\nthe end\n");
    size_t first = 0;
    assert_ok(nq_read_boards(context, input, go_on, NULL));
    assert_int_equal(nq_input_other_lines(input, &first), 2);
    assert_int_equal(first, 2);
    nq_input_free(input);
    nq_context_free(context);
}

TEST(an_option_has_a_kind_and_rivals)
{
    size_t index = 0;
    while (strcmp(nq_option_name(index), "solver-library") != 0)
        index++;
    assert_string_equal(nq_option_kind(index), "input");
    assert_contains(nq_option_rival(index, 0), "solver");
    assert_null(nq_option_rival(index, 9));
}

TEST(a_formula_names_the_variable_of_a_square)
{
    nq_context *context = context_with("");
    nq_instance *instance = empty_board(5);
    nq_formula *formula = NULL;
    nq_lit variable = 0;
    assert_ok(nq_formula_new(context, instance, &formula));
    assert_ok(nq_formula_variable(context, formula, 2, 3, &variable));
    assert_int_equal(variable, 14);
    assert_int_not_equal(nq_formula_variable(context, formula, 5, 0, &variable), NQ_OK);
    nq_formula_free(formula);
    nq_instance_free(instance);
    nq_context_free(context);
}

static void give_up(void *variables, nq_sink *sink, const nq_instance *instance)
{
    (void)instance;
    nq_sink_add_variable(sink);
    *(nq_lit *)variables = nq_sink_variables(sink);
    nq_sink_fail(sink, "out of ideas");
}

TEST(a_function_can_fail_the_call_that_runs_it)
{
    nq_context *context = context_with("");
    nq_instance *instance = empty_board(4);
    nq_result *result = NULL;
    nq_lit variables = 0;
    assert_ok(nq_encoder_register(context, "mine", give_up, &variables));
    set_options(context, "encoder=mine");
    assert_int_not_equal(nq_solve(context, instance, &result), NQ_OK);
    assert_contains(nq_error_message(context), "out of ideas");
    assert_int_equal(variables, 17);
    nq_instance_free(instance);
    nq_context_free(context);
}

TEST(a_printer_writes_a_weighting_only_if_there_is_one)
{
    nq_context *context = context_with("engine=weights");
    nq_instance *instance = empty_board(4);
    nq_printer *printer = NULL;
    capture text;
    assert_ok(nq_printer_new(context, capture_begin(&text, context), &printer));
    assert_int_equal(nq_printer_add_weighting(printer, instance), NQ_ERROR_GAVE_UP);
    for (int column = 0; column < 4; column++)
        assert_ok(nq_instance_block(context, instance, 0, column));
    assert_ok(nq_printer_add_weighting(printer, instance));
    nq_printer_free(printer);
    char *written = capture_end(&text);
    assert_contains(written, "weight 1: row 2 to 4\n");
    free(written);
    nq_instance_free(instance);
    nq_context_free(context);
}

RUN_TESTS(T(the_givens_come_back_in_their_order), T(an_input_knows_the_lines_that_held_no_board),
          T(an_option_has_a_kind_and_rivals), T(a_formula_names_the_variable_of_a_square),
          T(a_function_can_fail_the_call_that_runs_it),
          T(a_printer_writes_a_weighting_only_if_there_is_one))
