#include "logic/sat/solver.h"
#include "solve/formula/header.h"
#include "support/rules.h"

#include <inttypes.h>

static char *formula_of(const nq_instance *instance, const char *options)
{
    nq_context *context = context_with(options);
    capture c;
    assert_ok(nq_encode(context, instance, capture_begin(&c, context)));
    char *text = capture_end(&c);
    nq_context_free(context);
    return text;
}

static const char *size_of(const nq_instance *instance, const char *options)
{
    nq_context *context = context_with(options);
    uint64_t variables = 0;
    uint64_t clauses = 0;
    assert_ok(nq_encode_size(context, instance, &variables, &clauses));
    nq_context_free(context);
    return text_of("\np cnf %" PRIu64 " %" PRIu64 "\n", variables, clauses);
}

TEST(sizes_are_the_published_ones)
{
    assert_contains(size_of(&(nq_instance){.n = 8}, "amo=pairwise"), "p cnf 64 744\n");
    assert_contains(size_of(&(nq_instance){.n = 100}, "amo=pairwise"), " 1646900\n");
    assert_contains(size_of(&(nq_instance){.n = 100}, "amo=sequential"), " 117812\n");
}

static const char *random_options(nq_random *random)
{
    static const char *const keys[] = {"amo", "amo-diagonals", "model", "numbering", "symmetry"};
    nq_context *context = context_with("");
    const char *options = nq_random_below(random, 2) ? "count-preserving=on seed=5" : "";
    for (size_t i = 0; i < NQ_LENGTH(keys); i++) {
        const char *choice =
            nq_choice_name(context, keys[i], nq_random_below(random, i < 2 ? 20 : 4));
        if (choice)
            options = text_of("%s %s=%s", options, keys[i], choice);
    }
    nq_context_free(context);
    return options;
}

TEST(the_stated_size_is_the_real_one)
{
    nq_random random = {3};
    for (int round = 0; round < 400; round++) {
        nq_instance *instance = random_instance(&random, 1 + round % 30);
        const char *options = random_options(&random);
        char *text = formula_of(instance, options);
        const char *stated = size_of(instance, options);
        assert_contains(text, stated);

        char *rest = NULL;
        long variables = strtol(stated + strlen("\np cnf"), &rest, 10);
        long clauses = strtol(rest, NULL, 10);
        for (rest = strstr(text, stated) + strlen(stated); rest[0] && rest[1];) {
            long literal = strtol(rest, &rest, 10);
            assert_true(labs(literal) <= variables);
            clauses -= literal == 0;
        }
        assert_int_equal(clauses, 0);
        free(text);
        nq_instance_free(instance);
    }
}

TEST(any_mixture_of_options_lists_the_references_boards)
{
    nq_random random = {4};
    for (int round = 0; round < 400; round++) {
        nq_instance *instance = random_instance(&random, 1 + round % 9);
        const char *fundamental = round % 4 == 0 ? "fundamental=on" : "";
        assert_lists_the_reference(instance,
                                   text_of("%s %s", random_options(&random), fundamental));
        nq_instance_free(instance);
    }
}

static void assert_same_layout(const nq_layout *a, const nq_layout *b)
{
    assert_ptr_equal(a->model, b->model);
    assert_memory_equal(a->starts, b->starts, ((size_t)a->n + 1) * sizeof(int));
    for (int r = 0; r < a->n; r++) {
        nq_row row = nq_layout_row(a, r);
        for (int value = 0; value < row.values; value++)
            assert_int_equal(nq_layout_column(a, r, value), nq_layout_column(b, r, value));
        for (int slot = 0; slot < a->model->variable_count(row.values); slot++)
            assert_int_equal(nq_row_variable(row, slot),
                             nq_row_variable(nq_layout_row(b, r), slot));
    }
}

TEST(the_header_alone_gives_back_the_instance_and_the_variables)
{
    nq_random random = {5};
    for (int round = 0; round < 200; round++) {
        nq_instance *instance = random_instance(&random, 1 + round % 12);
        const char *options = random_options(&random);
        char *text = formula_of(instance, options);

        nq_context *context = context_with(options);
        nq_input *input = input_of(context, text);
        nq_formula *read = NULL;
        nq_formula *made = NULL;
        assert_ok(nq_formula_read(context, input, &read));
        assert_ok(nq_formula_new(context, instance, &made));
        assert_same_layout(&read->layout, &made->layout);
        char *again = formula_of(nq_formula_instance(read), options);
        assert_string_equal(again, text);

        free(again);
        free(text);
        nq_formula_free(read);
        nq_formula_free(made);
        nq_input_free(input);
        nq_context_free(context);
        nq_instance_free(instance);
    }
}

