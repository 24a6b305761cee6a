/* Propagation completeness, against its definition tried on every partial assignment. */
#include "base/random.h"
#include "logic/amo/probing.h"
#include "support/shell.h"

enum {
    VARIABLES = 6
};

/* Literals as bits: those of true variables, and those of false ones. */
typedef struct literals {
    unsigned yes, no;
} literals;

static literals with(literals set, nq_lit literal)
{
    *(literal > 0 ? &set.yes : &set.no) |= 1U << (abs(literal) - 1);
    return set;
}

static literals clauses[16];
static int clause_count;

static literals propagated(literals set)
{
    for (int i = 0; i < clause_count * (VARIABLES + 1); i++) {
        literals c = clauses[i % clause_count];
        literals open = {c.yes & ~set.no, c.no & ~set.yes};
        int count = __builtin_popcount(open.yes) + __builtin_popcount(open.no);
        if (count == 0)
            return (literals){~0U, ~0U};
        if (count == 1)
            set = (literals){set.yes | open.yes, set.no | open.no};
    }
    return set;
}

/* The literals that hold in every model of the set: all, if there is none. */
static literals implied(literals set)
{
    literals common = {~0U, ~0U};
    for (unsigned model = 0; model < 1U << VARIABLES; model++) {
        bool fits = (model & set.yes) == set.yes && (model & set.no) == 0;
        for (int i = 0; fits && i < clause_count; i++)
            fits = (model & clauses[i].yes) || (~model & clauses[i].no);
        if (fits)
            common = (literals){common.yes & model, common.no & ~model & ((1U << VARIABLES) - 1)};
    }
    return common;
}

static bool is_complete(void)
{
    for (unsigned yes = 0; yes < 1U << VARIABLES; yes++) {
        for (unsigned no = 0; no < 1U << VARIABLES; no++) {
            if (yes & no)
                continue;
            literals found = propagated((literals){yes, no});
            literals all = implied((literals){yes, no});
            if (found.yes != all.yes || found.no != all.no)
                return false;
        }
    }
    return true;
}

static void make_formula(nq_random *random, nq_ints *formula)
{
    nq_error error = {0};
    clause_count = 2 + (int)nq_random_below(random, 6);
    for (int i = 0; i < clause_count; i++) {
        clauses[i] = (literals){0, 0};
        for (uint64_t left = 2 + nq_random_below(random, 3); left > 0; left--) {
            nq_lit literal = 1 + (int)nq_random_below(random, VARIABLES);
            literal *= nq_random_below(random, 3) ? -1 : 1;
            clauses[i] = with(clauses[i], literal);
            assert_true(NQ_PUSH(formula, literal, &error));
        }
        assert_true(NQ_PUSH(formula, 0, &error));
    }
}

TEST(a_failed_literal_is_found_exactly_if_propagation_misses_something)
{
    nq_random random = {5};
    int complete = 0;
    for (int round = 0; round < 2000; round++) {
        nq_error error = {0};
        nq_ints formula = {0};
        nq_ints setting = {0};
        int64_t work = INT32_MAX;
        make_formula(&random, &formula);
        nq_lit failed = nq_find_failed_literal(&formula, VARIABLES, &setting, &work, &error);
        if (implied((literals){0, 0}).yes != ~0U)
            assert_int_equal(failed == 0, is_complete());
        literals set = {0, 0};
        for (size_t i = 0; i < setting.count; i++)
            set = with(set, setting.items[i]);
        if (failed) {
            assert_int_equal((propagated(set).yes | propagated(set).no) >> (abs(failed) - 1) & 1,
                             0);
            assert_int_equal(implied(with(set, failed)).yes, ~0U);
        }
        complete += failed == 0;
        free(formula.items);
        free(setting.items);
    }
    assert_in_range(complete, 300, 1700);
}

TEST(amo_verify_gives_the_answer)
{
    expect("nqueens amo verify ladder --inputs 0..20 | tail -1", 0, "propagation-complete yes\n",
           NULL);
    expect("nqueens amo verify bitwise --count-preserving | tail -1 | cut -c1-38", 0,
           "propagation-complete no: with 8 inputs\n", NULL);
    expect("echo 'echo -1 -2 0 -3 4 0 -3 -4 0' > e.sh; "
           "nqueens amo verify e --amo-command 'e=sh e.sh' --inputs 2 | tail -1",
           0,
           "propagation-complete no: with 2 inputs and nothing set, the clauses imply -3, but unit "
           "propagation does not find that\n",
           NULL);
    expect("nqueens amo verify sorting-network --inputs 30 | tail -1 | cut -c1-30", 0,
           "propagation-complete undecided\n", NULL);
}

TEST(a_command_is_run_and_audited_for_the_sizes_in_use)
{
    const char *script = "echo 'echo $1 >> sizes; nqueens amo encode pairwise $1 | "
                         "sed \"/^p/d; /^-1 -9 /d\"' > e.sh; ";
    expect(text_of("%s nqueens 8 --amo-command 'e=sh e.sh' -q > board; echo $(cat sizes)", script),
           0, "2 3 4 5 6 7 8\n", NULL);
    expect_error(text_of("%s nqueens 9 --amo-command 'e=sh e.sh'", script), "with 9 inputs");
    expect_error(text_of("%s nqueens compare 8..9 --amo-command 'e=sh e.sh' --amo e", script),
                 "with 9 inputs");
}

RUN_TESTS(T(a_failed_literal_is_found_exactly_if_propagation_misses_something),
          T(amo_verify_gives_the_answer), T(a_command_is_run_and_audited_for_the_sizes_in_use))
