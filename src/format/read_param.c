/* Essence' parameter files, as CSPLib's problems 079 and 080 use them:
 *
 *     letting n = 8                 $ "letting" is optional, and "be" may stand for "="
 *     letting init = [[3,3],[4,1]]  $ given queens, counted from 0
 *     letting blocks = [[1,1],]     $ blocked squares, counted from 1
 *     numdiags = 1
 *     diags = [[4,1]]               $ [k,1]: row + column = k; [k,0]: row - column + n - 1 = k
 */
#include "base/number.h"
#include "format/read.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

typedef struct entry {
    int64_t first, second;
    size_t line, column;
} entry;

typedef struct parameter {
    const char *name;
    bool is_list, is_set;
    entry number; /* where it stands; and its value, unless it is a list */
    NQ_VECTOR(entry) pairs;
} parameter;

enum {
    N,
    INIT,
    BLOCKS,
    NUMDIAGS,
    DIAGS,
    PARAMETERS
};

typedef struct parser {
    nq_reader *reader;
    char token[NQ_WORD_SIZE]; /* empty at the end */
    parameter parameters[PARAMETERS];
} parser;

static bool is_word_character(int character)
{
    return character == '_' || character >= 0x80 || (character > 0 && isalnum(character));
}

/* A word or number, in lower case, or one other character. */
static void advance(parser *p)
{
    nq_reader *reader = p->reader;
    int next = nq_reader_peek(reader);
    for (; next > 0 && (isspace(next) || strchr("$%#", next)); next = nq_reader_peek(reader)) {
        if (isspace(next))
            nq_reader_take(reader);
        else
            nq_reader_skip_line(reader);
    }
    reader->word_line = reader->line;
    reader->word_column = reader->column;

    size_t length = 0;
    bool is_word = is_word_character(next) || next == '-';
    while (next != NQ_END && length + 1 < NQ_WORD_SIZE) {
        p->token[length++] = (char)(next ? tolower(next) : '?');
        nq_reader_take(reader);
        next = nq_reader_peek(reader);
        if (!is_word || !(is_word_character(next) || next == '.'))
            break;
    }
    p->token[length] = '\0';
}

static bool accept(parser *p, const char *token)
{
    if (strcmp(p->token, token) != 0)
        return false;
    advance(p);
    return true;
}

static bool expected(parser *p, const char *what)
{
    if (*p->token)
        return NQ_READER_FAIL(p->reader, "expected %s, found '%s'", what, p->token);
    return NQ_READER_FAIL(p->reader, "expected %s, but the file ends here; is it cut off?", what);
}

static bool read_integer(parser *p, int64_t *value)
{
    bool negative = *p->token == '-';
    uint64_t magnitude = 0;
    if (!nq_is_all_digits(p->token + negative))
        return expected(p, "a whole number");
    if (!nq_parse_unsigned(p->token + negative, &magnitude) || magnitude > INT64_MAX / 2)
        return NQ_READER_FAIL(p->reader, "the number %s is too large", p->token);
    *value = negative ? -(int64_t)magnitude : (int64_t)magnitude;
    advance(p);
    return true;
}

/* A matrix may end with a comma, and with its index domain: [3, 4; int(1..2)]. */
static bool close_matrix(parser *p, const char *what)
{
    accept(p, ",");
    if (accept(p, ";")) {
        if (!accept(p, "int"))
            return expected(p, "an index domain such as int(1..2)");
        while (*p->token && !strchr("[]", *p->token))
            advance(p);
    }
    return accept(p, "]") || expected(p, what);
}

static entry entry_here(const parser *p)
{
    return (entry){.line = p->reader->word_line, .column = p->reader->word_column};
}

static bool read_pairs(parser *p, parameter *list)
{
    if (!accept(p, "["))
        return expected(p, "a list of pairs such as [[1,2],[3,4]]");
    for (bool more = true; more && *p->token == '['; more = accept(p, ",")) {
        entry pair = entry_here(p);
        advance(p);
        if (!read_integer(p, &pair.first) || !(accept(p, ",") || expected(p, "','")) ||
            !read_integer(p, &pair.second) || !close_matrix(p, "']' after a pair") ||
            !nq_budget_afford(p->reader->budget, list->pairs.count * 2 * sizeof pair,
                              p->reader->name, p->reader->error) ||
            !NQ_PUSH(&list->pairs, pair, p->reader->error))
            return false;
    }
    return close_matrix(p, "',' and another pair, or ']'");
}

