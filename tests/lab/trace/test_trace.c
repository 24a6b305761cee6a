/* The text of a trace is read back and judged by the rules, the reference and the real formula. */
#include "base/text.h"
#include "board/instance.h"
#include "support/support.h"

typedef struct traced {
    char *text;
    nq_result *result;
} traced;

static traced trace(const nq_instance *instance, uint64_t limit, const char *options)
{
    nq_context *context = context_with(text_of("steps=1000000 %s", options));
    capture c;
    traced t = {NULL, NULL};
    if (nq_trace(context, instance, limit, capture_begin(&c, context), &t.result) != NQ_OK)
        fail_msg("%s: %s", options, nq_error_message(context));
    t.text = capture_end(&c);
    nq_context_free(context);
    return t;
}

static void release(traced t)
{
    free(t.text);
    nq_result_free(t.result);
}

static uint64_t statistic(const nq_result *result, const char *name)
{
    for (size_t i = 0; nq_result_statistic_name(result, i); i++)
        if (strcmp(nq_result_statistic_name(result, i), name) == 0)
            return (uint64_t)nq_result_statistic_value(result, i);
    return 0;
}

static uint64_t occurrences(const char *text, const char *part)
{
    uint64_t count = 0;
    for (const char *end = text + strlen(text);
         (text = nq_find_bytes(text, (size_t)(end - text), part, strlen(part))); text++)
        count++;
    return count;
}

/* The whole search trees for N=4 and N=8 are known to have 17 and 2,057 nodes, with
 * their roots; each node that is no solution tries N squares. */
TEST(backtracking_has_the_published_size)
{
    static const struct {
        int n;
        uint64_t limit, tried, placed;
    } cases[] = {
        {4, 1, 26, 8}, {4, UINT64_MAX, 60, 16}, {8, 1, 876, 113}, {8, UINT64_MAX, 15720, 2056}};
    for (size_t i = 0; i < NQ_LENGTH(cases); i++) {
        traced t = trace(&(nq_instance){.n = cases[i].n}, cases[i].limit, "");
        assert_int_equal(occurrences(t.text, " Try "), cases[i].tried);
        assert_int_equal(occurrences(t.text, "Place a queen"), cases[i].placed);
        assert_int_equal(statistic(t.result, "tries"), cases[i].tried);
        release(t);
    }
}

static void assert_same_solutions(const char *text, const char *listing, bool is_in_order)
{
    assert_int_equal(occurrences(text, "Solution "), occurrences(listing, "\n"));
    for (int number = 1; *listing; number++) {
        int length = (int)strcspn(listing, "\n") + 1;
        assert_contains(text, is_in_order ? text_of("Solution %d: %.*s", number, length, listing)
                                          : text_of(": %.*s", length, listing));
        listing += length;
    }
}

TEST(both_searches_find_what_the_reference_lists)
{
    static const char *const variants[] = {
        "",          "model=order",         "numbering=shuffled",
        "model=log", "count-preserving=on", "model=log numbering=compact"};
    nq_context *context = context_with("");
    size_t encodings = 1;
    while (nq_choice_name(context, "amo", encodings))
        encodings++;
    nq_random random = {3};
    for (size_t round = 0; round < 400; round++) {
        nq_instance *instance = random_instance(&random, 1 + (int)nq_random_below(&random, 6));
        char *listing = listing_of(instance, "engine=backtrack");
        const char *variant = variants[nq_random_below(&random, NQ_LENGTH(variants))];
        const char *amo = nq_choice_name(context, "amo", round % encodings);
        for (int is_sat = 0; is_sat < 2; is_sat++) {
            traced t =
                trace(instance, UINT64_MAX, is_sat ? text_of("amo=%s %s", amo, variant) : "");
            assert_same_solutions(t.text, listing, !is_sat || !strstr(variant, "log"));
            assert_int_equal(nq_result_verdict(t.result),
                             *listing ? NQ_SATISFIABLE : NQ_UNSATISFIABLE);
            release(t);
        }
        free(listing);
        nq_instance_free(instance);
    }
    nq_context_free(context);
}

