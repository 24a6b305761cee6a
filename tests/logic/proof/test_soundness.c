/* Random proofs for small formulas, made by the definitions of RUP and RAT with no cleverness.
 * Every right one must pass, and none may pass for a formula in which brute force finds a model. */
#include "support/refutation.h"

#include <stdio.h>

enum {
    VARIABLES = 7,
    ALL_VARIABLES = 10, /* with the new ones */
    MOST_STEPS = 2048,
    MOST_HINTS = 128,
    SMALL_MEMORY = 24 << 10
};

/* A clause of the formula, a lemma or a deletion. A clause's id is its index plus one. */
typedef struct step {
    int literals[ALL_VARIABLES], size;
    int hints[MOST_HINTS], hint_count;
    int deleted_id; /* 0 unless this is a deletion */
    bool is_live;
} step;

typedef struct sample {
    nq_random random;
    step steps[MOST_STEPS];
    int clauses, count; /* of the formula, and with the proof */
    int rat_steps;
} sample;

typedef struct assignment {
    int of[ALL_VARIABLES + 1];
} assignment;

static int below(sample *s, int bound)
{
    return (int)nq_random_below(&s->random, (uint64_t)bound);
}

static int random_literal(sample *s, int variables)
{
    return (1 + below(s, variables)) * (below(s, 2) ? 1 : -1);
}

static step random_clause(sample *s, int size, int variables)
{
    step clause = {.is_live = true};
    for (unsigned used = 0; clause.size < size;) {
        int literal = random_literal(s, variables);
        if (!(used >> abs(literal) & 1))
            clause.literals[clause.size++] = literal;
        used |= 1U << abs(literal);
    }
    return clause;
}

static int value_of(const assignment *values, int literal)
{
    return literal > 0 ? values->of[literal] : -values->of[-literal];
}

static void make_true(assignment *values, int literal)
{
    values->of[abs(literal)] = literal > 0 ? 1 : -1;
}

/* How many literals are not false, and the last of them. */
static int count_open(const step *clause, const assignment *values, int *last)
{
    int open = 0;
    for (int i = 0; i < clause->size; i++) {
        if (value_of(values, clause->literals[i]) >= 0) {
            *last = clause->literals[i];
            open++;
        }
    }
    return open;
}

static void add_hint(step *lemma, int hint)
{
    if (lemma->hint_count < MOST_HINTS)
        lemma->hints[lemma->hint_count++] = hint;
}

/* Makes the clause false, all but `spared`, and propagates. The lemma gets the hints. */
static bool conflicts(const sample *s, const step *clause, int spared, assignment *values,
                      step *lemma)
{
    for (int i = 0; i < clause->size; i++) {
        if (clause->literals[i] == spared)
            continue;
        if (value_of(values, clause->literals[i]) > 0)
            return true;
        make_true(values, -clause->literals[i]);
    }
    for (int i = 0; i < s->count; i++) {
        int last = 0;
        int open = s->steps[i].is_live ? count_open(&s->steps[i], values, &last) : 2;
        if (open > 1 || (open == 1 && value_of(values, last) > 0))
            continue;
        add_hint(lemma, i + 1);
        if (open == 0)
            return true;
        make_true(values, last);
        i = -1;
    }
    return false;
}

static bool holds_literal(const step *clause, int literal)
{
    for (int i = 0; i < clause->size; i++)
        if (clause->literals[i] == literal)
            return true;
    return false;
}

/* A careless prover overlooks one of the clauses to resolve with. */
static bool add_if_it_follows(sample *s, step lemma, bool is_careless)
{
    assignment values = {0};
    bool is_rup = conflicts(s, &lemma, 0, &values, &lemma);
    if (!is_rup && lemma.size == 0)
        return false;
    for (int i = 0; !is_rup && i < s->count; i++) {
        if (!s->steps[i].is_live || !holds_literal(&s->steps[i], -lemma.literals[0]))
            continue;
        assignment further = values;
        int hints_before = lemma.hint_count;
        add_hint(&lemma, -(i + 1));
        if (conflicts(s, &s->steps[i], -lemma.literals[0], &further, &lemma))
            continue;
        if (!is_careless)
            return false;
        is_careless = false;
        lemma.hint_count = hints_before;
    }
    if (lemma.hint_count == MOST_HINTS)
        return false;
    if (!is_rup)
        s->rat_steps++;
    assert_true(s->count < MOST_STEPS);
    s->steps[s->count++] = lemma;
    return true;
}

