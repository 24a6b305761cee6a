/* Writes DIMACS CNF and two extensions. iCNF has cubes after the clauses. KNF (Reeves, Heule and
 * Bryant 2024) has lines "k B literals 0", which say that at least B of the literals are true. */
#include "base/decimal.h"
#include "logic/cnf/dialect.h"

#include <assert.h>
#include <inttypes.h>

/* Text is copied in blocks of a fixed size, which is one instruction, and then overwritten from
 * where it really ends. */
enum {
    BLOCK = 16,
    RUN = 1024
};

void nq_put_dimacs_literals(nq_writer *writer, const nq_lit *literals, size_t count)
{
    for (size_t start = 0; start < count; start += RUN) {
        char *out = nq_writer_room(writer, (size_t)RUN * BLOCK);
        if (!out)
            return;
        for (size_t i = start, end = NQ_MIN(start + RUN, count); i < end; i++) {
            nq_lit literal = literals[i];
            if (literal == 0) {
                *out++ = '0';
                *out++ = '\n';
            } else {
                out = nq_store_decimal(out, literal);
                *out++ = ' ';
            }
        }
        nq_writer_advance(writer, out);
    }
}

static void put_clauses(nq_sink *sink, const nq_lit *batch, size_t size)
{
    nq_put_dimacs_literals(sink->user, batch, size);
    nq_writer_check(sink->user, sink->error);
}

/* A literal as it ends a clause, "-17 0\n". The same without "0\n" starts one. */
typedef struct ending {
    char text[BLOCK - 1];
    unsigned char length;
} ending;

static ending ending_of(nq_lit literal)
{
    ending result = {{0}, 0};
    char *out = nq_store_decimal(result.text, literal);
    *out++ = ' ';
    *out++ = '0';
    *out++ = '\n';
    result.length = (unsigned char)(out - result.text);
    return result;
}

static void put_pairs_with(nq_writer *writer, ending first, const ending *others, size_t count)
{
    size_t first_length = first.length - strlen("0\n");
    for (size_t start = 0; start < count; start += RUN) {
        char *out = nq_writer_room(writer, (size_t)RUN * 2 * BLOCK);
        if (!out)
            return;
        for (size_t i = start; i < NQ_MIN(start + RUN, count); i++) {
            memcpy(out, &first, BLOCK);
            memcpy(out + first_length, &others[i], BLOCK);
            out += first_length + others[i].length;
        }
        nq_writer_advance(writer, out);
    }
}

/* Each of k literals stands in k - 1 clauses, and is formatted once. */
static void put_pairs(nq_sink *sink, const nq_lit *literals, size_t count)
{
    ending *endings = NQ_NEW(ending, count, sink->error);
    if (!endings)
        return;
    for (size_t i = 0; i < count; i++)
        endings[i] = ending_of(-literals[i]);
    for (size_t i = 0; i < count && nq_writer_check(sink->user, sink->error); i++) {
        if (i % 64 == 0 && !nq_budget_check(sink->budget, sink->error))
            break;
        put_pairs_with(sink->user, endings[i], endings + i + 1, count - i - 1);
    }
    free(endings);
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

static void put_knf_line(nq_writer *writer, nq_size size)
{
    nq_put_format(writer, "p knf %" PRIu64 " %" PRIu64 "\n", size.variables, size.clauses);
}

static void put_cnf_line(nq_writer *writer, nq_size size)
{
    nq_put_format(writer, "p cnf %" PRIu64 " %" PRIu64 "\n", size.variables, size.clauses);
}

static void put_icnf_line(nq_writer *writer, nq_size size)
{
    (void)size;
    nq_put(writer, "p inccnf\n");
}

static const nq_consumer consumer = {.clauses = put_clauses, .pairs = put_pairs};

const nq_dialect nq_dimacs = {
    .label = {"dimacs", "DIMACS CNF, which every SAT solver reads"},
    .title = "DIMACS",
    .extension = ".cnf",
    .comment = "c",
    .put_size_line = put_cnf_line,
    .consumer = &consumer,
};

const nq_dialect nq_icnf = {
    .label = {"icnf", "CNF with cubes, for cube-and-conquer"},
    .title = "iCNF",
    .extension = ".icnf",
    .comment = "c",
    .has_cubes = true,
    .put_size_line = put_icnf_line,
    .consumer = &consumer,
};

const nq_dialect nq_knf = {
    .label = {"knf", "CNF with native cardinality constraints"},
    .title = "KNF",
    .extension = ".knf",
    .comment = "c",
    .put_size_line = put_knf_line,
    .consumer = &(const nq_consumer){.clauses = put_clauses, .cardinality = put_cardinality},
};
