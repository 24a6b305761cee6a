/* Models: how a row's variables say which of its squares has the queen.
 *
 * A row chooses among `values` squares, numbered from the left. Whatever the model, "the row takes
 * this value" is a short conjunction of literals, and encoding, decoding and blocking need no
 * more than that. */
#pragma once

#include "base/names.h"
#include "logic/cnf/sink.h"

enum {
    NQ_LONGEST_CONJUNCTION = 32
};

typedef struct nq_row {
    int values;
    nq_lit first;            /* the row's variables are consecutive from here, */
    const nq_lit *variables; /* unless they are listed */
} nq_row;

static inline nq_lit nq_row_variable(nq_row row, int slot)
{
    return row.variables ? row.variables[slot] : row.first + slot;
}

typedef struct nq_model {
    nq_label label;
    int (*variable_count)(int values);

    /* Stores the conjunction and returns its length. */
    int (*conjunction)(nq_row row, int value, nq_lit literals[NQ_LONGEST_CONJUNCTION]);

    /* What the row's variable at `slot` is when the row takes the value. */
    bool (*is_true)(int value, int slot);

    /* Makes a row with values take exactly one. NULL where that is left to an encoding. */
    void (*constrain)(nq_sink *sink, nq_row row);
} nq_model;

extern const nq_model nq_direct_model;

const nq_model *nq_model_at(size_t index);
const nq_label *nq_model_label(const void *unused, size_t index);
