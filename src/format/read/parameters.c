/* Files of named values: Essence' parameters, as in CSPLib's problems 079 and 080, and MiniZinc's
 * data and output.
 *
 *     letting n = 8                     "letting" is optional, and "be" may stand for "="
 *     letting init = [[3,3],[4,1]]      given queens, counted from 0
 *     letting blocks = [[1,1],]         blocked squares, counted from 1
 *     numdiags = 1  diags = [[4,1]]     [k,1]: row + column = k; [k,0]: row - column + n - 1 = k
 *     m = 2; row = [1,4]; col = [2,3];  blocked squares, counted from 1
 *     q = [2, 4, 1, 3];                 a solution, which a line of dashes ends
 */
#include "base/number.h"
#include "format/read/reading.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

typedef enum shape {
    NUMBER,
    NUMBERS,
    PAIRS
} shape;

enum {
    N,
    INIT,
    BLOCKS,
    NUMDIAGS,
    DIAGS,
    M,
    ROW,
    COL,
    Q,
    QUEENS,
    PARAMETERS
};

static const struct {
    const char *name;
    shape shape;
} known[PARAMETERS] = {
    {"n", NUMBER}, {"init", PAIRS},  {"blocks", PAIRS}, {"numdiags", NUMBER}, {"diags", PAIRS},
    {"m", NUMBER}, {"row", NUMBERS}, {"col", NUMBERS},  {"q", NUMBERS},       {"queens", NUMBERS},
};

typedef struct parser {
    nq_reading *r;
    const char *at;                /* the next token */
    const char *place[PARAMETERS]; /* of each value; NULL if it is not set */
    nq_pairs values[PARAMETERS];
} parser;

static bool is_word_character(char character)
{
    return character == '_' || character & 0x80 || isalnum((unsigned char)character);
}

static size_t token_length(const char *token)
{
    size_t length = *token != '\0';
    if (is_word_character(*token) || *token == '-')
        while (is_word_character(token[length]) ||
               (token[length] == '.' && nq_is_digit(token[length + 1]) && token[length - 1] != '.'))
            length++;
    return length;
}

static void skip_space(parser *p)
{
    nq_text *text = &p->r->text;
    for (const char *start = p->at; *(p->at = nq_text_resume(text, p->at));) {
        size_t blanks = strspn(p->at, " \t\n");
        const char *closing =
            strncmp(p->at, "/*", 2) == 0 ? nq_text_find(text, p->at + 2, "*/") : NULL;
        if (blanks > 0 || closing)
            p->at = closing ? closing + 2 : p->at + blanks;
        else if (strchr("$%#", *p->at) || strncmp(p->at, "//", 2) == 0)
            p->at = nq_next_line(p->r, p->at);
        else
            return;
        nq_text_forget(text, start, p->at);
    }
}

static void skip_to(parser *p, const char *characters)
{
    while (*(p->at = nq_text_resume(&p->r->text, p->at)) && !strchr(characters, *p->at))
        p->at += strcspn(p->at, characters);
}

static void advance(parser *p)
{
    p->at += token_length(p->at);
    skip_space(p);
}

static bool sees(const parser *p, const char *token)
{
    return token_length(p->at) == strlen(token) && strncasecmp(p->at, token, strlen(token)) == 0;
}

static bool accept(parser *p, const char *token)
{
    bool found = sees(p, token);
    if (found)
        advance(p);
    return found;
}

static bool expected(parser *p, const char *what)
{
    if (*p->at)
        return NQ_FAIL_AT(p->r, p->at, "expected %s, found '%.*s'", what,
                          (int)NQ_MIN(token_length(p->at), 40), p->at);
    return NQ_FAIL_AT(p->r, p->at, "expected %s, but the file ends here; is it cut off?", what);
}

static bool read_integer(parser *p, int64_t *value)
{
    const char *end = p->at;
    if (!nq_scan_integer(&end, value) || end != p->at + token_length(p->at))
        return expected(p, "a whole number");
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
        skip_to(p, "[]");
    }
    return accept(p, "]") || expected(p, what);
}

static bool read_element(parser *p, shape kind, nq_pairs *values)
{
    nq_pair element = {.place = p->at};
    bool ok = kind == PAIRS
                  ? (accept(p, "[") || expected(p, "a pair such as [1,2]")) &&
                        read_integer(p, &element.first) && (accept(p, ",") || expected(p, "','")) &&
                        read_integer(p, &element.second) && close_matrix(p, "']' after a pair")
                  : read_integer(p, &element.first);
    return ok && nq_reading_push(p->r, values, element);
}

static bool read_value(parser *p, shape kind, nq_pairs *values)
{
    if (kind == NUMBER)
        return read_element(p, kind, values);

    bool is_wrapped = accept(p, "array1d");
    if (is_wrapped)
        skip_to(p, "[");
    if (!accept(p, "["))
        return expected(p, "a list in brackets");
    for (bool more = true; more && !sees(p, "]") && !sees(p, ";"); more = accept(p, ","))
        if (!read_element(p, kind, values))
            return false;
    return close_matrix(p, "',' or ']'") && (!is_wrapped || accept(p, ")") || expected(p, "')'"));
}

