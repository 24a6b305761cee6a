#include "logic/proof/store.h"

#include "base/random.h"

#include <assert.h>
#include <string.h>

enum {
    HEADER_WORDS = sizeof(nq_clause) / sizeof(uint32_t),
    LEAST_BUCKETS = 16,
    MOST_LITERALS = (1 << 29) - 1,
    CLAUSES_BETWEEN_POLLS = 4096
};

static bool add_variables(nq_store *store, size_t count)
{
    if (!NQ_ACCOUNT_RESERVE(store->account, &store->literals, store->literals.count + 2 * count))
        return false;
    memset(store->literals.items + store->literals.count, 0, 2 * count * sizeof(nq_literal_record));
    store->literals.count += 2 * count;
    return true;
}

static bool code_of_new_variable(nq_store *store, int name, nq_code *code)
{
    size_t count = store->new_variables.count;
    size_t low = 0;
    for (size_t high = count; low < high;) {
        size_t middle = (low + high) / 2;
        if (store->new_variables.items[middle].name < name)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == count || store->new_variables.items[low].name != name) {
        nq_new_variable added = {name, (nq_code)store->literals.count};
        if (!add_variables(store, 1) ||
            !NQ_ACCOUNT_PUSH(store->account, &store->new_variables, added))
            return false;
        nq_new_variable *at = store->new_variables.items + low;
        memmove(at + 1, at, (count - low) * sizeof *at);
        *at = added;
    }
    *code = store->new_variables.items[low].code;
    return true;
}

bool nq_store_stage(nq_store *store, const int *literals, size_t count)
{
    while (store->staged.count > 0)
        store->literals.items[store->staged.items[--store->staged.count]].is_staged = false;
    for (size_t i = 0; i < count; i++) {
        int variable = abs(literals[i]);
        nq_code code = 2 * (nq_code)variable;
        if (variable > store->variables && !code_of_new_variable(store, variable, &code))
            return false;
        if (literals[i] < 0)
            code = nq_negation(code);
        if (store->literals.items[code].is_staged)
            continue;
        if (!NQ_ACCOUNT_PUSH(store->account, &store->staged, code))
            return false;
        store->literals.items[code].is_staged = true;
    }
    return true;
}

/* A sum, since a deletion may give the literals in any order. */
static uint32_t key_of(const nq_store *store, int id)
{
    if (store->has_ids)
        return (uint32_t)id;
    uint64_t sum = 0;
    for (size_t i = 0; i < store->staged.count; i++)
        sum += nq_mix(store->staged.items[i]);
    return (uint32_t)sum;
}

static nq_place *bucket_of(const nq_store *store, uint32_t key)
{
    return &store->buckets.items[nq_mix(key) & (store->buckets.count - 1)];
}

static void enter_in_table(nq_store *store, nq_place place)
{
    nq_clause *clause = nq_clause_at(store, place);
    nq_place *bucket = bucket_of(store, clause->key);
    clause->next = *bucket;
    *bucket = place;
}

static void enter_new_clause(nq_store *store, nq_place place)
{
    const nq_clause *clause = nq_clause_at(store, place);
    for (size_t i = 0; i < clause->size; i++) {
        nq_literal_record *record = &store->literals.items[clause->literals[i]];
        if (record->first_clause == NQ_NO_CLAUSE)
            record->first_clause = place;
    }
    enter_in_table(store, place);
    store->live_clauses++;
}

static bool resize_table(nq_store *store, size_t buckets)
{
    if (!NQ_ACCOUNT_RESERVE(store->account, &store->buckets, buckets))
        return false;
    store->buckets.count = buckets;
    memset(store->buckets.items, 0, buckets * sizeof(nq_place));
    for (nq_place at = NQ_FIRST_PLACE; at < nq_store_end(store); at = nq_store_after(store, at))
        if (!nq_clause_at(store, at)->is_deleted)
            enter_in_table(store, at);
    return true;
}

