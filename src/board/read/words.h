/* The small parts of a line, in any language: blanks, numbers, words, squares and labels. */
#pragma once

#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

#define NQ_DIGITS "0123456789"
#define NQ_SEPARATORS " \t,;|\"'" /* between the cells of a line */
#define NQ_PUNCTUATION NQ_SEPARATORS "[](){}"

typedef struct nq_span {
    const char *start, *end;
} nq_span;

/* Two numbers as the file has them. */
typedef struct nq_pair {
    int64_t first, second;
    const char *place;
} nq_pair;

typedef enum nq_atom_kind {
    NQ_WORD,
    NQ_NUMBER, /* a whole one, also as 2. or 2.0e+00; it saturates far beyond any board */
    NQ_TRUTH,
    NQ_NOTHING /* the mark of an empty row, such as - or None */
} nq_atom_kind;

typedef struct nq_atom {
    nq_atom_kind kind;
    int64_t value;
    nq_span text; /* without its quotes */
    bool is_quoted;
    bool is_key;    /* a sign such as : or --> tied it to what follows */
    bool is_joined; /* that sign is a dash or a slash between two numbers, as in Prolog's 1-2 */
} nq_atom;

/* Each takes what it names, if that comes next. An atom has no quotes here; at a bracket or a
 * separator it is empty. A square, such as b4 or Qb4, is its rank and its file. */
nq_atom nq_scan_atom(const char **at);
bool nq_scan_integer(const char **at, int64_t *value);
bool nq_scan_key_sign(const char **at);
bool nq_scan_chess_square(const char **at, nq_pair *square);

/* Letters, digits and underscores from a letter on; perhaps none. */
nq_span nq_name_at(const char *text);

/* Whether the text is among these names, which blanks separate, in any letter case. */
bool nq_is_one_of(nq_span text, const char *names);

/* The same for any of its parts between underscores. */
bool nq_has_part(nq_span name, const char *parts);

/* Whether two numbers in brackets start here. */
bool nq_starts_pair(const char *text);

/* Whether a number that labels the rest of the line starts here, as in "1: " or "2) ". */
bool nq_starts_label(const char *text);

/* Whether the line heads a table of pairs: two names, one with `row` and one with `col` in it. */
bool nq_is_heading(const char *line, bool *column_first);

/* In the pattern, a blank is any blanks, 9 is a number, and * is the rest of the line. */
bool nq_matches(const char *line, const char *pattern);

static inline nq_atom nq_atom_at(const char *text)
{
    return nq_scan_atom(&text);
}

/* Whether a list of columns could have it. */
static inline bool nq_is_entry(nq_atom atom)
{
    return atom.kind == NQ_NUMBER || atom.kind == NQ_NOTHING;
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

static inline bool nq_starts_with(const char *text, const char *start)
{
    return *text == *start && strncmp(text, start, strlen(start)) == 0;
}

static inline bool nq_is_in(char character, const char *characters)
{
    while (*characters && *characters != character)
        characters++;
    return *characters != '\0';
}

static inline bool nq_opens(char character)
{
    return character == '[' || character == '(' || character == '{';
}

static inline const char *nq_skip_blanks(const char *text)
{
    return text + strspn(text, " \t");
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
