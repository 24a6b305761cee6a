/* Checks a DRAT proof backwards (Wetzler, Heule and Hunt, "DRAT-trim", 2014).
 *
 * The steps are first applied unchecked, until unit propagation finds a conflict. Then they are
 * undone one by one, and a lemma is checked only if the conflict or a later check has rested on it.
 *
 * A proof that would outgrow the memory limit is taken in parts. Every lemma that is left at the
 * end of a part counts as needed, and the clauses left are the formula of the next part. */
#include "logic/proof/proof.h"
#include "logic/proof/steps.h"
#include "logic/proof/watches.h"

#include <assert.h>

enum {
    STEPS_BETWEEN_POLLS = 64,
    SHARE_OF_A_PART = 3 /* it takes a third of the free memory; watches and growth need the rest */
};

typedef struct step {
    nq_place place; /* none for a deletion that is passed over */
    bool is_deletion;
    nq_code pivot;
    uint32_t line;
    uint32_t assigned; /* the length of the trail before it */
} step;

typedef struct checker {
    nq_account account;
    nq_steps input;
    nq_store store;
    nq_watched watched;
    uint64_t part_bytes;
    uint64_t checked;

    /* The present part. */
    nq_place first_lemma;
    uint64_t earlier_lemmas;
    NQ_VECTOR(step) steps;
    size_t applied;
    bool is_cut_short, is_refuted;
} checker;

/* Ending a part means more checks, and frees only what has been deleted. */
static bool is_part_full(const checker *c)
{
    size_t words = c->store.words.count;
    return words * sizeof(uint32_t) + c->steps.count * sizeof(step) > c->part_bytes &&
           c->store.deleted_words > words / 4;
}

static bool read_part(checker *c)
{
    c->first_lemma = nq_store_end(&c->store);
    c->earlier_lemmas = c->input.lemmas;
    c->steps.count = 0;
    for (bool is_last = false; !is_last;) {
        const nq_ints *literals = &c->input.literals;
        if (!nq_steps_next(&c->input)) {
            c->is_cut_short = true;
            return nq_ok(c->account.error);
        }
        if (!nq_store_stage(&c->store, literals->items, literals->count))
            return false;
        step next = {.is_deletion = c->input.is_deletion, .line = (uint32_t)c->input.reader->line};
        if (next.is_deletion) {
            next.place = nq_store_find(&c->store, 0);
            if (next.place == NQ_NO_CLAUSE)
                continue;
            nq_store_delete(&c->store, next.place);
        } else {
            next.pivot = literals->count > 0 ? c->store.staged.items[0] : 0;
            next.place = nq_store_add(&c->store, 0);
        }
        if (next.place == NQ_NO_CLAUSE || !NQ_ACCOUNT_PUSH(&c->account, &c->steps, next))
            return false;
        is_last = (!next.is_deletion && literals->count == 0) || is_part_full(c);
    }
    return true;
}

static bool may_go_on(checker *c, size_t turn)
{
    return nq_ok(c->account.error) && (turn % STEPS_BETWEEN_POLLS != 0 ||
                                       nq_budget_check(c->account.budget, c->account.error));
}

/* Solvers delete the reason for a literal and go on using the literal, so checkers keep such a
 * clause. That is sound, since it also stays among the clauses that a RAT step must answer to. */
static void apply_deletion(checker *c, step *deletion)
{
    if (nq_watched_is_reason(&c->watched, deletion->place)) {
        nq_clause_at(&c->store, deletion->place)->is_deleted = false;
        deletion->place = NQ_NO_CLAUSE;
    } else {
        nq_watched_remove(&c->watched, deletion->place);
    }
}

static bool apply_steps(checker *c)
{
    size_t added = 0;
    for (nq_place at = NQ_FIRST_PLACE; at < c->first_lemma && !c->is_refuted;
         at = nq_store_after(&c->store, at)) {
        if (!may_go_on(c, added++))
            return false;
        nq_clause *clause = nq_clause_at(&c->store, at);
        clause->is_active = false;
        clause->is_core = true; /* It needs no check, so it is as good as any to rest on. */
        c->is_refuted = nq_watched_add(&c->watched, at);
    }
    /* CaDiCaL writes no empty clause if unit propagation refutes the formula itself. */
    if (c->is_cut_short && !c->is_refuted)
        return nq_steps_refuse_end(&c->input);
    for (c->applied = 0; c->applied < c->steps.count && !c->is_refuted; c->applied++) {
        if (!may_go_on(c, c->applied))
            return false;
        step *next = &c->steps.items[c->applied];
        next->assigned = (uint32_t)c->watched.assigned;
        if (next->is_deletion)
            apply_deletion(c, next);
        else
            c->is_refuted = nq_watched_add(&c->watched, next->place);
    }
    return nq_ok(c->account.error);
}

