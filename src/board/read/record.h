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

#include "board/read/forms.h"

/* A field, its name, where it is known, and what in givens.c adds it to an instance. Those before
 * REGIONS are whole numbers. */
#define NQ_FIELDS(ENTRY)                                                                           \
    ENTRY(SCHEMA, "schema", JSON, NULL)                                                            \
    ENTRY(N, "n", JSON | STATEMENTS, NULL)                                                         \
    ENTRY(M, "m", JSON | STATEMENTS, add_rows_and_columns)                                         \
    ENTRY(NUMDIAGS, "numdiags", STATEMENTS, add_diagonals)                                         \
    ENTRY(REGIONS, "regions", JSON | STATEMENTS, add_regions)                                      \
    ENTRY(TOROIDAL, "toroidal", JSON | STATEMENTS, add_switch)                                     \
    ENTRY(DOMINATING, "dominating", JSON | STATEMENTS, add_switch)                                 \
    ENTRY(PLACE, "place", JSON, add_goal)                                                          \
    ENTRY(LEAPS, "leaps", JSON | STATEMENTS, add_leaps)                                            \
    ENTRY(QUEENS, "queens", JSON | STATEMENTS, add_squares)                                        \
    ENTRY(BLOCKED, "blocked", JSON | STATEMENTS, add_squares)                                      \
    ENTRY(EXCLUDED, "excluded", JSON | STATEMENTS, add_excluded)                                   \
    ENTRY(INIT, "init", STATEMENTS, add_squares)                                                   \
    ENTRY(BLOCKS, "blocks", JSON | STATEMENTS, add_squares)                                        \
    ENTRY(DIAGS, "diags", STATEMENTS, add_diagonals)                                               \
    ENTRY(ROW, "row", STATEMENTS, add_rows_and_columns)                                            \
    ENTRY(COL, "col", STATEMENTS, add_rows_and_columns)                                            \
    ENTRY(KIND, "kind", JSON, NULL)                                                                \
    ENTRY(VERDICT, "verdict", JSON, NULL)

#define NQ_NAME_FIELD(field, ...) field,
typedef enum field {
    NQ_FIELDS(NQ_NAME_FIELD) OTHER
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

bool nq_has_lists(const record *c);
bool nq_has_givens(const record *c);
bool nq_deliver_givens(record *c, const char *end);

/* A size with nothing else is the empty board if `is_whole`, and else speaks of what follows. That
 * of a JSON object ends with it. */
bool nq_deliver_record(record *c, const char *end, bool is_whole);
bool nq_release_record(record *c, bool ok);
