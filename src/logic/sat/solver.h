/* A SAT solver: a sink to fill, a question to ask, and a model to read. Clauses may be added
 * between questions. */
#pragma once

#include "base/io/program.h"
#include "base/names.h"
#include "logic/cnf/assignment.h"
#include "logic/cnf/sink.h"
#include "logic/sat/effort.h"

#include <stdio.h>

typedef struct nq_solver nq_solver;
typedef struct nq_backend nq_backend;

typedef enum nq_solver_style {
    NQ_STYLE_DEFAULTS, /* the solver as it comes */
    NQ_STYLE_GREEDY,   /* for many solutions: try false first, and do no probing */
    NQ_STYLE_THOROUGH  /* for few solutions or none */
} nq_solver_style;

typedef struct nq_solver_setup {
    const nq_backend *backend;
    nq_solver_style style;
    nq_size expected;    /* a hint; all zero if it is not known */
    int model_variables; /* how many, from the first, the model reports */
    const char *command; /* for nq_any_program: COMMAND, or NAME=COMMAND */
    nq_occasion about;   /* likewise, for its placeholders */
    uint64_t seed;       /* 0 leaves the solver its own */
    FILE *proof;         /* to log lemmas to, with NQ_WRITES_PROOF; or NULL */
} nq_solver_setup;

typedef struct nq_question {
    const nq_lit *assumptions;
    size_t assumption_count;
    uint64_t propagation_limit; /* over the solver's life; 0 for none */
    uint64_t conflict_limit;    /* for this question; 0 for none */
    bool *was_used;             /* set for each assumption after "unsatisfiable"; or NULL */
} nq_question;

/* What a back end can do besides answering. tests/logic/sat/test_contract.c holds each to its word.
 */
typedef enum nq_capability {
    NQ_STARTS_CHEAPLY = 1 << 0, /* so that many tiny formulas pay */
    NQ_OBEYS_LIMIT = 1 << 1,    /* a question's propagation limit */
    NQ_OBEYS_CONFLICT_LIMIT = 1 << 2,
    NQ_COUNTS_SEARCH = 1 << 3, /* conflicts and decisions */
    NQ_COUNTS_PROPAGATIONS = 1 << 4,
    NQ_TELLS_USED = 1 << 5, /* which assumptions a refutation used */
    NQ_WRITES_PROOF = 1 << 6,
    NQ_HAS_STYLES = 1 << 7 /* the others always run as they come */
} nq_capability;

/* How to run another program. Each part after the first is added to it when it is needed. */
typedef struct nq_solver_program {
    const char *command;
    const char *seed, *conflict_limit, *proof; /* with {seed}, {limit} and {proof}; or NULL */
} nq_solver_program;

struct nq_backend {
    nq_label label;
    unsigned capabilities;
    bool may_fail_on_threads;
    nq_solver_program program;   /* if it is another program */
    const nq_consumer *consumer; /* whose sink has the nq_solver as its user */
    bool (*start)(nq_solver *solver);
    bool (*solve)(nq_solver *solver, const nq_question *question, nq_verdict *verdict);
    void (*update_effort)(nq_solver *solver); /* with what `solve` leaves out; or NULL */
    void (*release)(nq_solver *solver);
    uint64_t (*estimate_bytes)(nq_size size);
};

struct nq_solver {
    nq_solver_setup setup;
    nq_sink sink;
    nq_truth *model;  /* after "satisfiable" */
    nq_effort effort; /* over its life; only nq_solver_effort is sure to have the conflicts */
    nq_version_text version;
    void *state; /* the back end's */
};

static inline bool nq_backend_can(const nq_backend *backend, nq_capability capability)
{
    return backend->capabilities & capability;
}

extern const nq_backend nq_picosat;

const char *nq_picosat_version(void);

/* The solver must stay where it is until it is released, which is safe after a failure too. */
bool nq_solver_init(nq_solver *solver, const nq_solver_setup *setup, nq_budget *budget,
                    nq_error *error);
void nq_solver_release(nq_solver *solver);

/* The verdict is unknown only when a limit of the question was reached. */
bool nq_solver_solve(nq_solver *solver, const nq_question *question, nq_verdict *verdict);

const nq_effort *nq_solver_effort(nq_solver *solver);
