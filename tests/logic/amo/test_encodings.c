#include "base/number.h"
#include "logic/amo/audit.h"
#include "support/support.h"

static const nq_amo_table built_in;

static void assert_passes(const char *encoding, size_t least, size_t most)
{
    for (int preserving = 0; preserving < 2; preserving++) {
        nq_error error = {0};
        nq_amo amo;
        assert_true(nq_amo_parse(&built_in, nq_amo_label, encoding, &amo, &error));
        amo.count_preserving = preserving;
        nq_audit audit = {.has_failed[NQ_PROPAGATION_COMPLETE] = true}; /* which skips that */
        assert_true(nq_audit_sizes(&audit, &amo, least, most, &(nq_budget){0}, &error));
        for (int property = NQ_CORRECT; property <= NQ_PROPAGATING + preserving; property++)
            if (audit.has_failed[property])
                fail_msg("%s: %s", encoding, audit.remarks[property]);
    }
}

TEST(every_encoding_passes_the_audit)
{
    for (size_t i = 0; nq_amo_at(&built_in, i); i++) {
        const char *name = nq_amo_at(&built_in, i)->label.name;
        assert_passes(name, 0, 64);
        assert_passes(name, 100, 100);
        assert_passes(name, 127, 129);
        assert_passes(name, 257, 257);
    }
}

TEST(so_it_does_with_other_parameters)
{
    for (size_t i = 0; nq_amo_at(&built_in, i); i++) {
        const nq_amo_kind *kind = nq_amo_at(&built_in, i);
        const nq_amo_parameter *parameter = &kind->parameter;
        const int values[] = {parameter->least, 3, 4, 7, parameter->most};
        for (size_t v = 0; parameter->name && v < NQ_LENGTH(values); v++)
            assert_passes(text_of("%s:%s=%d", kind->label.name, parameter->name, values[v]), 0, 33);
    }
}

static nq_size encode(const char *encoding, size_t inputs, bool preserving, nq_ints *clauses)
{
    nq_amo amo;
    nq_sink sink;
    nq_budget budget = {0};
    nq_error error = {0};
    assert_true(nq_amo_parse(&built_in, nq_amo_label, encoding, &amo, &error));
    amo.count_preserving = preserving;
    assert_true(
        nq_sink_init(&sink, clauses ? &nq_recorder : &nq_counter, clauses, &budget, &error));
    assert_true(nq_amo_encode_alone(&sink, inputs, &amo));
    nq_size size = sink.size;
    nq_sink_release(&sink);
    return size;
}

static bool satisfies(const nq_ints *clauses, unsigned assignment)
{
    bool clause_holds = false;
    for (size_t i = 0; i < clauses->count; i++) {
        nq_lit literal = clauses->items[i];
        if (literal == 0 && !clause_holds)
            return false;
        clause_holds = literal != 0 &&
                       (clause_holds || (assignment >> (abs(literal) - 1) & 1) == (literal > 0));
    }
    return true;
}

/* A truth table, which owes nothing to the audit. */
TEST(count_preserving_leaves_one_model_for_each_allowed_input)
{
    for (size_t i = 0; nq_amo_at(&built_in, i); i++) {
        for (size_t k = 1; k <= 4; k++) {
            nq_ints clauses = {0};
            nq_size size = encode(nq_amo_at(&built_in, i)->label.name, k, true, &clauses);
            unsigned models[16] = {0};
            for (unsigned assignment = 0; assignment < 1U << size.variables; assignment++)
                models[assignment % (1U << k)] += satisfies(&clauses, assignment);
            for (unsigned inputs = 0; inputs < 1U << k; inputs++)
                assert_int_equal(models[inputs], __builtin_popcount(inputs) <= 1);
            free(clauses.items);
        }
    }
}

static void assert_size(const char *encoding, size_t k, size_t auxiliaries, size_t clauses)
{
    nq_size size = encode(encoding, k, false, NULL);
    if (size.variables != k + auxiliaries || size.clauses != clauses)
        fail_msg("%s at k=%zu has %zu variables and %zu clauses, not %zu and %zu", encoding, k,
                 (size_t)size.variables - k, (size_t)size.clauses, auxiliaries, clauses);
}

TEST(sizes_are_the_documented_formulas)
{
    for (size_t k = 2; k <= 300; k++) {
        size_t b = (size_t)nq_ceil_log2(k);
        assert_size("pairwise", k, 0, k * (k - 1) / 2);
        assert_size("sequential", k, k - 1, 3 * k - 4);
        assert_size("ladder", k, k, 4 * k - 2);
        assert_size("bitwise", k, b, k * b);
        assert_size("bimander", k, b - 1, k * (b - 1) + k / 2);
        assert_size("totalizer", k, 2 * k - 2, 4 * k - 4);
        assert_size("modulo-totalizer", k, 3 * k - 3, 5 * k - 5);
        assert_size("cardinality-network", k, 4 * k - 6, 6 * k - 8);
        if (k >= 3)
            assert_size("nested", k, (k - 3) / 2, 3 * k - 6);
    }
    for (size_t k = 3; k <= 729; k *= 3)
        assert_size("commander", k, (k - 3) / 2, 7 * (k - 3) / 2 + 3);
    for (size_t b = 1, k = 2; b <= 10; b++, k *= 2) {
        size_t comparators = (b * b - b + 4) * k / 4 - 1;
        assert_size("sorting-network", k, 2 * comparators, 3 * comparators + 1);
    }
    assert_size("product", 1000, 88, 2188);
    assert_size("multipartite", 1000, 90, 2205);
}

RUN_TESTS(T(every_encoding_passes_the_audit), T(so_it_does_with_other_parameters),
          T(count_preserving_leaves_one_model_for_each_allowed_input),
          T(sizes_are_the_documented_formulas))
