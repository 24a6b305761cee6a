#include "logic/cnf/parse.h"

#include "base/names.h"
#include "base/number.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

typedef struct parser {
    nq_reader *reader;
    nq_sink *sink;
    bool is_strict;
    nq_cnf_notes *notes;
    bool in_clause, has_cubes;
    size_t last_line, last_column; /* of the last literal or 0 */
} parser;

static bool is_comment(const parser *p, const char *word)
{
    if (p->is_strict)
        return strcmp(word, "c") == 0;
    return *word == 'c' || *word == '#' || strcmp(word, "C") == 0;
}

static bool fail_literal(const parser *p, const char *word)
{
    const char *hint = "";
    if (strcmp(word, "*") == 0 || strcmp(word, "+1") == 0 || strcmp(word, "min:") == 0 ||
        (*word == 'x' && isdigit((unsigned char)word[1])))
        hint = "; this looks like OPB, not DIMACS CNF";
    else if (strcmp(word, "s") == 0 || strcmp(word, "v") == 0)
        hint = "; this looks like a solver's answer, not a formula";
    else if (strpbrk(word, "[(,") && strpbrk(word, "0123456789"))
        hint = "; a clause is numbers with blanks between them and 0 at the end, such as -1 -2 0";
    else if (nq_ends_with(word, ".0"))
        hint = "; a variable is a whole number";
    else if (isalpha((unsigned char)*word) && !p->in_clause)
        hint = "; a line of words must start with c, which makes it a comment";
    return NQ_READER_FAIL(p->reader, "expected a literal, found '%s'%s", word, hint);
}

/* Or the 0 that ends a clause. */
static bool parse_literal(const parser *p, const char *word, nq_lit *literal)
{
    bool negative = *word == '-';
    uint64_t variable = 0;
    if (!nq_parse_unsigned(word + negative, &variable) ||
        (negative && variable == 0 && p->is_strict))
        return fail_literal(p, word);
    uint64_t negated = variable > UINT32_MAX ? -variable : (uint32_t)-variable;
    if (variable > NQ_MAX_VARIABLES && !negative && negated <= NQ_MAX_VARIABLES)
        return NQ_READER_FAIL(p->reader,
                              "%s is -%" PRIu64 " printed as unsigned; keep literals in a signed "
                              "type, and print them as one",
                              word, negated);
    if (variable > NQ_MAX_VARIABLES)
        return NQ_READER_FAIL(p->reader, "variable %s is past the limit of 2^30", word + negative);
    if (p->is_strict && p->notes->header_line && variable > p->notes->declared.variables)
        return NQ_READER_FAIL(p->reader,
                              "variable %" PRIu64 " is past the %" PRIu64 " that 'p cnf' declares",
                              variable, p->notes->declared.variables);
    *literal = negative ? -(nq_lit)variable : (nq_lit)variable;
    return true;
}

static bool read_count(nq_reader *reader, uint64_t *count)
{
    char word[NQ_WORD_SIZE];
    return nq_reader_word(reader, word) && nq_parse_unsigned(word, count);
}

/* `word` is the one after the p. */
static bool read_header(parser *p, char word[NQ_WORD_SIZE])
{
    nq_cnf_notes *notes = p->notes;
    notes->is_header_late = notes->header_line || p->sink->size.clauses > 0 || p->in_clause;
    if (notes->is_header_late && p->is_strict)
        return NQ_READER_FAIL(p->reader, "the 'p cnf' line must come once, before the clauses");

    p->has_cubes = !p->is_strict && strcmp(word, "inccnf") == 0;
    notes->needs_no_header = p->has_cubes;
    if (p->has_cubes)
        return true;
    if (strcmp(word, "wcnf") == 0 || strcmp(word, "knf") == 0)
        return NQ_READER_FAIL(p->reader, "this is 'p %s', and only 'p cnf' can be read", word);
    nq_size declared = {0};
    if (strcmp(word, "cnf") != 0 || !read_count(p->reader, &declared.variables) ||
        !read_count(p->reader, &declared.clauses) ||
        (nq_reader_word(p->reader, word) && (p->is_strict || !is_comment(p, word))))
        return NQ_READER_FAIL(p->reader, "expected 'p cnf VARIABLES CLAUSES'");
    if (declared.variables > NQ_MAX_VARIABLES)
        return NQ_READER_FAIL(p->reader, "the formula is past the limit of 2^30 variables");
    if (!notes->header_line) {
        notes->header_line = p->reader->word_line;
        notes->declared = declared;
    }
    return true;
}

/* Whoever numbers variables from 0 writes "-0", or a 0 that makes an empty clause on a line with
 * more on it. */
static void note_zero(const parser *p, const char *word, nq_lit literal, bool follows_empty_clause)
{
    nq_cnf_notes *notes = p->notes;
    bool shares_line = p->last_line == p->reader->word_line;
    if (notes->zero_line)
        return;
    if (follows_empty_clause && shares_line) {
        notes->zero_line = p->last_line;
        notes->zero_column = p->last_column;
    } else if (literal == 0 && (*word == '-' || (!p->in_clause && shares_line))) {
        notes->zero_line = p->reader->word_line;
        notes->zero_column = p->reader->word_column;
    }
}

static bool note_line(const parser *p)
{
    nq_cnf_notes *notes = p->notes;
    size_t line = p->reader->word_line;
    if (!p->in_clause)
        return p->is_strict || NQ_PUSH(&notes->lines, (int)line, p->sink->error);
    if (line != p->last_line && notes->run_on_lines++ == 0)
        notes->run_on_line = p->last_line;
    return true;
}

