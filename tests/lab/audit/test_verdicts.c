/* The audit's verdicts, against a listing of all models by a solver written here. */
#include "board/board.h"
#include "support/rules.h"

#include <stdio.h>

enum {
    MOST_CLAUSES = 8000,
    LONGEST = 80,
    MOST_VARIABLES = 3000,
    MOST_MODELS = 3000
};

typedef struct formula {
    int n, variables, count;
    int clauses[MOST_CLAUSES][LONGEST]; /* each ends with 0; clause i is on line i + 2 */
} formula;

static formula f;

static bool keep_clause(void *user, const nq_lit *literals, size_t count)
{
    (void)user;
    assert_true(f.count < MOST_CLAUSES && count < LONGEST - 1);
    for (size_t i = 0; i < count; i++)
        f.variables = NQ_MAX(f.variables, abs(literals[i]));
    memcpy(f.clauses[f.count], literals, count * sizeof *literals);
    f.clauses[f.count++][count] = 0;
    return true;
}

static void encode(const nq_instance *instance, const char *options)
{
    nq_context *context = context_with(options);
    f.n = nq_instance_size(instance);
    f.variables = f.n * f.n;
    f.count = 0;
    assert_ok(nq_encode_clauses(context, instance, keep_clause, NULL));
    assert_true(f.variables < MOST_VARIABLES);
    nq_context_free(context);
}

static int below(nq_random *random, int bound)
{
    return (int)nq_random_below(random, (uint64_t)bound);
}

static int random_literal(nq_random *random)
{
    int variable = 1 + below(random, below(random, 3) ? f.n * f.n : f.variables);
    return below(random, 4) ? -variable : variable;
}

static void damage(nq_random *random)
{
    int way = f.count > 0 ? below(random, 4) : 0;
    int *clause = f.clauses[way == 0 ? f.count++ : below(random, f.count)];
    int length = 0;
    if (way == 0) {
        for (length = 1 + below(random, 3), clause[length] = 0; length > 0;)
            clause[--length] = random_literal(random);
    } else if (way == 1 && clause[0]) {
        while (clause[length])
            length++;
        clause[below(random, length)] = random_literal(random);
    } else {
        memmove(clause, f.clauses[--f.count], sizeof f.clauses[0]);
    }
}

static nq_findings *audit_text(nq_context *context, const char *text, const nq_instance *instance)
{
    nq_findings *findings = NULL;
    nq_input *input = input_of(context, text);
    if (nq_audit_formula(context, input, instance, &findings) != NQ_OK)
        fail_msg("%s", nq_error_message(context));
    nq_input_free(input);
    return findings;
}

static nq_findings *audit(nq_context *context, const nq_instance *instance)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    fprintf(stream, "p cnf %d %d\n", f.variables, f.count);
    for (int i = 0; i < f.count; i++) {
        for (const int *literal = f.clauses[i]; *literal; literal++)
            fprintf(stream, "%d ", *literal);
        fputs("0\n", stream);
    }
    fclose(stream);
    nq_findings *findings = audit_text(context, text, instance);
    free(text);
    return findings;
}

/* ---- A plain solver ---- */

typedef struct values {
    signed char of[MOST_VARIABLES];
} values;

/* Returns a literal that the clause forces, 0 if there is none, or INT32_MAX if it is false. */
static int forced_by(const int *clause, const values *v)
{
    int open = INT32_MAX;
    for (; *clause; clause++) {
        int value = *clause > 0 ? v->of[*clause] : -v->of[-*clause];
        if (value > 0 || (value == 0 && open != INT32_MAX && open != *clause))
            return 0;
        if (value == 0)
            open = *clause;
    }
    return open;
}

static bool propagate(values *v)
{
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int i = 0; i < f.count; i++) {
            int literal = forced_by(f.clauses[i], v);
            if (literal == INT32_MAX)
                return false;
            if (literal != 0)
                v->of[abs(literal)] = (signed char)(literal > 0 ? 1 : -1);
            has_changed |= literal != 0;
        }
    }
    return true;
}

static int first_open(const values *v, int last)
{
    for (int variable = 1; variable <= last; variable++)
        if (v->of[variable] == 0)
            return variable;
    return 0;
}

/* Up to `most`. */
static int count_models(values v, int most)
{
    if (!propagate(&v))
        return 0;
    int variable = first_open(&v, f.variables);
    if (variable == 0)
        return 1;
    v.of[variable] = -1;
    int models = count_models(v, most);
    v.of[variable] = 1;
    return models < most ? models + count_models(v, most - models) : models;
}

typedef struct listing {
    nq_context *context;
    const nq_instance *instance;
    uint64_t solutions, others;
    bool has_twins; /* two models with one board */
} listing;

static bool is_solution(const listing *l, const values *v)
{
    nq_error error = {0};
    nq_board board;
    const char *flaw = NULL;
    assert_true(nq_board_init(&board, f.n, &error));
    for (int square = 0; square < f.n * f.n; square++)
        if (v->of[square + 1] > 0)
            assert_true(nq_board_put(&board, (nq_square){square / f.n, square % f.n}, &error));
    assert_ok(nq_check(l->context, l->instance, &board, &flaw));
    nq_board_release(&board);
    return flaw == NULL;
}

