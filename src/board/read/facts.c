/* Answer-set facts, counted from 1: an instance as `board(5). block(2,1). queen(1,3).`, with
 * `num(1..5).` for the size too, and with constants, ranges and pools; or the answers that clingo
 * prints, a line of `queen(1,2) queen(2,4)` each, under any name and among other atoms. */
#include "board/read/scanner.h"

#define FACTS "a fact: board(N), num(I), block(R,C) or queen(R,C)"

typedef enum predicate {
    BOARD,
    ROWS,
    COLUMNS,
    BLOCK,
    QUEEN,
    OTHER /* of these, the pairs of numbers are kept */
} predicate;

static const char *const names[OTHER] = {"board size n", "num row", "col column", "block blocked",
                                         "queen q queens"};

typedef struct constant {
    nq_span name;
    int64_t value;
} constant;

typedef struct parser {
    nq_scanner s;
    NQ_VECTOR(constant) constants;
    nq_pairs arguments[2];     /* of one atom: the ranges that each runs through */
    nq_pairs facts[OTHER + 1]; /* those before BLOCK are ranges */
    nq_span other_name;        /* of the pairs; empty if they have several */
    const char *unknown;       /* the first thing that is not understood */
    bool has_full_stops;
} parser;

static predicate predicate_of(nq_span name)
{
    predicate kind = 0;
    while (kind < OTHER && !nq_is_one_of(name, names[kind]))
        kind++;
    return kind;
}

/* An atom of another name has no brackets within it, and is a pair, a fact or one of several. */
static bool starts_fact(const char *line)
{
    nq_span name = nq_name_at(nq_skip_blanks(line));
    const char *bracket = nq_skip_blanks(name.end);
    if (nq_length(name) == 0 || *bracket != '(')
        return *name.start == '#' && nq_is_one_of(nq_name_at(name.start + 1), "const include");
    const char *end = bracket + strcspn(bracket, ")[\n");
    if (*end == '[' || (nq_starts_with(end, "):") && end[2] != '-')) /* "Queens(4):" */
        return false;
    if (predicate_of(name) != OTHER)
        return bracket == name.end || nq_starts_with(end, ").");
    if (bracket != name.end || *end != ')' || !nq_is_digit(bracket[1]))
        return false;
    return end[1] == '.' || *nq_name_at(nq_skip_blanks(end + 1)).end == '(' ||
           nq_starts_pair(bracket);
}

/* Numbers and constants, added and subtracted. */
static bool take_sum(parser *p, int64_t *sum)
{
    *sum = 0;
    for (int sign = 1;; sign = *p->s.at++ == '+' ? 1 : -1) {
        nq_peek(&p->s);
        nq_span name = nq_name_at(p->s.at);
        size_t i = 0;
        while (i < p->constants.count && !nq_is_same(p->constants.items[i].name, name))
            i++;
        int64_t term = 0;
        if (i < p->constants.count) {
            term = p->constants.items[i].value;
            p->s.at = name.end;
        } else if (!nq_scan_integer(&p->s.at, &term)) {
            return false;
        }
        *sum += sign * term;
        if (!nq_is_in(nq_peek(&p->s), "+-") || llabs(*sum) > NQ_MAX_SIZE)
            return true;
    }
}

/* A number, a range, or a pool of them in brackets. */
static bool take_argument(parser *p, nq_pairs *ranges)
{
    bool is_pool = nq_accept(&p->s, "(");
    ranges->count = 0;
    do {
        nq_pair range = {.place = p->s.at};
        if (!take_sum(p, &range.first))
            return false;
        range.second = range.first;
        if ((nq_accept(&p->s, "..") && !take_sum(p, &range.second)) ||
            !NQ_TEXT_PUSH(&p->s.r->text, ranges, range))
            return false;
    } while (is_pool && nq_accept(&p->s, ";"));
    return !is_pool || nq_accept(&p->s, ")");
}

