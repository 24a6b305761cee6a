/* The one scanner of nested lists, in whichever language printed them: [1, 2], (1 2), {1, 2},
 * [| 1, 2 | 3, 4 |], [1, 2; int(1..2)], array([1, 2]), function(1 --> 2). It goes a token at a
 * time, so that a value may be larger than memory, which a library that builds it whole cannot. */
#pragma once

#include "board/read/reading.h"

/* Copy it to look ahead, or to go back. */
typedef struct nq_scanner {
    nq_reading *r;
    const char *at;
    int depth;
} nq_scanner;

typedef struct nq_list {
    char closing;
    char separator;    /* what followed the first entry */
    bool is_wrapped;   /* as in array([...]) */
    bool is_flattened; /* array2d: its rows follow each other with no brackets */
    size_t count;      /* of the entries so far; a key is an entry */
    size_t length;     /* as its indices state it; or 0 */
} nq_list;

/* The bracket that opens a list here, perhaps after a name; or NULL. */
const char *nq_opening_bracket(const char *at);

/* Moves to the next token and returns its first character. */
char nq_peek(nq_scanner *s);

/* Each takes the next token if it is of that kind. */
bool nq_accept(nq_scanner *s, const char *token);
bool nq_open(nq_scanner *s, nq_list *list);
bool nq_take_atom(nq_scanner *s, nq_atom *atom);
bool nq_take_two(nq_scanner *s, nq_atom two[2]);
bool nq_is_at_pair(nq_scanner s);

/* Moves to the next entry, or else past the closing bracket. False on errors too. */
bool nq_next(nq_scanner *s, nq_list *list);

/* Each takes a value, or says what is wrong with it. A pair may also be a key and its value. */
bool nq_skip_value(nq_scanner *s);
bool nq_take_pairs(nq_scanner *s, nq_pairs *pairs);
bool nq_take_columns(nq_scanner *s, nq_columns *columns);
