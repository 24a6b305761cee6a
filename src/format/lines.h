/* What the readers of boards in lines of text share. Each moves `line` past what it has read. */
#pragma once

#include "base/number.h"
#include "format/reading.h"

#include <ctype.h>
#include <string.h>

typedef struct nq_lines {
    nq_reading *r;
    const char *line;
    bool follows_drawing;
    bool column_first; /* as the heading over pairs says */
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

static inline bool nq_ends_line(const char *text)
{
    return *text == '\n' || *text == '\0';
}

static inline bool nq_is_letter(char character)
{
    return isalpha((unsigned char)character);
}

/* Appends the line's numbers, and returns the first thing that is none, or else NULL. */
const char *nq_scan_numbers(nq_lines *p, const char *text);

/* Takes all the lines from here that have exactly `each` numbers, and returns where they end. */
const char *nq_scan_column(nq_lines *p, size_t each);

int nq_largest(const nq_ints *numbers);

bool nq_read_numbers(nq_lines *p);

/* Appends the rank and the file of each square, such as b4 or Qb4, if the line has nothing else. */
bool nq_scan_chess_squares(nq_lines *p, const char *text);

bool nq_read_chess_squares(nq_lines *p);

bool nq_is_fen(const char *text);

bool nq_read_fen(nq_lines *p, const char *text);
