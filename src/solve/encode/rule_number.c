/* How many queens there are.
 *
 * No two share a group, so K queens take exactly K groups of every family. Saying so of the rows
 * would do. Saying it of the others too spares the solver a pigeonhole argument for each. */
#include "logic/amo/table.h"
#include "solve/encode/commentary.h"
#include "solve/encode/rule.h"

/* At most `bound` of the literals and of the slack variables are true. There is room for those. */
static void write_bound(const nq_writing *w, const nq_family *family, nq_lit *literals,
                        size_t count, int64_t bound)
{
    uint64_t variables = w->sink->size.variables;
    for (int i = 0; i < nq_encoder_slack(w->encoder); i++)
        literals[count++] = nq_slack_variable(w->encoder, i);
    if (bound < 0)
        nq_sink_end(w->sink);
    else if ((size_t)bound >= count)
        return;
    else if (nq_sink_is_native(w->sink))
        nq_sink_cardinality(w->sink, literals, count, NQ_AT_MOST, (size_t)bound);
    else
        nq_cardinality_encode(w->sink, nq_in_order(w, family, -1, literals, count), count,
                              (size_t)bound, &w->encoder->encoding->cardinality);
    if (w->sink->comment_mark && w->sink->size.variables > variables)
        nq_sink_comment(w->sink,
                        "  Variables %d to %d, above, hold the partial sums of that count (%s).",
                        (int)variables + 1, (int)w->sink->size.variables,
                        nq_amo_describe(&w->encoder->encoding->cardinality).text);
}

/* Counts the groups of a family that hold a queen, or with none the squares. A 0 among their
 * literals is plainly false. */
static void count_queens(const nq_writing *w, const nq_family *family)
{
    const nq_lit *counted = family ? family->holds : w->names;
    size_t size = family ? (size_t)family->groups : w->domain->columns.count;
    bool bounds_below = !family || family->is_full;
    const nq_rules *rules = &w->instance->rules;
    int slack = nq_encoder_slack(w->encoder);
    nq_lit *literals = NQ_NEW(nq_lit, size + (size_t)slack, w->sink->error);
    if (!literals)
        return;
    size_t count = 0;
    for (size_t i = 0; i < size; i++)
        if (counted[i])
            literals[count++] = counted[i];

    const char *kind = family ? nq_kind_of_group(family) : "square";
    bool is_exact = rules->goal == NQ_PLACE_EXACTLY;
    if (rules->goal != NQ_PLACE_MOST) {
        int most = is_exact ? rules->queens : slack;
        nq_sink_comment(w->sink, "At most %d %ss hold a queen.", most, kind);
        write_bound(w, family, literals, count, most);
    }
    if (rules->goal != NQ_PLACE_FEWEST && bounds_below) {
        for (size_t i = 0; i < count; i++)
            literals[i] = -literals[i];
        int fewest = is_exact ? rules->queens : w->domain->n - slack;
        nq_sink_comment(w->sink, "At least %d %ss hold a queen.", fewest, kind);
        write_bound(w, family, literals, count, (int64_t)count - fewest);
    }
    free(literals);
}

void nq_write_number(const nq_writing *w)
{
    const nq_encoding *encoding = w->encoder->encoding;
    if (nq_seeks_optimum(&w->instance->rules) && encoding->cost_to_beat == 0)
        return;
    if (encoding->counted == NQ_COUNT_SQUARES) {
        count_queens(w, NULL);
        return;
    }
    /* Where groups are plenty, that enough of them hold a queen is of no help. */
    int families = encoding->counted == NQ_COUNT_ROWS ? 1 : w->family_count;
    for (const nq_family *family = w->families; family < w->families + families; family++)
        count_queens(w, family);
}
