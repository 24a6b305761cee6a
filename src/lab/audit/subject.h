/* The subject of an audit: a formula, seen on a board, with an oracle to ask about it. */
#pragma once

#include "lab/audit/conditions.h"
#include "logic/cnf/parse.h"
#include "logic/sat/oracle.h"
#include "solve/encode/layout.h"
#include "solve/run/settings.h"

/* What is audited, and with what. */
typedef struct nq_audit_job {
    const nq_instance *instance;
    const nq_layout *layout;
    const nq_cnf *cnf;
    const nq_cnf_notes *notes;
    const nq_settings *settings;
    nq_budget *budget;
    nq_error *error;
} nq_audit_job;

enum {
    NQ_NOWHERE = -1
};

/* It must not be moved. */
typedef struct nq_subject {
    nq_audit_job job;
    nq_conditions conditions;
    int variables; /* up to the last that the board or a clause uses */
    int *slots;    /* by variable: its place in the layout, or NQ_NOWHERE */
    int *squares;  /* by literal: the square that has a queen exactly if it holds; likewise */
    bool *occurs;  /* by variable: whether a clause has it */
    bool has_auxiliaries; /* in its clauses */
    nq_lit *board;        /* by slot: what nq_take_solution gave last */

    /* Clauses of ours, which define further variables and so change no answer. */
    nq_cnf definitions;
    nq_lit *queens;           /* by square: "a queen stands here" */
    nq_lit too_few, too_many; /* where the instance has a number of queens */

    nq_oracle oracle;
    unsigned char *propagating; /* by square, as bits: kinds of pair that are known to propagate */
} nq_subject;

/* Release it even after a failure. */
bool nq_subject_init(nq_subject *subject, const nq_audit_job *job);
void nq_subject_release(nq_subject *subject);

/* Sets subject->board. Returns false if a queen stands on a square that the layout lacks. */
bool nq_take_solution(const nq_subject *subject, const int *columns);

static inline bool nq_subject_goes_on(const nq_subject *subject)
{
    return nq_ok(subject->job.error) && nq_budget_check(subject->job.budget, subject->job.error);
}

static inline bool nq_is_direct(const nq_subject *subject)
{
    return subject->job.layout->model == &nq_direct_model;
}

/* The square of a literal's variable, or NQ_NOWHERE. */
static inline int nq_square_in(const nq_subject *subject, nq_lit literal)
{
    return subject->squares[abs(literal)];
}

typedef struct nq_clause {
    const nq_lit *literals; /* ended by 0 */
    int index;
    int cluster; /* by one of its variables, where that is known */
} nq_clause;

typedef NQ_VECTOR(nq_clause) nq_clauses;

/* Steps a clause that starts all zero through the formula. Returns false past the last. */
static inline bool nq_each_clause(const nq_subject *subject, nq_clause *clause)
{
    *clause = clause->literals
                  ? (nq_clause){nq_next_clause(clause->literals), .index = clause->index + 1}
                  : (nq_clause){subject->job.cnf->literals.items, .index = 0};
    return clause->literals && (uint64_t)clause->index < subject->job.cnf->size.clauses;
}

static inline int nq_line_of_clause(const nq_subject *subject, nq_clause clause)
{
    return subject->job.notes->lines.items[clause.index];
}
