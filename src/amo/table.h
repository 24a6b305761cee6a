/* The table of encodings: the built-in ones, then those that a user registered. */
#pragma once

#include "amo/amo.h"

/* A user's encoding. Its first member leads back here from nq_amo.kind. */
typedef struct nq_own_amo {
    nq_amo_kind kind;
    char name[NQ_OWN_NAME_SIZE];
    void *user;
    nq_amo_fn function;          /* if written in C */
    void (*release)(void *user); /* or NULL */
    bool audited[2];             /* without and with count_preserving */
} nq_own_amo;

typedef NQ_VECTOR(nq_own_amo *) nq_amo_table;

const nq_amo_kind *nq_amo_at(const nq_amo_table *table, size_t index);
const nq_label *nq_amo_label(const void *table, size_t index);

/* The registration behind `kind`, or NULL for a built-in encoding. */
nq_own_amo *nq_amo_find_own(const nq_amo_table *table, const nq_amo_kind *kind);

/* Adds a row with a name, for the caller to complete; or returns NULL. */
nq_own_amo *nq_amo_table_add(nq_amo_table *table, const char *name, nq_error *error);
bool nq_amo_table_add_function(nq_amo_table *table, const char *name, nq_amo_fn function,
                               void *user, nq_error *error);
void nq_amo_table_drop_commands(nq_amo_table *table);
void nq_amo_table_release(nq_amo_table *table);

/* NAME or NAME:key=value, and back. */
bool nq_amo_parse(const nq_amo_table *table, const char *text, nq_amo *amo, nq_error *error);

typedef struct nq_amo_text {
    char text[96];
} nq_amo_text;

nq_amo_text nq_amo_describe(const nq_amo *amo);
