/* Implied constraints: clauses that every solution meets, and that a solver could not find cheaply.
 * They are our identities (identities.h), and those that a user's code writes. */
#pragma once

#include "solve/encode/domain.h"
#include "solve/encode/stage.h"

/* A set has a bit for each identity, for each word that stands for some, and for each place in the
 * list of the user's code. */
enum {
    NQ_IMPLIED_COUNTS = 1 << 0,
    NQ_IMPLIED_SUMS = 1 << 1,
    NQ_IMPLIED_SQUARES = 1 << 2,
    NQ_IMPLIED_COLOURS = 1 << 3,
    NQ_IDENTITIES = (1 << 4) - 1,
    NQ_IMPLIED_ALL = 1 << 4,
    NQ_IMPLIED_AUTO = 1 << 5,
    NQ_IMPLIED_NONE = 1 << 6,
    NQ_IMPLIED_WORDS = 7,
    NQ_MOST_OWN_IMPLIED = 64 - NQ_IMPLIED_WORDS
};

#define NQ_IMPLIED_ROLE "implied constraint"

typedef struct nq_implied {
    uint64_t set;
    const nq_stages *code;     /* the user's; NULL for none */
    bool must_preserve_counts; /* of that code too, since the user asked for it */
    const nq_cnf *loaded;      /* its clauses; with NULL, it is run for each formula */
} nq_implied;

static inline uint64_t nq_own_implied(size_t place)
{
    return (uint64_t)1 << (NQ_IMPLIED_WORDS + place);
}

static inline bool nq_has_own_implied(const nq_implied *implied)
{
    return implied->set >= nq_own_implied(0);
}

/* Names joined by +, and back. A name that is unknown fails, after those before it are added. */
bool nq_implied_parse(nq_implied *implied, const char *text, nq_error *error);
void nq_put_implied(nq_writer *writer, const nq_implied *implied);

/* Whether the name is one of those that the text joins. */
bool nq_implied_names(const char *text, const char *name);

/* Takes over the stage, even after a failure. */
bool nq_implied_add(nq_stages *code, nq_stage *stage, nq_error *error);

uint64_t nq_identities_that_hold(const nq_instance *instance);

/* Turns "all" into the identities that hold under the rules, and refuses one that does not. */
bool nq_implied_fit(nq_implied *implied, const nq_instance *instance, nq_error *error);

/* Runs the user's code in the set. In its clauses row r, column c is variable r*N + c + 1. Release
 * them even after a failure. */
bool nq_implied_load(const nq_implied *implied, const nq_pipeline *pipeline,
                     const nq_instance *instance, nq_cnf *cnf, nq_budget *budget, nq_error *error);

/* Adds such clauses to a sink, where their own variables become new ones. With a domain, `names`
 * has the literals of its squares, and the others are false; with NULL the squares keep their
 * numbers. */
void nq_add_own_implied(nq_sink *sink, const nq_cnf *cnf, int n, const nq_domain *domain,
                        const nq_lit *names);
