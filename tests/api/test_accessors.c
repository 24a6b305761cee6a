/* The public functions that only tell what an object holds. */
#include "support/support.h"

#include <unistd.h>

TEST(a_context_tells_its_options)
{
    nq_context *context = context_with("memory=3M");
    assert_int_equal(nq_memory_limit(context), 3 << 20);
    size_t index = 0;
    while (strcmp(nq_option_name(index), "widen") != 0)
        index++;
    assert_string_equal(nq_option_argument(index), "on|off");
    assert_string_equal(nq_option_group(index), "setting");
    assert_contains(nq_choice_summary(context, "engine", 1), "SAT solver");
    assert_null(nq_choice_summary(context, "json", 0));
    nq_context_free(context);
}

TEST(an_instance_tells_its_rules)
{
    static const int marks[] = {7, 7, 9, 9};
    nq_context *context = context_with("");
    nq_instance *instance = empty_board(2);
    assert_false(nq_instance_is_toroidal(instance) || nq_instance_is_dominating(instance));
    nq_instance_set_toroidal(instance, true);
    nq_instance_set_dominating(instance, true);
    assert_true(nq_instance_is_toroidal(instance) && nq_instance_is_dominating(instance));

    int shorter = 0;
    int longer = 0;
    assert_ok(nq_instance_add_leap(context, instance, 2, 1));
    assert_true(nq_instance_leap(instance, 0, &shorter, &longer) && shorter == 1 && longer == 2);
    assert_ok(nq_instance_set_regions(context, instance, marks));
    assert_int_equal(nq_instance_region(instance, 1, 0), 1);
    nq_instance_free(instance);
    nq_context_free(context);
}

static bool is_stated_on_a_torus(void *input, const nq_board *board)
{
    assert_int_equal(nq_board_size(board), 1);
    assert_true(nq_instance_is_toroidal(nq_input_instance(input)));
    return true;
}

TEST(an_input_tells_the_rules_beside_a_board)
{
    nq_context *context = context_with("");
    nq_input *input = input_of(context, "{\"n\": 1, \"toroidal\": true, \"queens\": [[1, 1]]}");
    assert_ok(nq_read_boards(context, input, is_stated_on_a_torus, input));
    nq_input_free(input);
    nq_context_free(context);
}

TEST(a_result_tells_how_it_came_about)
{
    nq_context *context = context_with("cross-check=off");
    nq_instance *small = empty_board(8);
    nq_instance *large = empty_board(3000);
    nq_result *result = NULL;
    assert_null(nq_running_engine(context));
    assert_ok(nq_solve(context, small, &result));
    assert_string_equal(nq_running_engine(context), "sat");
    assert_string_equal(nq_result_engine_note(result), "");
    assert_string_equal(nq_result_solver_version(result), nq_solver_version());
    assert_int_equal(nq_result_skip_reason(result), NQ_SKIPPED_ON_REQUEST);
    nq_result_free(result);

    assert_ok(nq_solve(context, large, &result));
    assert_string_equal(nq_running_engine(context), "local");
    assert_true(*nq_result_engine_note(result));
    nq_result_free(result);
    nq_instance_free(small);
    nq_instance_free(large);
    nq_context_free(context);
}

TEST(a_wrong_model_and_a_wrong_formula_can_be_seen)
{
    nq_context *context = context_with("");
    nq_instance *instance = empty_board(2);
    nq_formula *formula = NULL;
    nq_result *result = NULL;
    nq_input *model = input_of(context, "s SATISFIABLE\nv 1 -2 -3 4 0\n");
    assert_ok(nq_formula_new(context, instance, &formula));
    assert_ok(nq_decode(context, formula, model, NULL, NULL, &result));
    assert_int_equal(nq_board_column(nq_result_rejected(result), 1), 1);

    nq_findings *findings = NULL;
    nq_input *rows_only = input_of(context, "p cnf 4 2\n1 2 0\n3 4 0\n");
    assert_ok(nq_audit_formula(context, rows_only, instance, &findings));
    assert_contains(nq_findings_details(findings, NQ_TOPIC_SOUND), "\n");
    assert_string_equal(nq_findings_note(findings), "");

    nq_findings_free(findings);
    nq_result_free(result);
    nq_formula_free(formula);
    nq_input_free(rows_only);
    nq_input_free(model);
    nq_instance_free(instance);
    nq_context_free(context);
}

TEST(an_output_that_is_flushed_but_abandoned_leaves_nothing)
{
    char folder[] = "output-XXXXXX";
    assert_non_null(mkdtemp(folder));
    nq_context *context = context_with("");
    nq_output *output = NULL;
    assert_ok(nq_output_open(context, text_of("%s/file", folder), &output));
    assert_ok(nq_output_write(output, "text", 4));
    assert_ok(nq_output_flush(output));
    nq_output_abandon(output);
    assert_int_equal(rmdir(folder), 0);
    nq_output_free(output);
    nq_context_free(context);
}

RUN_TESTS(T(a_context_tells_its_options), T(an_instance_tells_its_rules),
          T(an_input_tells_the_rules_beside_a_board), T(a_result_tells_how_it_came_about),
          T(a_wrong_model_and_a_wrong_formula_can_be_seen),
          T(an_output_that_is_flushed_but_abandoned_leaves_nothing))
