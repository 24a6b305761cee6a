/* A whole encoding as a registered function. */
#include "support/support.h"

/* Takes its rules from our encoder for the empty board, and its givens from the instance. */
static bool add_clause(void *sink, const nq_lit *literals, size_t count)
{
    nq_sink_add_clause(sink, literals, count);
    return true;
}

static void encode(void *calls, nq_sink *sink, const nq_instance *instance)
{
    int n = nq_instance_size(instance);
    nq_context *context = context_with("amo=pairwise");
    nq_instance *empty = empty_board(n);
    assert_ok(nq_encode_clauses(context, empty, add_clause, sink));
    for (int square = 0; square < n * n; square++) {
        if (nq_instance_has_queen(instance, square / n, square % n))
            nq_sink_add_clause(sink, &(nq_lit){square + 1}, 1);
        if (nq_instance_forbids(instance, square / n, square % n))
            nq_sink_add_clause(sink, &(nq_lit){-(square + 1)}, 1);
    }
    assert_int_equal(nq_sink_add_variable(sink), n * n + 1);
    ++*(int *)calls;
    nq_instance_free(empty);
    nq_context_free(context);
}

TEST(it_is_counted_with_and_audited_until_the_option_is_set_back)
{
    nq_context *context = context_with("");
    nq_random random = {5};
    int calls = 0;
    assert_ok(nq_encoder_register(context, "mine", encode, &calls));
    assert_int_equal(nq_encoder_register(context, "mine", encode, NULL), NQ_ERROR_USAGE);
    assert_int_equal(nq_set_option(context, "encoder", "other"), NQ_ERROR_USAGE);
    for (int round = 0; round < 20; round++) {
        nq_instance *instance = random_instance(&random, 6);
        nq_instance_set_toroidal(instance, false);
        nq_result *result = NULL;
        nq_findings *findings = NULL;
        assert_ok(nq_set_option(context, "encoder", "mine"));
        assert_ok(nq_count(context, instance, &result));
        assert_int_equal(nq_result_cross_check(result), NQ_CROSS_CHECK_AGREED);
        assert_ok(nq_audit_encoder(context, instance, &findings));
        assert_int_equal(nq_findings_verdict(findings), NQ_YES);
        assert_string_equal(nq_findings_kept(findings), nq_result_count(result));
        nq_findings_free(findings);
        nq_result_free(result);

        int calls_before = calls;
        assert_ok(nq_set_option(context, "encoder", NULL));
        assert_ok(nq_solve(context, instance, &result));
        assert_int_equal(nq_audit_encoder(context, instance, &findings), NQ_ERROR_USAGE);
        assert_int_equal(calls, calls_before);
        nq_result_free(result);
        nq_instance_free(instance);
    }
    assert_true(calls > 20);
    nq_context_free(context);
}

RUN_TESTS(T(it_is_counted_with_and_audited_until_the_option_is_set_back))
