/* The formula that `encode` would write, and words for its parts. */
#pragma once

#include "lab/trace/trace.h"
#include "logic/cnf/clauses.h"
#include "solve/formula/header.h"

typedef struct nq_traced_formula {
    const nq_tracer *tracer;
    nq_formula board;
    int variables;
    size_t clauses;
    nq_ints literals; /* the clauses, each ended by 0 */
    int *squares;     /* by variable: the square whose queen it is, or -1 */
} nq_traced_formula;

/* Release it even after a failure. It must not be moved. */
bool nq_traced_formula_init(nq_traced_formula *formula, const nq_tracer *tracer);
void nq_traced_formula_release(nq_traced_formula *formula);

/* "Q(2,3)" or "not x17" */
nq_number_text nq_describe_literal(const nq_traced_formula *formula, nq_lit literal);

/* A line such as "(not Q(1,1) or not Q(2,2)): same diagonal". */
void nq_describe_clause(const nq_traced_formula *formula, const nq_lit *clause, nq_writer *text);

/* Its size, and what its variables mean. */
void nq_describe_formula(const nq_traced_formula *formula, nq_writer *text);
