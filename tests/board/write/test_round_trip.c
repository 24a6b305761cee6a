#include "board/checker.h"
#include "board/write/write.h"
#include "support/rules.h"
#include "support/shell.h"

/* The instance as text, or NULL if the format refuses it. */
static char *written(const nq_instance *instance, const char *format)
{
    nq_context *context = context_with(text_of("format=%s", format));
    capture c;
    nq_printer *printer = NULL;
    assert_ok(nq_printer_new(context, capture_begin(&c, context), &printer));
    bool ok = nq_printer_add_instance(printer, instance) == NQ_OK;
    if (!ok)
        assert_contains(nq_error_message(context), "cannot hold");
    assert_ok(nq_printer_finish(printer, ok));
    nq_printer_free(printer);
    char *text = capture_end(&c);
    nq_context_free(context);
    if (ok)
        return text;
    assert_string_equal(text, "");
    free(text);
    return NULL;
}

static bool keep_copy(void *user, nq_instance *instance)
{
    nq_instance **copy = user;
    nq_error error = {0};
    assert_null(*copy);
    *copy = NQ_NEW(nq_instance, 1, &error);
    return nq_instance_copy(*copy, instance, &error);
}

/* As `show` reads it, or else as `solve` does, which gives NULL for a text that it refuses. */
static nq_instance *read_back(const char *text, bool as_show)
{
    nq_context *context = context_with("");
    nq_input *input = input_of(context, text);
    nq_instance *read = NULL;
    if (as_show)
        assert_ok(nq_read_instances(context, input, keep_copy, &read));
    else if (nq_instance_read(context, input, &read) != NQ_OK)
        assert_null(read);
    nq_input_free(input);
    nq_context_free(context);
    return read;
}

static void assert_is_same(const nq_instance *read, const nq_instance *instance, const char *text)
{
    assert_true(nq_hash_rules(&read->rules, read->n) ==
                nq_hash_rules(&instance->rules, instance->n));
    char *expected = written(instance, "json");
    char *again = written(read, "json");
    if (strcmp(again, expected) != 0)
        fail_msg("%sreads as\n%s", text, again);
    free(again);
    free(expected);
}

/* Returns how many formats hold the instance. A picture need not read back, but must not pass for
 * another instance. */
static size_t assert_reads_back(const nq_instance *instance)
{
    size_t formats = 0;
    for (size_t i = 0; nq_board_format_at(i); i++) {
        char *text = written(instance, nq_board_format_at(i)->label.name);
        if (!text)
            continue;
        bool is_picture = nq_board_format_at(i)->holds == NQ_PICTURE;
        nq_instance *shown = is_picture ? NULL : read_back(text, true);
        /* To `solve`, a digit alone is a size. */
        nq_instance *posed = strcmp(text, "1\n") == 0 ? NULL : read_back(text, false);
        if (shown)
            assert_is_same(shown, instance, text);
        if (posed)
            assert_is_same(posed, instance, text);
        formats++;
        free(text);
        nq_instance_free(shown);
        nq_instance_free(posed);
    }
    return formats;
}

TEST(any_instance_reads_back_the_same_or_is_refused)
{
    nq_random random = {29};
    for (int round = 0; round < 600; round++) {
        nq_instance *instance =
            (round % 2 ? random_rules : random_instance)(&random, 1 + round % 13);
        size_t formats = assert_reads_back(instance);
        if (nq_rules_in_use(&instance->rules))
            assert_int_equal(formats, 3); /* JSON and two pictures */
        assert_true(formats >= 3);
        nq_instance_free(instance);
    }
}

TEST(a_board_in_json_keeps_every_rule)
{
    nq_random random = {31};
    nq_context *context = context_with("format=json");
    for (int round = 0; round < 200; round++) {
        nq_instance *instance = random_rules(&random, 1 + round % 13);
        capture c;
        nq_board board;
        nq_printer *printer = NULL;
        assert_true(nq_board_of_givens(&board, instance, &(nq_error){0}));
        assert_ok(nq_printer_new(context, capture_begin(&c, context), &printer));
        assert_ok(nq_printer_add_with_givens(printer, &board, instance));
        nq_printer_free(printer);
        char *text = capture_end(&c);
        nq_instance *read = read_back(text, true);
        assert_non_null(read);
        assert_true(nq_hash_rules(&read->rules, read->n) ==
                    nq_hash_rules(&instance->rules, instance->n));
        free(text);
        nq_board_release(&board);
        nq_instance_free(read);
        nq_instance_free(instance);
    }
    nq_context_free(context);
}

TEST(no_command_loses_a_rule_on_the_way_to_a_file)
{
    expect("nqueens solve 5 --toroidal --format json | grep -c '\"toroidal\": true'", 0, "1\n",
           NULL);
    expect("echo 2 4 1 3 | nqueens check - --toroidal --format json > b; nqueens check b", 1, NULL,
           NULL);
    expect("nqueens encode 5 --toroidal -o f; solve_with picosat f | nqueens decode f -o b.json; "
           "grep -c '\"toroidal\": true' b.json",
           0, "1\n", NULL);
    expect("nqueens show 2 --toroidal --piece amazon --leap 3,1 --queens min --dominating "
           "--format sketch | tail -n +3",
           0, "toroidal: on\nleaps: 1 2, 1 3\nplace: min\ndominating: on\n", NULL);
    expect("nqueens show 4 --toroidal --format sketch > s; nqueens count s", 2, "", NULL);
    expect("nqueens show 4 --queens 3 --format svg | grep -c '<title>place: 3'", 0, "1\n", NULL);
}

