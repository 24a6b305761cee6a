#include "logic/cnf/answer.h"

#include "base/alloc.h"
#include "base/names.h"
#include "base/number.h"
#include "base/text.h"

#include <inttypes.h>
#include <string.h>

enum {
    LONGEST_LITERAL = 10, /* digits */
    LINE_SIZE = 160 + NQ_WORD_SIZE
};

typedef struct answer {
    nq_reader *reader;
    int variables;
    nq_solver_output *said;

    nq_truth *values;
    int assigned; /* how many of them this model has set */
    bool in_model;
    bool is_opb;   /* its models have no closing 0 */
    uint64_t bits; /* of this model so far, if it is a string of them */
    uint64_t models, models_claimed;
    bool said_unsatisfiable, has_counted_all, gave_up;
    char chatter[LINE_SIZE]; /* the first line that was not understood */
    size_t chatter_line;
} answer;

static bool is_one_of(const char *word, const char *a, const char *b, const char *c)
{
    return strcmp(word, a) == 0 || strcmp(word, b) == 0 || (c && strcmp(word, c) == 0);
}

/* Z3 writes no closing 0, so a model that has assigned the board needs none. */
static bool is_whole(const answer *a)
{
    return a->assigned == a->variables || (a->is_opb && a->values[a->variables] != 0);
}

static bool finish_model(answer *a)
{
    a->in_model = false;
    a->assigned = 0;
    a->bits = 0;
    a->models++;
    bool ok = a->said->on_model(a->said->user, a->values);
    memset(a->values, 0, (size_t)a->variables + 1);
    return ok;
}

static bool assign(answer *a, uint64_t variable, bool negative)
{
    a->in_model = true;
    if (variable > (uint64_t)a->variables)
        return true;
    nq_truth value = negative ? -1 : 1;
    if (a->values[variable] == -value)
        return NQ_READER_FAIL(a->reader, "the model makes variable %" PRIu64 " both true and false",
                              variable);
    if (a->values[variable] == 0)
        a->assigned++;
    a->values[variable] = value;
    return true;
}

/* 7, -7, x7, -x7, ~x7, or a piece of [1, -2]. */
static bool read_literal(answer *a, const char *word)
{
    const char *text = word + (*word == '[');
    bool negative = *text == '-' || *text == '~';
    text += negative;
    a->is_opb = *text == 'x';
    text += a->is_opb;

    uint64_t variable = 0;
    if (!nq_scan_unsigned(&text, &variable) || variable > INT32_MAX ||
        !is_one_of(text, "", ",", "]") || (variable == 0 && negative))
        return NQ_READER_FAIL(a->reader, "expected a literal of the model, found '%s'", word);
    if (variable != 0 && !assign(a, variable, negative))
        return false;
    return (variable != 0 && *text != ']') || finish_model(a);
}

static bool read_literals(answer *a)
{
    char word[NQ_WORD_SIZE];
    while (nq_reader_word(a->reader, word))
        if (!read_literal(a, word))
            return false;
    return true;
}

static bool is_bit(int character)
{
    return character == '0' || character == '1';
}

/* MaxSAT solvers give a model as a 0 or 1 for each variable, which may go on in the next line. */
static bool read_bits(answer *a, const char *start)
{
    for (; *start; start++)
        if (!assign(a, ++a->bits, *start == '0'))
            return false;
    while (is_bit(nq_reader_peek(a->reader)))
        if (!assign(a, ++a->bits, nq_reader_take(a->reader) == '0'))
            return false;
    char word[NQ_WORD_SIZE];
    if (nq_reader_word(a->reader, word))
        return NQ_READER_FAIL(a->reader, "expected a literal, or a model of only 0s and 1s");
    return true;
}

static void skip_blanks(nq_reader *reader)
{
    while (nq_reader_peek(reader) == ' ' || nq_reader_peek(reader) == '\t')
        nq_reader_take(reader);
}

/* A word of 0s and 1s is a string of bits if it is too long for a literal, or if it opens a model
 * and has its line to itself. A single digit means the same either way. */
