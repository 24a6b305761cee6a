/* The fields of an instance besides its size. JSON, a formula's header, the caption of a picture
 * and the flags all go by this one list, so that none of them can leave out a rule. */
#pragma once

#include "base/io/writer.h"
#include "board/position.h"

enum {
    NQ_INSTANCE_SCHEMA = 2 /* the version of our JSON; docs/formats.md has the format */
};

/* In the order in which they are written: the rules, and then the givens. */
typedef enum nq_field_id {
    NQ_FIELD_TOROIDAL,
    NQ_FIELD_LEAPS,
    NQ_FIELD_REGIONS,
    NQ_FIELD_PLACE,
    NQ_FIELD_DOMINATING,
    NQ_FIELD_QUEENS,
    NQ_FIELD_BLOCKED,
    NQ_FIELD_EXCLUDED,
    NQ_FIELD_COUNT
} nq_field_id;

/* What a field's values are. As in files, squares and diagonals count from 1. */
typedef enum nq_field_shape {
    NQ_SHAPE_SWITCH,    /* one value, 1, if it is on */
    NQ_SHAPE_GOAL,      /* a number of queens, NQ_MOST_QUEENS or NQ_FEWEST_QUEENS */
    NQ_SHAPE_GRID,      /* a number for each square, which cannot be added one by one */
    NQ_SHAPE_PAIRS,     /* two distances each */
    NQ_SHAPE_SQUARES,   /* a row and a column each */
    NQ_SHAPE_DIAGONALS, /* a slope and a number each */
} nq_field_shape;

typedef struct nq_field_value {
    int first, second;
} nq_field_value;

typedef struct nq_field {
    const char *key;   /* in JSON */
    const char *entry; /* in a header */
    const char *flag;  /* or NULL */
    nq_field_shape shape;
    bool is_always_in_json; /* so that a program can read it without asking */
} nq_field;

extern const nq_field nq_fields[NQ_FIELD_COUNT];

static inline const char *nq_slope_name(nq_slope slope)
{
    return slope == NQ_RISING ? "rising" : "falling";
}

/* Returns false past the field's last value. Under the plain rules and with no givens, no field
 * has any. */
bool nq_field_value_at(nq_field_id field, const nq_position *position, size_t index,
                       nq_field_value *value);

/* As words: "on", "max", "5 2" or "rising 3". */
void nq_put_field_value(nq_writer *writer, nq_field_id field, nq_field_value value);

/* Adds the value that such words give. A comma may stand for the blank, and a square may be named
 * as in chess. `name` is what an error calls the field. */
bool nq_field_add(nq_field_id field, nq_instance *instance, const char *name, const char *words,
                  nq_error *error);
