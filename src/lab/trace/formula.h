/* The formula that `encode` would write, with a partial assignment, and words for its parts. */
#pragma once

#include "lab/trace/trace.h"
#include "solve/formula/header.h"

typedef struct nq_traced_formula {
    const nq_tracer *tracer;
    nq_formula board;
    nq_encoding encoding;
    int variables;
    size_t clauses;
    nq_ints literals; /* the clauses, each ended by 0; a clause is known by where it starts */
    nq_ints *holders; /* for each literal, the clauses that have it; see nq_clauses_with */
    nq_truth *values; /* by variable */
    int *squares;     /* by variable: the square whose queen it is, or -1 */
} nq_traced_formula;

/* Release it even after a failure. It must not be moved. */
bool nq_traced_formula_init(nq_traced_formula *formula, const nq_tracer *tracer);
void nq_traced_formula_release(nq_traced_formula *formula);

static inline nq_ints *nq_clauses_with(const nq_traced_formula *formula, nq_lit literal)
{
    return &formula->holders[formula->variables + literal];
}

static inline int nq_literal_value(const nq_traced_formula *formula, nq_lit literal)
{
    return literal > 0 ? formula->values[literal] : -formula->values[-literal];
}

/* Whether a queen stands on the square: 1, -1, or else 0 and a literal that she needs. */
int nq_square_value(const nq_traced_formula *formula, int square, nq_lit *open);

/* "Q(2,3)" or "not x17" */
nq_number_text nq_describe_literal(const nq_traced_formula *formula, nq_lit literal);

/* Adds "(not Q(1,1) or not Q(2,2)): same diagonal" to the text. */
void nq_describe_clause(const nq_traced_formula *formula, int clause, char *text, size_t size);

/* Adds its size, its encoding and what its variables mean to the text. */
void nq_describe_formula(const nq_traced_formula *formula, char *text, size_t size);