static bool read_statement(parser *p)
{
    if (strcmp(p->token, "language") == 0) {
        nq_reader_skip_line(p->reader);
        advance(p);
        return true;
    }
    accept(p, "letting");
    parameter *named = p->parameters;
    while (named < p->parameters + PARAMETERS && strcmp(named->name, p->token) != 0)
        named++;
    if (named == p->parameters + PARAMETERS)
        return expected(p, "a parameter of a CSPLib instance (n, init, blocks, numdiags or diags)");
    if (named->is_set)
        return NQ_READER_FAIL(p->reader, "'%s' is given twice", named->name);
    named->is_set = true;

    advance(p);
    if (accept(p, ":")) /* Its domain says nothing new. */
        while (*p->token && strcmp(p->token, "=") != 0 && strcmp(p->token, "be") != 0)
            advance(p);
    if (!accept(p, "=") && !accept(p, "be"))
        return expected(p, "'='");
    named->number = entry_here(p);
    if (!(named->is_list ? read_pairs(p, named) : read_integer(p, &named->number.first)))
        return false;
    (void)(accept(p, ";") || accept(p, ","));
    return true;
}

static nq_reader *at(parser *p, entry place)
{
    p->reader->word_line = place.line;
    p->reader->word_column = place.column;
    return p->reader;
}

static bool locate_error(parser *p, entry place)
{
    nq_error_prefix(p->reader->error, "%s:%zu:%zu", p->reader->name, place.line, place.column);
    return false;
}

static bool add_squares(parser *p, int which, int base, nq_instance *instance)
{
    const parameter *list = &p->parameters[which];
    for (size_t i = 0; i < list->pairs.count; i++) {
        entry pair = list->pairs.items[i];
        int last = instance->n - 1 + base;
        if (NQ_MIN(pair.first, pair.second) < base || NQ_MAX(pair.first, pair.second) > last)
            return NQ_READER_FAIL(at(p, pair),
                                  "[%" PRId64 ",%" PRId64 "] is off the board: '%s' counts from %d "
                                  "to %d (--base %d changes that)",
                                  pair.first, pair.second, list->name, base, last, 1 - base);
        if (!(which == INIT ? nq_instance_add_queen : nq_instance_add_blocked)(
                instance, pair.first - base, pair.second - base, p->reader->error))
            return false;
    }
    return true;
}

static bool add_diagonals(parser *p, int64_t wanted, nq_instance *instance)
{
    const parameter *stated = &p->parameters[NUMDIAGS];
    const parameter *list = &p->parameters[DIAGS];
    int64_t count = (int64_t)list->pairs.count;
    if (stated->is_set && (stated->number.first != count || !list->is_set))
        return NQ_READER_FAIL(at(p, stated->number),
                              "numdiags is %" PRId64 ", but 'diags' lists %" PRId64
                              "; to use only the first few, give --diagonals",
                              stated->number.first, count);
    if (wanted > count || (wanted != NQ_NOT_SET && !list->is_set))
        return NQ_FAIL(p->reader->error, NQ_ERROR_USAGE,
                       "%s: --diagonals is %" PRId64 ", but the file lists %" PRId64 " diagonals",
                       p->reader->name, wanted, count);

    for (size_t i = 0; i < list->pairs.count; i++) {
        entry pair = list->pairs.items[i];
        if (pair.second != 0 && pair.second != 1)
            return NQ_READER_FAIL(at(p, pair), "a diagonal's direction is 0 or 1, not %" PRId64,
                                  pair.second);
        if (!nq_instance_add_excluded(instance, pair.second ? NQ_RISING : NQ_FALLING, pair.first,
                                      p->reader->error))
            return locate_error(p, pair);
    }
    if (wanted != NQ_NOT_SET)
        instance->excluded.count = (size_t)wanted;
    return true;
}

static bool build(parser *p, const nq_format_options *options, nq_instance *instance)
{
    const parameter *n = &p->parameters[N];
    if (!n->is_set)
        return expected(p, "the board size, as in 'letting n = 8'");
    if (!nq_instance_init(instance, n->number.first, p->reader->error))
        return locate_error(p, n->number);

    bool has_base = options->base != NQ_NOT_SET;
    return add_squares(p, INIT, has_base ? options->base : 0, instance) &&
           add_squares(p, BLOCKS, has_base ? options->base : 1, instance) &&
           add_diagonals(p, options->diagonals, instance);
}

bool nq_read_param(nq_reader *reader, const nq_format_options *options, nq_instance *instance)
{
    parser p = {
        .reader = reader,
        .parameters = {[N] = {.name = "n"},
                       [INIT] = {.name = "init", .is_list = true},
                       [BLOCKS] = {.name = "blocks", .is_list = true},
                       [NUMDIAGS] = {.name = "numdiags"},
                       [DIAGS] = {.name = "diags", .is_list = true}},
    };
    *instance = (nq_instance){0};
    bool ok = true;
    for (advance(&p); ok && *p.token;)
        ok = read_statement(&p);
    ok = ok && nq_ok(reader->error) && build(&p, options, instance);
    for (int i = 0; i < PARAMETERS; i++)
        free(p.parameters[i].pairs.items);
    return ok;
}
