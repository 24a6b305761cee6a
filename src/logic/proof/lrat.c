/* Checks an LRAT proof (Cruz-Filipe, Heule, Hunt, Kaufmann and Schneider-Kamp 2017).
 *
 * Each lemma comes with hints: the ids of the clauses that become unit, in order, and last of one
 * that is false. In a RAT step, each negated id names a clause to resolve with, and the hints for
 * that resolvent follow it. Nothing is searched for, so the proof is checked as it is read. */
#include "logic/proof/proof.h"
#include "logic/proof/steps.h"
#include "logic/proof/store.h"

#include <assert.h>
#include <stdio.h>

typedef struct checker {
    nq_account account;
    nq_steps input;
    nq_store store;
    NQ_VECTOR(bool) is_false; /* by literal */
    NQ_VECTOR(nq_code) trail; /* the false literals, oldest first */
} checker;

static bool refuse(const checker *c, const char *before, int id, const char *after)
{
    char cause[128];
    snprintf(cause, sizeof cause, "%s %d%s", before, id, after);
    return nq_steps_refuse(&c->input, c->input.reader->line, c->input.lemmas, cause);
}

static bool make_room_for_new_variables(checker *c)
{
    while (c->is_false.count < c->store.literals.count)
        if (!NQ_ACCOUNT_PUSH(&c->account, &c->is_false, false))
            return false;
    return NQ_ACCOUNT_RESERVE(&c->account, &c->trail, c->is_false.count);
}

static void make_false(checker *c, nq_code literal)
{
    assert(literal < c->is_false.count && !c->is_false.items[nq_negation(literal)]);
    if (!c->is_false.items[literal])
        c->trail.items[c->trail.count++] = literal;
    c->is_false.items[literal] = true;
}

static void undo(checker *c, size_t assigned)
{
    while (c->trail.count > assigned)
        c->is_false.items[c->trail.items[--c->trail.count]] = false;
}

/* Assumes that the literals are false, all but `spared`. Returns true if one is true already. */
static bool falsify(checker *c, const nq_code *literals, size_t count, nq_code spared)
{
    for (size_t i = 0; i < count; i++) {
        if (literals[i] == spared)
            continue;
        if (c->is_false.items[nq_negation(literals[i])])
            return true;
        make_false(c, literals[i]);
    }
    return false;
}

/* Follows the hints from `start` up to the next negated one. Returns true on a conflict. */
static bool follow_hints(checker *c, size_t start)
{
    const nq_ints *hints = &c->input.hints;
    for (size_t at = start; at < hints->count && hints->items[at] > 0; at++) {
        nq_place place = nq_store_find(&c->store, hints->items[at]);
        if (place == NQ_NO_CLAUSE)
            return refuse(c, "uses clause", hints->items[at], ", which is not there");

        const nq_clause *clause = nq_clause_at(&c->store, place);
        nq_code unit = 0;
        size_t not_false = 0;
        for (size_t i = 0; i < clause->size; i++) {
            if (!c->is_false.items[clause->literals[i]]) {
                unit = clause->literals[i];
                not_false++;
            }
        }
        if (not_false == 0)
            return true;
        if (not_false > 1)
            return refuse(c, "does not follow: clause", hints->items[at], " is not unit");
        make_false(c, nq_negation(unit));
    }
    return false;
}

/* Where the hints for the resolvent with this clause start; past the end if there are none. */
static size_t hints_for(const checker *c, int id)
{
    size_t at = 0;
    while (at < c->input.hints.count && c->input.hints.items[at] != -id)
        at++;
    return at + 1;
}

/* The clauses to resolve with are taken from the store, so that the proof cannot leave one out. */
static bool are_resolvents_implied(checker *c, nq_code pivot)
{
    nq_code negated = nq_negation(pivot);
    size_t assigned = c->trail.count;
    nq_place place = NQ_NO_CLAUSE;
    while ((place = nq_store_next_with(&c->store, negated, place, nq_store_end(&c->store)))) {
        const nq_clause *other = nq_clause_at(&c->store, place);
        if (other->is_deleted)
            continue;
        int id = (int)other->key;
        if (!falsify(c, other->literals, other->size, negated) &&
            !follow_hints(c, hints_for(c, id)))
            return refuse(c, "does not follow by its hints, nor as a RAT step with clause", id, "");
        undo(c, assigned);
        if (!nq_budget_check(c->account.budget, c->account.error))
            return false;
    }
    return true;
}

static bool check_staged_lemma(checker *c)
{
    const nq_code *literals = c->store.staged.items;
    size_t size = c->store.staged.count;
    if (falsify(c, literals, size, 0) || follow_hints(c, 0))
        return true;
    if (size == 0)
        return nq_steps_refuse(&c->input, c->input.reader->line, c->input.lemmas,
                               "does not follow: its hints lead to no conflict");
    return nq_ok(c->account.error) && are_resolvents_implied(c, literals[0]);
}

static bool add_lemma(checker *c)
{
    int id = c->input.id;
    if (id <= 0 || nq_store_find(&c->store, id) != NQ_NO_CLAUSE)
        return refuse(c, "has the id", id,
                      id <= 0 ? ", which is not positive" : ", which is taken");
    undo(c, 0);
    return nq_store_stage(&c->store, c->input.literals.items, c->input.literals.count) &&
           make_room_for_new_variables(c) && check_staged_lemma(c) &&
           nq_store_add(&c->store, id) != NQ_NO_CLAUSE;
}

static void delete_clauses(checker *c)
{
    nq_store *store = &c->store;
    for (size_t i = 0; i < c->input.hints.count; i++) {
        nq_place place = nq_store_find(store, c->input.hints.items[i]);
        if (place != NQ_NO_CLAUSE)
            nq_store_delete(store, place);
    }
    /* Compacting takes time for every word, literal and bucket, so it waits until it pays. */
    if (store->deleted_words >
        (store->words.count + store->literals.count + store->buckets.count) / 2)
        nq_store_compact(store);
}

static bool has_empty_clause(const nq_ints *formula)
{
    for (size_t i = 0; i < formula->count; i++)
        if (formula->items[i] == 0 && (i == 0 || formula->items[i - 1] == 0))
            return true;
    return false;
}

/* Checks the steps up to the empty clause. If the formula has that, there need be none. */
static bool check_steps(checker *c, const nq_ints *formula)
{
    while (nq_steps_next(&c->input)) {
        if (c->input.is_deletion)
            delete_clauses(c);
        else if (!add_lemma(c))
            return false;
        else if (c->input.literals.count == 0)
            return true;
    }
    if (!nq_ok(c->account.error))
        return false;
    return has_empty_clause(formula) || nq_steps_refuse_end(&c->input);
}

bool nq_check_lrat(nq_reader *proof, nq_proof_check *check)
{
    checker c = {.account = nq_account_open(proof)};
    c.input = nq_steps_begin(&c.account, true);

    bool ok = nq_store_init(&c.store, check->formula, check->variables, true, &c.account) &&
              check_steps(&c, check->formula);
    check->lemmas = check->checked = c.input.lemmas;
    nq_account_close(&c.account);
    return ok;
}
