/* What the readers of all forms share: the state of a reading, each other, and ways to build. */
#pragma once

#include "base/number.h"
#include "board/read/read.h"
#include "board/read/text.h"
#include "board/read/words.h"

#include <inttypes.h>

enum {
    NQ_GLANCE = 32,    /* entries: enough to tell what they are, and few enough to read often */
    NQ_FEWEST_ROWS = 4 /* of a solution, but for N=1 */
};

/* The names of --input-format. */
typedef enum nq_form {
    NQ_FORM_AUTO,
    NQ_FORM_PARAM,
    NQ_FORM_DZN,
    NQ_FORM_ASP,
    NQ_FORM_JSON,
    NQ_FORM_GRID,
    NQ_FORM_BLOCKED_GRID,
    NQ_FORM_LIST,
    NQ_FORM_PAIRS,
    NQ_FORM_ALGEBRAIC,
    NQ_FORM_FEN,
    NQ_FORM_CSV,
    NQ_FORM_REGIONS
} nq_form;

typedef struct nq_reading {
    nq_text text;
    const nq_format_options *options;
    nq_form named; /* by the user */
    nq_error *error;
    nq_read_notes *notes;
    nq_read_fn on_instance; /* one of the two */
    nq_board_fn on_board;
    void *user;
    bool wants_one;  /* an instance to solve, and not boards to check or show */
    bool is_stopped; /* by the callback */

    /* Of the board that is being read, or else of the last one. */
    nq_form form;
    const char *start;
    const char *wanted_form; /* its name, if the user named another one */
    size_t fault_line;       /* if it was refused; or 0 */
    uint64_t delivered;
    int last_size;
    bool was_digits; /* as in 2413 */

    /* What the lines above say of the boards below. */
    bool is_past_title;
    int64_t size;                /* as last stated; 0 if none was */
    bool size_is_used;           /* by a board, or by a line that stands in for one */
    int64_t queens;              /* as in the caption "8 queens" */
    int64_t first_number;        /* alone above the first board, until it is explained; or 0 */
    bool has_heading;            /* of a table of pairs */
    bool column_first;           /* as the heading over pairs says */
    char doubt[NQ_MESSAGE_SIZE]; /* why the next board is refused, unless it has n queens */

    bool is_trying;       /* a form, so that what does not fit it is no error */
    char comment_end;     /* '\n', or the last character of a block comment; or 0 */
    size_t comment_depth; /* ASP's nest */
} nq_reading;

static inline const char *nq_next_line(nq_reading *r, const char *line)
{
    return nq_text_next_line(&r->text, line);
}

/* Moves past these characters, from piece to piece. */
const char *nq_skip(nq_reading *r, const char *text, const char *characters);

static inline const char *nq_skip_space(nq_reading *r, const char *text)
{
    return nq_skip(r, text, " \t\n");
}

/* The text's filter: it takes out comments and whatever else is no content. */
bool nq_clean_line(void *reading, char *line);

/* ---- The forms. To add one, write such a function, and give it a row in forms.c. ---- */

/* Returns false if the text is not in this form. Otherwise it reads it, or sets the error, and
 * moves `at` past what it has read. */
typedef bool nq_read_form_fn(nq_reading *r, const char **at);
nq_read_form_fn nq_read_facts, nq_read_statements, nq_read_marks, nq_read_drawing, nq_read_fen,
    nq_read_chess, nq_read_numbers, nq_read_brackets;

/* Try one of them, or each. */
bool nq_read_form(nq_reading *r, nq_read_form_fn *read, nq_form form, const char **at);
nq_read_form_fn nq_read_any_form;

/* Reads a line that starts in no form: a caption and its board, or else one with no board. */
void nq_read_caption(nq_reading *r, const char **at);

/* Counts a line that holds no board. In an instance, that is an error below the title. */
void nq_pass_over(nq_reading *r, const char *line);

/* Whether programs write this line with a board, as clingo does SATISFIABLE. */
bool nq_is_own_line(const nq_reading *r, const char *line);

/* Whether only frames and the form's own lines follow. */
bool nq_is_last(nq_reading *r, const char *at);

/* Where a form ends at a line of words in an instance, that line is the fault to name. */
bool nq_refuse_words(nq_reading *r, const char *at);

/* Whether the name, or a part of it between underscores, is one of our givens or rules. */
bool nq_names_given(nq_span name);

/* The least size of a board that has this entry; or -1 if it is none, or marks an empty row. */
int64_t nq_size_needed(nq_reading *r, nq_atom atom);

/* Whether the brackets hold at least so many entries of a board, and fewer words. */
bool nq_holds_entries(nq_reading *r, const char *bracket, size_t least);

/* Whether a number is a list with no separators: each column once, or as long as its neighbours. */
bool nq_is_digit_list(const nq_reading *r, const char *digits);

/* ---- Errors ---- */

#define NQ_NO_PUZZLE "this is no region puzzle: expected N rows of N letters or digits"

/* Bad input: "<name>:<line>:<column>: ...", or just "<name>: ..." if the place is NULL. nq_locate
 * puts that before an error that is set. */
void nq_complain(nq_reading *r, const char *place, const char *format, ...) NQ_PRINTF(3, 4);
#define NQ_FAIL_AT(...) (nq_complain(__VA_ARGS__), false)
bool nq_locate(nq_reading *r, const char *place);
bool nq_expected(nq_reading *r, const char *place, const char *what);

/* Takes back the complaint just made: what it names might be a given, and only a board with all
 * its queens may do without that. */
void nq_turn_into_doubt(nq_reading *r);

/* ---- Building ---- */

typedef NQ_VECTOR(nq_pair) nq_pairs;

typedef struct nq_columns {
    nq_ints list;
    bool is_ours; /* as we write it, so that it counts from 1 unless it has a 0 */
} nq_columns;

/* Adds the atom to the list that began at `start`, and lets go of the text between. */
bool nq_push_column(nq_reading *r, const char *start, const nq_atom *atom, nq_columns *columns);

/* Refuses a size past the limit as soon as it is stated, however much text may follow. */
bool nq_allow_size(nq_reading *r, const char *place, int64_t n);

/* The size binds the boards that follow, up to one that states its own. */
bool nq_state_size(nq_reading *r, const char *place, int64_t n);

/* Start an instance, add to it, and deliver it: that hands it on unless there is an error, and
 * releases it. Squares count from `base` unless the user said otherwise. */
bool nq_start_instance(nq_reading *r, const char *place, int64_t n, nq_instance *instance);
bool nq_add_squares(nq_reading *r, const nq_pairs *pairs, int base, nq_squares *squares, int n);
bool nq_deliver(nq_reading *r, nq_instance *instance);

/* Squares that span so many rows give the size only if there is one for each, or it was stated. */
bool nq_start_for_squares(nq_reading *r, const nq_pairs *queens, int64_t span, nq_instance *board);

/* Deliver a board as each row's column, or as each queen's square, and free the numbers. These
 * tell what they count from. */
bool nq_deliver_list(nq_reading *r, const char *place, nq_columns *columns);
bool nq_deliver_pairs(nq_reading *r, const char *place, nq_pairs *pairs);
