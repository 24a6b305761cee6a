/* The clauses of a formula and its proof, one after another in the order in which they came, with
 * a hash table to find them. */
#pragma once

#include "logic/proof/account.h"

/* A literal: twice its variable, plus one if it is negative. New variables are numbered on from
 * the formula's, whatever the proof calls them, so that arrays by literal stay small. */
typedef uint32_t nq_code;

static inline nq_code nq_negation(nq_code literal)
{
    return literal ^ 1;
}

/* Where a clause starts in the store. It is below 2^31. */
typedef uint32_t nq_place;

enum {
    NQ_NO_CLAUSE = 0,
    NQ_FIRST_PLACE = 1
};

typedef struct nq_clause {
    uint32_t key;  /* its id; or, without ids, a hash of its literals */
    nq_place next; /* in its bucket */
    uint32_t size : 29;
    uint32_t is_deleted : 1;
    uint32_t is_active : 1, is_core : 1; /* see watches.h */
    nq_code literals[];                  /* no two the same */
} nq_clause;

typedef struct nq_literal_record {
    nq_place first_clause; /* no earlier one holds the literal */
    bool is_staged;
} nq_literal_record;

typedef struct nq_new_variable {
    int name;
    nq_code code;
} nq_new_variable;

typedef struct nq_store {
    nq_account *account;
    bool has_ids;
    int variables;                            /* of the formula */
    NQ_VECTOR(nq_new_variable) new_variables; /* by rising name */
    NQ_VECTOR(nq_literal_record) literals;    /* by code */
    NQ_VECTOR(nq_code) staged;
    NQ_VECTOR(uint32_t) words;
    NQ_VECTOR(nq_place) buckets; /* a power of two */
    size_t live_clauses, deleted_words;
} nq_store;

/* The formula's clauses get the ids 1, 2, 3 and so on. The account owns its memory. */
bool nq_store_init(nq_store *store, const nq_ints *formula, int variables, bool has_ids,
                   nq_account *account);

/* Puts DIMACS literals into `staged`, in their order but without repeats. */
bool nq_store_stage(nq_store *store, const int *literals, size_t count);

/* Adds the staged clause. Returns NQ_NO_CLAUSE on an error. */
nq_place nq_store_add(nq_store *store, int id);

/* A clause that is not deleted: that of the id or, without ids, one with the staged literals. */
nq_place nq_store_find(const nq_store *store, int id);

/* The clause can no longer be found, but keeps its place until nq_store_compact. */
void nq_store_delete(nq_store *store, nq_place place);

/* Drops the clauses that are marked as deleted. All places change. */
void nq_store_compact(nq_store *store);

/* The next clause that holds the literal, deleted or not, after `place` and before `end`. Start
 * with NQ_NO_CLAUSE, which also ends the list. */
nq_place nq_store_next_with(const nq_store *store, nq_code literal, nq_place place, nq_place end);

static inline nq_clause *nq_clause_at(const nq_store *store, nq_place place)
{
    return (nq_clause *)(store->words.items + place);
}

static inline nq_place nq_store_after(const nq_store *store, nq_place place)
{
    return place + (nq_place)(sizeof(nq_clause) / sizeof(uint32_t)) +
           nq_clause_at(store, place)->size;
}

static inline nq_place nq_store_end(const nq_store *store)
{
    return (nq_place)store->words.count;
}