static void list_boards(listing *l, values v)
{
    if (l->others > MOST_MODELS || !propagate(&v))
        return;
    int variable = first_open(&v, f.n * f.n);
    for (int value = 1; variable != 0 && value >= -1; value -= 2) {
        v.of[variable] = (signed char)value;
        list_boards(l, v);
    }
    int models = variable == 0 ? count_models(v, 2) : 0;
    if (models > 0)
        ++*(is_solution(l, &v) ? &l->solutions : &l->others);
    l->has_twins |= models > 1;
}

static values values_of(const nq_board *board)
{
    values v = {{0}};
    memset(v.of + 1, -1, (size_t)f.n * (size_t)f.n);
    size_t position = 0;
    for (int row = 0, column = 0; nq_board_next_queen(board, &position, &row, &column);)
        v.of[row * f.n + column + 1] = 1;
    return v;
}

/* ---- The comparison ---- */

/* This leaves the formula with only those clauses. */
static void assert_lines_rule_out(const nq_findings *findings, values lost)
{
    int count = 0;
    for (size_t line = 0; (line = nq_findings_line(findings, (size_t)count)); count++)
        memmove(f.clauses[count], f.clauses[line - 2], sizeof f.clauses[0]);
    f.count = count;
    for (int variable = f.n * f.n + 1; variable <= f.variables; variable++)
        lost.of[variable] = -1;
    for (int i = 0; i < count; i++)
        for (const int *literal = f.clauses[i]; *literal; literal++)
            if (abs(*literal) > f.n * f.n)
                lost.of[abs(*literal)] = 0;
    assert_true(count > 0 && count_models(lost, 1) == 0);
}

static nq_answer answer_for(bool holds)
{
    return holds ? NQ_YES : NQ_NO;
}

/* Returns the verdict. */
static nq_answer assert_agrees_with_listing(const nq_instance *instance)
{
    nq_context *context = context_with("");
    nq_findings *findings = audit(context, instance);
    uint64_t solutions = count_of(instance, "engine=backtrack");
    listing l = {context, instance, 0, 0, false};
    list_boards(&l, (values){{0}});

    assert_int_equal(nq_findings_answer(findings, NQ_TOPIC_SOUND), answer_for(l.others == 0));
    if (l.others <= MOST_MODELS) {
        bool is_right = l.others == 0 && l.solutions == solutions;
        assert_int_equal(nq_findings_answer(findings, NQ_TOPIC_COMPLETE),
                         answer_for(l.solutions == solutions));
        assert_int_equal(nq_findings_answer(findings, NQ_TOPIC_COUNTS),
                         answer_for(is_right && !l.has_twins));
        if (f.n <= 12)
            assert_int_equal(strtoull(nq_findings_kept(findings), NULL, 10), l.solutions);
    }

    const nq_board *admitted = nq_findings_admitted(findings);
    const nq_board *lost = nq_findings_lost(findings);
    assert_int_equal(admitted != NULL, l.others > 0);
    assert_int_equal(lost != NULL, nq_findings_answer(findings, NQ_TOPIC_COMPLETE) == NQ_NO);
    if (admitted) {
        values v = values_of(admitted);
        assert_true(count_models(v, 1) == 1 && !is_solution(&l, &v));
    }
    if (lost) {
        values v = values_of(lost);
        assert_true(is_solution(&l, &v));
        assert_lines_rule_out(findings, v);
    }
    nq_answer verdict = nq_findings_verdict(findings);
    nq_findings_free(findings);
    nq_context_free(context);
    return verdict;
}

static const char *const some_encodings[] = {
    "amo=pairwise", "amo=pairwise at-least-one=rows",     "amo=sequential",
    "amo=bitwise",  "amo=ladder at-least-one=columns",    "amo=commander",
    "amo=nested",   "amo=sequential count-preserving=on",
};

/* NQ_AUDIT_ROUNDS multiplies the number of random formulas. */
static int rounds(int usual)
{
    const char *factor = getenv("NQ_AUDIT_ROUNDS");
    return factor ? usual * (int)strtol(factor, NULL, 10) : usual;
}

TEST(damaged_formulas_get_the_verdict_of_a_listing)
{
    nq_random random = {13};
    int verdicts[3] = {0};
    for (int round = 0; round < rounds(300); round++) {
        int n = 1 + below(&random, 7);
        nq_instance *instance = below(&random, 2) ? empty_board(n) : random_instance(&random, n);
        encode(instance, some_encodings[below(&random, NQ_LENGTH(some_encodings))]);
        for (int i = below(&random, 5); i >= 0; i--)
            damage(&random);
        verdicts[assert_agrees_with_listing(instance)]++;
        nq_instance_free(instance);
    }
    assert_true(verdicts[NQ_YES] > 50 && verdicts[NQ_NO] > 50 && verdicts[NQ_UNDECIDED] == 0);
}

