/* Read a board and its image square by square, in row order. The board comes first if, where they
 * first differ, it is the board that has the queen. So while all squares so far were the same,
 * a queen in the image implies one on the board. */
#include "solve/encode/breaking.h"

#include "logic/cnf/dialect.h"

/* "The same so far" starts as plainly true, and a square that is not free is plainly false. */
enum {
    CONSTANT = 0
};

/* same implies (a or b), leaving out the constants. */
static void while_same(nq_sink *sink, nq_lit same, nq_lit a, nq_lit b)
{
    const nq_lit clause[] = {-same, a, b};
    for (size_t i = 0; i < NQ_LENGTH(clause); i++)
        if (clause[i] != CONSTANT)
            nq_sink_literal(sink, clause[i]);
    nq_sink_end(sink);
}

/* Returns the literal for "the same up to and with this square". */
static nq_lit compare_square(nq_sink *sink, nq_lit same, nq_lit board, nq_lit image)
{
    if (board == image)
        return same;
    if (image != CONSTANT)
        while_same(sink, same, -image, board);
    if (board == CONSTANT)
        return same;

    /* still = same and (board implies image) */
    nq_lit still = nq_sink_new_var(sink);
    nq_sink_comment(sink, "  Variable %d says that the two are the same so far.", still);
    if (same != CONSTANT)
        nq_sink_binary(sink, -still, same);
    while_same(sink, still, -board, image);
    while_same(sink, same, board, still);
    if (image != CONSTANT)
        while_same(sink, same, -image, still);
    return still;
}

/* The outer lines come first, and an empty one before a full one: the fastest order of those tried.
 */
static nq_lit compare_lines(nq_sink *sink, int n, const nq_lead *lead, int symmetry)
{
    nq_lit same = CONSTANT;
    for (int step = 0; step < n; step++) {
        int line = step % 2 ? n - 1 - step / 2 : step / 2;
        nq_square source = nq_map_square(n, symmetry, (nq_square){line, line});
        nq_lit row = lead->rows[source.row];
        nq_lit column = lead->columns[source.column];
        same = compare_square(sink, same, symmetry & NQ_TRANSPOSE ? column : row, lead->rows[line]);
        same =
            compare_square(sink, same, symmetry & NQ_TRANSPOSE ? row : column, lead->columns[line]);
    }
    return same;
}

static void compare_squares(nq_sink *sink, const nq_domain *domain, const nq_lit *literals,
                            int symmetry, nq_lit same)
{
    /* A row equals its mirror image only with the queen in the middle, and two full rows cannot. */
    int rows = symmetry == NQ_MIRROR && !domain->may_be_empty ? NQ_MIN(2, domain->n) : domain->n;

    for (int row = 0; row < rows && nq_sink_flush(sink); row++) {
        for (int column = 0; column < domain->n; column++) {
            nq_square square = {row, column};
            nq_square source = nq_map_square(domain->n, symmetry, square);
            same = compare_square(sink, same, nq_domain_literal(domain, literals, square),
                                  nq_domain_literal(domain, literals, source));
        }
    }
}

void nq_break_symmetries(nq_sink *sink, const nq_domain *domain, const nq_lit *literals,
                         nq_group group, const nq_lead *lead)
{
    static const char *const images[NQ_SYMMETRIES] = {
        [NQ_MIRROR] = "mirrored left to right",
        [NQ_FLIP] = "mirrored top to bottom",
        [NQ_HALF_TURN] = "turned by a half",
        [NQ_TRANSPOSE] = "mirrored in the falling diagonal",
        [NQ_TRANSPOSE | NQ_MIRROR] = "turned to the left",
        [NQ_TRANSPOSE | NQ_FLIP] = "turned to the right",
        [NQ_TRANSPOSE | NQ_HALF_TURN] = "mirrored in the rising diagonal",
    };
    for (int symmetry = 1; symmetry < NQ_SYMMETRIES; symmetry++) {
        if (!nq_group_has(group, symmetry))
            continue;
        nq_sink_comment(sink, "Symmetry: the board comes no later than itself %s.",
                        images[symmetry]);
        nq_lit same = lead ? compare_lines(sink, domain->n, lead, symmetry) : CONSTANT;
        if (!lead || lead->breaks_ties)
            compare_squares(sink, domain, literals, symmetry, same);
    }
}