static void add_facts(parser *p, predicate kind, nq_pair rows, const char *place)
{
    nq_reading *r = p->s.r;
    rows.place = place;
    if (kind < BLOCK && nq_allow_size(r, place, NQ_MAX(rows.second, 1)))
        (void)NQ_TEXT_PUSH(&r->text, &p->facts[kind], rows);
    for (size_t i = 0; kind >= BLOCK && i < p->arguments[1].count; i++) {
        nq_pair columns = p->arguments[1].items[i];
        for (int64_t row = rows.first; columns.first <= columns.second && row <= rows.second; row++)
            for (int64_t column = columns.first; column <= columns.second; column++)
                if (!NQ_TEXT_PUSH(&r->text, &p->facts[kind], ((nq_pair){row, column, place})))
                    return;
    }
}

/* With their brackets. A semicolon separates whole sets of arguments. */
static bool take_arguments(parser *p, predicate kind, const char *place)
{
    p->s.at++;
    do {
        if (!take_argument(p, &p->arguments[0]))
            return false;
        if (kind >= BLOCK && (!nq_accept(&p->s, ",") || !take_argument(p, &p->arguments[1])))
            return false;
        for (size_t i = 0; nq_is_in(nq_peek(&p->s), ";)") && i < p->arguments[0].count; i++)
            add_facts(p, kind, p->arguments[0].items[i], place);
    } while (nq_accept(&p->s, ";"));
    return nq_accept(&p->s, ")");
}

static void read_atom(parser *p)
{
    nq_reading *r = p->s.r;
    nq_span name = nq_name_at(p->s.at);
    const char *bracket = p->s.at = nq_skip_blanks(name.end);
    predicate kind = *bracket == '(' ? predicate_of(name) : OTHER;
    size_t pairs = p->facts[OTHER].count;
    if (*bracket == '(' && !take_arguments(p, kind, name.start)) {
        if (kind != OTHER)
            nq_expected(r, p->s.at,
                        "a number, a constant or a range, as in board(n) or block(1, 2..4)");
        p->s.at = bracket + strcspn(bracket, " \n");
        p->s.at -= p->s.at[-1] == '.';
    }
    if (p->facts[OTHER].count > pairs)
        p->other_name =
            pairs == 0 || nq_is_same(name, p->other_name) ? name : (nq_span){bracket, bracket};
    if (kind == OTHER && !r->on_board && nq_names_given(name))
        nq_expected(r, name.start, FACTS);
    if (kind == OTHER && !p->unknown)
        p->unknown = name.start;
    p->s.at = nq_skip_blanks(p->s.at);
    p->has_full_stops = p->has_full_stops || *p->s.at == '.';
    p->s.at += nq_is_in(*p->s.at, ".,;}");
}

static void read_constant(parser *p)
{
    nq_peek(&p->s);
    constant c = {.name = nq_name_at(p->s.at)};
    p->s.at = c.name.end;
    p->has_full_stops = true;
    if (!nq_accept(&p->s, "=") || !take_sum(p, &c.value) || !nq_accept(&p->s, "."))
        nq_expected(p->s.r, p->s.at, "a constant such as #const n = 8.");
    (void)NQ_TEXT_PUSH(&p->s.r->text, &p->constants, c);
}

static int compare_starts(const void *left, const void *right)
{
    int64_t difference = ((const nq_pair *)left)->first - ((const nq_pair *)right)->first;
    return (difference > 0) - (difference < 0);
}

/* The numbers of the lines must be 1 to n, or 0 to n - 1, with none left out. They state a size. */
static void count_lines(parser *p, nq_pairs *ranges, int *base)
{
    if (ranges->count == 0)
        return;
    qsort(ranges->items, ranges->count, sizeof(nq_pair), compare_starts);
    nq_pair size = {.place = ranges->items[0].place};
    *base = ranges->items[0].first == 0 ? 0 : *base;
    for (size_t i = 0; i < ranges->count; i++) {
        nq_pair range = ranges->items[i];
        if (range.first < *base || range.first > size.second + *base)
            nq_complain(p->s.r, range.place,
                        "expected num(%" PRId64 "): rows count from 1, with no gap",
                        size.second + *base);
        size.second = NQ_MAX(size.second, range.second + 1 - *base);
    }
    (void)NQ_TEXT_PUSH(&p->s.r->text, &p->facts[BOARD], size);
}

