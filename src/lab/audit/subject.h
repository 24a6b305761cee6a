/* The subject of an audit: a formula, seen on a board, with the means to ask it questions.
 *
 * Unit propagation answers most of them at once. A SAT solver is started only for the rest. */
#pragma once

#include "lab/audit/conditions.h"
#include "logic/cnf/parse.h"
#include "logic/cnf/propagate.h"
#include "logic/sat/solver.h"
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
    NQ_AUXILIARY = -1
};

/* It must not be moved. */
typedef struct nq_subject {
    nq_audit_job job;
    nq_conditions conditions;
    int variables;        /* up to the last that the board or a clause uses */
    int *slots;           /* by variable: its place in the layout, or NQ_AUXILIARY */
    int *squares;         /* by variable: the square that it stands for alone, or NQ_AUXILIARY */
    bool *occurs;         /* by variable: whether a clause has it */
    bool has_auxiliaries; /* in its clauses */

    /* Clauses of ours, which define further variables from the formula's and so change no answer.
     */
    nq_cnf definitions;
    nq_lit *queens;           /* by square: "a queen stands here" */
    nq_lit too_few, too_many; /* where the instance has a number of queens */

    nq_propagator propagator;

    nq_solver solver;
    nq_lit *renamed; /* the solver's number for each variable; NULL until it is started */
    nq_ints assumptions;
    uint64_t starts;
} nq_subject;

/* Release it even after a failure. */
bool nq_subject_init(nq_subject *subject, const nq_audit_job *job);
void nq_subject_release(nq_subject *subject);

static inline bool nq_subject_goes_on(const nq_subject *subject)
{
    return nq_ok(subject->job.error) && nq_budget_check(subject->job.budget, subject->job.error);
}

static inline bool nq_is_direct(const nq_subject *subject)
{
    return subject->job.layout->model == &nq_direct_model;
}

static inline const nq_lit *nq_clauses_end(const nq_subject *subject)
{
    return subject->job.cnf->literals.items + subject->job.cnf->literals.count;
}

/* Stores a literal for each of the board's variables, as a solution sets them. Returns false if a
 * queen stands on a square that the layout does not have. */
bool nq_literals_of_solution(const nq_subject *subject, const int *columns, nq_lit *literals);

/* ---- The solver ---- */

/* Whether the formula has a model with these literals. The verdict is unknown if `effort`
 * propagations did not tell; 0 is no limit. */
bool nq_subject_ask(nq_subject *subject, const nq_lit *literals, size_t count, uint64_t effort,
                    nq_verdict *verdict);

/* An effort that is enough for most questions. */
uint64_t nq_usual_effort(const nq_subject *subject);

/* In the last model. */
bool nq_subject_holds(const nq_subject *subject, nq_lit literal);

/* A variable that no clause of the formula has, and a clause for the running solver that holds only
 * in questions that assume it. */
nq_lit nq_subject_switch(const nq_subject *subject);
void nq_subject_add_switched(nq_subject *subject, nq_lit a, nq_lit b);

/* The next question goes to a fresh solver, which will search differently. */
void nq_subject_restart(nq_subject *subject);
