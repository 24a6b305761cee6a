#include "cnf/parse.h"

#include "base/number.h"

#include <inttypes.h>
#include <string.h>

typedef struct parser {
    nq_reader *reader;
    nq_sink *sink;
    bool has_header, in_clause;
    uint64_t variables, clauses; /* as declared */
} parser;

/* Or the 0 that ends a clause. */
static bool parse_literal(nq_reader *reader, const char *word, nq_lit *literal)
{
    bool negative = *word == '-';
    uint64_t variable = 0;
    if (!nq_parse_unsigned(word + negative, &variable) || (negative && variable == 0))
        return NQ_READER_FAIL(reader, "expected a literal, found '%s'", word);
    if (variable > NQ_MAX_VARIABLES)
        return NQ_READER_FAIL(reader, "variable %s is past the limit of 2^30", word + negative);
    *literal = negative ? -(nq_lit)variable : (nq_lit)variable;
    return true;
}

static bool read_count(nq_reader *reader, uint64_t *count)
{
    char word[NQ_WORD_SIZE];
    return nq_reader_word(reader, word) && nq_parse_unsigned(word, count);
}

static bool read_header(parser *p)
{
    char word[NQ_WORD_SIZE];
    if (p->has_header || p->sink->size.clauses > 0 || p->in_clause)
        return NQ_READER_FAIL(p->reader, "the 'p cnf' line must come once, before the clauses");
    p->has_header = true;
    if (!nq_reader_word(p->reader, word) || strcmp(word, "cnf") != 0 ||
        !read_count(p->reader, &p->variables) || !read_count(p->reader, &p->clauses) ||
        nq_reader_word(p->reader, word))
        return NQ_READER_FAIL(p->reader, "expected 'p cnf VARIABLES CLAUSES'");
    if (p->variables > NQ_MAX_VARIABLES)
        return NQ_READER_FAIL(p->reader, "the formula is past the limit of 2^30 variables");
    p->sink->size.variables = NQ_MAX(p->sink->size.variables, p->variables);
    return true;
}

static bool read_literals(parser *p, char word[NQ_WORD_SIZE])
{
    do {
        nq_lit literal = 0;
        if (!parse_literal(p->reader, word, &literal))
            return false;
        uint64_t variable = (uint64_t)abs(literal);
        if (p->has_header && variable > p->variables)
            return NQ_READER_FAIL(
                p->reader, "variable %" PRIu64 " is past the %" PRIu64 " that 'p cnf' declares",
                variable, p->variables);
        p->sink->size.variables = NQ_MAX(p->sink->size.variables, variable);

        p->in_clause = literal != 0;
        if (p->in_clause)
            nq_sink_literal(p->sink, literal);
        else
            nq_sink_end(p->sink);
    } while (nq_ok(p->sink->error) && nq_reader_word(p->reader, word));
    return nq_ok(p->sink->error);
}

bool nq_parse_dimacs(nq_reader *reader, nq_sink *sink)
{
    parser p = {.reader = reader, .sink = sink};
    char word[NQ_WORD_SIZE];
    while (nq_reader_first_word(reader, word)) {
        if (strcmp(word, "c") == 0)
            continue;
        if (!(strcmp(word, "p") == 0 ? read_header(&p) : read_literals(&p, word)))
            return false;
    }
    if (p.in_clause)
        return NQ_READER_FAIL(reader, "the last clause is cut off: it does not end with 0");
    if (p.has_header && sink->size.clauses != p.clauses)
        return NQ_READER_FAIL(reader,
                              "'p cnf' declares %" PRIu64 " clauses, but there are %" PRIu64,
                              p.clauses, sink->size.clauses);
    return nq_ok(reader->error) && nq_sink_flush(sink);
}
