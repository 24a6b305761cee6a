#include "logic/amo/audit.h"
#include "support/shell.h"

static const char *const encodings[] = {"sequential",
                                        "totalizer",
                                        "modulo-totalizer",
                                        "modulo-totalizer:modulus=3",
                                        "sorting-network",
                                        "cardinality-network",
                                        "adder",
                                        "modulo-totalizer:modulus=5"};

static bool promises_propagation(const char *encoding)
{
    return !strstr(encoding, "modulo") && strcmp(encoding, "adder") != 0;
}

TEST(every_encoding_passes_the_audit_under_every_bound)
{
    for (size_t i = 0; i < NQ_LENGTH(encodings) * 2; i++) {
        const char *encoding = encodings[i / 2];
        bool preserving = i % 2;
        for (int bound = 0; bound <= 8; bound++) {
            nq_error error = {0};
            nq_amo amo;
            assert_true(
                nq_amo_parse(&(nq_amo_table){0}, nq_cardinality_label, encoding, &amo, &error));
            amo.count_preserving = preserving;
            amo.bound = (size_t)bound;
            nq_audit audit = {.has_failed[NQ_PROPAGATION_COMPLETE] = true}; /* which skips that */
            assert_true(
                nq_audit_sizes(&audit, &amo, 0, bound < 3 ? 17 : 9, &(nq_budget){0}, &error));
            const bool promised[] = {true, promises_propagation(encoding), preserving};
            for (nq_property property = NQ_CORRECT; property <= NQ_COUNT_PRESERVING; property++)
                if (promised[property] && audit.has_failed[property])
                    fail_msg("%s, bound %d: %s", encoding, bound, audit.remarks[property]);
        }
    }
}

/* Sums of binomial coefficients, counted by a solver that owes nothing to the audit. */
TEST(count_preserving_leaves_one_model_for_each_allowed_input)
{
    need_program("clasp");
    static const int cases[][3] = {{11, 4, 562}, {14, 7, 9908}, {13, 11, 8178}, {30, 2, 466}};
    for (size_t i = 0; i < NQ_LENGTH(encodings); i++)
        for (size_t k = 0; k < NQ_LENGTH(cases); k++)
            expect(text_of("nqueens amo encode %s %d --bound %d --count-preserving | "
                           "solve_with clasp -n0 -q | awk '/Models/ { print $NF }'",
                           encodings[i], cases[k][0], cases[k][1]),
                   0, text_of("%d\n", cases[k][2]), NULL);
}

/* Stored certificates depend on them. The checksum is that of release 1.0.0's output. */
TEST(a_bound_of_one_gives_the_released_clauses)
{
    expect(
        "for e in sequential totalizer modulo-totalizer modulo-totalizer:modulus={3,5} "
        "sorting-network cardinality-network; do for k in 2 5 8 13; do "
        "for c in '' --count-preserving; do nqueens amo encode $e $k $c; done; done; done | cksum",
        0, "267189816 30208\n", NULL);
}

TEST(the_audit_shows_that_an_adder_does_not_propagate)
{
    const outcome *audited = shell("nqueens amo verify adder --bound 3 --inputs 0..8");
    assert_int_equal(audited->status, 0);
    assert_contains(audited->out, "correct           yes\npropagation       no: with ");
}

TEST(an_encoding_is_refused_where_it_does_not_apply)
{
    expect("nqueens amo list --bound 2 | cut -d' ' -f1", 0,
           "sequential\ntotalizer\nmodulo-totalizer\nsorting-network\ncardinality-network\nadder\n",
           NULL);
    expect_error("nqueens amo encode pairwise 5 --bound 2", "can only say 'at most one'");
    expect_error("nqueens solve 8 --cardinality ladder", "can only say 'at most one'");
    expect_error("nqueens solve 8 --amo adder", "--cardinality");
    expect_error("nqueens amo verify totalizer --bound 40", "20 million");
}

TEST(a_command_gets_the_inputs_and_the_bound)
{
    for (int slip = -1; slip <= 1; slip++) {
        const outcome *audited =
            shell(text_of("echo 'nqueens amo encode sequential $1 --bound $(($2 + %d))' > e.sh; "
                          "nqueens amo verify mine --bound 2 --inputs 0..5 "
                          "--cardinality-command 'mine=sh e.sh'",
                          slip));
        assert_int_equal(audited->status, slip != 0);
        assert_contains(audited->out, slip < 0   ? "with 3 inputs and only x1, x2 true"
                                      : slip > 0 ? "with 3 inputs, x1, x2 and x3 can all be true"
                                                 : "propagation       yes");
    }
}

/* Release 1.0.0 had no encoding of that name. */
TEST(an_own_at_most_one_encoding_may_be_called_adder)
{
    const char *own = "--amo-command 'adder=nqueens amo encode pairwise'";
    expect(text_of("nqueens count 5 --amo adder %s", own), 0, "10\n", NULL);
    expect(text_of("nqueens amo encode adder 2 %s | tail -n 2", own), 0, "p cnf 2 1\n-1 -2 0\n",
           NULL);
}

static void forbid_only_all(void *user, nq_sink *sink, const nq_lit *inputs, size_t count,
                            size_t bound, bool count_preserving)
{
    nq_lit clause[8];
    (void)count_preserving;
    *(size_t *)user = bound;
    for (size_t i = 0; i < count; i++)
        clause[i] = -inputs[i];
    nq_sink_add_clause(sink, clause, count);
}

TEST(a_function_is_audited_like_the_others)
{
    size_t bound = 0;
    nq_context *context = context_with("bound=3");
    assert_ok(nq_cardinality_register(context, "mine", forbid_only_all, &bound));
    for (size_t inputs = 4; inputs <= 5; inputs++) {
        nq_audit *audit = NULL;
        assert_ok(nq_amo_audit(context, "mine", 0, inputs, &audit));
        assert_int_equal(nq_audit_counter_example(audit, NQ_CORRECT) == NULL, inputs == 4);
        nq_audit_free(audit);
    }
    assert_int_equal(bound, 3);
    nq_context_free(context);
}

RUN_TESTS(T(every_encoding_passes_the_audit_under_every_bound),
          T(count_preserving_leaves_one_model_for_each_allowed_input),
          T(a_bound_of_one_gives_the_released_clauses),
          T(the_audit_shows_that_an_adder_does_not_propagate),
          T(an_encoding_is_refused_where_it_does_not_apply),
          T(a_command_gets_the_inputs_and_the_bound),
          T(an_own_at_most_one_encoding_may_be_called_adder),
          T(a_function_is_audited_like_the_others))
