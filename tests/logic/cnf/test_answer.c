#include "logic/cnf/answer.h"
#include "support/support.h"

enum {
    VARIABLES = 3
};

static bool describe_model(void *user, const nq_truth *values)
{
    char *models = user;
    size_t length = strlen(models);
    for (int variable = 1; variable <= VARIABLES; variable++)
        models[length++] = nq_holds(values, variable) ? '1' : '0';
    models[length] = ' ';
    return true;
}

/* The models and the verdict, such as "100 010 sat"; or the error. */
static const char *reading_of(const char *text)
{
    nq_budget budget = {0};
    nq_error error = {0};
    nq_reader reader;
    char models[64] = "";
    nq_solver_output answer = {.variables = VARIABLES, .on_model = describe_model, .user = models};
    assert_true(nq_reader_from_memory(&reader, text, strlen(text), "out", &budget, &error));
    bool ok = nq_read_answer(&reader, &answer);
    nq_reader_release(&reader);
    static const char *const names[] = {"unknown", "sat", "unsat"};
    return ok ? text_of("%s%s", models, names[answer.verdict / 10]) : text_of("%s", error.message);
}

TEST(models_are_read_as_each_solver_prints_them)
{
    const char *outputs[] = {
        "s SATISFIABLE\nv -1 2\nv -3 4 0\n",
        "c Answer: 1\nv -1 2 -3 0\ns SATISFIABLE\nc Models : 1+\n",
        "SAT\n-1 2 -3 0\n",
        "c banner\r\ns SATISFIABLE\r\nv -1\t2 -3 0",
        "s SATISFIABLE\nv -1 2 -3 0\ns UNSATISFIABLE\n",
        "s SATISFIABLE\nv -1 2 -3 0\ns SOLUTIONS 1\n",
        "v -x1 x2\nv -x3\ns SATISFIABLE\n",
        "s OPTIMUM FOUND\nv -x1 x2 -x3\n",
        "o 1\ns OPTIMUM FOUND\nv 010\n",
        "v 01\nv 0\ns OPTIMUM FOUND\n",
        "v 01 \r\nc more\nv 0110\nv 1",
        "v 010111111111111\nv 111111111111111\nv 10\n",
        "[-1, 2, -3]\n",
        "s SATISFIABLE\nv -1 2 -3 4 \n",
        "sat\n-1 2 -3",
        "v -1 2 -3\nc more\nv 4\ns SATISFIABLE\n",
        "sat\n-1 2 -3\n(:time 0.01)\n",
    };
    for (size_t i = 0; i < NQ_LENGTH(outputs); i++)
        assert_string_equal(reading_of(outputs[i]), "010 sat");
}

TEST(a_model_may_leave_out_unused_variables)
{
    assert_string_equal(reading_of("SAT\n1 0\n"), "100 sat");
    assert_string_equal(reading_of("v 1 0\nv 2 0\n"), "100 010 sat");
}

TEST(bits_are_told_from_literals)
{
    assert_string_equal(reading_of("o 2\nv 110\no 1\nv 100\ns OPTIMUM FOUND\n"), "110 100 sat");
    assert_string_equal(reading_of("v 10 2 0\n"), "010 sat");
    assert_string_equal(reading_of("v 2\nv 101\nv 0\n"), "010 sat");
    assert_contains(reading_of("v 01\ns OPTIMUM FOUND\n"), "it has 2 of 3 bits");
    assert_contains(reading_of("v 01\nv -3 0\n"), "only 0s and 1s");
}

TEST(empty_lines_are_skipped)
{
    assert_string_equal(reading_of("\n\ns SATISFIABLE\n\nv 1\n \nv 3 0\n\n"), "101 sat");
}

TEST(giving_up_is_not_unsatisfiable)
{
    const char *outputs[] = {
        "s UNKNOWN\n",   "c UNKNOWN\n", "s INDETERMINATE\n", "INDET\n",
        "s TIMELIMIT\n", "unknown\n",   "timeout\n",         "| table |\n\nINDETERMINATE\n"};
    for (size_t i = 0; i < NQ_LENGTH(outputs); i++)
        assert_string_equal(reading_of(outputs[i]), "unknown");
    assert_string_equal(reading_of("s UNSATISFIABLE\n"), "unsat");
    assert_string_equal(reading_of("unsat\n"), "unsat");
    assert_string_equal(reading_of("UNSAT\n"), "unsat");
    assert_string_equal(reading_of("s SOLUTIONS 0\n"), "unsat");
}

TEST(broken_answers_name_the_cause)
{
    const char *cases[][2] = {
        {"", "holds no answer"},
        {"c only a banner\n", "holds no answer"},
        {"s SATISFIABLE\n", "no model"},
        {"s SATISFIABLE\nv 1 -2", "out:2:7: the model is cut off"},
        {"sat\n1 -2 1 4\n", "cut off"},
        {"v 1 -2\ns SATISFIABLE\n", "cut off"},
        {"s SATISFIABLE\nv x1 -x2", "cut off"},
        {"s SATISFIABLE\nv 1 -", "expected a literal"},
        {"v 1 -1 0\n", "both true and false"},
        {"v 99999999999999999999 0\n", "expected a literal"},
        {"v 1 0\ns SOLUTIONS 2\n", "counts 2 models"},
        {"<stdin>:746: clause missing\n", "found: <stdin>:746: clause missing"},
        {"*** ERROR: (clasp): parse error\ns UNKNOWN\n", "the solver reported"},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        assert_contains(reading_of(cases[i][0]), cases[i][1]);
}

RUN_TESTS(T(models_are_read_as_each_solver_prints_them), T(a_model_may_leave_out_unused_variables),
          T(bits_are_told_from_literals), T(empty_lines_are_skipped),
          T(giving_up_is_not_unsatisfiable), T(broken_answers_name_the_cause))
