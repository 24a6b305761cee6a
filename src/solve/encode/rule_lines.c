/* Each row, column and diagonal holds at most one queen. With n queens, each row and each column
 * holds one. For the columns that follows from the rest, but a solver could only learn it by a
 * pigeonhole argument. */
#include "solve/encode/writing.h"

static void write_lines(nq_writing *w)
{
    int n = w->domain->n;
    nq_write_rows(w);
    for (nq_direction along = NQ_ALONG_COLUMN; (int)along < nq_directions(w->instance); along++) {
        bool is_full = along == NQ_ALONG_COLUMN || w->instance->rules.toroidal;
        nq_write_family(w,
                        (nq_family){along, .groups = is_full ? n : 2 * n - 1, .is_full = is_full});
    }
}

static bool attacks(const nq_instance *instance, nq_square queen, nq_square square)
{
    for (nq_direction along = NQ_ALONG_ROW; (int)along < nq_directions(instance); along++)
        if (nq_line_through(instance, along, queen) == nq_line_through(instance, along, square))
            return true;
    return false;
}

const nq_rule_encoder nq_encode_lines = {.write = write_lines, .attacks = attacks};
