/* What the readers of all forms share: the text, and ways to build from it. */
#pragma once

#include "format/read/read.h"
#include "format/read/text.h"

#include <string.h>

/* What the user said of lines that could be read in two ways. */
typedef enum nq_hint {
    NQ_NO_HINT,
    NQ_MARKS_ARE_QUEENS,
    NQ_MARKS_ARE_BLOCKED,
    NQ_NUMBERS_ARE_LISTS,
    NQ_NUMBERS_ARE_PAIRS
} nq_hint;

typedef struct nq_reading {
    const char *name;
    nq_text text;
    const nq_format_options *options;
    nq_hint hint;
    nq_budget *budget;
    nq_error *error;

    nq_read_fn on_instance; /* one of the two */
    nq_board_fn on_board;
    void *user;
    uint64_t delivered;
    unsigned char glyph_meanings[256]; /* of single bytes, plus one; 0 until first seen */
} nq_reading;

/* Each form's reader, from the line where the form begins. */
bool nq_read_parameters(nq_reading *r, const char *start);
bool nq_read_facts(nq_reading *r, const char *start);
bool nq_read_json(nq_reading *r, const char *start);
bool nq_read_lines(nq_reading *r, const char *start);

/* Whether an ASP fact of ours starts here. */
bool nq_starts_fact(const char *text);

/* Whether a comment of those among lines starts here. */
bool nq_starts_comment(nq_reading *r, const char *text);

/* Bad input: "<name>:<line>:<column>: ...". The second puts that before an error that is set. */
void nq_reading_complain(nq_reading *r, const char *place, const char *format, ...) NQ_PRINTF(3, 4);
#define NQ_FAIL_AT(...) (nq_reading_complain(__VA_ARGS__), false)
bool nq_reading_locate(nq_reading *r, const char *place);

/* Hands the instance on if `is_whole`, and releases it. */
bool nq_reading_deliver(nq_reading *r, nq_instance *instance, bool is_whole);

/* Two numbers as the file has them. */
typedef struct nq_pair {
    int64_t first, second;
    const char *place;
} nq_pair;

typedef NQ_VECTOR(nq_pair) nq_pairs;

/* Refuses a size past the limit as soon as it is stated, however much text may follow. */
bool nq_reading_allow_size(nq_reading *r, const char *place, int64_t n);

bool nq_reading_start(nq_reading *r, const char *place, int64_t n, nq_instance *instance);
bool nq_reading_push(nq_reading *r, nq_pairs *pairs, nq_pair pair);

/* Adds the number at `place` to the list that began at `start`, and lets go of the text between. */
bool nq_reading_push_column(nq_reading *r, const char *start, const char *place, nq_ints *columns,
                            int column);

/* Adds rows and columns, which count from `base` unless the user said otherwise. */
bool nq_reading_add_squares(nq_reading *r, const nq_pairs *pairs, int base, nq_squares *squares,
                            int n);

/* Deliver a board that states no size: each row's column, or each queen's square. The numbers
 * themselves tell what they count from. The list is used up. */
bool nq_reading_deliver_list(nq_reading *r, const char *place, nq_ints *columns);
bool nq_reading_deliver_pairs(nq_reading *r, const nq_pairs *pairs);

/* Queens alone give the size only if there is one for each of the n rows that they span. */
bool nq_reading_may_guess_size(nq_reading *r, const nq_pairs *queens, int64_t n);

/* A whole number with an optional sign. It saturates far beyond any board. */
bool nq_scan_integer(const char **text, int64_t *value);

static inline const char *nq_skip_blanks(const char *text)
{
    while (*text == ' ' || *text == '\t')
        text++;
    return text;
}

/* Moves past the lines of spaces that follow in this piece, far faster than one by one. */
const char *nq_skip_blank_lines(nq_reading *r, const char *line);

/* Or the end of the piece, where a long line is cut. */
static inline const char *nq_line_end(const char *line)
{
    return strchrnul(line, '\n');
}

static inline const char *nq_next_line(nq_reading *r, const char *line)
{
    return nq_text_next_line(&r->text, line);
}
