/* The table of encodings: the built-in ones, then those that a user registered. */
#pragma once

#include "logic/amo/amo.h"

/* An encoding written in C: one of the two. */
typedef struct nq_own_function {
    nq_amo_fn amo;
    nq_cardinality_fn cardinality;
} nq_own_function;

/* A choice of an encoding that has passed the audit up to so many inputs. */
typedef struct nq_audited {
    nq_amo amo;
    size_t inputs;
} nq_audited;

/* A user's encoding. Its first member leads back here from nq_amo.kind. */
typedef struct nq_own_amo {
    nq_amo_kind kind;
    char name[NQ_OWN_NAME_SIZE];
    void *user;
    nq_own_function function;
    void (*release)(void *user); /* or NULL */
    NQ_VECTOR(nq_audited) audited;
} nq_own_amo;

typedef NQ_VECTOR(nq_own_amo *) nq_amo_table;

/* The choices of the option `amo`. */
const nq_amo_kind *nq_amo_at(const nq_amo_table *table, size_t index);
const nq_label *nq_amo_label(const void *table, size_t index);

/* Those of `cardinality`, and those of either. */
const nq_label *nq_cardinality_label(const void *table, size_t index);
const nq_label *nq_any_encoding_label(const void *table, size_t index);

/* The registration behind `kind`, or NULL for a built-in encoding. */
nq_own_amo *nq_amo_find_own(const nq_amo_table *table, const nq_amo_kind *kind);

/* Adds a row with a name, for the caller to complete; or returns NULL. */
nq_own_amo *nq_amo_table_add(nq_amo_table *table, const char *name, nq_amo_scope scope,
                             nq_error *error);
bool nq_amo_table_add_function(nq_amo_table *table, const char *name, nq_own_function function,
                               void *user, nq_error *error);
bool nq_amo_is_command(const nq_amo_table *table, const nq_amo_kind *kind, nq_amo_scope scope);
void nq_amo_table_drop_commands(nq_amo_table *table, nq_amo_scope scope);
void nq_amo_table_release(nq_amo_table *table);

/* NAME or NAME:key=value, and back. `among` is one of the three lists above. */
bool nq_amo_parse(const nq_amo_table *table, nq_label_fn among, const char *text, nq_amo *amo,
                  nq_error *error);

typedef struct nq_amo_text {
    char text[96];
} nq_amo_text;

/* Whether a text as for nq_amo_parse chooses the encoding of that name. */
bool nq_amo_is_named(const char *text, const char *name);

nq_amo_text nq_amo_describe(const nq_amo *amo);
