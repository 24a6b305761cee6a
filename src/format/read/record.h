/* Named values: a JSON object, or a run of statements in Essence, MiniZinc, Prolog or Python.
 *
 *     letting n = 8                     "letting" is optional, and "be" may stand for "="
 *     letting init = [[3,3],[4,1]]      given queens, counted from 0
 *     letting blocks = [[1,1],]         blocked squares, counted from 1; in JSON, from 0
 *     numdiags = 1  diags = [[4,1]]     [k,1]: row + column = k; [k,0]: row - column + n - 1 = k
 *     m = 2; row = [1,4]; col = [2,3];  blocked squares, counted from 1
 *     q = [2, 4, 1, 3];                 a solution, under any name
 *
 * The values are first passed over, and read once all the names are known. */
#pragma once

#include "format/read/forms.h"

/* In the order of the table. Those before REGIONS are whole numbers. */
typedef enum field {
    SCHEMA,
    N,
    M,
    NUMDIAGS,
    REGIONS,
    TOROIDAL,
    DOMINATING,
    PLACE,
    LEAPS,
    QUEENS,
    BLOCKED,
    EXCLUDED,
    INIT,
    BLOCKS,
    DIAGS,
    ROW,
    COL,
    KIND,
    VERDICT,
    OTHER
} field;

typedef enum language {
    JSON = 1,
    STATEMENTS = 2
} language;

typedef struct member {
    nq_span name;
    nq_scanner value; /* at NULL if the record does not have it */
    nq_atom atom;
    bool is_list;
} member;

typedef struct record {
    nq_reading *r;
    language language;
    member known[OTHER];
    NQ_VECTOR(member) others;
    nq_columns columns; /* of QUEENS, which is read at once if it is a list, as it may be long */
    nq_pairs pairs;
    nq_instance instance;
} record;

static inline bool has(const record *c, field f)
{
    return c->known[f].value.at != NULL;
}

/* OTHER if the name is not known. */
field nq_field_of(nq_span name, language spoken);

/* Takes the value that comes next. */
bool nq_add_member(record *c, nq_scanner *s, nq_span name);
bool nq_refuse_name(const record *c, nq_span name);

bool nq_has_givens(const record *c);
bool nq_deliver_givens(record *c, const char *end);
