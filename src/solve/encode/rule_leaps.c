/* Of two squares that are a leap apart, at most one holds a queen. */
#include "solve/encode/commentary.h"
#include "solve/encode/rule.h"

/* Stores the literals of the free squares that a leap reaches in the rows from `first_row` on. */
static int landing_literals(const nq_writing *w, nq_square square, size_t leap, int first_row,
                            nq_lit literals[NQ_MOST_LANDINGS])
{
    nq_square landings[NQ_MOST_LANDINGS];
    int count =
        nq_leap_landings(w->instance, square, nq_leap_at(&w->instance->rules, leap), landings);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        literals[kept] =
            landings[i].row < first_row ? 0 : nq_domain_literal(w->domain, w->names, landings[i]);
        kept += literals[kept] != 0;
    }
    return kept;
}

static void write_square(const nq_writing *w, nq_square square, nq_lit queen)
{
    nq_lit others[NQ_MOST_LANDINGS];
    for (size_t leap = 0; leap < nq_leap_count(&w->instance->rules); leap++)
        for (int i = landing_literals(w, square, leap, square.row, others) - 1; i >= 0; i--)
            nq_sink_binary(w->sink, -queen, -others[i]);
}

void nq_write_leaps(const nq_writing *w)
{
    const nq_domain *domain = w->domain;
    nq_sink_comment(w->sink, "No two queens %s.",
                    w->instance->rules.leaps.count > 0 ? "are a leap apart" : "touch at a corner");
    for (int row = 0; row < domain->n && nq_budget_check(w->sink->budget, w->sink->error); row++)
        for (size_t i = domain->starts[row]; i < domain->starts[row + 1]; i++)
            write_square(w, (nq_square){row, domain->columns.items[i]}, w->names[i]);
}

void nq_name_leapers(const nq_writing *w, nq_square square)
{
    nq_lit others[NQ_MOST_LANDINGS];
    for (size_t leap = 0; leap < nq_leap_count(&w->instance->rules); leap++)
        for (int i = landing_literals(w, square, leap, 0, others) - 1; i >= 0; i--)
            nq_sink_literal(w->sink, others[i]);
}

static bool spans(const nq_instance *instance, int from, int to, int distance)
{
    int apart = abs(to - from);
    if (!instance->rules.toroidal)
        return apart == distance;
    return apart == distance % instance->n || instance->n - apart == distance % instance->n;
}

bool nq_are_a_leap_apart(const nq_instance *instance, nq_square queen, nq_square square)
{
    for (size_t i = 0; i < nq_leap_count(&instance->rules); i++) {
        nq_leap leap = nq_leap_at(&instance->rules, i);
        if (spans(instance, queen.row, square.row, leap.shorter) &&
            spans(instance, queen.column, square.column, leap.longer))
            return true;
        if (spans(instance, queen.row, square.row, leap.longer) &&
            spans(instance, queen.column, square.column, leap.shorter))
            return true;
    }
    return false;
}
