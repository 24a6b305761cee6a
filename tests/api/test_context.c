#include "board/instance.h"
#include "support/support.h"

#include <pthread.h>

TEST(bad_options_are_errors_and_change_nothing)
{
    const char *cases[][3] = {
        {"engin", "sat", "did you mean 'engine'"},
        {"threads", "0", "from 1 to 4096"},
        {"amo", "commander:group=1", "K from 2"},
        {"amo", "ladder:x=1", "has no parameter"},
        {"textbook", "maybe", "choose from off, on"},
        {"timeout", "0", "expected a time"},
        {"glyphs", "QQ", "two different"},
        {"amo-command", "product=true", "is taken"},
        {NULL, "1", "is NULL"},
    };
    nq_context *context = context_with("");
    for (size_t i = 0; i < NQ_LENGTH(cases); i++) {
        assert_int_equal(nq_set_option(context, cases[i][0], cases[i][1]), NQ_ERROR_USAGE);
        assert_contains(nq_error_message(context), cases[i][2]);
    }
    nq_result *result = NULL;
    assert_ok(nq_count(context, &(nq_instance){.n = 6}, &result));
    assert_string_equal(nq_result_engine(result), "bitboard");
    nq_result_free(result);
    nq_context_free(context);
}

TEST(every_listed_choice_can_be_set)
{
    nq_context *context = context_with("");
    size_t choices = 0;
    for (size_t i = 0; nq_option_name(i); i++) {
        const char *name = nq_option_name(i);
        assert_true(nq_option_summary(i) && nq_option_group(i));
        for (size_t j = 0; nq_choice_name(context, name, j); j++, choices++)
            assert_ok(nq_set_option(context, name, nq_choice_name(context, name, j)));
    }
    assert_true(choices > 60);
    nq_context_free(context);
}

static void assert_unknown(nq_context *context, int n, bool counts, nq_status stop)
{
    nq_result *result = NULL;
    assert_ok((counts ? nq_count : nq_solve)(context, &(nq_instance){.n = n}, &result));
    assert_int_equal(nq_result_verdict(result), NQ_UNKNOWN);
    assert_int_equal(nq_result_stop(result), stop);
    assert_null(nq_result_count(result));
    nq_result_free(result);
}

TEST(a_time_out_is_unknown_in_every_engine)
{
    const char *engines[] = {"engine=sat", "textbook=on", "engine=backtrack", "engine=mrv",
                             "engine=bitboard"};
    for (size_t i = 0; i < NQ_LENGTH(engines); i++) {
        nq_context *context = context_with(text_of("timeout=0.05 %s", engines[i]));
        assert_unknown(context, 28, true, NQ_ERROR_TIMEOUT);
        nq_context_free(context);
    }
    nq_context *context = context_with("timeout=0.05 widen=off");
    assert_unknown(context, 1000, false, NQ_ERROR_TIMEOUT); /* while loading */
    set_options(context, "cross-check=on");

    assert_unknown(context, 40, false, NQ_ERROR_TIMEOUT); /* while cross-checking */
    nq_context_free(context);
}

TEST(memory_that_runs_out_is_unknown_and_a_hopeless_size_is_refused)
{
    nq_context *context = context_with("memory=300K textbook=on");
    assert_unknown(context, 14, true, NQ_ERROR_MEMORY);
    nq_result *result = NULL;
    assert_int_equal(nq_solve(context, &(nq_instance){.n = 500}, &result), NQ_ERROR_LIMIT);
    assert_contains(nq_error_message(context), "raise --memory");

    /* All that was taken has been given back. */
    assert_ok(nq_count(context, &(nq_instance){.n = 8}, &result));
    assert_string_equal(nq_result_count(result), "92");
    nq_result_free(result);
    nq_context_free(context);
}

static void interrupt_on_progress(void *context, const char *phase, uint64_t done, uint64_t total)
{
    (void)phase;
    if (done == 3 && total > 3)
        nq_interrupt(context);
}

TEST(an_interruption_stops_one_call)
{
    nq_context *context = context_with("engine=bitboard");
    nq_on_progress(context, interrupt_on_progress, context);
    assert_unknown(context, 17, true, NQ_ERROR_INTERRUPTED);
    nq_on_progress(context, NULL, NULL);

    nq_result *result = NULL;
    assert_ok(nq_count(context, &(nq_instance){.n = 8}, &result));
    assert_int_equal(nq_result_cross_check(result), NQ_CROSS_CHECK_AGREED);
    nq_result_free(result);
    nq_context_free(context);
}

TEST(the_cross_check_has_a_budget_unless_it_is_asked_for)
{
    for (int asked = 0; asked < 2; asked++) {
        nq_context *context = context_with(asked ? "cross-check=on" : "");
        nq_result *result = NULL;
        assert_ok(nq_count(context, &(nq_instance){.n = 12}, &result));
        assert_int_equal(nq_result_cross_check(result),
                         asked ? NQ_CROSS_CHECK_AGREED : NQ_CROSS_CHECK_SKIPPED);
        nq_result_free(result);
        nq_context_free(context);
    }
}

static void *count_ten(void *context)
{
    nq_result *result = NULL;
    nq_count(context, &(nq_instance){.n = 10}, &result);
    return result;
}

TEST(two_contexts_run_in_two_threads)
{
    nq_context *contexts[] = {context_with("amo=product"), context_with("amo=ladder")};
    pthread_t threads[2];
    for (int i = 0; i < 2; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, count_ten, contexts[i]), 0);
    for (int i = 0; i < 2; i++) {
        void *result = NULL;
        pthread_join(threads[i], &result);
        assert_string_equal(nq_result_count(result), "724");
        nq_result_free(result);
        nq_context_free(contexts[i]);
    }
}

RUN_TESTS(T(bad_options_are_errors_and_change_nothing), T(every_listed_choice_can_be_set),
          T(a_time_out_is_unknown_in_every_engine),
          T(memory_that_runs_out_is_unknown_and_a_hopeless_size_is_refused),
          T(an_interruption_stops_one_call), T(the_cross_check_has_a_budget_unless_it_is_asked_for),
          T(two_contexts_run_in_two_threads))
