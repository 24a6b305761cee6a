/* Encodings of "at most one of these inputs is true". Those that count also take a higher bound,
 * and are then called cardinality encodings.
 *
 * A named encoding is the paper's at every size: none turns into pairwise on short lines unless
 * its parameter says so. Stored formulas and certificates depend on the exact clauses. */
#pragma once

#include "base/names.h"
#include "logic/cnf/sink.h"

typedef struct nq_amo nq_amo;

typedef struct nq_amo_parameter {
    const char *name; /* NULL if the encoding has none */
    int least, most;
    int fallback; /* 0 if it depends on the number of inputs */
    bool is_required;
} nq_amo_parameter;

/* Which of the options `amo` and `cardinality` may choose an encoding. */
typedef enum nq_amo_scope {
    NQ_AMO_ONLY,
    NQ_ANY_BOUND,
    NQ_CARDINALITY_ONLY
} nq_amo_scope;

typedef struct nq_amo_kind {
    nq_label label;
    nq_amo_parameter parameter;

    /* Called with a bound of at least one, and more inputs than that. */
    void (*encode)(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo);
    nq_amo_scope scope;
} nq_amo_kind;

/* An encoding as chosen, such as "commander:group=4". */
struct nq_amo {
    const nq_amo_kind *kind;
    size_t parameter;
    bool count_preserving; /* also define each auxiliary variable from the inputs */
    size_t bound;          /* how many inputs may be true */
};

void nq_amo_encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo);

/* The same with another bound, which may be any number. */
void nq_cardinality_encode(nq_sink *sink, const nq_lit *inputs, size_t count, size_t bound,
                           const nq_amo *cardinality);

/* Encodes over the first `count` variables of a new sink, and flushes it. */
bool nq_amo_encode_alone(nq_sink *sink, size_t count, const nq_amo *amo);

/* Whether lines of up to `count` inputs get the pairwise clauses. */
bool nq_amo_is_pairwise(const nq_amo *amo, size_t count);

static inline nq_amo nq_amo_default(const nq_amo_kind *kind, bool count_preserving)
{
    return (nq_amo){kind, (size_t)kind->parameter.fallback, count_preserving, 1};
}

extern const nq_amo_kind nq_amo_auto, nq_amo_pairwise, nq_amo_product, nq_amo_totalizer;
