/* Writes OPB, the linear format of the pseudo-Boolean competitions. It keeps to the strict form:
 * only >= and =, no negated variables, no empty sums. */
#include "base/number.h"
#include "logic/cnf/dialect.h"

#include <assert.h>
#include <inttypes.h>

static void put_sum(nq_writer *writer, const nq_lit *literals, size_t count, int sign)
{
    for (size_t i = 0; i < count; i++) {
        nq_put(writer, (literals[i] > 0) == (sign > 0) ? "+1 x" : "-1 x");
        nq_put_number(writer, abs(literals[i]));
        nq_put_char(writer, ' ');
    }
}

/* A negated variable is 1 - x, and "at most" is "at least" with the signs turned. */
static void put_constraint(nq_writer *writer, const nq_lit *literals, size_t count,
                           nq_relation relation, size_t bound)
{
    const char *comparison = relation == NQ_EXACTLY ? "=" : ">=";
    if (count == 0) {
        assert(relation != NQ_AT_MOST && bound > 0);
        nq_put_format(writer, "+1 x1 %s 2 ;\n", comparison);
        return;
    }
    int sign = relation == NQ_AT_MOST ? -1 : +1;
    int64_t rest = (int64_t)bound;
    for (size_t i = 0; i < count; i++)
        rest -= literals[i] < 0;
    put_sum(writer, literals, count, sign);
    nq_put_format(writer, "%s %" PRId64 " ;\n", comparison, sign * rest);
}

static void put_clauses(nq_sink *sink, const nq_lit *batch, size_t size)
{
    size_t start = 0;
    for (size_t i = 0; i < size; i++) {
        if (batch[i] == 0) {
            put_constraint(sink->user, batch + start, i - start, NQ_AT_LEAST, 1);
            start = i + 1;
        }
    }
    nq_writer_check(sink->user, sink->error);
}

static void put_cardinality(nq_sink *sink, const nq_lit *literals, size_t count,
                            nq_relation relation, size_t bound)
{
    put_constraint(sink->user, literals, count, relation, bound);
    nq_writer_check(sink->user, sink->error);
}

static void put_equation(nq_sink *sink, const nq_equation *equation)
{
    for (const nq_term *term = equation->terms; term < equation->terms + equation->count; term++)
        nq_put_format(sink->user, "%+" PRId64 " x%d ", term->weight, term->variable);
    nq_put_format(sink->user, "= %" PRId64 " ;\n", equation->total);
    nq_writer_check(sink->user, sink->error);
}

static void put_objective(nq_sink *sink, const nq_objective *objective)
{
    size_t count = (size_t)objective->starts[objective->groups];
    if (count == 0)
        return;
    nq_put(sink->user, "min: ");
    put_sum(sink->user, objective->variables, count, objective->seeks_most ? -1 : +1);
    nq_put(sink->user, ";\n");
}

/* A constraint that cannot hold mentions x1, even in a formula with no variables. */
static void put_counts(nq_writer *writer, nq_size size)
{
    nq_put_format(writer, "* #variable= %" PRIu64 " #constraint= %" PRIu64,
                  size.clauses > 0 ? NQ_MAX(size.variables, 1) : size.variables, size.clauses);
}

static void put_size_line(nq_writer *writer, nq_size size)
{
    put_counts(writer, size);
    nq_put_char(writer, '\n');
}

/* RoundingSat logs a proof only after exactly this line, and clasp 3.3 refuses it. `intsize` is
 * enough bits for the sum of any constraint's coefficients and its bound. */
static void put_size_line_2024(nq_writer *writer, nq_size size)
{
    put_counts(writer, size);
    nq_put_format(writer, " #equal= %" PRIu64 " intsize= %d\n", size.equalities,
                  nq_ceil_log2(NQ_MAX(2 * size.variables + 4, size.heaviest + 1)));
}

static const nq_consumer consumer = {
    .clauses = put_clauses,
    .cardinality = put_cardinality,
    .has_equality = true,
    .equation = put_equation,
    .objective = put_objective,
};

const nq_dialect nq_opb = {
    .label = {"opb", "pseudo-Boolean, with native cardinality constraints"},
    .title = "OPB",
    .extension = ".opb",
    .comment = "*",
    .size_line_first = true,
    .put_size_line = put_size_line,
    .consumer = &consumer,
};

const nq_dialect nq_opb_2024 = {
    .label = {"opb-2024", "the same with the longer first line that RoundingSat's proofs need"},
    .title = "OPB",
    .extension = ".opb",
    .comment = "*",
    .size_line_first = true,
    .put_size_line = put_size_line_2024,
    .consumer = &consumer,
};
