#include "logic/cnf/propagate.h"
#include "support/support.h"

enum {
    VARIABLES = 9,
    MOST_LITERALS = 200
};

static nq_truth truth_of(nq_lit literal)
{
    return literal > 0 ? 1 : -1;
}

/* Unit propagation by its definition: scan every clause until nothing changes. */
static bool close_naively(const nq_lit *clauses, size_t size, nq_truth *values)
{
    for (bool changed = true; changed;) {
        changed = false;
        nq_lit open = 0;
        bool is_idle = false;
        for (size_t i = 0; i < size; i++) {
            nq_lit literal = clauses[i];
            int value = values[abs(literal)] * truth_of(literal);
            if (literal != 0) {
                is_idle = is_idle || value > 0 || (value == 0 && open && open != literal);
                open = value == 0 ? literal : open;
                continue;
            }
            if (!is_idle && !open)
                return false;
            if (!is_idle)
                values[abs(open)] = truth_of(open);
            changed = changed || !is_idle;
            open = is_idle = false;
        }
    }
    return true;
}

static nq_lit random_literal(nq_random *random)
{
    nq_lit variable = 1 + (nq_lit)nq_random_below(random, VARIABLES);
    return nq_random_below(random, 2) ? variable : -variable;
}

TEST(watches_propagate_exactly_what_the_definition_does)
{
    nq_random random = {7};
    for (int round = 0; round < 2000; round++) {
        nq_lit clauses[MOST_LITERALS];
        size_t size = 0;
        for (int clause = 0; clause < 18; clause++, clauses[size++] = 0)
            for (uint64_t i = 2 + nq_random_below(&random, 3); i > 0; i--)
                clauses[size++] = random_literal(&random);

        nq_propagator propagator;
        nq_error error = {0};
        assert_true(nq_propagator_init(&propagator, VARIABLES, &error));
        assert_true(nq_propagator_add(&propagator, clauses, size));
        for (size_t probe = 0, level = propagator.assigned; probe < 5; probe++) {
            nq_lit a = clauses[size] = random_literal(&random);
            nq_lit b = clauses[size + 2] = random_literal(&random);
            clauses[size + 1] = clauses[size + 3] = 0;
            nq_truth expected[VARIABLES + 1] = {0};
            bool consistent =
                nq_propagator_assume(&propagator, a) && nq_propagator_assume(&propagator, b);
            assert_int_equal(consistent, close_naively(clauses, size + 4, expected));
            if (consistent)
                assert_memory_equal(propagator.values, expected, sizeof expected);
            nq_propagator_undo(&propagator, level);
        }
        nq_propagator_release(&propagator);
    }
}

RUN_TESTS(T(watches_propagate_exactly_what_the_definition_does))