TEST(a_header_cut_anywhere_is_refused)
{
    char *text = formula_of(&(nq_instance){.n = 3}, "numbering=shuffled");
    nq_context *context = context_with("");
    for (char *end = strstr(text, "\np cnf") + 1; end >= text; end--) {
        *end = '\0';
        nq_input *input = input_of(context, text);
        nq_formula *formula = NULL;
        assert_int_equal(nq_formula_read(context, input, &formula), NQ_ERROR_INPUT);
        nq_input_free(input);
    }
    nq_context_free(context);
    free(text);
}

TEST(by_rows_the_givens_are_unit_clauses)
{
    nq_instance instance = {.n = 4};
    nq_error error = {0};
    nq_instance_add_queen(&instance, 0, 1, &error);
    nq_instance_add_blocked(&instance, 3, 3, &error);
    char *text = formula_of(&instance, "");
    assert_contains(text,
                    "\n2 0\n-1 0\n-3 0\n-4 0\n-5 0\n-6 0\n-7 0\n-10 0\n-12 0\n-14 0\n-16 0\n");
    free(text);

    text = formula_of(&instance, "numbering=compact");
    assert_contains(text, "\nc nqueens row 3 columns 1 3 variables 3 4\n");
    assert_contains(text, "\np cnf 6 ");
    free(text);
    nq_instance_release(&instance);
}

TEST(the_projection_is_stated_as_asked)
{
    static const char *const cases[][2] = {
        {"", "preserving on\np cnf "},
        {"amo=sequential count-preserving=on", "preserving on\np cnf "},
        {"count-preserving=off", "preserving off\nc t pmc\nc p show 1 2 3 4 0\np cnf "},
        {"amo=auto", "preserving off\nc t pmc\nc p show 1 2 3 4 0\np cnf "},
        {"projection=show", "preserving on\nc t pmc\nc p show 1 2 3 4 0\np cnf "},
        {"projection=ind", "preserving on\nc ind 1 2 3 4 0\np cnf "},
        {"amo=auto projection=none", "preserving off\np cnf "},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++) {
        char *text = formula_of(&(nq_instance){.n = 2}, cases[i][0]);
        assert_contains(text, cases[i][1]);
        free(text);
    }
}

static bool add_clause(void *sink, const nq_lit *literals, size_t count)
{
    nq_sink_clause(sink, literals, count);
    return true;
}

/* All models, over all the variables, by PicoSAT with no help from the layout. */
static uint64_t count_models(const nq_instance *instance, const char *options)
{
    nq_context *context = context_with(options);
    uint64_t variables = 0;
    uint64_t clauses = 0;
    nq_budget budget = {0};
    nq_error error = {0};
    nq_solver solver;
    assert_ok(nq_encode_size(context, instance, &variables, &clauses));
    nq_solver_setup setup = {.backend = &nq_picosat, .model_variables = (int)variables};
    assert_true(nq_solver_init(&solver, &setup, &budget, &error));
    assert_ok(nq_encode_clauses(context, instance, add_clause, &solver.sink));

    uint64_t models = 0;
    nq_verdict verdict = NQ_UNKNOWN;
    while (models < 10000 && nq_solver_solve(&solver, &(nq_question){0}, &verdict) &&
           verdict == NQ_SATISFIABLE) {
        models++;
        for (nq_lit variable = 1; variable <= (int)variables; variable++)
            nq_sink_literal(&solver.sink, nq_holds(solver.model, variable) ? -variable : variable);
        nq_sink_end(&solver.sink);
    }
    nq_solver_release(&solver);
    nq_context_free(context);
    return models;
}

TEST(with_no_encoding_named_each_solution_has_one_model)
{
    static const char *const variants[] = {"", "numbering=compact",
                                           "counted=rows numbering=shuffled", "counted=squares",
                                           "fundamental=on"};
    nq_random random = {6};
    for (size_t round = 0; round < 300; round++) {
        nq_instance *instance = random_rules(&random, 1 + (int)round % 6);
        const char *options = variants[round % NQ_LENGTH(variants)];
        const char *reference = strstr(options, "fundamental") ? options : "";
        if (!nq_seeks_optimum(&instance->rules))
            assert_int_equal(count_models(instance, options),
                             count_of(instance, text_of("engine=backtrack %s", reference)));
        nq_instance_free(instance);
    }
}

TEST(pairwise_order_and_log_need_no_other_variables)
{
    assert_contains(size_of(&(nq_instance){.n = 8}, "amo=pairwise model=log"), "cnf 24 504\n");
    assert_contains(size_of(&(nq_instance){.n = 8}, "amo=pairwise model=order"), "cnf 56 552\n");
}

RUN_TESTS(T(sizes_are_the_published_ones), T(the_stated_size_is_the_real_one),
          T(any_mixture_of_options_lists_the_references_boards),
          T(the_header_alone_gives_back_the_instance_and_the_variables),
          T(a_header_cut_anywhere_is_refused), T(by_rows_the_givens_are_unit_clauses),
          T(the_projection_is_stated_as_asked),
          T(with_no_encoding_named_each_solution_has_one_model),
          T(pairwise_order_and_log_need_no_other_variables))