/* Spares a clause that may be the reason for a literal, on which DRAT and LRAT differ. */
static void try_to_delete(sample *s, int index)
{
    assignment values = {0};
    step nothing = {0};
    int last = 0;
    step *clause = &s->steps[index];
    if (!clause->is_live || conflicts(s, &nothing, 0, &values, &nothing) ||
        count_open(clause, &values, &last) < 2)
        return;
    clause->is_live = false;
    s->steps[s->count] = *clause;
    s->steps[s->count++].deleted_id = index + 1;
}

/* Derives the clause from its two extensions by the next variable, as a search tree would. */
static bool derive(sample *s, step clause)
{
    assignment values = {0};
    step scratch = {0};
    if (!conflicts(s, &clause, 0, &values, &scratch)) {
        int variable = 1;
        while (variable <= ALL_VARIABLES && values.of[variable] != 0)
            variable++;
        for (int sign = -1; sign <= 1; sign += 2) {
            if (variable > ALL_VARIABLES)
                return false;
            step longer = clause;
            longer.literals[longer.size++] = sign * variable;
            if (!derive(s, longer))
                return false;
        }
    }
    return add_if_it_follows(s, clause, false);
}

static int oldest_lemma(const sample *s, int first)
{
    while (first < s->count - 1 && !s->steps[first].is_live)
        first++;
    return first;
}

/* Returns whether the proof reaches the empty clause. */
static bool make_sample(sample *s, int tries, int least_size, bool is_careless)
{
    s->count = s->rat_steps = 0;
    for (s->clauses = 24 + below(s, 16); s->count < s->clauses; s->count++)
        s->steps[s->count] = random_clause(s, below(s, 8) ? 3 : 2, VARIABLES);
    for (int i = 0; i < tries; i++) {
        add_if_it_follows(s, random_clause(s, least_size + below(s, 4), ALL_VARIABLES),
                          is_careless);
        if (below(s, 16) == 0)
            try_to_delete(s, below(s, s->count));
        if (s->count > s->clauses + 20 && !s->steps[s->count - 1].deleted_id)
            try_to_delete(s, oldest_lemma(s, s->count - 20));
    }
    return derive(s, (step){.is_live = true});
}

static bool has_model(const sample *s)
{
    for (unsigned bits = 0; bits < 1U << VARIABLES; bits++) {
        assignment values = {0};
        for (int variable = 1; variable <= VARIABLES; variable++)
            make_true(&values, bits >> (variable - 1) & 1 ? variable : -variable);
        int satisfied = 0;
        for (int last = 0;
             satisfied < s->clauses && count_open(&s->steps[satisfied], &values, &last);)
            satisfied++;
        if (satisfied == s->clauses)
            return true;
    }
    return false;
}

static void mutate(sample *s)
{
    bool in_formula = below(s, 2);
    step *chosen = &s->steps[below(s, in_formula ? s->clauses : s->count)];
    int literal = random_literal(s, chosen < s->steps + s->clauses ? VARIABLES : ALL_VARIABLES);
    int kind = below(s, 5);
    if (kind == 0 && chosen->hint_count > 0)
        chosen->hints[below(s, chosen->hint_count)] = random_literal(s, s->count);
    else if (kind == 1 && chosen->size > 0 && !in_formula)
        chosen->size--;
    else if (kind == 2 && chosen->size < ALL_VARIABLES)
        chosen->literals[chosen->size++] = literal;
    else if (kind == 3 && chosen >= s->steps + s->clauses)
        *chosen = s->steps[below(s, s->count)];
    else if (chosen->size > 0)
        chosen->literals[below(s, chosen->size)] = literal;
}

static void put_number(FILE *file, int number, bool is_binary)
{
    if (!is_binary) {
        fprintf(file, "%d ", number);
        return;
    }
    int code = number < 0 ? -2 * number + 1 : 2 * number;
    for (; code >= 128; code /= 128)
        fputc(128 + code % 128, file);
    fputc(code, file);
}

static void put_list(FILE *file, const int *numbers, int count, bool is_binary)
{
    for (int i = 0; i < count; i++)
        put_number(file, numbers[i], is_binary);
    put_number(file, 0, is_binary);
}

static void put_step(FILE *file, const step *next, int id, bool is_lrat, bool is_binary)
{
    if (is_binary)
        fputc(next->deleted_id ? 'd' : 'a', file);
    if (is_lrat && !(is_binary && next->deleted_id))
        put_number(file, id, is_binary);
    if (!is_binary && next->deleted_id)
        fputs("d ", file);
    if (is_lrat && next->deleted_id)
        put_list(file, &next->deleted_id, 1, is_binary);
    else
        put_list(file, next->literals, next->size, is_binary);
    if (is_lrat && !next->deleted_id)
        put_list(file, next->hints, next->hint_count, is_binary);
    if (!is_binary)
        fputc('\n', file);
}

