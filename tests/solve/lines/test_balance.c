#include "board/instance.h"
#include "support/rules.h"
#include "support/shell.h"

#include <unistd.h>

static nq_instance *random_diagonals(int n, uint64_t count, int seed)
{
    nq_context *context = context_with(text_of("min-free=4 seed=%d", seed));
    nq_instance *instance = NULL;
    assert_ok(nq_generate(context, "diagonals", n, count, &instance));
    nq_context_free(context);
    return instance;
}

TEST(it_counts_as_the_reference_does_under_every_mix_of_rules)
{
    nq_random random = {1};
    int with_solutions = 0;
    for (int tried = 0; tried < 3000;) {
        int n = 1 + (int)nq_random_below(&random, 6);
        nq_instance *instance =
            tried % 2 ? random_rules(&random, n) : random_instance(&random, n + 2);
        if (!instance->rules.regions && !instance->rules.dominating) {
            uint64_t count = count_of(instance, "engine=backtrack cross-check=off");
            assert_int_equal(count_of(instance, "engine=balance cross-check=off threads=1"), count);
            with_solutions += count > 0;
            tried++;
        }
        nq_instance_free(instance);
    }
    assert_in_range(with_solutions, 500, 2500);
}

/* These are large enough for the lanes. */
TEST(it_counts_and_lists_hard_instances_with_every_kernel_and_on_threads)
{
    uint64_t total = 0;
    for (int seed = 0; seed < 24; seed++) {
        nq_instance *instance = random_diagonals(12 + seed % 4, 8 + (uint64_t)seed % 4, seed);
        uint64_t count = count_of(instance, "engine=mrv cross-check=off");
        assert_int_equal(count_of(instance, "engine=balance cross-check=off threads=3"), count);
        assert_int_equal(count_of(instance, "engine=balance cross-check=off kernel=portable"),
                         count);
        if (seed % 4 == 0)
            assert_lists_the_reference(instance, "engine=balance");
        total += count;
        nq_instance_free(instance);
    }
    assert_true(total > 100);
    assert_int_equal(count_empty(10, "engine=balance"), known_solutions[10]);
    expect("nqueens count 13 --toroidal --engine balance -q", 0, "4524\n", NULL);
}

TEST(the_boards_do_not_depend_on_the_threads_and_do_not_repeat)
{
    expect("nqueens generate diagonals 44 --count 50 --min-free 4 --seed 1 -o i.json; "
           "for t in 1 3; do nqueens solve i.json --engine balance --limit 5 --threads $t "
           "--no-cross-check --format list > $t; done; cmp 1 3 && sort -u 1 | grep -c .",
           0, "5\n", NULL);
    expect("nqueens solve 6 --engine balance --limit 9 --format list -q | sort -u | grep -c .", 0,
           "4\n", NULL);
}

/* Monsky's theorem: two rows stay empty if 3 or 4 divides N, and else one if 2 does. */
TEST(it_finds_the_most_queens_on_a_torus)
{
    expect("for n in 11 12 14 15 16 18 21 22 24; do nqueens solve $n --toroidal --queens max "
           "--no-cross-check 2>&1 > /dev/null | sed -n 's/^optimum: //p'; done | tr -d 'a-z\\n'",
           0, "11 10 13 13 14 16 19 21 22 ", NULL);
}

TEST(it_says_whether_the_identities_alone_refute)
{
    expect("for n in 6 7; do nqueens count $n --toroidal --engine balance --stats 2>&1 | "
           "awk '$1 == \"selections\" { print $2 }'; done",
           0, "0\n1\n", NULL);
}

TEST(it_and_sat_cross_check_each_other)
{
    const char *make = "nqueens generate diagonals 25 --count 23 --min-free 4 --seed 1 | ";
    expect(text_of("%s nqueens solve - --engine balance --cross-check", make), 1, "",
           "agreed on the verdict (balance and sat)");
    expect(text_of("%s nqueens solve - --engine sat --cross-check", make), 1, "",
           "agreed on the verdict (sat and balance)");
}

TEST(it_refuses_the_rules_under_which_the_identities_say_nothing)
{
    expect_error("printf 'AABB\\nAABB\\nCCDD\\nCCDD\\n' | nqueens solve - --engine balance",
                 "cannot solve an instance with regions");
    expect_error("nqueens solve 6 --dominating --queens 4 --engine balance", "domination");
}

TEST(auto_gives_the_published_verdicts_of_large_instances)
{
    skip_among_core_tests();
    if (access(NQ_DATA_DIR, R_OK) != 0)
        skip_for_lack_of("the public data");
    expect("tail -n +2 \"$DATA/diagonals-large.tsv\" | while read -r n count seed verdict; do "
           "nqueens generate diagonals $n --count $count --min-free 4 --seed $seed | "
           "nqueens solve - --json --no-cross-check > out; "
           "grep -q \"\\\"verdict\\\": *\\\"$verdict\" out && echo right; done | grep -c right",
           0, "36\n", NULL);
}

RUN_TESTS(T(it_counts_as_the_reference_does_under_every_mix_of_rules),
          T(it_counts_and_lists_hard_instances_with_every_kernel_and_on_threads),
          T(the_boards_do_not_depend_on_the_threads_and_do_not_repeat),
          T(it_finds_the_most_queens_on_a_torus), T(it_and_sat_cross_check_each_other),
          T(it_says_whether_the_identities_alone_refute),
          T(it_refuses_the_rules_under_which_the_identities_say_nothing),
          T(auto_gives_the_published_verdicts_of_large_instances))
