/* Writes WCNF, the weighted clauses of MaxSAT. A clause that may be broken has the weight 1. The
 * others weigh more than all of those in the form with a `p` line, and start with `h` in that of
 * 2022. Few solvers read both. */
#include "logic/cnf/dialect.h"

#include <inttypes.h>

#define HARD "1073741825" /* NQ_MAX_VARIABLES + 1 */

static void put_hard_clauses(nq_sink *sink, const char *mark, const nq_lit *batch, size_t size)
{
    size_t start = 0;
    for (size_t i = 0; i < size; i++) {
        if (batch[i] == 0) {
            nq_put(sink->user, mark);
            nq_put_dimacs_literals(sink->user, batch + start, i + 1 - start);
            start = i + 1;
        }
    }
    nq_writer_check(sink->user, sink->error);
}

static void put_clauses(nq_sink *sink, const nq_lit *batch, size_t size)
{
    put_hard_clauses(sink, HARD " ", batch, size);
}

static void put_clauses_2022(nq_sink *sink, const nq_lit *batch, size_t size)
{
    put_hard_clauses(sink, "h ", batch, size);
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

/* Only a comment, in the words of OPB. It tells a formula with no clause from one that is cut. */
static void put_size_line_2022(nq_writer *writer, nq_size size)
{
    nq_put_format(writer, "c #variable= %" PRIu64 " #constraint= %" PRIu64 "\n", size.variables,
                  size.clauses);
}

const nq_dialect nq_wcnf = {
    .label = {"wcnf", "weighted CNF with a 'p wcnf' line, for clasp and older MaxSAT solvers"},
    .title = "WCNF",
    .extension = ".wcnf",
    .comment = "c",
    .put_size_line = put_size_line,
    .consumer = &(const nq_consumer){.clauses = put_clauses,
                                     .objective = put_objective,
                                     .has_soft_clauses = true},
};

const nq_dialect nq_wcnf_2022 = {
    .label = {"wcnf-2022", "weighted CNF with no 'p' line, for MaxSAT solvers since 2022"},
    .title = "WCNF",
    .extension = ".wcnf",
    .comment = "c",
    .put_size_line = put_size_line_2022,
    .consumer = &(const nq_consumer){.clauses = put_clauses_2022,
                                     .objective = put_objective,
                                     .has_soft_clauses = true},
};