static bool read_value_line(answer *a)
{
    nq_reader *reader = a->reader;
    char word[LONGEST_LITERAL + 1 + NQ_WORD_SIZE] = "";
    size_t digits = 0;
    skip_blanks(reader);
    while (digits <= LONGEST_LITERAL && is_bit(nq_reader_peek(reader)))
        word[digits++] = (char)nq_reader_take(reader);
    if (a->bits > 0 || digits > LONGEST_LITERAL)
        return read_bits(a, word);
    if (digits == 0)
        return read_literals(a);

    bool is_all_bits = nq_reader_peek(reader) <= ' ';
    if (!is_all_bits)
        nq_reader_word(reader, word + digits);
    skip_blanks(reader);
    bool is_alone = nq_reader_peek(reader) == '\n' || nq_reader_peek(reader) == NQ_END;
    if (is_all_bits && is_alone && digits > 1 && !a->in_model)
        return read_bits(a, word);
    return read_literal(a, word) && read_literals(a);
}

/* For a model that has no closing 0. */
static bool end_open_model(answer *a)
{
    if (!a->in_model)
        return true;
    if (is_whole(a))
        return finish_model(a);
    if (a->bits > 0)
        return NQ_READER_FAIL(a->reader, "the model is cut off: it has %" PRIu64 " of %d bits",
                              a->bits, a->variables);
    return NQ_READER_FAIL(a->reader, "the model is cut off: expected more literals or 0");
}

static bool starts_with_literal(const char *word)
{
    word += *word == '[';
    word += *word == '-';
    size_t digits = strspn(word, "0123456789");
    return digits > 0 && is_one_of(word + digits, "", ",", "]");
}

/* Returns whether the word is a status. */
static bool read_status(answer *a, const char *word)
{
    char count[NQ_WORD_SIZE];
    bool counts_models = strcmp(word, "SOLUTIONS") == 0 && nq_reader_word(a->reader, count) &&
                         nq_parse_unsigned(count, &a->models_claimed);
    a->said->is_optimal |= strcmp(word, "OPTIMUM") == 0;
    if (is_one_of(word, "SATISFIABLE", "SAT", "OPTIMUM") || strcmp(word, "sat") == 0)
        a->models_claimed = NQ_MAX(a->models_claimed, 1);
    else if (counts_models || is_one_of(word, "UNSATISFIABLE", "UNSAT", "unsat"))
        a->said_unsatisfiable = true;
    else if (is_one_of(word, "UNKNOWN", "INDETERMINATE", "INDET") ||
             is_one_of(word, "TIMEOUT", "TIMELIMIT", "MEMOUT") ||
             is_one_of(word, "unknown", "timeout", NULL))
        a->gave_up = true;
    else
        return false;
    return true;
}

/* `word` and the rest of its line, as far as there is room. */
static const char *join_words(nq_reader *reader, char word[NQ_WORD_SIZE], char line[LINE_SIZE])
{
    char *end = stpcpy(line, word);
    while (end + NQ_WORD_SIZE < line + LINE_SIZE && nq_reader_word(reader, word))
        end = stpcpy(stpcpy(end, " "), word);
    return line;
}

/* Banners and statistics are harmless, unless they report an error or are all there is. */
static bool read_chatter(answer *a, char word[NQ_WORD_SIZE])
{
    char line[LINE_SIZE];
    size_t number = a->reader->word_line;
    join_words(a->reader, word, line);
    if (nq_find_ignoring_case(line, "error"))
        return NQ_FAIL(a->reader->error, NQ_ERROR_INPUT, "%s:%zu: the solver reported: %s",
                       a->reader->name, number, line);
    if (a->chatter_line == 0) {
        memcpy(a->chatter, line, strlen(line) + 1);
        a->chatter_line = number;
    }
    return true;
}

