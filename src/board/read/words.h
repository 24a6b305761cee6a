/* The small parts of a line, in any language: blanks, comments, numbers and words. */
#pragma once

#include "base/text.h"
#include "board/read/reading.h"

#define NQ_DIGITS "0123456789"
#define NQ_SEPARATORS " \t,;|\"'" /* between the cells of a line */
#define NQ_PUNCTUATION NQ_SEPARATORS "[](){}"

typedef struct nq_span {
    const char *start, *end;
} nq_span;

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
    bool is_key; /* a sign such as : or --> tied it to what follows */
} nq_atom;

/* Takes an atom that has no quotes. At a bracket or a separator it moves nowhere. */
nq_atom nq_scan_atom(const char **at);
bool nq_scan_integer(const char **at, int64_t *value);
bool nq_scan_key_sign(const char **at);

/* Letters, digits and underscores from a letter on; perhaps none. */
nq_span nq_name_at(const char *text);

/* Whether the text is among these words, which blanks separate, in any letter case. */
bool nq_is_one_of(nq_span text, const char *words);

/* The text's filter: it makes blanks of the comments of all languages, and of #show. */
void nq_blank_comments(void *reading, char *piece);

/* Moves past blanks, line ends and what is left of comments, and lets go of their text. */
const char *nq_skip_space(nq_reading *r, const char *at);

/* Moves past these characters, on into the next piece of a line that is cut. */
const char *nq_skip(nq_reading *r, const char *text, const char *characters);

static inline bool nq_is_same(nq_span a, nq_span b)
{
    return a.end - a.start == b.end - b.start &&
           memcmp(a.start, b.start, (size_t)(a.end - a.start)) == 0;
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

/* Whether any of the characters comes soon on this line. */
static inline bool nq_line_has(const char *text, const char *characters)
{
    for (int left = 500; left > 0 && *text && *text != '\n' && !nq_is_in(*text, characters); left--)
        text++;
    return nq_is_in(*text, characters);
}

static inline nq_span nq_rest_of_line(const char *text)
{
    return (nq_span){text, nq_end_of_line(text)};
}

static inline const char *nq_skip_blanks(const char *text)
{
    return text + strspn(text, " \t");
}

static inline bool nq_ends_line(const char *text)
{
    return *text == '\n' || *text == '\0';
}

static inline const char *nq_next_line(nq_reading *r, const char *line)
{
    return nq_text_next_line(&r->text, line);
}
