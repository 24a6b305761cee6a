#include "logic/proof/watches.h"

#include <assert.h>

bool nq_watched_init(nq_watched *watched, nq_store *store)
{
    *watched = (nq_watched){store, .account = nq_account_open(store->account->proof)};
    nq_account *account = &watched->account;
    size_t literals = store->literals.count;
    nq_account_alloc(account, &watched->lists[false], literals, sizeof(nq_watchers));
    nq_account_alloc(account, &watched->lists[true], literals, sizeof(nq_watchers));
    nq_account_alloc(account, &watched->values, literals, sizeof(signed char));
    nq_account_alloc(account, &watched->causes, literals / 2, sizeof(nq_cause));
    nq_account_alloc(account, &watched->trail, literals / 2, sizeof(nq_code));
    nq_account_alloc(account, &watched->pending, literals / 2, sizeof(nq_code));
    return nq_ok(account->error);
}

/* The watched literals of a clause are its first two. */
void nq_watched_restore(nq_watched *watched, nq_place place)
{
    nq_clause *clause = nq_clause_at(watched->store, place);
    assert(!clause->is_active);
    clause->is_active = true;
    for (int i = 0; clause->size >= 2 && i < 2; i++) {
        nq_watcher watcher = {clause->literals[1 - i], clause->size == 2, place & INT32_MAX};
        nq_watchers *list = &watched->lists[clause->is_core][clause->literals[i]];
        (void)NQ_ACCOUNT_PUSH(&watched->account, list, watcher);
    }
}

void nq_watched_remove(nq_watched *watched, nq_place place)
{
    nq_clause *clause = nq_clause_at(watched->store, place);
    assert(clause->is_active);
    clause->is_active = false;
    for (int i = 0; clause->size >= 2 && i < 2; i++) {
        nq_watchers *list = &watched->lists[clause->is_core][clause->literals[i]];
        size_t after = list->count;
        while (after > 0 && list->items[after - 1].place != place)
            after--;
        if (after > 0)
            list->items[after - 1] = list->items[--list->count];
    }
}

void nq_watched_put_in_core(nq_watched *watched, nq_place place)
{
    nq_clause *clause = nq_clause_at(watched->store, place);
    assert(clause->is_active);
    if (clause->is_core)
        return;
    nq_watched_remove(watched, place);
    clause->is_core = true;
    nq_watched_restore(watched, place);
}

/* Puts in the core all the clauses that led to this literal's value. */
static void justify(nq_watched *watched, nq_code literal)
{
    if (watched->causes[literal / 2].is_justified)
        return;
    watched->causes[literal / 2].is_justified = true;
    watched->pending[0] = literal;
    for (size_t pending = 1; pending > 0;) {
        nq_place reason = watched->causes[watched->pending[--pending] / 2].reason;
        if (reason == NQ_NO_CLAUSE)
            continue;
        nq_watched_put_in_core(watched, reason);
        const nq_clause *clause = nq_clause_at(watched->store, reason);
        for (size_t i = 0; i < clause->size; i++) {
            nq_cause *cause = &watched->causes[clause->literals[i] / 2];
            if (!cause->is_justified)
                watched->pending[pending++] = clause->literals[i];
            cause->is_justified = true;
        }
    }
}

static void justify_conflict(nq_watched *watched, nq_place conflict)
{
    nq_watched_put_in_core(watched, conflict);
    const nq_clause *clause = nq_clause_at(watched->store, conflict);
    for (size_t i = 0; i < clause->size; i++) {
        assert(watched->values[clause->literals[i]] < 0);
        justify(watched, clause->literals[i]);
    }
}

static void assign(nq_watched *watched, nq_code literal, nq_place reason)
{
    assert(watched->values[literal] == 0);
    watched->values[literal] = 1;
    watched->values[nq_negation(literal)] = -1;
    watched->causes[literal / 2] = (nq_cause){reason, false};
    watched->trail[watched->assigned++] = literal;
}

void nq_watched_undo(nq_watched *watched, size_t assigned)
{
    while (watched->assigned > assigned) {
        nq_code literal = watched->trail[--watched->assigned];
        watched->values[literal] = watched->values[nq_negation(literal)] = 0;
    }
    watched->propagated = assigned;
}

/* Tries to watch another literal in place of `falsified`. If it does not, the blocker is true, or
 * else all the other literals are false. */
