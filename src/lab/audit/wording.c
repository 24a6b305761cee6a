#include "lab/audit/wording.h"

#include "lab/audit/clusters.h"

#define SAY(paragraph, ...) nq_append((paragraph)->text, sizeof(paragraph)->text, __VA_ARGS__)

enum {
    MOST_ITEMS = 9
};

/* A long list shows its first items and its last. */
static bool is_left_out(size_t index, size_t count)
{
    return count > MOST_ITEMS && index >= MOST_ITEMS / 2 && index + 1 < count;
}

nq_paragraph nq_quote_clause(const nq_lit *clause)
{
    nq_paragraph quote = {""};
    size_t length = nq_clause_length(clause);
    for (size_t i = 0; i < length; i++) {
        if (!is_left_out(i, length))
            SAY(&quote, "%d ", clause[i]);
        else if (!is_left_out(i - 1, length))
            SAY(&quote, "... ");
    }
    SAY(&quote, "0");
    return quote;
}

static void say_one_of(nq_paragraph *words, const nq_subject *s, const nq_lit *clause)
{
    size_t length = nq_clause_length(clause);
    SAY(words, "a queen stands at");
    for (size_t i = 0; i < length; i++) {
        if (!is_left_out(i, length))
            SAY(words, "%s %s", i > 0 ? " or" : "",
                nq_name_square(&s->conditions, s->squares[clause[i]]).text);
        else if (!is_left_out(i - 1, length))
            SAY(words, " ...");
    }
}

static void say_literal(nq_paragraph *words, const nq_subject *s, nq_lit literal)
{
    int square = nq_square_in(s, literal);
    if (square == NQ_NOWHERE)
        SAY(words, "variable %d is %s", abs(literal), literal > 0 ? "true" : "false");
    else
        SAY(words, "%s has %s queen", nq_name_square(&s->conditions, square).text,
            literal > 0 ? "a" : "no");
}

/* With no positive literal to conclude, a clause concludes a negative one: its last square. */
static const nq_lit *negative_conclusion(const nq_subject *s, const nq_lit *clause)
{
    const nq_lit *chosen = clause;
    for (const nq_lit *literal = clause; *literal; literal++) {
        if (*literal > 0)
            return NULL;
        if (s->squares[-*literal] != NQ_NOWHERE || s->squares[-*chosen] == NQ_NOWHERE)
            chosen = literal;
    }
    return chosen;
}

/* Returns how many literals that side has. */
static size_t say_side(nq_paragraph *words, const nq_subject *s, const nq_lit *clause,
                       bool is_conclusion)
{
    const nq_lit *negative = negative_conclusion(s, clause);
    const char *joint = is_conclusion ? " or " : " and ";
    size_t count = 0;
    for (const nq_lit *literal = clause; *literal; literal++) {
        if ((*literal > 0 || literal == negative) != is_conclusion)
            continue;
        if (count <= MOST_ITEMS)
            SAY(words, "%s%s", count > 0 ? joint : "", count == MOST_ITEMS ? "..." : "");
        if (count++ < MOST_ITEMS)
            say_literal(words, s, is_conclusion ? *literal : -*literal);
    }
    return count;
}

nq_paragraph nq_word_clause(const nq_subject *subject, const nq_lit *clause)
{
    nq_paragraph words = {""};
    nq_paragraph premise = {""};
    if (!*clause) {
        SAY(&words, "the empty clause, which nothing satisfies");
    } else if (nq_is_demand(subject, clause)) {
        say_one_of(&words, subject, clause);
    } else {
        if (say_side(&premise, subject, clause, false) > 0)
            SAY(&words, "if %s, then ", premise.text);
        say_side(&words, subject, clause, true);
    }
    return words;
}
