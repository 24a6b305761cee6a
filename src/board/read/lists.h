/* Lists of atoms and of other lists, which every form but the drawing in lines and FEN comes to.
 * One parser takes them in whichever language printed them: [1, 2], (1 2), {"n": 8}, array([1, 2]),
 * [| 1, 2 | 3, 4 |], [1, 2; int(1..2)], function(1 --> 2). */
#pragma once

#include "board/read/reading.h"

/* A key is an entry of its own, before its value. A long run of columns is kept as bare numbers,
 * and its text is let go, so that a list of N takes the room of a board. */
typedef struct nq_list {
    const char *place;
    size_t count;
    nq_ints columns;          /* the entries up to the first that is no column */
    NQ_VECTOR(nq_atom) atoms; /* the first few entries, and all after `columns` */
    bool is_ours;             /* as we write it, so that it counts from 1 unless it has a 0 */
    bool is_flattened;        /* array2d: its rows follow each other with no brackets */

    char closing;    /* The rest is the parser's. */
    char separator;  /* what followed the first entry */
    bool is_wrapped; /* as in array([...]) */
    size_t taken;    /* entries so far */
    size_t length;   /* as its indices state it; or 0 */
    int depth;
} nq_list;

nq_atom nq_entry(const nq_list *list, size_t index);
bool nq_append_entry(nq_reading *r, nq_list *list, const nq_atom *atom);
void nq_append_pair(nq_reading *r, nq_list *list, const char *place, int first, int second);

/* A pair is a list of two. Any other atom is an error, and gives an empty list. */
nq_list nq_list_of(nq_reading *r, nq_atom atom);

/* The pairs that the numbers from `first` on make, two by two. */
nq_list nq_pair_up(nq_reading *r, const nq_list *numbers, size_t first);

/* The bracket that opens a list here, perhaps after a name; or NULL. */
const char *nq_opening_bracket(const char *at);

/* Takes an atom, a string or a whole list. */
nq_atom nq_take_value(nq_reading *r, const char **at, int depth);

/* To take a list an entry at a time. The second is false past its end, and on errors. */
bool nq_open_list(nq_reading *r, const char **at, int depth, nq_list *list);
bool nq_take_entry(nq_reading *r, const char **at, nq_list *list);

/* ---- What a list means ---- */

/* Delivers every board and instance in it. */
typedef void nq_read_list_fn(nq_reading *r, const nq_list *list);
nq_read_list_fn nq_read_list;

/* Delivers one board, of each row's column, of pairs or of chess squares, by its first entry. */
void nq_deliver_entries(nq_reading *r, const nq_list *list);

/* Adds a square to the instance. A pair counts from `base` unless the user said otherwise. */
void nq_add_entry(nq_reading *r, nq_atom entry, int base, bool is_blocked);

/* Delivers what names and their values hold. `rest` is any text that broke them off. A size with
 * nothing else is the empty board if `is_whole`, and else speaks of what follows. */
void nq_read_record(nq_reading *r, const nq_list *members, const char *rest, bool is_whole,
                    nq_read_list_fn *read_solution);

/* Whether a statement with this name says something that we know. */
bool nq_is_known_name(nq_span name);

/* Whether the name, or a part of it between underscores, is one of our givens or rules. */
bool nq_names_given(nq_span name);
