#include "solve/strategy/pairwise.h"

#include "solve/encode/encoder.h"

static bool add_line(nq_pairwise_formula *formula, const nq_lit *clause, size_t length,
                     nq_error *error)
{
    if (!NQ_PUSH(&formula->lines, (nq_ints){0}, error))
        return false;
    nq_ints *line = &formula->lines.items[formula->lines.count - 1];
    for (size_t i = 0; i < length; i++)
        if (!NQ_PUSH(line, clause[i] - 1, error))
            return false;
    return true;
}

static bool add_conflict(nq_pairwise_formula *formula, const nq_lit *clause, nq_error *error)
{
    int one = -clause[0] - 1;
    int other = -clause[1] - 1;
    return NQ_PUSH(&formula->conflicts[one], other, error) &&
           NQ_PUSH(&formula->conflicts[other], one, error);
}

/* A clause of another kind is left to the solver: without it, the look-ahead only prunes less. */
static bool add_clause(nq_pairwise_formula *formula, const nq_lit *clause, size_t length,
                       nq_error *error)
{
    size_t negative = 0;
    for (size_t i = 0; i < length; i++) {
        if (abs(clause[i]) > formula->squares)
            return true;
        negative += clause[i] < 0;
    }
    if (negative == 0)
        return add_line(formula, clause, length, error);
    return length != 2 || negative != 2 || add_conflict(formula, clause, error);
}

static void add_clauses(nq_sink *sink, const nq_lit *batch, size_t size)
{
    for (size_t start = 0, end = 0; end < size; end++) {
        if (batch[end] != 0)
            continue;
        if (!add_clause(sink->user, batch + start, end - start, sink->error))
            return;
        start = end + 1;
    }
}

bool nq_pairwise_formula_init(nq_pairwise_formula *formula, const nq_instance *instance,
                              const nq_domain *domain, nq_budget *budget, nq_error *error)
{
    static const nq_consumer consumer = {.clauses = add_clauses};
    nq_amo pairwise = nq_amo_default(&nq_amo_pairwise, false);
    nq_encoding encoding = {.rows = pairwise,
                            .columns = pairwise,
                            .diagonals = pairwise,
                            .model = &nq_direct_model,
                            .numbering = NQ_NUMBERING_COMPACT,
                            .broken = NQ_TRIVIAL_GROUP};
    nq_encoder encoder = {0};
    nq_sink sink = {0};
    *formula = (nq_pairwise_formula){.squares = (int)domain->columns.count,
                                     .conflicts = NQ_NEW(nq_ints, domain->columns.count, error)};
    bool ok = formula->conflicts && nq_encoder_init(&encoder, instance, &encoding, domain, error) &&
              nq_sink_init(&sink, &consumer, formula, budget, error) &&
              nq_encoder_write(&encoder, &sink);
    nq_sink_release(&sink);
    nq_encoder_release(&encoder);
    return ok;
}

void nq_pairwise_formula_release(nq_pairwise_formula *formula)
{
    for (size_t line = 0; line < formula->lines.count; line++)
        free(formula->lines.items[line].items);
    free(formula->lines.items);
    for (int square = 0; formula->conflicts && square < formula->squares; square++)
        free(formula->conflicts[square].items);
    free(formula->conflicts);
}
