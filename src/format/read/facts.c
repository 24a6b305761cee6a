/* Answer-set facts, counted from 1: an instance as `board(5). block(2,1). queen(1,3).`, with
 * `num(1..5).` or `num(1). num(2).` and so on for the size too; or the answers that clingo prints,
 * a line of `queen(1,2) queen(2,4)` each. */
#include "format/read/reading.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

typedef enum predicate {
    BOARD,
    NUM,
    BLOCK,
    QUEEN,
    NO_PREDICATE
} predicate;

typedef struct parser {
    nq_reading *r;
    const char *at;
    nq_pairs facts[NO_PREDICATE]; /* those of BOARD and NUM are ranges */
    bool has_full_stops;
} parser;

/* Moves past "name(" if the name is known. */
static predicate scan_predicate(const char **text)
{
    static const struct {
        const char *name;
        predicate meaning;
    } names[] = {{"board", BOARD},   {"num", NUM},     {"block", BLOCK},
                 {"blocked", BLOCK}, {"queen", QUEEN}, {"q", QUEEN}};
    for (size_t i = 0; i < NQ_LENGTH(names); i++) {
        size_t length = strlen(names[i].name);
        if (strncasecmp(*text, names[i].name, length) == 0 &&
            *nq_skip_blanks(*text + length) == '(') {
            *text = nq_skip_blanks(*text + length) + 1;
            return names[i].meaning;
        }
    }
    return NO_PREDICATE;
}

bool nq_starts_fact(const char *text)
{
    return scan_predicate(&text) != NO_PREDICATE && isdigit((unsigned char)*nq_skip_blanks(text));
}

static bool accept(parser *p, const char *token)
{
    const char *next = nq_skip_blanks(p->at);
    if (strncmp(next, token, strlen(token)) != 0)
        return false;
    p->at = next + strlen(token);
    return true;
}

static bool scan_number(parser *p, int64_t *value)
{
    p->at = nq_skip_blanks(nq_text_resume(&p->r->text, nq_skip_blanks(p->at)));
    return nq_scan_integer(&p->at, value);
}

static bool read_fact(parser *p)
{
    nq_pair fact = {.place = p->at};
    predicate kind = scan_predicate(&p->at);
    if (kind == NO_PREDICATE)
        return NQ_FAIL_AT(p->r, p->at,
                          "expected a fact: board(N), num(I), block(R,C) or queen(R,C)");

    bool ok = scan_number(p, &fact.first);
    fact.second = fact.first;
    if (kind == BLOCK || kind == QUEEN)
        ok = ok && accept(p, ",") && scan_number(p, &fact.second);
    else if (ok && accept(p, ".."))
        ok = scan_number(p, &fact.second);
    if (!ok || !accept(p, ")"))
        return NQ_FAIL_AT(p->r, p->at, "this fact is %s", *p->at ? "malformed" : "cut off");
    p->has_full_stops = accept(p, ".") || p->has_full_stops;
    (void)(accept(p, ",") || accept(p, ";"));
    return (kind == BLOCK || kind == QUEEN ||
            nq_reading_allow_size(p->r, fact.place, fact.second)) &&
           nq_reading_push(p->r, &p->facts[kind], fact);
}

static int compare_starts(const void *left, const void *right)
{
    int64_t difference = ((const nq_pair *)left)->first - ((const nq_pair *)right)->first;
    return (difference > 0) - (difference < 0);
}

/* The `num` facts must be 1 to n, with none left out, and every `board` must agree. */
static bool find_size(parser *p, nq_pair *size)
{
    nq_pairs *ranges = &p->facts[NUM];
    if (ranges->count > 0)
        qsort(ranges->items, ranges->count, sizeof(nq_pair), compare_starts);
    for (size_t i = 0; i < ranges->count; i++) {
        nq_pair range = ranges->items[i];
        if (range.first < 1 || range.first > size->second + 1)
            return NQ_FAIL_AT(p->r, range.place,
                              "expected num(%" PRId64 "): rows count from 1, with no gap",
                              size->second + 1);
        *size = range.second >= size->second ? range : *size;
    }
    for (size_t i = 0; i < p->facts[BOARD].count; i++) {
        nq_pair stated = p->facts[BOARD].items[i];
        if (size->place && stated.second != size->second)
            return NQ_FAIL_AT(p->r, stated.place, "the size is stated twice, and differently");
        *size = stated;
    }
    return true;
}

static bool deliver(parser *p)
{
    nq_pair size = {0, 0, NULL};
    const nq_pairs *queens = &p->facts[QUEEN];
    const nq_pairs *blocks = &p->facts[BLOCK];
    if (!find_size(p, &size))
        return false;
    if (!size.place && blocks->count > 0)
        return NQ_FAIL_AT(p->r, blocks->items[0].place, "the size is missing: add board(N).");
    if (!size.place)
        return queens->count == 0 || nq_reading_deliver_pairs(p->r, queens);

    nq_instance instance;
    bool ok = nq_reading_start(p->r, size.place, size.second, &instance) &&
              nq_reading_add_squares(p->r, queens, 1, &instance.queens, instance.n) &&
              nq_reading_add_squares(p->r, blocks, 1, &instance.blocked, instance.n);
    return nq_reading_deliver(p->r, &instance, ok);
}

/* Facts with full stops are one program. Atoms without are an answer, which ends with its line
 * unless they stand one to a line; between answers, the solver says what it likes. */
static bool read_group(parser *p)
{
    size_t on_line = 0;
    nq_text *text = &p->r->text;
    for (const char *last_fact = p->at; *(p->at = nq_text_resume(text, nq_skip_blanks(p->at)));) {
        nq_text_forget(text, last_fact, p->at);
        bool is_answer = !p->has_full_stops;
        const char *closing =
            strncmp(p->at, "%*", 2) == 0 ? nq_text_find(text, p->at + 2, "*%") : NULL;
        if (closing) {
            p->at = closing + 2;
        } else if (strchr("\n%#", *p->at)) {
            p->at = nq_skip_blank_lines(p->r, nq_next_line(p->r, p->at));
            if (is_answer && on_line > 1 && on_line == p->facts[QUEEN].count)
                break;
            on_line = 0;
        } else if (is_answer && on_line == 0 && !memchr(p->at, '(', strcspn(p->at, " \n"))) {
            p->at = nq_next_line(p->r, p->at);
            break;
        } else {
            if (!read_fact(p))
                return false;
            last_fact = p->at;
            on_line++;
        }
    }
    return deliver(p);
}

bool nq_read_facts(nq_reading *r, const char *start)
{
    bool ok = true;
    for (const char *at = start; ok && *at;) {
        nq_text_start_item(&r->text, at);
        parser p = {.r = r, .at = at};
        ok = read_group(&p);
        at = p.at;
        for (int i = 0; i < NO_PREDICATE; i++)
            free(p.facts[i].items);
    }
    return ok;
}