static bool read_statement(parser *p)
{
    accept(p, "letting");
    int which = 0;
    while (which < PARAMETERS && !sees(p, known[which].name))
        which++;
    if (which == PARAMETERS)
        return expected(p, "one of n, init, blocks, numdiags, diags, m, row, col or q");
    if (p->place[which])
        return NQ_FAIL_AT(p->r, p->at, "'%s' is given twice", known[which].name);

    advance(p);
    if (accept(p, ":")) /* Its domain says nothing new. */
        while (*p->at && !sees(p, "=") && !sees(p, "be"))
            advance(p);
    if (!accept(p, "=") && !accept(p, "be"))
        return expected(p, "'='");
    p->place[which] = p->at;
    int64_t size = 0;
    if (which == N && nq_scan_integer(&(const char *){p->at}, &size) &&
        !nq_reading_allow_size(p->r, p->at, size))
        return false;
    return read_value(p, known[which].shape, &p->values[which]);
}

/* A stated length is how a file that was cut between two statements shows. */
static bool check_length(parser *p, int length, int list, const char *advice)
{
    if (!p->place[length])
        return true;
    int64_t stated = p->values[length].items[0].first;
    return (p->place[list] && stated == (int64_t)p->values[list].count) ||
           NQ_FAIL_AT(p->r, p->place[length], "%s is %" PRId64 ", but '%s' lists %zu%s",
                      known[length].name, stated, known[list].name, p->values[list].count, advice);
}

static bool add_diagonals(parser *p, nq_instance *instance)
{
    for (size_t i = 0; i < p->values[DIAGS].count; i++) {
        nq_pair pair = p->values[DIAGS].items[i];
        if (pair.second != 0 && pair.second != 1)
            return NQ_FAIL_AT(p->r, pair.place, "a diagonal's direction is 0 or 1, not %" PRId64,
                              pair.second);
        if (!nq_instance_add_excluded(instance, pair.second ? NQ_RISING : NQ_FALLING, pair.first,
                                      p->r->error))
            return nq_reading_locate(p->r, pair.place);
    }
    return check_length(p, NUMDIAGS, DIAGS, "; to use only the first few, give --diagonals");
}

static bool add_rows_and_columns(parser *p, nq_instance *instance)
{
    nq_pairs *rows = &p->values[ROW];
    const nq_pairs *columns = &p->values[COL];
    if (rows->count != columns->count)
        return NQ_FAIL_AT(p->r, p->place[p->place[COL] ? COL : ROW],
                          "'row' lists %zu numbers, and 'col' %zu", rows->count, columns->count);
    for (size_t i = 0; i < rows->count; i++)
        rows->items[i].second = columns->items[i].first;
    return check_length(p, M, ROW, "") &&
           nq_reading_add_squares(p->r, rows, 1, &instance->blocked, instance->n);
}

static bool deliver_solution(parser *p, int which)
{
    nq_ints columns = {0};
    bool ok = check_length(p, N, which, "");
    for (int other = INIT; other < PARAMETERS; other++)
        if (other != which && p->place[other])
            ok = NQ_FAIL_AT(p->r, p->place[other], "'%s' has no place beside a solution",
                            known[other].name);
    for (size_t i = 0; ok && i < p->values[which].count; i++) {
        int64_t column = p->values[which].items[i].first;
        ok =
            NQ_TEXT_PUSH(&p->r->text, &columns, (int)NQ_MAX(NQ_MIN(column, INT32_MAX), -INT32_MAX));
    }
    ok = ok && nq_reading_deliver_list(p->r, p->place[which], &columns);
    free(columns.items);
    return ok;
}

static bool deliver(parser *p)
{
    if (p->place[Q] || p->place[QUEENS])
        return deliver_solution(p, p->place[Q] ? Q : QUEENS);
    if (!p->place[N])
        return expected(p, "the board size, as in 'n = 8'");

    nq_reading *r = p->r;
    nq_instance instance;
    bool ok = nq_reading_start(r, p->place[N], p->values[N].items[0].first, &instance) &&
              nq_reading_add_squares(r, &p->values[INIT], 0, &instance.queens, instance.n) &&
              nq_reading_add_squares(r, &p->values[BLOCKS], 1, &instance.blocked, instance.n) &&
              add_rows_and_columns(p, &instance) && add_diagonals(p, &instance);
    return nq_reading_deliver(r, &instance, ok);
}

static bool sees_rule(const parser *p)
{
    return strncmp(p->at, "---", 3) == 0 || strncmp(p->at, "===", 3) == 0;
}

static bool read_group(parser *p)
{
    bool ok = true;
    bool has_statement = false;
    for (skip_space(p); ok && *p->at && !(has_statement && sees_rule(p)); skip_space(p)) {
        if (!has_statement)
            nq_text_start_item(&p->r->text, p->at);
        if (sees_rule(p) || sees(p, "language"))
            p->at = nq_next_line(p->r, p->at);
        else if (!accept(p, ";") && !accept(p, ","))
            ok = has_statement = read_statement(p);
    }
    return ok && (!has_statement || deliver(p));
}

bool nq_read_parameters(nq_reading *r, const char *start)
{
    bool ok = true;
    for (const char *at = start; ok && *at;) {
        parser p = {.r = r, .at = at};
        ok = read_group(&p);
        at = p.at;
        for (int i = 0; i < PARAMETERS; i++)
            free(p.values[i].items);
    }
    return ok;
}
