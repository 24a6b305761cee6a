#include "board/instance.h"
#include "support/support.h"

typedef enum fault {
    LEAVES_OUT_A_PAIR,
    FORBIDS_THE_LAST_INPUT,
    FORBIDS_EVERYTHING,
    PROPAGATES_WEAKLY,
    INVENTS_A_VARIABLE
} fault;

/* Pairwise, with a fault from five inputs on. */
static void faulty(void *user, nq_sink *sink, const nq_lit *x, size_t count, bool count_preserving)
{
    (void)count_preserving;
    fault f = *(const fault *)user;
    for (size_t j = 1; j < count; j++) {
        for (size_t i = 0; i < j; i++) {
            bool is_special = count >= 5 && i == 1 && j == 3;
            if (is_special && f == PROPAGATES_WEAKLY) {
                nq_lit either = nq_sink_add_variable(sink);
                nq_sink_add_clause(sink, (nq_lit[]){-x[i], -x[j], either}, 3);
                nq_sink_add_clause(sink, (nq_lit[]){-x[i], -x[j], -either}, 3);
            } else if (!is_special || f != LEAVES_OUT_A_PAIR) {
                nq_sink_add_clause(sink, (nq_lit[]){-x[i], -x[j]}, 2);
            }
        }
    }
    if (count >= 5 && (f == FORBIDS_THE_LAST_INPUT || f == FORBIDS_EVERYTHING))
        nq_sink_add_clause(sink, (nq_lit[]){-x[count - 1]}, f == FORBIDS_THE_LAST_INPUT);
    if (f == INVENTS_A_VARIABLE)
        nq_sink_add_clause(sink, (nq_lit[]){1000}, 1);
}

static nq_context *context_with_fault(fault f, const char *options)
{
    static fault chosen;
    chosen = f;
    nq_context *context = context_with("");
    assert_ok(nq_amo_register(context, "faulty", faulty, &chosen));
    set_options(context, options);
    return context;
}

static const char *counter_example(fault f, nq_property property)
{
    nq_context *context = context_with_fault(f, "");
    nq_audit *audit = NULL;
    assert_ok(nq_amo_audit(context, "faulty", 0, 10, &audit));
    const char *found = nq_audit_counter_example(audit, property);
    const char *text = text_of("%s", found ? found : "");
    assert_int_equal(nq_audit_answer(audit, property), found ? NQ_NO : NQ_YES);
    nq_audit_free(audit);
    nq_context_free(context);
    return text;
}

TEST(the_audit_gives_the_right_counter_example)
{
    assert_string_equal(counter_example(LEAVES_OUT_A_PAIR, NQ_CORRECT),
                        "with 5 inputs, x2 and x4 can both be true: this satisfies every clause: "
                        "-1 2 -3 4 -5");
    assert_contains(counter_example(FORBIDS_THE_LAST_INPUT, NQ_CORRECT),
                    "with 5 inputs and only x5 true, the clauses cannot be satisfied");
    assert_contains(counter_example(FORBIDS_EVERYTHING, NQ_CORRECT), "5 inputs and none of them");
    assert_string_equal(counter_example(PROPAGATES_WEAKLY, NQ_CORRECT), "");
    assert_contains(counter_example(PROPAGATES_WEAKLY, NQ_PROPAGATING),
                    "x2 true, unit propagation does not make x4 false");
    assert_contains(counter_example(PROPAGATES_WEAKLY, NQ_COUNT_PRESERVING), "variable 6 can be");
    assert_contains(counter_example(PROPAGATES_WEAKLY, NQ_PROPAGATION_COMPLETE), "with 5 inputs");
}

static void assert_refused(fault f, const char *options, const char *message)
{
    nq_context *context = context_with_fault(f, options);
    nq_result *result = NULL;
    assert_int_not_equal(nq_solve(context, &(nq_instance){.n = 8}, &result), NQ_OK);
    assert_contains(nq_error_message(context), message);
    nq_context_free(context);
}

TEST(an_unfit_encoding_is_refused_before_use)
{
    assert_refused(LEAVES_OUT_A_PAIR, "amo-diagonals=faulty", "'faulty' is wrong: with 5 inputs");
    assert_refused(PROPAGATES_WEAKLY, "amo=faulty count-preserving=on", "--count-preserving");
    assert_refused(INVENTS_A_VARIABLE, "amo=faulty", "the literal 1000");
}

static void assert_disagreed(nq_result *result, const char *note)
{
    assert_int_equal(nq_result_cross_check(result), NQ_CROSS_CHECK_DISAGREED);
    assert_int_equal(nq_result_verdict(result), NQ_UNKNOWN);
    assert_null(nq_result_count(result));
    assert_null(nq_result_board(result));
    assert_contains(nq_result_note(result), note);
    nq_result_free(result);
}

TEST(the_cross_check_catches_verdicts_counts_and_sets)
{
    const nq_instance eight = {.n = 8};
    nq_result *result = NULL;
    nq_context *context = context_with_fault(FORBIDS_EVERYTHING, "amo=faulty audit=off");
    assert_ok(nq_solve(context, &eight, &result));
    assert_disagreed(result, "backtrack finds the solution 1 5 8 6 3 7 2 4, and sat does not");
    nq_context_free(context);

    /* On diagonals, this keeps queens off parts of the bottom and the sides. */
    context = context_with_fault(FORBIDS_THE_LAST_INPUT, "amo-diagonals=faulty audit=off");
    nq_instance late = {.n = 5};
    assert_ok(nq_count(context, &late, &result));
    assert_disagreed(result, "sat counts 6 solutions, and backtrack 10");
    assert_ok(nq_solve_all(context, &late, NULL, NULL, &result));
    assert_disagreed(result, "backtrack finds the solution 2 4 1 3 5, and sat does not");
    nq_context_free(context);
}

TEST(the_checker_catches_a_model_that_is_no_solution)
{
    nq_result *result = NULL;
    nq_context *context =
        context_with_fault(LEAVES_OUT_A_PAIR, "amo=faulty audit=off cross-check=off");
    assert_ok(nq_count(context, &(nq_instance){.n = 8}, &result));
    assert_disagreed(result, "attack each other");
    nq_context_free(context);
}

RUN_TESTS(T(the_audit_gives_the_right_counter_example), T(an_unfit_encoding_is_refused_before_use),
          T(the_cross_check_catches_verdicts_counts_and_sets),
          T(the_checker_catches_a_model_that_is_no_solution))