TEST(symmetry_clauses_leave_one_solution_of_each_class)
{
    traced t = trace(&(nq_instance){.n = 7}, UINT64_MAX, "symmetry=full");
    assert_int_equal(occurrences(t.text, "Solution "), known_classes[7]);
    release(t);
}

/* Reads "2,3" after `words` in the line, from 1. */
static bool square_after(const char *line, const char *words, nq_square *square)
{
    char *end = strstr(line, words);
    if (!end)
        return false;
    square->row = (int)strtol(end + strlen(words), &end, 10);
    square->column = (int)strtol(end + 1, NULL, 10);
    return true;
}

static const char *line_between(nq_square a, nq_square b)
{
    if (a.column == b.column)
        return "column";
    return abs(a.row - b.row) == abs(a.column - b.column) ? "diagonal" : "none";
}

TEST(each_refusal_names_a_queen_that_stands_and_attacks)
{
    traced t = trace(&(nq_instance){.n = 6}, UINT64_MAX, "");
    int columns[7] = {0};
    int refusals = 0;
    for (char *line = strtok(t.text, "\n"); line; line = strtok(NULL, "\n")) {
        nq_square tried;
        nq_square queen;
        bool names_queen = square_after(line, "the queen on ", &queen);
        if (names_queen)
            assert_int_equal(columns[queen.row], queen.column);
        if (!square_after(line, " Try ", &tried)) {
            columns[names_queen ? queen.row : 0] = 0;
        } else if (names_queen) {
            assert_contains(line, line_between(tried, queen));
            refusals++;
        } else {
            columns[tried.row] = tried.column;
        }
    }
    assert_int_equal(refusals, statistic(t.result, "tries") - statistic(t.result, "placements"));
    release(t);
}

/* ---- DPLL, replayed on the exported clauses ---- */

enum {
    MOST_VARIABLES = 2000
};

typedef struct replay {
    int n;
    nq_ints clauses;
    int values[MOST_VARIABLES], levels[MOST_VARIABLES];
    nq_lit decisions[MOST_VARIABLES];
    int level;
    bool expects_conflict, may_undo;
} replay;

static bool keep_clause(void *user, const nq_lit *literals, size_t count)
{
    nq_ints *clauses = &((replay *)user)->clauses;
    nq_error error = {0};
    for (size_t i = 0; i <= count; i++)
        assert_true(NQ_PUSH(clauses, i < count ? literals[i] : 0, &error));
    return true;
}

static nq_lit take_literal(const replay *r, char **text)
{
    int sign = strncmp(*text, "not ", 4) == 0 ? -1 : 1;
    *text += sign < 0 ? 4 : 0;
    if (**text == 'x')
        return sign * (int)strtol(*text + 1, text, 10);
    int row = (int)strtol(*text + 2, text, 10);
    int column = (int)strtol(*text + 1, text, 10);
    ++*text;
    return sign * ((row - 1) * r->n + column);
}

static int value_of(const replay *r, nq_lit literal)
{
    return literal > 0 ? r->values[literal] : -r->values[-literal];
}

static void make_true(replay *r, nq_lit literal)
{
    assert_int_equal(value_of(r, literal), 0);
    r->values[abs(literal)] = literal > 0 ? 1 : -1;
    r->levels[abs(literal)] = r->level;
}

/* The clause in brackets is in the formula, and all of it but `spared` is false. */
static void assert_forces(const replay *r, char *text, nq_lit spared)
{
    nq_lit clause[32] = {0};
    size_t count = 0;
    for (text++; *text != ')'; text += *text == ' ' ? strlen(" or ") : 0) {
        nq_lit literal = clause[1 + count++] = take_literal(r, &text);
        assert_true(literal == spared || value_of(r, literal) < 0);
    }
    assert_non_null(nq_find_bytes(r->clauses.items, r->clauses.count * sizeof(nq_lit), clause,
                                  (count + 2) * sizeof(nq_lit)));
}