static inline bool move_watch(nq_watched *watched, nq_watchers *lists, nq_code falsified,
                              nq_watcher *watcher)
{
    const signed char *values = watched->values;
    nq_clause *clause = nq_clause_at(watched->store, watcher->place);
    nq_code *literals = clause->literals;
    nq_code other = literals[0] ^ literals[1] ^ falsified;
    watcher->blocker = other;
    if (values[other] > 0)
        return false;

    /* A true literal is best: it cannot turn false in this check. Testing for it first leaves one
     * branch that is hard to predict, and not two, which halves the time of checking. */
    size_t chosen = 0;
    for (size_t i = 2, size = clause->size; i < size; i++) {
        if (values[literals[i]] > 0) {
            chosen = i;
            break;
        }
        if (values[literals[i]] == 0)
            chosen = i;
    }
    if (chosen == 0)
        return false;
    literals[0] = other;
    literals[1] = literals[chosen];
    literals[chosen] = falsified;
    (void)NQ_ACCOUNT_PUSH(&watched->account, &lists[literals[1]], *watcher);
    return true;
}

/* Visits the clauses that watch a false literal, from *position on, and returns one that is false,
 * if any. Outside the core it stops at the first new literal, so that the core has its turn. */
static inline nq_place visit(nq_watched *watched, bool in_core, nq_code falsified, size_t *position)
{
    const signed char *values = watched->values;
    nq_watchers *lists = watched->lists[in_core];
    nq_watcher *watchers = lists[falsified].items;
    size_t count = lists[falsified].count;
    size_t at = *position;
    nq_place conflict = NQ_NO_CLAUSE;
    while (at < count) {
        nq_watcher *watcher = &watchers[at++];
        if (values[watcher->blocker] > 0)
            continue;
        if (!watcher->is_binary && move_watch(watched, lists, falsified, watcher)) {
            watchers[--at] = watchers[--count];
        } else if (values[watcher->blocker] < 0) {
            conflict = watcher->place;
            break;
        } else if (values[watcher->blocker] == 0) {
            assign(watched, watcher->blocker, watcher->place);
            if (!in_core)
                break;
        }
    }
    lists[falsified].count = count;
    *position = at;
    return conflict;
}

static bool propagate_to_conflict(nq_watched *watched)
{
    size_t next_in_core = watched->propagated;
    size_t position = 0; /* in the list, outside the core, of the next literal to propagate */
    nq_place conflict = NQ_NO_CLAUSE;
    while (conflict == NQ_NO_CLAUSE && watched->propagated < watched->assigned) {
        if (next_in_core < watched->assigned) {
            size_t start = 0;
            conflict = visit(watched, true, nq_negation(watched->trail[next_in_core++]), &start);
            continue;
        }
        nq_code falsified = nq_negation(watched->trail[watched->propagated]);
        conflict = visit(watched, false, falsified, &position);
        if (position == watched->lists[false][falsified].count) {
            watched->propagated++;
            position = 0;
        }
    }
    if (conflict != NQ_NO_CLAUSE)
        justify_conflict(watched, conflict);
    return conflict != NQ_NO_CLAUSE;
}

bool nq_watched_add(nq_watched *watched, nq_place place)
{
    nq_clause *clause = nq_clause_at(watched->store, place);
    nq_code *literals = clause->literals;
    size_t not_false = 0;
    for (size_t i = 0; i < clause->size && not_false < 2; i++) {
        nq_code literal = literals[i];
        if (watched->values[literal] >= 0) {
            literals[i] = literals[not_false];
            literals[not_false++] = literal;
        }
    }
    nq_watched_restore(watched, place);
    if (not_false == 0) {
        justify_conflict(watched, place);
        return true;
    }
    if (not_false == 1 && watched->values[literals[0]] == 0)
        assign(watched, literals[0], place);
    return propagate_to_conflict(watched);
}

bool nq_watched_falsify(nq_watched *watched, nq_place place, nq_code spared)
{
    const nq_clause *clause = nq_clause_at(watched->store, place);
    for (size_t i = 0; i < clause->size; i++) {
        nq_code literal = clause->literals[i];
        if (literal == spared || watched->values[literal] < 0)
            continue;
        if (watched->values[literal] > 0) {
            justify(watched, literal);
            return true;
        }
        assign(watched, nq_negation(literal), NQ_NO_CLAUSE);
    }
    return propagate_to_conflict(watched);
}

bool nq_watched_is_reason(const nq_watched *watched, nq_place place)
{
    const nq_clause *clause = nq_clause_at(watched->store, place);
    for (size_t i = 0; i < clause->size; i++) {
        nq_code literal = clause->literals[i];
        if (watched->values[literal] > 0 && watched->causes[literal / 2].reason == place)
            return true;
    }
    return false;
}