nq_place nq_store_add(nq_store *store, int id)
{
    nq_place place = nq_store_end(store);
    size_t size = store->staged.count;
    assert(!store->has_ids || id > 0);
    size_t end = (size_t)place + HEADER_WORDS + size;
    if (size > MOST_LITERALS || end > INT32_MAX) {
        nq_error_set(store->account->error, NQ_ERROR_LIMIT,
                     "the proof's clauses are past the limit of 8 GiB");
        return NQ_NO_CLAUSE;
    }
    if (store->live_clauses >= store->buckets.count &&
        !resize_table(store, 2 * store->buckets.count))
        return NQ_NO_CLAUSE;
    if (!NQ_ACCOUNT_RESERVE(store->account, &store->words, end))
        return NQ_NO_CLAUSE;

    store->words.count = end;
    nq_clause *clause = nq_clause_at(store, place);
    *clause = (nq_clause){.key = key_of(store, id), .size = size & MOST_LITERALS};
    for (size_t i = 0; i < size; i++)
        clause->literals[i] = store->staged.items[i];
    enter_new_clause(store, place);
    return place;
}

static bool is_staged(const nq_store *store, const nq_clause *clause)
{
    for (size_t i = 0; i < clause->size; i++)
        if (!store->literals.items[clause->literals[i]].is_staged)
            return false;
    return clause->size == store->staged.count;
}

nq_place nq_store_find(const nq_store *store, int id)
{
    uint32_t key = key_of(store, id);
    nq_place place = *bucket_of(store, key);
    while (place != NQ_NO_CLAUSE) {
        const nq_clause *clause = nq_clause_at(store, place);
        if (clause->key == key && (store->has_ids || is_staged(store, clause)))
            break;
        place = clause->next;
    }
    return place;
}

void nq_store_delete(nq_store *store, nq_place place)
{
    nq_clause *clause = nq_clause_at(store, place);
    assert(!clause->is_deleted);
    nq_place *link = bucket_of(store, clause->key);
    while (*link != place)
        link = &nq_clause_at(store, *link)->next;
    *link = clause->next;
    clause->is_deleted = true;
    store->live_clauses--;
    store->deleted_words += nq_store_after(store, place) - place;
}

void nq_store_compact(nq_store *store)
{
    memset(store->buckets.items, 0, store->buckets.count * sizeof(nq_place));
    for (size_t i = 0; i < store->literals.count; i++)
        store->literals.items[i].first_clause = NQ_NO_CLAUSE;
    store->live_clauses = store->deleted_words = 0;

    nq_place kept = NQ_FIRST_PLACE;
    for (nq_place at = NQ_FIRST_PLACE, words = 0; at < nq_store_end(store); at += words) {
        words = nq_store_after(store, at) - at;
        if (nq_clause_at(store, at)->is_deleted)
            continue;
        memmove(store->words.items + kept, store->words.items + at, words * sizeof(uint32_t));
        enter_new_clause(store, kept);
        kept += words;
    }
    store->words.count = kept;
}

/* A pivot is mostly a new variable, whose first clause is recent, so the search is short. */
nq_place nq_store_next_with(const nq_store *store, nq_code literal, nq_place place, nq_place end)
{
    place = place == NQ_NO_CLAUSE ? store->literals.items[literal].first_clause
                                  : nq_store_after(store, place);
    for (; place != NQ_NO_CLAUSE && place < end; place = nq_store_after(store, place)) {
        const nq_clause *clause = nq_clause_at(store, place);
        for (size_t i = 0; i < clause->size; i++)
            if (clause->literals[i] == literal)
                return place;
    }
    return NQ_NO_CLAUSE;
}

bool nq_store_init(nq_store *store, const nq_ints *formula, int variables, bool has_ids,
                   nq_account *account)
{
    *store = (nq_store){account, has_ids, variables, .words.count = NQ_FIRST_PLACE};
    if (!add_variables(store, (size_t)variables + 1) || !resize_table(store, LEAST_BUCKETS))
        return false;
    int id = 0;
    for (size_t start = 0, i = 0; i < formula->count; i++) {
        if (formula->items[i] != 0)
            continue;
        if (!nq_store_stage(store, formula->items + start, i - start) ||
            nq_store_add(store, ++id) == NQ_NO_CLAUSE)
            return false;
        if (id % CLAUSES_BETWEEN_POLLS == 0 && !nq_budget_check(account->budget, account->error))
            return false;
        start = i + 1;
    }
    return true;
}