static bool read_literals(parser *p, char word[NQ_WORD_SIZE])
{
    bool follows_empty_clause = false;
    do {
        nq_lit literal = 0;
        if (!p->is_strict && is_comment(p, word))
            break;
        if (!parse_literal(p, word, &literal) || !note_line(p))
            return false;
        note_zero(p, word, literal, follows_empty_clause);
        follows_empty_clause = literal == 0 && !p->in_clause;
        p->notes->largest_variable = NQ_MAX(p->notes->largest_variable, (uint64_t)abs(literal));
        p->last_line = p->reader->word_line;
        p->last_column = p->reader->word_column;

        p->in_clause = literal != 0;
        if (p->in_clause)
            nq_sink_literal(p->sink, literal);
        else
            nq_sink_end(p->sink);
    } while (nq_ok(p->sink->error) && nq_reader_word(p->reader, word));
    return nq_ok(p->sink->error);
}

static bool finish(const parser *p)
{
    const nq_cnf_notes *notes = p->notes;
    nq_size *size = &p->sink->size;
    if (p->in_clause) {
        p->reader->word_line = p->last_line;
        p->reader->word_column = p->last_column;
        return NQ_READER_FAIL(p->reader, "%s",
                              size->clauses == 0 && notes->run_on_lines > 0
                                  ? "no clause ends with 0, and each must"
                                  : "the last clause is cut off: it does not end with 0");
    }
    if (p->is_strict && notes->header_line && size->clauses != notes->declared.clauses)
        return NQ_READER_FAIL(p->reader,
                              "'p cnf' declares %" PRIu64 " clauses, but there are %" PRIu64,
                              notes->declared.clauses, size->clauses);
    if (!p->is_strict && !notes->header_line && size->clauses == 0)
        return NQ_READER_FAIL(p->reader, "there is no clause and no 'p cnf' line");
    size->variables = NQ_MAX(size->variables, notes->declared.variables);
    size->variables = NQ_MAX(size->variables, notes->largest_variable);
    return nq_ok(p->reader->error) && nq_sink_flush(p->sink);
}

/* SATLIB's files end with "%" and "0". A clause below that line would be lost in silence. */
static bool skip_trailer(const parser *p)
{
    char word[NQ_WORD_SIZE];
    size_t line = p->reader->word_line;
    uint64_t variable = 0;
    while (nq_reader_first_word(p->reader, word))
        if (nq_parse_unsigned(word + (*word == '-'), &variable) && variable > 0)
            return NQ_READER_FAIL(p->reader,
                                  "this clause stands below the %% on line %zu, which ends the "
                                  "formula; a comment starts with c",
                                  line);
    return true;
}

/* A program that asks for the size leaves its prompt before the header. With no header in the next
 * few lines, the words are an error like any others. */
static bool read_past_prompt(parser *p, char word[NQ_WORD_SIZE])
{
    enum {
        MOST_WORDS = 200
    };
    nq_reader *reader = p->reader;
    size_t line = reader->word_line;
    size_t column = reader->word_column;
    char first[NQ_WORD_SIZE];
    memcpy(first, word, sizeof first);
    for (int words = 0; words < MOST_WORDS; words++) {
        bool follows_p = nq_ends_with(word, "p");
        bool ends_clause = strcmp(word, "0") == 0;
        if (!nq_reader_word(reader, word) && (ends_clause || !nq_reader_first_word(reader, word)))
            break;
        if (follows_p && strcmp(word, "cnf") == 0) {
            p->notes->prompt_line = line;
            return read_header(p, word);
        }
    }
    reader->word_line = line;
    reader->word_column = column;
    return fail_literal(p, first);
}

static bool read_line(parser *p, char word[NQ_WORD_SIZE])
{
    if (strcmp(word, "p") == 0) {
        nq_reader_word(p->reader, word);
        return read_header(p, word);
    }
    bool is_first = !p->notes->header_line && p->last_line == 0;
    if (is_first && !p->is_strict && !isdigit((unsigned char)word[*word == '-']))
        return read_past_prompt(p, word);
    return read_literals(p, word);
}

static bool parse(parser *p, const char *first_word)
{
    char word[NQ_WORD_SIZE] = "";
    nq_append(word, sizeof word, "%s", first_word);
    for (bool has_word = *word || nq_reader_first_word(p->reader, word); has_word;
         has_word = nq_reader_first_word(p->reader, word)) {
        if (*word == '%' && !p->is_strict)
            return skip_trailer(p) && finish(p);
        if (is_comment(p, word) || (p->has_cubes && strcmp(word, "a") == 0))
            continue;
        if (!read_line(p, word))
            return false;
    }
    return finish(p);
}

static bool record(parser p, const char *first_word, nq_cnf *cnf)
{
    nq_sink sink;
    p.sink = &sink;
    bool ok = nq_cnf_begin_recording(cnf, &sink, p.reader->budget, p.reader->error) &&
              parse(&p, first_word);
    return nq_cnf_end_recording(cnf, &sink) && ok;
}

bool nq_parse_dimacs(nq_reader *reader, nq_cnf *cnf)
{
    nq_cnf_notes notes = {0};
    return record((parser){reader, .is_strict = true, .notes = &notes}, "", cnf);
}

bool nq_read_cnf(nq_reader *reader, const char *first_word, nq_cnf *cnf, nq_cnf_notes *notes)
{
    *notes = (nq_cnf_notes){0};
    return record((parser){reader, .notes = notes}, first_word, cnf);
}
