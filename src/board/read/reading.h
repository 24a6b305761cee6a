/* What the readers of all forms share: the text, what its captions said, and ways to build. */
#pragma once

#include "base/number.h"
#include "board/read/read.h"
#include "board/read/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

/* What --input-format says of lines that could be read in two ways. */
typedef enum nq_hint {
    NQ_NO_HINT,
    NQ_NO_OTHER_FORM, /* the named reader gets every board; readers never see this one */
    NQ_MARKS_ARE_QUEENS,
    NQ_MARKS_ARE_BLOCKED,
    NQ_MARKS_ARE_REGIONS,
    NQ_NUMBERS_ARE_LISTS,
    NQ_NUMBERS_ARE_PAIRS
} nq_hint;

typedef struct nq_reading {
    nq_text text;
    const nq_format_options *options;
    nq_hint hint;
    nq_error *error;
    nq_read_fn on_instance; /* one of the two */
    nq_board_fn on_board;
    void *user;
    nq_instance **origin;
    bool wants_one; /* an instance to solve, and not boards to check or show */

    bool is_recognising; /* so what does not fit a form is no error yet */
    uint64_t delivered;
    int last_size;
    bool was_short_list;   /* the last board was written as 2413 */
    bool is_after_caption; /* on the same line, so that dashes are a list and no frame */
    size_t lone_lines;     /* how many of the next lines are known to be no column */

    int64_t size;                /* as last stated; 0 if none was */
    bool size_is_used;           /* by a board */
    int64_t queens;              /* as in the caption "8 queens" */
    int64_t first_number;        /* alone above the first board, until it is explained; or 0 */
    bool column_first;           /* as the heading over pairs says */
    bool speaks_of_blocks;       /* a caption does, so bare squares may be no queens */
    char doubt[NQ_MESSAGE_SIZE]; /* why the next board is refused, unless it has n queens */

    char comment_end;                  /* '\n', or the last character of a block comment; or 0 */
    size_t comment_depth;              /* ASP's nest */
    unsigned char glyph_meanings[256]; /* of single bytes, plus one; 0 until first seen */
} nq_reading;

/* Bad input: "<name>:<line>:<column>: ...", or just "<name>: ..." if the place is NULL. nq_locate
 * puts that before an error that is set. */
void nq_complain(nq_reading *r, const char *place, const char *format, ...) NQ_PRINTF(3, 4);
#define NQ_FAIL_AT(...) (nq_complain(__VA_ARGS__), false)
bool nq_locate(nq_reading *r, const char *place);
bool nq_expected(nq_reading *r, const char *place, const char *what);

/* Takes back the complaint just made: what it names might be a given, and only a board with all
 * its queens may do without that. */
void nq_turn_into_doubt(nq_reading *r);

/* Two numbers as the file has them. */
typedef struct nq_pair {
    int64_t first, second;
    const char *place;
} nq_pair;

typedef NQ_VECTOR(nq_pair) nq_pairs;

/* Refuses a size past the limit as soon as it is stated, however much text may follow. */
bool nq_allow_size(nq_reading *r, const char *place, int64_t n);

/* The size binds the boards that follow, up to one that states its own. */
bool nq_state_size(nq_reading *r, const char *place, int64_t n);

bool nq_refuse_as_regions(nq_reading *r);

/* Start an instance, add to it, and deliver it: that hands it on if `ok`, and releases it. Squares
 * count from `base` unless the user said otherwise. */
bool nq_start_instance(nq_reading *r, const char *place, int64_t n, nq_instance *instance);
bool nq_add_squares(nq_reading *r, const nq_pairs *pairs, int base, nq_squares *squares, int n);
bool nq_deliver(nq_reading *r, nq_instance *instance, bool ok);

typedef struct nq_columns {
    nq_ints list;
    bool is_ours; /* as we write it, so that it counts from 1 unless it has a 0 */
} nq_columns;

/* Deliver a board as each row's column, or as each queen's square. The numbers themselves tell
 * what they count from. The list is used up. */
bool nq_deliver_list(nq_reading *r, const char *place, nq_columns *columns);
bool nq_deliver_pairs(nq_reading *r, nq_pairs *pairs);

/* Squares that span so many rows give the size only if there is one for each, or it was stated. */
bool nq_start_for_squares(nq_reading *r, const nq_pairs *queens, int64_t span, nq_instance *board);
