/* One clause for each square: it holds a queen, or one attacks it.
 *
 * A *frame* adds a count that a solver does not find by itself; the idea is Rostami's (Hint and
 * Conquer, 2026). Take the frame's two shorter sides, say its columns. They cross all N - K empty
 * rows, so 2(N - K) of their squares need a diagonal. The K queens have 2K diagonals, and each
 * meets those sides at most once, but for the two from corner to corner of a square frame. That
 * leaves 4K - 2N meetings to spare, or 2 more. One is wasted by a diagonal that misses the sides,
 * by a line through a square that has another, and by a long diagonal with no queen. */
#include "solve/encode/commentary.h"
#include "solve/encode/rule.h"

#include <assert.h>

static void cover_by_squares(const nq_writing *w, nq_square square)
{
    const nq_domain *domain = w->domain;
    for (int row = 0; row < domain->n; row++)
        for (size_t i = domain->starts[row]; i < domain->starts[row + 1]; i++)
            if (row == square.row ||
                nq_attacks(w->instance, (nq_square){row, domain->columns.items[i]}, square))
                nq_sink_literal(w->sink, w->names[i]);
}

static void cover_by_groups(const nq_writing *w, nq_square square)
{
    for (const nq_family *family = w->families; family < w->families + w->family_count; family++) {
        nq_lit holds = family->holds[nq_group_of(w->instance, family, square)];
        if (holds)
            nq_sink_literal(w->sink, holds);
    }
    nq_name_leapers(w, square);
}

/* A line with no free square has no variable, and holds no queen. */
static nq_lit holds(const nq_writing *w, nq_direction along, nq_square square, nq_lit never)
{
    nq_lit literal = w->families[along].holds[nq_line_through(w->instance, along, square)];
    return literal ? literal : never;
}

/* From the corners inwards, so that squares which share diagonals are counted together. */
static nq_square square_on_sides(nq_frame frame, bool is_upright, int length, int index)
{
    int step = index / 2 % 2 ? length - 1 - index / 4 : index / 4;
    if (is_upright)
        return (nq_square){frame.top + step, index % 2 ? frame.right : frame.left};
    return (nq_square){index % 2 ? frame.bottom : frame.top, frame.left + step};
}

/* For the two sides of the frame that the lines `across` meet. */
static void bound_waste(const nq_writing *w, nq_frame frame, nq_direction across, nq_lit never)
{
    int n = w->domain->n;
    int meetings[2][2 * NQ_LARGEST_FRAME] = {0};
    nq_lit waste[8 * NQ_LARGEST_FRAME];
    size_t count = 0;
    bool is_upright = across == NQ_ALONG_ROW;
    int length = is_upright ? frame.bottom - frame.top + 1 : frame.right - frame.left + 1;
    for (int i = 0; i < 2 * length; i++) {
        nq_square at = square_on_sides(frame, is_upright, length, i);
        nq_lit line = holds(w, across, at, never);
        nq_lit falling = holds(w, NQ_ALONG_FALLING, at, never);
        nq_lit rising = holds(w, NQ_ALONG_RISING, at, never);
        nq_lit twice = waste[count++] = nq_sink_new_var(w->sink);
        nq_lit thrice = waste[count++] = nq_sink_new_var(w->sink);
        nq_sink_ternary(w->sink, -line, -falling, twice);
        nq_sink_ternary(w->sink, -line, -rising, twice);
        nq_sink_ternary(w->sink, -falling, -rising, twice);
        nq_sink_clause(w->sink, (nq_lit[]){-line, -falling, -rising, thrice}, 4);
        meetings[0][nq_line_through(w->instance, NQ_ALONG_FALLING, at)]++;
        meetings[1][nq_line_through(w->instance, NQ_ALONG_RISING, at)]++;
    }
    for (int slope = 0; slope < 2; slope++) {
        for (int line = 0; line < 2 * n - 1; line++) {
            nq_lit literal = w->families[NQ_ALONG_FALLING + slope].holds[line];
            if (meetings[slope][line] == 0 && literal)
                waste[count++] = literal;
            if (meetings[slope][line] == 2)
                waste[count++] = literal ? -literal : -never;
        }
    }
    int spare = nq_spare_cover(frame, n, w->instance->rules.queens);
    assert(spare >= 0);
    nq_cardinality_encode(w->sink, waste, count, (size_t)spare, &w->encoder->encoding->cardinality);
}

static void write_frame(const nq_writing *w, nq_frame frame)
{
    assert(w->domain->n <= NQ_LARGEST_FRAME);
    nq_lit never = nq_sink_new_var(w->sink);
    nq_sink_unit(w->sink, -never);
    for (int i = 0; i < w->domain->n; i++) {
        nq_lit row = holds(w, NQ_ALONG_ROW, (nq_square){i, i}, never);
        nq_lit column = holds(w, NQ_ALONG_COLUMN, (nq_square){i, i}, never);
        if (i <= frame.top || i >= frame.bottom)
            nq_sink_unit(w->sink, i == frame.top || i == frame.bottom ? -row : row);
        if (i <= frame.left || i >= frame.right)
            nq_sink_unit(w->sink, i == frame.left || i == frame.right ? -column : column);
    }
    if (frame.bottom - frame.top <= frame.right - frame.left)
        bound_waste(w, frame, NQ_ALONG_ROW, never);
    if (frame.bottom - frame.top >= frame.right - frame.left)
        bound_waste(w, frame, NQ_ALONG_COLUMN, never);
}

void nq_write_domination(const nq_writing *w)
{
    int n = w->domain->n;
    if (w->encoder->encoding->frame)
        write_frame(w, *w->encoder->encoding->frame);
    for (int row = 0; row < n; row++) {
        /* A row that must hold a queen is covered by her. */
        if (!nq_domain_may_be_empty(w->domain, row))
            continue;
        nq_sink_comment(w->sink, "Each square of row %d holds a queen or is attacked.", row + 1);
        for (int column = 0; column < n && nq_budget_check(w->sink->budget, w->sink->error);
             column++) {
            if (w->encoder->encoding->counted == NQ_COUNT_SQUARES)
                cover_by_squares(w, (nq_square){row, column});
            else
                cover_by_groups(w, (nq_square){row, column});
            nq_sink_end(w->sink);
        }
    }
}
