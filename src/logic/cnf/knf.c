/* Writes KNF (Reeves, Heule and Bryant 2024): DIMACS with lines "k B literals 0", which say that at
 * least B of the literals are true. */
#include "logic/cnf/dialect.h"

#include <assert.h>
#include <inttypes.h>

static void put_clauses(nq_sink *sink, const nq_lit *batch, size_t size)
{
    nq_dimacs.consumer->clauses(sink, batch, size);
}

/* At most B are true if at least all but B are false. */
static void put_cardinality(nq_sink *sink, const nq_lit *literals, size_t count,
                            nq_relation relation, size_t bound)
{
    assert(relation == NQ_AT_LEAST || (relation == NQ_AT_MOST && bound < count));
    size_t least = relation == NQ_AT_LEAST ? bound : count - bound;
    if (least > 1 && least <= count)
        nq_put_format(sink->user, "k %zu ", least);
    for (size_t i = 0; least <= count && i < count; i++) {
        nq_lit literal = relation == NQ_AT_LEAST ? literals[i] : -literals[i];
        nq_put_dimacs_literals(sink->user, &literal, 1);
    }
    nq_put(sink->user, "0\n");
    nq_writer_check(sink->user, sink->error);
}

static void put_size_line(nq_writer *writer, nq_size size)
{
    nq_put_format(writer, "p knf %" PRIu64 " %" PRIu64 "\n", size.variables, size.clauses);
}

static const nq_consumer consumer = {.clauses = put_clauses, .cardinality = put_cardinality};

const nq_dialect nq_knf = {
    .label = {"knf", "CNF with native cardinality constraints"},
    .title = "KNF",
    .extension = ".knf",
    .comment = "c",
    .put_size_line = put_size_line,
    .consumer = &consumer,
};