TEST(so_do_those_under_other_rules)
{
    nq_random random = {17};
    int verdicts[3] = {0};
    for (int round = 0; round < rounds(150); round++) {
        nq_instance *instance = random_rules(&random, 2 + below(&random, 4));
        if (nq_instance_queens_to_place(instance) >= 0) {
            encode(instance, below(&random, 2) ? "counted=rows" : "amo=sequential counted=lines");
            for (int i = below(&random, 6); i > 0; i--)
                damage(&random);
            verdicts[assert_agrees_with_listing(instance)]++;
        }
        nq_instance_free(instance);
    }
    assert_true(verdicts[NQ_YES] > 10 && verdicts[NQ_NO] > 10 && verdicts[NQ_UNDECIDED] == 0);
}

/* Past N=12, the clusters are asked one by one. A few given queens keep the listing short. */
TEST(so_do_those_that_are_judged_clause_by_clause)
{
    static const int solution[] = {0, 2, 4, 6, 8, 10, 12, 1, 3, 5, 7, 9, 11};
    nq_random random = {19};
    nq_context *context = context_with("");
    int verdicts[3] = {0};
    for (int round = 0; round < rounds(96); round++) {
        nq_instance *instance = empty_board(13);
        for (int i = 0, row = below(&random, 13); i < 4; i++, row = (row + 5) % 13)
            assert_ok(nq_instance_place(context, instance, row, solution[row]));
        encode(instance, some_encodings[(size_t)round % NQ_LENGTH(some_encodings)]);
        for (int i = below(&random, 8); i >= 0; i--)
            damage(&random);
        verdicts[assert_agrees_with_listing(instance)]++;
        nq_instance_free(instance);
    }
    nq_context_free(context);
    assert_true(verdicts[NQ_YES] > 3 && verdicts[NQ_NO] > 3 && verdicts[NQ_UNDECIDED] == 0);
}

/* ---- Our own exports ---- */

static void assert_export_passes(const nq_instance *instance, const char *options)
{
    nq_context *context = context_with(options);
    capture c;
    assert_ok(nq_encode(context, instance, capture_begin(&c, context)));
    char *text = capture_end(&c);
    nq_findings *findings = audit_text(context, text, NULL);
    if (nq_findings_verdict(findings) != NQ_YES || nq_findings_hint(findings, 0))
        fail_msg("N=%d, %s: %s; %s", nq_instance_size(instance), options,
                 nq_findings_summary(findings, NQ_TOPIC_SOUND),
                 nq_findings_summary(findings, NQ_TOPIC_COMPLETE));
    if (strstr(options, "count-preserving=on"))
        assert_int_equal(nq_findings_answer(findings, NQ_TOPIC_COUNTS), NQ_YES);
    assert_true(nq_findings_are_exhaustive(findings));
    nq_findings_free(findings);
    free(text);
    nq_context_free(context);
}

TEST(every_export_passes)
{
    static const char *const extras[] = {"",
                                         "count-preserving=on",
                                         "scramble=on",
                                         "comments=on",
                                         "at-least-one=rows",
                                         "fundamental=on",
                                         "format=icnf"};
    nq_context *names = context_with("");
    nq_random random = {23};
    for (size_t a = 0; nq_choice_name(names, "amo", a); a++) {
        for (size_t m = 0; nq_choice_name(names, "model", m); m++) {
            for (size_t k = 0; nq_choice_name(names, "numbering", k); k++) {
                const char *options = text_of(
                    "amo=%s model=%s numbering=%s %s", nq_choice_name(names, "amo", a),
                    nq_choice_name(names, "model", m), nq_choice_name(names, "numbering", k),
                    extras[below(&random, NQ_LENGTH(extras))]);
                nq_instance *instances[] = {empty_board(7),
                                            random_instance(&random, 1 + below(&random, 8))};
                for (size_t i = 0; i < NQ_LENGTH(instances); i++) {
                    assert_export_passes(instances[i], options);
                    nq_instance_free(instances[i]);
                }
            }
        }
    }
    nq_context_free(names);
}

TEST(a_large_export_is_proved)
{
    static const char *const options[] = {"amo=pairwise at-least-one=columns",
                                          "amo=pairwise model=order numbering=shuffled",
                                          "amo=pairwise model=log",
                                          "amo=sequential model=order",
                                          "amo=product model=log count-preserving=on",
                                          "amo=ladder scramble=on"};
    nq_instance *instance = empty_board(17);
    for (size_t i = 0; i < NQ_LENGTH(options); i++)
        assert_export_passes(instance, options[i]);
    nq_instance_free(instance);

    nq_context *names = context_with("");
    instance = empty_board(40);
    for (size_t a = 0; nq_choice_name(names, "amo", a); a++)
        assert_export_passes(instance,
                             text_of("amo=%s count-preserving=%s", nq_choice_name(names, "amo", a),
                                     a % 2 ? "on" : "off"));
    nq_instance_free(instance);
    nq_context_free(names);
}

RUN_TESTS(T(damaged_formulas_get_the_verdict_of_a_listing), T(so_do_those_under_other_rules),
          T(so_do_those_that_are_judged_clause_by_clause), T(every_export_passes),
          T(a_large_export_is_proved))
