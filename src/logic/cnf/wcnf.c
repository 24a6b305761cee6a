/* Writes WCNF, the weighted clauses of MaxSAT, in the form with a `p` line, which the most solvers
 * read. A clause that may be broken has the weight 1, and the others weigh more than all of those.
 */
#include "logic/cnf/dialect.h"

#include <inttypes.h>

#define HARD "1073741825" /* NQ_MAX_VARIABLES + 1 */

static void put_clauses(nq_sink *sink, const nq_lit *batch, size_t size)
{
    size_t start = 0;
    for (size_t i = 0; i < size; i++) {
        if (batch[i] == 0) {
            nq_put(sink->user, HARD " ");
            nq_put_dimacs_literals(sink->user, batch + start, i + 1 - start);
            start = i + 1;
        }
    }
    nq_writer_check(sink->user, sink->error);
}

static void put_objective(nq_sink *sink, const nq_objective *objective)
{
    const int *starts = objective->starts;
    for (int group = 0; objective->seeks_most && group < objective->groups; group++) {
        if (starts[group] == starts[group + 1])
            continue;
        nq_put(sink->user, "1 ");
        nq_put_dimacs_literals(sink->user, objective->variables + starts[group],
                               (size_t)(starts[group + 1] - starts[group]));
        nq_put(sink->user, "0\n");
    }
    for (int i = 0; !objective->seeks_most && i < starts[objective->groups]; i++)
        nq_put_format(sink->user, "1 %" PRId32 " 0\n", -objective->variables[i]);
}

static void put_size_line(nq_writer *writer, nq_size size)
{
    nq_put_format(writer, "p wcnf %" PRIu64 " %" PRIu64 " " HARD "\n", size.variables,
                  size.clauses);
}

static const nq_consumer consumer = {
    .clauses = put_clauses,
    .objective = put_objective,
    .has_soft_clauses = true,
};

const nq_dialect nq_wcnf = {
    .label = {"wcnf", "weighted CNF, for MaxSAT solvers"},
    .title = "WCNF",
    .extension = ".wcnf",
    .comment = "c",
    .put_size_line = put_size_line,
    .consumer = &consumer,
};