static void need_all_that_is_left(checker *c)
{
    const nq_store *store = &c->store;
    for (nq_place at = c->first_lemma; at < nq_store_end(store); at = nq_store_after(store, at))
        if (nq_clause_at(store, at)->is_active)
            nq_watched_put_in_core(&c->watched, at);
}

/* The lemma's literals have been made false already. */
static bool are_resolvents_implied(checker *c, const step *lemma)
{
    nq_code negated = nq_negation(lemma->pivot);
    size_t assigned = c->watched.assigned;
    nq_place other = NQ_NO_CLAUSE;
    while ((other = nq_store_next_with(&c->store, negated, other, lemma->place))) {
        if (!nq_clause_at(&c->store, other)->is_active)
            continue;
        bool is_implied = nq_watched_falsify(&c->watched, other, negated);
        nq_watched_undo(&c->watched, assigned);
        if (!is_implied || !nq_budget_check(c->account.budget, c->account.error))
            return false;
    }
    return true;
}

static bool follows(checker *c, const step *lemma)
{
    assert(c->watched.assigned == lemma->assigned &&
           !nq_clause_at(&c->store, lemma->place)->is_active);
    c->checked++;
    bool does_follow = nq_watched_falsify(&c->watched, lemma->place, 0) ||
                       (lemma->pivot != 0 && are_resolvents_implied(c, lemma));
    nq_watched_undo(&c->watched, lemma->assigned);
    return does_follow;
}

static bool refuse(const checker *c, size_t index)
{
    uint64_t lemma = c->earlier_lemmas;
    for (size_t i = 0; i <= index; i++)
        if (!c->steps.items[i].is_deletion)
            lemma++;
    return nq_steps_refuse(&c->input, c->steps.items[index].line, lemma,
                           "does not follow, by unit propagation or as a RAT step");
}

static bool undo_and_check_steps(checker *c)
{
    for (size_t i = c->applied; i-- > 0;) {
        if (!may_go_on(c, i))
            return false;
        if (i % STEPS_BETWEEN_POLLS == 0)
            nq_budget_report(c->account.budget, "checking the proof", c->applied - i, c->applied);

        const step *last = &c->steps.items[i];
        if (last->is_deletion) {
            if (last->place != NQ_NO_CLAUSE)
                nq_watched_restore(&c->watched, last->place);
            continue;
        }
        nq_watched_undo(&c->watched, last->assigned);
        nq_watched_remove(&c->watched, last->place);
        if (nq_clause_at(&c->store, last->place)->is_core && !follows(c, last))
            return refuse(c, i);
    }
    return nq_ok(c->account.error);
}

static bool check_part(checker *c)
{
    bool ok = nq_watched_init(&c->watched, &c->store) && apply_steps(c);
    if (ok && !c->is_refuted)
        need_all_that_is_left(c);
    ok = ok && undo_and_check_steps(c);
    nq_account_close(&c->watched.account);
    return ok;
}

bool nq_check_drat(nq_reader *proof, nq_proof_check *check)
{
    const nq_budget *budget = proof->budget;
    uint64_t limit = budget->memory_limit ? budget->memory_limit : UINT64_MAX;
    checker c = {.account = nq_account_open(proof)};
    c.part_bytes = NQ_MIN((limit - budget->memory_used) / SHARE_OF_A_PART, UINT32_MAX);
    c.input = nq_steps_begin(&c.account, false);

    bool ok = nq_store_init(&c.store, check->formula, check->variables, false, &c.account);
    while (ok && !c.is_refuted) {
        ok = read_part(&c) && check_part(&c);
        if (ok && !c.is_refuted)
            nq_store_compact(&c.store);
    }
    check->lemmas = c.input.lemmas;
    check->checked = c.checked;
    nq_account_close(&c.account);
    return ok;
}
