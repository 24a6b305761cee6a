/* Every choice that shapes a formula. */
#pragma once

#include "board/symmetry.h"
#include "logic/amo/amo.h"
#include "solve/encode/implied.h"
#include "solve/encode/model.h"
#include "solve/encode/openings.h"

typedef enum nq_numbering {
    NQ_NUMBERING_ROWS,
    NQ_NUMBERING_COMPACT,
    NQ_NUMBERING_SHUFFLED
} nq_numbering;

typedef enum nq_breaking {
    NQ_BREAK_NONE,
    NQ_BREAK_MIRROR,
    NQ_BREAK_FULL
} nq_breaking;

/* The comment that names the board's variables to a model counter. */
typedef enum nq_projection {
    NQ_PROJECT_AUTO,
    NQ_PROJECT_SHOW,
    NQ_PROJECT_IND,
    NQ_PROJECT_NONE
} nq_projection;

/* What a formula counts, where there are fewer queens than rows. */
typedef enum nq_counted {
    NQ_COUNT_LINES,
    NQ_COUNT_ROWS,
    NQ_COUNT_SQUARES
} nq_counted;

/* The lines that get the clause "at least one queen". Either kind alone implies the other. */
typedef enum nq_at_least_one {
    NQ_IN_ROWS_AND_COLUMNS,
    NQ_IN_ROWS,
    NQ_IN_COLUMNS
} nq_at_least_one;

/* The order in which an at-most-one or at-most-K encoding gets its inputs. */
typedef enum nq_order {
    NQ_ORDER_NATURAL,
    NQ_ORDER_OUTSIDE_IN,
    NQ_ORDER_RANDOM
} nq_order;

/* Arrays of labels in the order of the values above. */
extern const nq_label nq_numberings[], nq_breakings[], nq_countings[], nq_projections[],
    nq_at_least_ones[], nq_orders[];

/* The outermost empty rows and columns of a dominating board. */
typedef struct nq_frame {
    int top, bottom, left, right;
} nq_frame;

enum {
    NQ_LARGEST_FRAME = 40 /* N; a larger board has too many frames, and too hard ones */
};

/* How much cover the queens' diagonals can waste on it (rule_domination.c); never negative if there
 * is such a board. */
static inline int nq_spare_cover(nq_frame frame, int n, int queens)
{
    bool is_square = frame.bottom - frame.top == frame.right - frame.left;
    return 4 * queens - 2 * n + (is_square ? 2 : 0);
}

typedef struct nq_encoding {
    nq_amo rows, columns, diagonals;
    const nq_model *model;
    nq_numbering numbering;
    uint64_t seed;
    nq_breaking breaking;  /* as asked for */
    nq_group broken;       /* those of its symmetries that the instance has */
    bool leads_by_lines;   /* the board that stands for a class need not be its first */
    const nq_frame *frame; /* that all boards are to have; or NULL */
    nq_projection projection;
    nq_counted counted;
    nq_at_least_one at_least_one;
    nq_order order;

    /* For an optimum. A board's cost is its queens, or for the most its empty rows. The formula
     * admits only boards that cost less than this; with 0 it states an objective instead. */
    int cost_to_beat;
    nq_pipeline pipeline; /* borrowed; nq_encoder_write itself does not run it */
    nq_amo cardinality;   /* for nq_cardinality_encode */
    nq_implied implied;
} nq_encoding;

/* Sets encoding->broken, and settles the identities. Fails if the encoding cannot take the
 * instance's rules. */
bool nq_encoding_fit(nq_encoding *encoding, const nq_instance *instance, nq_error *error);

/* Sets `count_preserving` in each of its parts. */
void nq_encoding_preserve_counts(nq_encoding *encoding, bool is_on);

const nq_amo *nq_encoding_along(const nq_encoding *encoding, nq_direction direction);

/* For rows or columns that need a queen: whether a clause says so. */
static inline bool nq_states_queen_along(const nq_encoding *encoding, nq_direction direction)
{
    return encoding->at_least_one != (direction == NQ_ALONG_ROW ? NQ_IN_COLUMNS : NQ_IN_ROWS);
}

/* Whether each square has a literal. In the order and log models that takes a variable more for
 * each, which pairwise constraints can do without. */
bool nq_encoding_names_squares(const nq_encoding *encoding, const nq_instance *instance);
