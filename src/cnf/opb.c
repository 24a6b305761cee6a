/* Writes OPB, the linear format of the pseudo-Boolean competitions. It keeps to the strict form:
 * only >= and =, no negated variables, no empty sums. */
#include "cnf/dialect.h"

#include <inttypes.h>

/* Writes sign * (the sum of the literals) <relation> sign * bound. A negated variable is 1 - x. */
static void put_constraint(nq_writer *writer, const nq_lit *literals, size_t count, int sign,
                           const char *relation)
{
    if (count == 0) {
        nq_put(writer, "+1 x1 >= 2 ;\n");
        return;
    }
    int bound = 1;
    for (size_t i = 0; i < count; i++) {
        nq_put(writer, (literals[i] > 0) == (sign > 0) ? "+1 x" : "-1 x");
        nq_put_number(writer, abs(literals[i]));
        nq_put_char(writer, ' ');
        bound -= literals[i] < 0;
    }
    nq_put_format(writer, "%s %d ;\n", relation, sign * bound);
}

static void put_clauses(nq_sink *sink, const nq_lit *batch, size_t size)
{
    size_t start = 0;
    for (size_t i = 0; i < size; i++) {
        if (batch[i] == 0) {
            put_constraint(sink->user, batch + start, i - start, +1, ">=");
            start = i + 1;
        }
    }
    nq_writer_check(sink->user, sink->error);
}

static void put_cardinality(nq_sink *sink, const nq_lit *literals, size_t count, bool exactly_one)
{
    put_constraint(sink->user, literals, count, exactly_one ? +1 : -1, exactly_one ? "=" : ">=");
    nq_writer_check(sink->user, sink->error);
}

static void put_size_line(nq_writer *writer, nq_size size)
{
    /* Even a formula with no live square mentions x1, to say that it is false. */
    nq_put_format(writer, "* #variable= %" PRIu64 " #constraint= %" PRIu64 "\n",
                  NQ_MAX(size.variables, 1), size.clauses);
}

static const nq_consumer consumer = {put_clauses, NULL, put_cardinality};

const nq_dialect nq_opb = {
    .label = {"opb", "pseudo-Boolean, with native cardinality constraints"},
    .extension = ".opb",
    .comment = "*",
    .size_line_first = true,
    .put_size_line = put_size_line,
    .consumer = &consumer,
};
