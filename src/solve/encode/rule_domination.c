/* One clause for each square: it holds a queen, or one attacks it. */
#include "solve/encode/commentary.h"
#include "solve/encode/rule.h"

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

void nq_write_domination(const nq_writing *w)
{
    int n = w->domain->n;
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
