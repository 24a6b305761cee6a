/* The sink: where clauses go, be that a solver, a file or a counter.
 *
 * It owns the variable counter, so no two constraints can share an auxiliary variable. It keeps
 * its first error and drops what follows, so an encoding has no error handling and its caller
 * checks once. Clauses travel in batches, which leaves a few stores as the cost of adding one. */
#pragma once

#include "base/alloc.h"
#include "base/budget.h"

typedef enum nq_relation {
    NQ_AT_MOST,
    NQ_AT_LEAST,
    NQ_EXACTLY
} nq_relation;

/* That as many variables as can be are true, or as few. They come in groups, and no model has two
 * true in one group. */
typedef struct nq_objective {
    bool seeks_most;
    const nq_lit *variables;
    const int *starts; /* of each group, and at [groups] the end of the last */
    int groups;
} nq_objective;

typedef struct nq_term {
    int64_t weight;
    nq_lit variable;
} nq_term;

/* That the weights of the true variables add up to the total. */
typedef struct nq_equation {
    nq_term *terms;
    size_t count;
    int64_t total;
    int64_t modulus; /* or 0; the weights and the total are below it, and not negative */
} nq_equation;

typedef struct nq_consumer {
    /* Takes whole clauses, each ended by 0. */
    void (*clauses)(nq_sink *sink, const nq_lit *batch, size_t size);

    /* Optional: takes all the clauses of nq_sink_exclude_pairs at once. */
    void (*pairs)(nq_sink *sink, const nq_lit *literals, size_t count);

    /* Only where the number of true literals can be bounded with no encoding. */
    void (*cardinality)(nq_sink *sink, const nq_lit *literals, size_t count, nq_relation relation,
                        size_t bound);
    bool has_equality; /* or else it is never given NQ_EXACTLY */

    /* Only where an equation needs no encoding. It gets one with terms, and no modulus. */
    void (*equation)(nq_sink *sink, const nq_equation *equation);

    /* Optional: a solver is to decide this variable before those that it is not told of. */
    void (*decide_first)(nq_sink *sink, nq_lit variable);

    /* Only where there can be an objective. */
    void (*objective)(nq_sink *sink, const nq_objective *objective);
    bool has_soft_clauses; /* which state it, and count as clauses */
} nq_consumer;

typedef struct nq_size {
    uint64_t variables, clauses, literals;
    uint64_t equalities; /* the native constraints "exactly", which also count as clauses */
    uint64_t heaviest;   /* the most that the numbers of a native equation add up to */
} nq_size;

struct nq_sink {
    const nq_consumer *consumer;
    void *user;
    nq_budget *budget;
    nq_error *error;
    nq_size size;
    bool only_counts;          /* what its consumer would be given */
    uint64_t expected_clauses; /* for progress reports; 0 for none */
    const char *comment_mark;  /* if its user is a writer that takes comments; or NULL */
    nq_lit *batch, *next, *end;
    NQ_VECTOR(nq_lit *) scratch;
};

/* For a sink that only counts clauses. */
extern const nq_consumer nq_counter;

/* Appends each batch to the nq_ints that is the sink's user, within the memory limit. */
extern const nq_consumer nq_recorder;
void nq_record(nq_ints *recording, const nq_lit *batch, size_t size, nq_error *error);

bool nq_sink_init(nq_sink *sink, const nq_consumer *consumer, void *user, nq_budget *budget,
                  nq_error *error);
void nq_sink_release(nq_sink *sink);

/* Hands over the finished clauses, and says whether all went well so far. */
bool nq_sink_flush(nq_sink *sink);

/* The first of `count` consecutive new variables. */
nq_lit nq_sink_new_vars(nq_sink *sink, size_t count);

static inline nq_lit nq_sink_new_var(nq_sink *sink)
{
    return nq_sink_new_vars(sink, 1);
}

/* Zeroed room that lasts until nq_sink_drop_scratch, or NULL. The second holds new variables. */
nq_lit *nq_sink_scratch(nq_sink *sink, size_t count);
nq_lit *nq_sink_new_var_list(nq_sink *sink, size_t count);
void nq_sink_drop_scratch(nq_sink *sink);

enum {
    NQ_SINK_ROOM = 5 /* a clause of four literals, and its end */
};
void nq_sink_make_room(nq_sink *sink);

static inline nq_lit *nq_sink_claim(nq_sink *sink, size_t count)
{
    if (sink->end - sink->next < NQ_SINK_ROOM)
        nq_sink_make_room(sink);
    sink->next += count;
    return sink->next - count;
}

/* A clause of any length: its literals one by one, then nq_sink_end. */
static inline void nq_sink_literal(nq_sink *sink, nq_lit literal)
{
    *nq_sink_claim(sink, 1) = literal;
    sink->size.literals++;
}

static inline void nq_sink_end(nq_sink *sink)
{
    *nq_sink_claim(sink, 1) = 0;
    sink->size.clauses++;
}

static inline void nq_sink_unit(nq_sink *sink, nq_lit a)
{
    nq_sink_literal(sink, a);
    nq_sink_end(sink);
}

static inline void nq_sink_binary(nq_sink *sink, nq_lit a, nq_lit b)
{
    nq_lit *clause = nq_sink_claim(sink, 3);
    clause[0] = a;
    clause[1] = b;
    clause[2] = 0;
    sink->size.literals += 2;
    sink->size.clauses++;
}

static inline void nq_sink_ternary(nq_sink *sink, nq_lit a, nq_lit b, nq_lit c)
{
    nq_lit *clause = nq_sink_claim(sink, 4);
    clause[0] = a;
    clause[1] = b;
    clause[2] = c;
    clause[3] = 0;
    sink->size.literals += 3;
    sink->size.clauses++;
}

void nq_sink_clause(nq_sink *sink, const nq_lit *literals, size_t count);

/* `premise` implies that one of the literals is true. */
void nq_sink_implies_any(nq_sink *sink, nq_lit premise, const nq_lit *literals, size_t count);

/* The clause (-a, -b) for every two of the literals. */
void nq_sink_exclude_pairs(nq_sink *sink, const nq_lit *literals, size_t count);

static inline bool nq_sink_is_native(const nq_sink *sink)
{
    return sink->consumer->cardinality != NULL;
}

/* One native constraint, which counts as a clause. */
void nq_sink_cardinality(nq_sink *sink, const nq_lit *literals, size_t count, nq_relation relation,
                         size_t bound);

/* Before all clauses. Soft ones are one for each group to seek the most, or for each variable. */
void nq_sink_objective(nq_sink *sink, const nq_objective *objective);

bool nq_fail_too_many_variables(nq_error *error);
