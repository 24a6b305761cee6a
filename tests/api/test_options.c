#include "api/context.h"
#include "support/support.h"

static const char *engine_that_solves(nq_context *context)
{
    nq_instance *instance = empty_board(8);
    nq_result *result = NULL;
    nq_status status = nq_solve(context, instance, &result);
    const char *engine = status == NQ_OK ? text_of("%s", nq_result_engine(result)) : "refused";
    nq_result_free(result);
    nq_instance_free(instance);
    return engine;
}

TEST(one_context_runs_sat_with_an_encoding_and_then_mrv)
{
    nq_context *context = context_with("amo=commander restart=off");
    assert_string_equal(engine_that_solves(context), "sat");
    set_options(context, "engine=mrv");
    assert_ok(nq_set_option(context, "amo", NULL));
    assert_string_equal(engine_that_solves(context), "refused");
    assert_contains(nq_error_message(context), "--set restart is for --engine sat");
    assert_ok(nq_set_option(context, "restart", NULL));
    assert_string_equal(engine_that_solves(context), "mrv");
    assert_ok(nq_set_option(context, "engine", NULL));
    assert_string_equal(engine_that_solves(context), "sat");
    nq_context_free(context);
}

/* An encoding's option sets only its kind and its parameter, and padding follows. */
static bool differs(const nq_context *a, const nq_context *b, const nq_option *option)
{
    if (option->size == 0)
        return nq_option_number(&a->settings, option->id) !=
               nq_option_number(&b->settings, option->id);
    size_t size =
        option->size == sizeof(nq_amo) ? offsetof(nq_amo, count_preserving) : option->size;
    return memcmp((const char *)&a->settings + option->offset,
                  (const char *)&b->settings + option->offset, size) != 0;
}

/* Tries texts until one is taken and changes the field. */
static bool change(nq_context *context, const nq_context *fresh, const nq_option *option)
{
    static const char *const texts[] = {"on", "off", "1", "7", "qe", "own=true", "2:N:1", "sums"};
    const char *name = option->label.name;
    for (size_t i = 0; i < NQ_LENGTH(texts) || nq_choice_name(context, name, i - NQ_LENGTH(texts));
         i++) {
        const char *text =
            i < NQ_LENGTH(texts) ? texts[i] : nq_choice_name(context, name, i - NQ_LENGTH(texts));
        if (nq_set_option(context, name, text) == NQ_OK && differs(context, fresh, option))
            return true;
    }
    return false;
}

TEST(null_sets_every_option_back)
{
    nq_context *fresh = nq_context_new();
    const nq_option *option = NULL;
    for (size_t i = 0; (option = nq_option_at(i)); i++) {
        const char *name = option->label.name;
        if (option->is_for_program) {
            assert_int_equal(nq_set_option(fresh, name, NULL), NQ_ERROR_USAGE);
            continue;
        }
        nq_context *context = nq_context_new();
        /* Not every machine has a library to load; tests/logic/sat/test_library.c sets one back. */
        if (!change(context, fresh, option) && strcmp(name, "solver-library") != 0)
            fail_msg("no sample text changes %s", name);
        assert_ok(nq_set_option(context, name, NULL));
        assert_false(nq_is_given(&context->settings, option->id));
        /* A table of definitions keeps its room; the next test has those. */
        if (!option->adds_to || option->part != NQ_DEFINITION)
            assert_false(differs(context, fresh, option));
        nq_context_free(context);
    }
    assert_int_equal(nq_set_option(fresh, "no-such", NULL), NQ_ERROR_USAGE);
    nq_context_free(fresh);
}

TEST(a_command_that_is_set_back_is_no_longer_run_and_frees_its_name)
{
    nq_context *context = context_with("amo-command=broken=false amo=broken");
    assert_string_equal(engine_that_solves(context), "refused");
    assert_ok(nq_set_option(context, "amo-command", NULL));
    assert_string_equal(engine_that_solves(context), "sat");
    assert_int_equal(nq_set_option(context, "amo", "broken"), NQ_ERROR_USAGE);
    assert_ok(nq_set_option(context, "amo-command", "broken=true"));
    nq_context_free(context);
}

TEST(the_last_of_solver_and_solver_command_holds)
{
    nq_context *context = context_with("solver-command=false");
    assert_string_equal(engine_that_solves(context), "refused");
    set_options(context, "solver=picosat");
    assert_string_equal(engine_that_solves(context), "sat");
    nq_context_free(context);
}

static nq_failure_cause cause_of_failure(const char *option, const char *text, int n)
{
    nq_context *context = context_with("engine=sat");
    nq_instance *instance = empty_board(n);
    nq_result *result = NULL;
    assert_ok(nq_set_option(context, option, text));
    assert_int_not_equal(nq_solve(context, instance, &result), NQ_OK);
    nq_failure_cause cause = nq_error_cause(context);
    nq_instance_free(instance);
    nq_context_free(context);
    return cause;
}

TEST(causes_are_values)
{
    assert_int_equal(cause_of_failure("memory", "1M", 5000), NQ_CAUSE_MEMORY_LIMIT);
    assert_int_equal(cause_of_failure("solver-command", "sh -c 'kill -SEGV $$'", 5),
                     NQ_CAUSE_PROGRAM_CRASHED);
    assert_int_equal(
        cause_of_failure("solver-command", "sh -c 'echo out-of-memory >&2; exit 1'", 5),
        NQ_CAUSE_PROGRAM_MEMORY);
    assert_int_equal(cause_of_failure("solver-command", "sh -c 'echo --memory >&2; exit 1'", 5),
                     NQ_CAUSE_NONE);
}

RUN_TESTS(T(one_context_runs_sat_with_an_encoding_and_then_mrv), T(null_sets_every_option_back),
          T(a_command_that_is_set_back_is_no_longer_run_and_frees_its_name),
          T(the_last_of_solver_and_solver_command_holds), T(causes_are_values))