/* Each clause is true, or has that many literals open. */
static void assert_open(const replay *r, int least)
{
    for (size_t i = 1; i < r->clauses.count; i++) {
        int room = 0;
        for (; r->clauses.items[i]; i++) {
            int value = value_of(r, r->clauses.items[i]);
            room += value > 0 ? least : value == 0;
        }
        assert_true(room >= least);
    }
}

static void undo(replay *r, char *text)
{
    assert_true(r->may_undo);
    assert_int_equal(take_literal(r, &text), r->decisions[r->level]);
    for (int variable = 0; variable < MOST_VARIABLES; variable++)
        r->values[variable] *= r->levels[variable] < r->level;
    r->may_undo = false;
    make_true(r, -r->decisions[r->level--]);
}

static void replay_line(replay *r, char *line)
{
    char *text = line + strspn(line, " 0123456789");
    if (r->expects_conflict) {
        assert_forces(r, text, 0);
        r->may_undo = true;
    } else if (strstr(text, " by (")) {
        nq_lit forced = take_literal(r, &text);
        assert_forces(r, text + strlen(" by "), forced);
        make_true(r, forced);
    } else if (strncmp(text, "Decide ", 7) == 0) {
        text += 7;
        assert_open(r, 2);
        r->level++;
        make_true(r, r->decisions[r->level] = take_literal(r, &text));
    } else if (strncmp(text, "Undo the decision ", 18) == 0) {
        undo(r, text + 18);
    }
    r->expects_conflict = strstr(line, "Conflict:") != NULL;
}

TEST(dpll_propagates_all_that_the_formula_forces_and_nothing_else)
{
    static const char *const encodings[] = {"amo=pairwise",  "amo=sequential", "amo=bitwise",
                                            "amo=commander", "model=order",    "model=log"};
    nq_square blocked[] = {{0, 1}, {2, 2}};
    for (size_t i = 0; i < 4 * NQ_LENGTH(encodings); i++) {
        const char *options = encodings[i / 4];
        nq_instance instance = {.n = 3 + (int)i % 4, .blocked = {blocked, i % 3, 2}};
        nq_error error = {0};
        replay r = {.n = instance.n};
        nq_context *context = context_with(options);
        assert_true(NQ_PUSH(&r.clauses, 0, &error));
        assert_ok(nq_encode_clauses(context, &instance, keep_clause, &r));
        traced t = trace(&instance, 1, options);
        for (char *line = strtok(t.text, "\n"); line; line = strtok(NULL, "\n"))
            replay_line(&r, line);
        if (nq_result_verdict(t.result) == NQ_SATISFIABLE)
            assert_open(&r, MOST_VARIABLES);
        else
            assert_true(r.may_undo && r.level == 0);
        release(t);
        free(r.clauses.items);
        nq_context_free(context);
    }
}

TEST(the_step_limit_is_exact_and_told)
{
    traced t = trace(&(nq_instance){.n = 4}, 1, "steps=30");
    assert_contains(t.text, "  30  ");
    assert_contains(t.text,
                    "Cut short by the limit (--steps), with 0 solutions so far, after 30 steps");
    assert_int_equal(nq_result_verdict(t.result), NQ_UNKNOWN);
    assert_int_equal(nq_result_stop(t.result), NQ_ERROR_LIMIT);
    release(t);

    t = trace(&(nq_instance){.n = 4}, 1, "steps=31 format=html");
    assert_string_equal(nq_result_note(t.result), "");
    assert_int_equal(nq_result_cross_check(t.result), NQ_CROSS_CHECK_AGREED);
    assert_int_equal(nq_board_column(nq_result_board(t.result), 1), 3);
    release(t);
}

RUN_TESTS(T(backtracking_has_the_published_size), T(both_searches_find_what_the_reference_lists),
          T(symmetry_clauses_leave_one_solution_of_each_class),
          T(each_refusal_names_a_queen_that_stands_and_attacks),
          T(dpll_propagates_all_that_the_formula_forces_and_nothing_else),
          T(the_step_limit_is_exact_and_told))
