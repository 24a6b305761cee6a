/* What the readers of boards in lines of text share. Each moves `line` past what it has read. */
#pragma once

#include "base/number.h"
#include "format/read/reading.h"

#include <ctype.h>
#include <string.h>

enum {
    NQ_GLANCE = 32 /* numbers: enough to tell what they are, and few enough to read many times */
};

typedef struct nq_lines {
    nq_reading *r;
    const char *line;
    bool follows_drawing;
    bool column_first;  /* as the heading over pairs says */
    bool in_comment;    /* the last piece ended within one */
    size_t short_lists; /* how many of the next lines are known to be lists such as 2413 */
    nq_ints numbers;
    nq_pairs pairs;
} nq_lines;

static inline bool nq_is_punctuation(char character)
{
    return character == ' ' || (character && strchr("\t,;|[]{}()\"'", character));
}

static inline const char *nq_skip_punctuation(const char *text)
{
    while (nq_is_punctuation(*text))
        text++;
    return text;
}

/* The same, on into the next piece of a line that is cut. */
static inline const char *nq_next_token(nq_lines *p, const char *text)
{
    while (!*(text = nq_skip_punctuation(text)) && *(text = nq_text_resume(&p->r->text, text)))
        continue;
    return text;
}

static inline bool nq_ends_line(const char *text)
{
    return *text == '\n' || *text == '\0';
}

static inline bool nq_is_letter(char character)
{
    return isalpha((unsigned char)character);
}

/* Whether the rest of the line starts with at least so many numbers, and with nothing else. */
bool nq_starts_numbers(nq_lines *p, const char *text, size_t least);

/* The largest number in the first lines from here that have exactly `each` numbers. */
int nq_glance_at_column(nq_lines *p, size_t each);

bool nq_read_numbers(nq_lines *p);

/* Appends the rank and the file of each square, such as b4 or Qb4, if the line has nothing else. */
bool nq_scan_chess_squares(nq_lines *p, const char *text);

bool nq_read_chess_squares(nq_lines *p);

bool nq_is_fen(const char *text);

bool nq_read_fen(nq_lines *p, const char *text);