/* All statements of the size must agree. With none, it is the constant n. */
static nq_pair find_size(parser *p, int *base)
{
    nq_pair size = {0};
    count_lines(p, &p->facts[ROWS], base);
    count_lines(p, &p->facts[COLUMNS], base);
    for (size_t i = 0; i < p->facts[BOARD].count; i++) {
        nq_pair stated = p->facts[BOARD].items[i];
        if (size.place && stated.second != size.second)
            nq_complain(p->s.r, stated.place, "the size is stated twice, and differently");
        size = stated;
    }
    for (size_t i = 0; !size.place && i < p->constants.count; i++)
        if (nq_is_one_of(p->constants.items[i].name, names[BOARD]))
            size = (nq_pair){0, p->constants.items[i].value, p->constants.items[i].name.start};
    return size;
}

/* An answer may have other atoms, and its queens any name. An instance may not. */
static void deliver(parser *p)
{
    nq_reading *r = p->s.r;
    bool is_instance = p->has_full_stops && r->wants_one;
    bool is_renamed = p->facts[QUEEN].count == 0 && nq_length(p->other_name) > 0;
    nq_pairs *queens = &p->facts[is_renamed ? OTHER : QUEEN];
    int base = 1;
    nq_pair size = find_size(p, &base);
    if (p->unknown && nq_ok(r->error) && (p->has_full_stops || queens->count == 0 || is_renamed)) {
        nq_expected(r, p->unknown, FACTS);
        if (queens->count > 0 && !is_instance)
            nq_turn_into_doubt(r);
    }
    if (!size.place && (p->facts[BLOCK].count > 0 || queens->count == 0))
        nq_complain(r, p->s.at, "the size is missing: add board(N).");
    if (!size.place) {
        nq_deliver_pairs(r, r->start, queens);
        return;
    }
    nq_instance instance;
    r->size = r->size_is_used ? 0 : r->size;
    if (nq_start_instance(r, size.place, size.second, &instance) &&
        nq_add_squares(r, queens, base, &instance.queens, instance.n))
        nq_add_squares(r, &p->facts[BLOCK], base, &instance.blocked, instance.n);
    nq_deliver(r, &instance);
}

/* Facts with full stops are one program. Atoms without are an answer, which ends with its line
 * unless they stand one to a line. */
bool nq_read_facts(nq_reading *r, const char **at)
{
    if (!starts_fact(*at))
        return false;
    parser p = {.s = {.r = r, .at = *at}};
    bool is_one_to_a_line = false;
    do {
        size_t atoms = 0;
        for (; nq_ok(r->error) && !nq_ends_line(p.s.at = nq_skip(r, p.s.at, " \t,;")); atoms++) {
            if (nq_accept(&p.s, "#const"))
                read_constant(&p);
            else if (isalpha((unsigned char)*p.s.at))
                read_atom(&p);
            else
                nq_expected(r, p.s.at, FACTS);
        }
        is_one_to_a_line = is_one_to_a_line || atoms == 1;
    } while (nq_ok(r->error) && nq_peek(&p.s) && (p.has_full_stops || is_one_to_a_line) &&
             starts_fact(p.s.at));
    if (p.has_full_stops && *p.s.at && !p.unknown)
        p.unknown = p.s.at;
    if (p.has_full_stops || nq_refuse_words(r, p.s.at))
        deliver(&p);
    *at = p.s.at;
    free(p.constants.items);
    free(p.arguments[0].items);
    free(p.arguments[1].items);
    for (int i = 0; i <= OTHER; i++)
        free(p.facts[i].items);
    return true;
}
