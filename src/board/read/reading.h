/* What the readers of all forms share: the state of a reading, each other, and ways to build. */
#pragma once

#include "base/number.h"
#include "board/read/read.h"
#include "board/read/text.h"
#include "board/read/words.h"

enum {
    NQ_GLANCE = 32,     /* entries: enough to tell what they are, and few enough to read often */
    NQ_FEWEST_ROWS = 4, /* of a solution, but for N=1 */
    NQ_WIDEST_UNNAMED = 100 /* region puzzle, so that no long list is searched for repeats */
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
    nq_instance instance; /* what it has given so far */
    size_t fault_line;    /* if it was refused; or 0 */
    int delivered;
    int last_size;
    bool was_digits; /* as in 2413 */

    /* What the lines above say of the boards below. */
    bool is_past_title;
    int size;                    /* as last stated; 0 if none was */
    bool size_is_used;           /* by a board, or by a line that stands in for one */
    int queens;                  /* as in the caption "8 queens" */
    int first_number;            /* alone above the first board, until it is explained; or 0 */
    bool has_heading;            /* of a table of pairs */
    bool column_first;           /* as the heading over pairs says */
    char doubt[NQ_MESSAGE_SIZE]; /* why the next board is refused, unless it has n queens */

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

/* Moves to the next token, on whichever line, and returns its first character. */
static inline char nq_peek(nq_reading *r, const char **at)
{
    if (**at <= ' ')
        *at = nq_skip_space(r, *at);
    return **at;
}

/* Takes the next token if it is this one. */
bool nq_accept(nq_reading *r, const char **at, const char *token);

/* The text's filter: it takes out comments and whatever else is no content. */
bool nq_clean_line(void *reading, char *line);

/* ---- The forms. To add one, write such a function, and give it a row in forms.c. ---- */

/* Returns false if the text is not in this form. Otherwise it reads it, or sets the error, and
 * moves `at` past what it has read. */
typedef bool nq_read_form_fn(nq_reading *r, const char **at);
nq_read_form_fn nq_read_facts, nq_read_statements, nq_read_drawing, nq_read_fen, nq_read_cells,
    nq_read_brackets;

/* Try one of them, or each. */
bool nq_read_form(nq_reading *r, nq_form form, const char **at);
nq_read_form_fn nq_read_any_form;

/* Whether the board that is being read is in the form that the user named, if any. */
bool nq_is_named_form(const nq_reading *r);

/* Reads the rest of the line as one board, whatever it holds. */
void nq_read_line_of_cells(nq_reading *r, const char **at);

/* Reads a line that starts in no form: a caption and its board, or else one with no board. */
void nq_read_caption(nq_reading *r, const char **at);

/* Counts a line that holds no board. In an instance, that is an error below the title. */
void nq_pass_over(nq_reading *r, const char *line);

/* Whether programs write this line with a board, as clingo does SATISFIABLE. */
bool nq_is_own_line(const nq_reading *r, const char *line);

/* Whether only frames and the form's own lines follow. */
bool nq_is_last(nq_reading *r, const char *at);

/* Where a form ends at a line of words in an instance, that line is the fault to name. */
void nq_refuse_words(nq_reading *r, const char *at);

/* Whether a board of this size could have the atom: as a column, a square or a drawn row. */
bool nq_fits(nq_reading *r, nq_atom atom, int n);

/* Whether the brackets hold at least so many entries of a board, and fewer words. */
bool nq_holds_entries(nq_reading *r, const char *bracket, size_t least);

/* Whether a number is a list with no separators: each column once, or as long as its neighbours. */
bool nq_is_digit_list(const nq_reading *r, const char *digits);

/* The size of such a list that is the board above this line, or the next below it; or 0. */
size_t nq_digits_nearby(nq_reading *r, const char *line);

/* How many ranks the word has as a position in FEN; 0 if it is none. */
int nq_count_ranks(const char *text);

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

/* Refuses a size past the limit. */
bool nq_allow_size(nq_reading *r, const char *place, int n);

/* The size binds the boards that follow, up to one that states its own. */
void nq_state_size(nq_reading *r, const char *place, int n);

/* Start the instance, add to it, and deliver it: that hands it on unless there is an error. */
bool nq_start_board(nq_reading *r, const char *place, int n);
void nq_add_square(nq_reading *r, const char *place, nq_square square, bool is_blocked);
void nq_deliver(nq_reading *r);

/* Delivers the instance with these queens, and with no copy where only a board is wanted. */
void nq_deliver_board(nq_reading *r, const nq_board *board);