static nq_status check(sample *s, bool is_lrat, uint64_t memory_limit)
{
    nq_error error = {0};
    nq_ints formula = {0};
    for (int i = 0; i < s->clauses; i++)
        for (int j = 0; j <= s->steps[i].size; j++)
            assert_true(
                NQ_PUSH(&formula, j < s->steps[i].size ? s->steps[i].literals[j] : 0, &error));

    char *proof = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&proof, &size);
    bool is_binary = below(s, 2);
    for (int i = s->clauses; i < s->count; i++)
        put_step(file, &s->steps[i], i + 1, is_lrat, is_binary);
    fclose(file);

    nq_proof_check task = {.formula = &formula, .variables = VARIABLES};
    error =
        check_refutation(is_lrat ? nq_check_lrat : nq_check_drat, &task, proof, size, memory_limit);
    free(proof);
    free(formula.items);
    return error.status;
}

static sample the_sample;

TEST(every_right_proof_passes_and_no_mutant_refutes_a_formula_with_a_model)
{
    sample *s = &the_sample;
    s->random = (nq_random){1};
    int rat_steps = 0;
    int mutants_with_model = 0;
    for (int round = 0; round < 1500; round++) {
        if (!make_sample(s, below(s, 40), 1 + round % 2, false))
            continue;
        rat_steps += s->rat_steps;
        assert_false(has_model(s));
        assert_ok(check(s, false, 0));
        assert_ok(check(s, true, 0));
        for (int mutation = 0; mutation < 12; mutation++) {
            mutate(s);
            if (!has_model(s))
                continue;
            mutants_with_model++;
            assert_int_equal(check(s, false, 0), NQ_ERROR_INPUT);
            assert_int_equal(check(s, true, 0), NQ_ERROR_INPUT);
        }
    }
    assert_true(rat_steps > 1000 && mutants_with_model > 1000);
}

TEST(a_rat_step_that_overlooks_one_clause_is_found_out)
{
    sample *s = &the_sample;
    s->random = (nq_random){2};
    int false_proofs = 0;
    for (int round = 0; round < 1500; round++) {
        if (!make_sample(s, 60, 1, true) || !has_model(s))
            continue;
        false_proofs++;
        assert_int_equal(check(s, false, 0), NQ_ERROR_INPUT);
        assert_int_equal(check(s, true, 0), NQ_ERROR_INPUT);
    }
    assert_true(false_proofs > 100);
}

/* Their steps and clauses would overfill the memory, so these proofs are checked in parts. */
TEST(a_proof_larger_than_the_memory_gets_the_same_verdict)
{
    sample *s = &the_sample;
    s->random = (nq_random){3};
    int long_proofs = 0;
    for (int round = 0; round < 60; round++) {
        if (!make_sample(s, 900, 4, false) || s->count < 1000)
            continue;
        long_proofs++;
        assert_ok(check(s, false, SMALL_MEMORY));
        assert_ok(check(s, true, SMALL_MEMORY));
        while (!has_model(s))
            s->steps[below(s, s->clauses)].literals[0] = random_literal(s, VARIABLES);
        assert_int_equal(check(s, false, SMALL_MEMORY), NQ_ERROR_INPUT);
        assert_int_equal(check(s, true, SMALL_MEMORY), NQ_ERROR_INPUT);
    }
    assert_true(long_proofs >= 10);
}

TEST(memory_may_run_out_at_any_point)
{
    sample *s = &the_sample;
    s->random = (nq_random){4};
    while (!make_sample(s, 60, 2, false))
        continue;
    for (int is_lrat = 0; is_lrat <= 1; is_lrat++) {
        uint64_t limit = 1;
        nq_status verdict = NQ_ERROR_LIMIT;
        for (; verdict == NQ_ERROR_LIMIT; limit += 16)
            verdict = check(s, is_lrat, limit);
        assert_ok(verdict);
        assert_true(limit > 1000);
    }
}

RUN_TESTS(T(every_right_proof_passes_and_no_mutant_refutes_a_formula_with_a_model),
          T(a_rat_step_that_overlooks_one_clause_is_found_out),
          T(a_proof_larger_than_the_memory_gets_the_same_verdict),
          T(memory_may_run_out_at_any_point))
