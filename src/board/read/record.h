/* Named values: a JSON object, or a run of statements in Essence, MiniZinc, Prolog or Python. The
 * values are first passed over, and read once all the names are known. */
#pragma once

#include "board/fields.h"
#include "board/read/grid.h"

/* The names that a record may have: our own fields, and then these. */
enum {
    QUEENS = NQ_FIELD_QUEENS,
    SCHEMA = NQ_FIELD_COUNT, /* It and the next three are whole numbers. */
    N,
    M,        /* how many squares ROW and COL list */
    NUMDIAGS, /* how many entries DIAGS has */
    INIT,     /* CSPLib's queens, counted from 0 */
    BLOCKS,   /* CSPLib's blocked squares, counted from 1; PyCSP3's, from 0 */
    DIAGS,    /* [k,1]: row + column = k; [k,0]: row - column + n - 1 = k */
    ROW,      /* with COL, blocked squares, counted from 1 */
    COL,
    KIND,
    VERDICT, /* of one of our results */
    OTHER
};

typedef struct member {
    nq_span name;
    nq_scanner value; /* at NULL if the record does not have it */
    nq_atom atom;
    bool is_list;
} member;

typedef struct record {
    nq_reading *r;
    bool is_json;
    member known[OTHER];
    NQ_VECTOR(member) others;
    nq_columns columns; /* of QUEENS, which is read at once if it is a list, as it may be long */
} record;

static inline bool has(const record *c, int f)
{
    return c->known[f].value.at != NULL;
}

/* Whether a list of columns comes next, and no drawing. */
bool nq_is_at_columns(nq_scanner s);

typedef enum nq_value {
    NQ_VALUE_BOARD,
    NQ_VALUE_LIST, /* of further values */
    NQ_VALUE_OBJECT
} nq_value;

/* Says what comes next, and reads it only if it is a board. */
nq_value nq_read_board_in_brackets(nq_scanner *s);

/* OTHER if the name is not known. */
int nq_field_of(nq_span name, bool is_json);

/* Takes the value that comes next. */
bool nq_add_member(record *c, nq_scanner *s, nq_span name);
bool nq_refuse_name(const record *c, nq_span name);

bool nq_has_lists(const record *c);
bool nq_has_givens(const record *c);
bool nq_deliver_givens(record *c, const char *end);

/* A size with nothing else is the empty board if `is_whole`, and else speaks of what follows. After
 * an error it only releases the record. */
bool nq_deliver_record(record *c, const char *end, bool is_whole);
