#include "logic/amo/equation.h"
#include "logic/sat/solver.h"
#include "support/support.h"

enum {
    MOST_TERMS = 7
};

static bool holds_for(const nq_equation *equation, unsigned values)
{
    int64_t sum = 0;
    for (size_t i = 0; i < equation->count; i++)
        sum += values >> i & 1 ? equation->terms[i].weight : 0;
    return (equation->modulus ? sum % equation->modulus : sum) == equation->total;
}

/* Every model is blocked whole, so that one with a free variable would come twice. */
static unsigned audit(const nq_equation *equation)
{
    nq_error error = {0};
    nq_budget budget = {0};
    nq_solver solver;
    nq_solver_setup setup = {.backend = &nq_picosat,
                             .model_variables = MOST_TERMS + (int)nq_equation_nodes(equation)};
    assert_true(nq_solver_init(&solver, &setup, &budget, &error));
    nq_sink_new_vars(&solver.sink, equation->count);
    nq_equation_encode(&solver.sink, equation);
    assert_true(solver.sink.size.variables <= equation->count + nq_equation_nodes(equation));

    unsigned models[1 << MOST_TERMS] = {0};
    nq_verdict verdict = NQ_UNKNOWN;
    while (nq_solver_solve(&solver, &(nq_question){0}, &verdict) && verdict == NQ_SATISFIABLE) {
        unsigned values = 0;
        for (nq_lit variable = 1; variable <= (nq_lit)solver.sink.size.variables; variable++) {
            bool is_true = nq_holds(solver.model, variable);
            if (is_true && variable <= (nq_lit)equation->count)
                values |= 1U << (variable - 1);
            nq_sink_literal(&solver.sink, is_true ? -variable : variable);
        }
        nq_sink_end(&solver.sink);
        assert_int_equal(models[values]++, 0);
    }
    assert_int_equal(verdict, NQ_UNSATISFIABLE);
    nq_solver_release(&solver);

    unsigned total = 0;
    for (unsigned values = 0; values < 1U << equation->count; values++) {
        assert_int_equal(models[values], holds_for(equation, values));
        total += models[values];
    }
    return total;
}

TEST(each_way_to_meet_an_equation_has_one_model_and_no_other_has_any)
{
    nq_random random = {1};
    int solvable = 0;
    for (int round = 0; round < 3000; round++) {
        nq_term terms[MOST_TERMS];
        int64_t span = 1 + (int64_t)nq_random_below(&random, 9);
        nq_equation equation = {.terms = terms,
                                .count = nq_random_below(&random, MOST_TERMS + 1),
                                .modulus = round % 3 == 0 ? 2 * span : 0};
        int64_t least = equation.modulus ? 0 : -span;
        equation.total = least + (int64_t)nq_random_below(&random, 2 * (uint64_t)span);
        for (size_t i = 0; i < equation.count; i++)
            terms[i] = (nq_term){least + (int64_t)nq_random_below(&random, 2 * (uint64_t)span),
                                 (nq_lit)i + 1};
        solvable += audit(&equation) > 0;
    }
    assert_in_range(solvable, 1000, 2700);
}

RUN_TESTS(T(each_way_to_meet_an_equation_has_one_model_and_no_other_has_any))