static bool compare_next(void *user, const nq_board *board)
{
    const char **listing = user;
    for (int row = 0; row < board->n; row++) {
        if (board->columns[row] != (**listing == '-' ? NQ_NO_QUEEN : **listing - '1'))
            return false;
        *listing += 2;
    }
    return true;
}

TEST(boards_with_empty_rows_read_back_from_every_format)
{
    for (int round = 0; round < 20; round++) {
        int n = 2 + round / 5;
        nq_instance *instance = board_for_queens(n, round % 5 % n, false);
        char *listing = listing_of(instance, "engine=backtrack");
        for (size_t i = 0; *listing && nq_board_format_at(i); i++) {
            if (nq_board_format_at(i)->holds == NQ_PICTURE)
                continue;
            char *text = listing_of(
                instance, text_of("engine=backtrack format=%s", nq_board_format_at(i)->label.name));
            nq_context *context = context_with("");
            nq_input *input = input_of(context, text);
            const char *rest = listing;
            if (nq_read_boards(context, input, compare_next, &rest) != NQ_OK || *rest)
                fail_msg("%s\n%s", text, nq_error_message(context));
            nq_input_free(input);
            nq_context_free(context);
            free(text);
        }
        free(listing);
        nq_instance_free(instance);
    }
}

TEST(every_format_holds_a_solution)
{
    nq_context *context = context_with("engine=mrv cross-check=off");
    for (int n = 1; n <= 60; n += n == 1 ? 3 : 1) {
        nq_result *result = NULL;
        nq_instance queens = {.n = n};
        nq_error error = {0};
        assert_ok(nq_solve(context, &(nq_instance){.n = n}, &result));
        assert_true(nq_add_queens_of(&queens.queens, nq_result_board(result), &error));
        assert_null(nq_board_format_at(assert_reads_back(&queens)));
        nq_instance_release(&queens);
        nq_result_free(result);
    }
    nq_context_free(context);
}

static nq_instance *generated(const char *kind, int n, uint64_t count, int seed)
{
    nq_context *context = context_with(text_of("seed=%d", seed));
    nq_instance *instance = NULL;
    assert_ok(nq_generate(context, kind, n, count, &instance));
    nq_context_free(context);
    return instance;
}

TEST(generated_instances_have_as_many_distinct_givens_as_asked)
{
    for (int seed = 0; seed < 60; seed++) {
        nq_instance *completion = generated("completion", 12, (uint64_t)seed % 13, seed);
        nq_instance *blocked = generated("blocked", 20, (uint64_t)(seed * seed) % 401, seed);
        nq_instance *diagonals = generated("diagonals", 5, 18, seed);
        nq_flaw flaw;
        nq_squares distinct;
        nq_error error = {0};
        assert_true(nq_find_flaw_in_givens(completion, &flaw, &error) && !*flaw.text);
        assert_int_equal(completion->queens.count, seed % 13);
        assert_true(nq_squares_sorted(&distinct, &blocked->blocked, &error));
        assert_int_equal(distinct.count, seed * seed % 401);

        unsigned seen = 0;
        for (size_t i = 0; i < 18; i++)
            seen |= 1U << (2 * diagonals->excluded.items[i].index +
                           (int)diagonals->excluded.items[i].slope);
        assert_int_equal(seen, (1U << 18) - 1);
        free(distinct.items);
        nq_instance_free(completion);
        nq_instance_free(blocked);
        nq_instance_free(diagonals);
    }
}

/* Worked out from SplitMix64's outputs for seed 0, which as fractions start .883, .432, .026, .971,
 * .106, .327. A change here breaks every stored seed. */
TEST(a_seed_always_gives_the_same_instance)
{
    const struct {
        const char *kind;
        int n;
        uint64_t count;
        const char *givens;
    } cases[] = {
        {"completion", 10, 2, "init = [[0, 8], [8, 4]]"},
        {"blocked", 10, 3, "blocks = [[1, 3], [5, 4], [9, 9]]"},
        {"blocked", 3, 2, "blocks = [[1, 3], [2, 2]]"},
        {"diagonals", 10, 3, "diags = [[14, 1], [16, 0], [1, 0]]"},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++) {
        nq_instance *instance = generated(cases[i].kind, cases[i].n, cases[i].count, 0);
        char *text = written(instance, "param");
        assert_contains(text, cases[i].givens);
        free(text);
        nq_instance_free(instance);
    }
}

RUN_TESTS(T(any_instance_reads_back_the_same_or_is_refused), T(a_board_in_json_keeps_every_rule),
          T(no_command_loses_a_rule_on_the_way_to_a_file),
          T(boards_with_empty_rows_read_back_from_every_format), T(every_format_holds_a_solution),
          T(generated_instances_have_as_many_distinct_givens_as_asked),
          T(a_seed_always_gives_the_same_instance))
