/* The one tokeniser, for a line in any language: numbers, words, pairs, squares and labels. */
#pragma once

#include "base/text.h"

#include <ctype.h>
#include <stdint.h>
#include <strings.h>

#define NQ_DIGITS "0123456789"
#define NQ_CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define NQ_SEPARATORS " \t,;|\"'" /* between the cells of a line */
#define NQ_PUNCTUATION NQ_SEPARATORS "[](){}"

typedef struct nq_span {
    const char *start, *end;
} nq_span;

typedef enum nq_atom_kind {
    NQ_WORD,
    NQ_NUMBER,  /* a whole one, also as 2. or 2.0e+00; it saturates far beyond any board */
    NQ_NOTHING, /* the mark of an empty row, such as - or None; its value is NQ_NO_QUEEN */
    NQ_TRUTH,
    NQ_PAIR,   /* two numbers: (1,2), [1 2], 1:2, 1-2 or 1/2 */
    NQ_SQUARE, /* b4 or Qb4: its rank, and second its file */
    NQ_LIST    /* only from the parser of lists */
} nq_atom_kind;

typedef struct nq_atom {
    nq_atom_kind kind;
    bool is_quoted;
    bool is_key;    /* a sign such as : or --> tied it to what follows */
    bool is_joined; /* a pair that a sign holds together, and no brackets */
    int value, second;
    nq_span text; /* without its quotes */
    struct nq_list *list;
} nq_atom;

/* Each takes what it names, if that comes next. An atom has no quotes here. At a separator, or at a
 * bracket that starts no pair, it is an empty word. */
nq_atom nq_scan_atom(const char **at);
bool nq_scan_integer(const char **at, int *value);
bool nq_scan_key_sign(const char **at);

/* Makes a pair of a key that is a number and the number that comes next, as in "1 -> 2". */
void nq_join_value(nq_atom *key, const char **at);

/* Letters, digits and underscores from a letter on; perhaps none. */
nq_span nq_name_at(const char *text);

/* Whether the text is among these names, which blanks separate, in any letter case. */
bool nq_is_one_of(nq_span text, const char *names);

/* The same for any of its parts between underscores. */
bool nq_has_part(nq_span name, const char *parts);

/* What follows, if a number that labels the rest of the line starts here, as in "2) ". Or NULL. */
const char *nq_after_label(const char *text);

/* Whether the line heads a table of pairs: two names, one with `row` and one with `col` in it. */
bool nq_is_heading(const char *line, bool *column_first);

/* What follows the first of the patterns with which the text starts, in any letter case; or NULL.
 * In a pattern, a blank is any spaces, 9 a number, @ a name, and $ the end of the line. */
const char *nq_match(const char *text, const char *const *patterns);
#define NQ_MATCH(text, ...) nq_match(text, (const char *const[]){__VA_ARGS__, NULL})

static inline nq_atom nq_atom_at(const char *text)
{
    return nq_scan_atom(&text);
}

/* Whether a list of columns could have it. */
static inline bool nq_is_column(nq_atom atom)
{
    return (atom.kind == NQ_NUMBER || atom.kind == NQ_NOTHING) && !atom.is_key;
}

static inline size_t nq_length(nq_span text)
{
    return (size_t)(text.end - text.start);
}

/* How much of it a message quotes, for %.*s. */
static inline int nq_quoted(nq_span text)
{
    return nq_length(text) < 40 ? (int)nq_length(text) : 40;
}

static inline bool nq_is_same(nq_span a, nq_span b)
{
    return nq_length(a) == nq_length(b) && memcmp(a.start, b.start, nq_length(a)) == 0;
}

static inline bool nq_is_in(char character, const char *characters)
{
    return character != '\0' && strchr(characters, character);
}

static inline bool nq_opens(char character)
{
    return character == '[' || character == '(' || character == '{';
}

static inline const char *nq_skip_blanks(const char *text)
{
    while (*text == ' ' || *text == '\t')
        text++;
    return text;
}

static inline nq_span nq_rest_of_line(const char *text)
{
    return (nq_span){text, text + strcspn(text, "\n")};
}

static inline bool nq_ends_line(const char *text)
{
    return *text == '\n' || *text == '\0';
}

/* Whether the rest of the line has none but these characters. */
static inline bool nq_has_only(const char *text, const char *characters)
{
    return nq_ends_line(text + strspn(text, characters));
}