/* clasp ends with "Models : 92" if it has listed all, and with "Models : 1+" if not. */
static void read_comment(answer *a, char word[NQ_WORD_SIZE])
{
    static const char total[] = "Models : ";
    char line[LINE_SIZE];
    if (nq_reader_word(a->reader, word) && strcmp(word, "UNKNOWN") == 0) {
        a->gave_up = true;
        return;
    }
    join_words(a->reader, word, line);
    if (nq_starts_with(line, total)) {
        uint64_t models = 0;
        a->has_counted_all =
            nq_parse_unsigned(line + strlen(total), &models) && models == a->models;
    }
    if (a->said->on_comment)
        a->said->on_comment(a->said->user, line);
}

static bool read_line(answer *a, char word[NQ_WORD_SIZE])
{
    if (is_one_of(word, "v", "V", NULL))
        return read_value_line(a);
    if (starts_with_literal(word))
        return read_literal(a, word) && read_literals(a);
    if (a->in_model && a->is_opb && !finish_model(a))
        return false;

    if (strcmp(word, "c") == 0) {
        read_comment(a, word);
        return true;
    }
    if (!end_open_model(a))
        return false;
    if (strcmp(word, "p") == 0)
        return NQ_READER_FAIL(a->reader, "this is a formula, not a solver's answer to one");
    if (strcmp(word, "(define-fun") == 0)
        return NQ_READER_FAIL(a->reader,
                              "this model is in SMT-LIB, and only DIMACS literals can be "
                              "read; Z3 prints those for a CNF formula, with -dimacs");
    if (strcmp(word, "s") == 0)
        return (nq_reader_word(a->reader, word) && read_status(a, word)) ||
               NQ_READER_FAIL(a->reader, "unknown status '%s'", word);
    return read_status(a, word) || read_chatter(a, word);
}

static bool conclude(answer *a, nq_verdict *verdict)
{
    nq_reader *reader = a->reader;
    if (!end_open_model(a))
        return false;
    /* A board with no variables needs no model. */
    if (a->variables == 0 && a->models == 0 && a->models_claimed > 0 && !finish_model(a))
        return false;

    if (a->models == 0 && a->models_claimed > 0)
        return NQ_FAIL(reader->error, NQ_ERROR_INPUT,
                       "%s: the solver says satisfiable but gives no model to decode; let it print "
                       "one (minisat writes it to a result file: its second argument, {out} in a "
                       "--solver-command)",
                       reader->name);
    if (a->models < a->models_claimed)
        return NQ_FAIL(reader->error, NQ_ERROR_INPUT,
                       "%s: the solver counts %" PRIu64 " models, but only %" PRIu64 " are here",
                       reader->name, a->models_claimed, a->models);

    if (a->models > 0)
        *verdict = NQ_SATISFIABLE;
    else if (a->gave_up)
        *verdict = NQ_UNKNOWN;
    else if (a->said_unsatisfiable)
        *verdict = NQ_UNSATISFIABLE;
    else if (a->chatter_line > 0)
        return NQ_FAIL(reader->error, NQ_ERROR_INPUT,
                       "%s:%zu: expected a solver's answer, found: %s", reader->name,
                       a->chatter_line, a->chatter);
    else
        return NQ_FAIL(reader->error, NQ_ERROR_INPUT, "%s: holds no answer from a solver",
                       reader->name);
    return true;
}

bool nq_read_answer(nq_reader *reader, nq_solver_output *said)
{
    answer a = {.reader = reader, .said = said, .variables = said->variables};
    if (nq_budget_afford(reader->budget, (uint64_t)a.variables, "a model of the formula",
                         reader->error))
        a.values = NQ_NEW(nq_truth, a.variables + 1, reader->error);
    bool ok = a.values != NULL;

    char word[NQ_WORD_SIZE];
    while (ok && nq_reader_first_word(reader, word))
        ok = read_line(&a, word);
    ok = ok && nq_ok(reader->error) && conclude(&a, &said->verdict);
    said->lists_all = (a.said_unsatisfiable || a.has_counted_all) && !a.gave_up;
    free(a.values);
    return ok;
}

void nq_read_remarks(nq_reader *reader, nq_line_fn on_line, void *user)
{
    char word[NQ_WORD_SIZE];
    char line[LINE_SIZE];
    while (nq_reader_first_word(reader, word))
        on_line(user, join_words(reader, word, line));
}
