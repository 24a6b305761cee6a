/* Answer-set facts, counted from 1: an instance as `board(5). block(2,1). queen(1,3).`, with
 * `num(1..5).` for the size too, and with constants, ranges and pools; or the answers that clingo
 * prints, a line of `queen(1,2) queen(2,4)` each, under any name and among other atoms. */
#include "board/read/forms.h"

#define FACTS "a fact: board(N), num(I), block(R,C) or queen(R,C)"

typedef enum predicate {
    BOARD,
    ROWS,
    COLUMNS,
    BLOCK,
    QUEEN,
    OTHER /* of these, the pairs of numbers under the first name are kept */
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
    nq_span other_name;
    const char *unknown; /* the first thing that is not understood */
    bool has_full_stops, has_other_names;
} parser;

static predicate predicate_of(nq_span name)
{
    predicate kind = 0;
    while (kind < OTHER && !nq_is_one_of(name, names[kind]))
        kind++;
    return kind;
}

/* An atom of another name has no brackets within it, and is a pair, a fact or one of several. */
bool nq_recognises_facts(nq_reading *r, const char *line)
{
    (void)r;
    nq_span name = nq_name_at(nq_skip_blanks(line));
    const char *bracket = nq_skip_blanks(name.end);
    if (name.end == name.start || *bracket != '(')
        return *name.start == '#' && nq_is_one_of(nq_name_at(name.start + 1), "const include");
    const char *end = bracket + strcspn(bracket, ")[\n");
    if (*end == '[' || predicate_of(name) != OTHER) /* "Queens(4):" is a caption. */
        return *end != '[' && !(strncmp(end, "):", 2) == 0 && end[2] != '-') &&
               (bracket == name.end || strncmp(end, ").", 2) == 0);
    const char *comma = bracket + 1 + strspn(bracket + 1, NQ_DIGITS " ");
    return bracket == name.end && *end == ')' && nq_is_digit(bracket[1]) &&
           (end[1] == '.' || *nq_name_at(nq_skip_blanks(end + 1)).end == '(' ||
            (*comma == ',' && comma + 1 + strspn(comma + 1, NQ_DIGITS " ") == end));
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
        p->s.at = name.end;
        int64_t term = i < p->constants.count ? p->constants.items[i].value : 0;
        if (i == p->constants.count && (name.end > name.start || !nq_scan_integer(&p->s.at, &term)))
            return false;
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

static bool add_squares(parser *p, nq_pairs *squares, nq_pair rows, nq_pair columns,
                        const char *place)
{
    for (int64_t row = rows.first; columns.first <= columns.second && row <= rows.second; row++)
        for (int64_t column = columns.first; column <= columns.second; column++)
            if (!NQ_TEXT_PUSH(&p->s.r->text, squares, ((nq_pair){row, column, place})))
                return false;
    return true;
}

/* Takes the arguments and the closing bracket. A semicolon separates whole sets of arguments. */
static bool take_arguments(parser *p, predicate kind, const char *place)
{
    const nq_pairs *first = &p->arguments[0];
    const nq_pairs *second = &p->arguments[1];
    bool ok = true;
    do {
        ok = take_argument(p, &p->arguments[0]) &&
             (kind < BLOCK || (nq_accept(&p->s, ",") && take_argument(p, &p->arguments[1]))) &&
             nq_is_in(nq_peek(&p->s), ";)");
        for (size_t i = 0; ok && i < first->count; i++) {
            nq_pair range = {first->items[i].first, first->items[i].second, place};
            ok = kind >= BLOCK || (nq_allow_size(p->s.r, place, NQ_MAX(range.second, 1)) &&
                                   NQ_TEXT_PUSH(&p->s.r->text, &p->facts[kind], range));
            for (size_t j = 0; ok && kind >= BLOCK && j < second->count; j++)
                ok = add_squares(p, &p->facts[kind], range, second->items[j], place);
        }
    } while (ok && nq_accept(&p->s, ";"));
    return ok && nq_accept(&p->s, ")");
}

static bool read_atom(parser *p)
{
    nq_span name = nq_name_at(p->s.at);
    predicate kind = predicate_of(name);
    size_t pairs = p->facts[OTHER].count;
    p->s.at = nq_skip_blanks(name.end);
    const char *start = p->s.at;
    bool has_arguments = *p->s.at == '(';
    p->s.at += has_arguments;
    bool is_plain = has_arguments && take_arguments(p, kind, name.start);
    if (kind != OTHER && has_arguments && !is_plain)
        return nq_expected(p->s.r, p->s.at,
                           "a number, a constant or a range, as in board(n) or block(1, 2..4)");
    if (has_arguments && !is_plain) {
        p->s.at = start + strcspn(start, " \n");
        p->s.at -= p->s.at[-1] == '.';
    }
    if (p->facts[OTHER].count > pairs) {
        p->has_other_names = p->has_other_names || (pairs > 0 && !nq_is_same(name, p->other_name));
        p->other_name = name;
    }
    p->unknown = !p->unknown && (kind == OTHER || !has_arguments) ? name.start : p->unknown;
    p->s.at = nq_skip_blanks(p->s.at);
    p->has_full_stops = p->has_full_stops || *p->s.at == '.';
    p->s.at += nq_is_in(*p->s.at, ".,;}");
    return true;
}

static bool read_constant(parser *p)
{
    nq_peek(&p->s);
    constant c = {nq_name_at(p->s.at), 0};
    p->s.at = c.name.end;
    p->has_full_stops = true;
    return ((nq_accept(&p->s, "=") && take_sum(p, &c.value) && nq_accept(&p->s, ".")) ||
            nq_expected(p->s.r, p->s.at, "a constant such as #const n = 8.")) &&
           NQ_TEXT_PUSH(&p->s.r->text, &p->constants, c);
}

static int compare_starts(const void *left, const void *right)
{
    int64_t difference = ((const nq_pair *)left)->first - ((const nq_pair *)right)->first;
    return (difference > 0) - (difference < 0);
}

/* The numbers of the lines must be 1 to n, or 0 to n - 1, with none left out. They state a size. */
static bool count_lines(parser *p, nq_pairs *ranges, int *base)
{
    if (ranges->count == 0)
        return true;
    qsort(ranges->items, ranges->count, sizeof(nq_pair), compare_starts);
    nq_pair size = {0, 0, NULL};
    *base = ranges->items[0].first == 0 ? 0 : *base;
    for (size_t i = 0; i < ranges->count; i++) {
        nq_pair range = ranges->items[i];
        if (range.first < *base || range.first > size.second + *base)
            return NQ_FAIL_AT(p->s.r, range.place,
                              "expected num(%" PRId64 "): rows count from 1, with no gap",
                              size.second + *base);
        size = (nq_pair){0, NQ_MAX(size.second, range.second + 1 - *base), range.place};
    }
    return NQ_TEXT_PUSH(&p->s.r->text, &p->facts[BOARD], size);
}

/* All statements of the size must agree. With none, it is the constant n. */
static bool find_size(parser *p, nq_pair *size, int *base)
{
    if (!count_lines(p, &p->facts[ROWS], base) || !count_lines(p, &p->facts[COLUMNS], base))
        return false;
    for (size_t i = 0; i < p->facts[BOARD].count; i++) {
        nq_pair stated = p->facts[BOARD].items[i];
        if (size->place && stated.second != size->second)
            return NQ_FAIL_AT(p->s.r, stated.place, "the size is stated twice, and differently");
        *size = stated;
    }
    for (size_t i = 0; !size->place && i < p->constants.count; i++)
        if (nq_is_one_of(p->constants.items[i].name, names[BOARD]))
            *size = (nq_pair){0, p->constants.items[i].value, p->constants.items[i].name.start};
    return true;
}

static bool deliver(parser *p)
{
    nq_reading *r = p->s.r;
    nq_pair size = {0, 0, NULL};
    int base = 1;
    bool is_renamed =
        p->facts[QUEEN].count == 0 && !p->has_other_names && !(p->has_full_stops && r->wants_one);
    nq_pairs *queens = &p->facts[is_renamed ? OTHER : QUEEN];
    const nq_pairs *blocks = &p->facts[BLOCK];
    if (!find_size(p, &size, &base))
        return false;
    if (p->unknown && (p->has_full_stops || queens->count == 0 || is_renamed)) {
        nq_expected(r, p->unknown, FACTS);
        if (queens->count == 0)
            return false;
        nq_turn_into_doubt(r);
    }
    if (!size.place && (blocks->count > 0 || queens->count == 0))
        return NQ_FAIL_AT(r, p->s.at, "the size is missing: add board(N).");
    if (!size.place)
        return nq_deliver_pairs(r, queens);

    nq_instance instance;
    r->size = r->size_is_used ? 0 : r->size;
    return nq_deliver(r, &instance,
                      nq_start_instance(r, size.place, size.second, &instance) &&
                          nq_add_squares(r, queens, base, &instance.queens, instance.n) &&
                          nq_add_squares(r, blocks, base, &instance.blocked, instance.n));
}

/* Facts with full stops are one program. Atoms without are an answer, which ends with its line
 * unless they stand one to a line; between answers, the solver says what it likes. */
static bool read_group(parser *p)
{
    nq_reading *r = p->s.r;
    size_t lines = 0;
    size_t atoms = 0;
    do {
        for (; !nq_ends_line(p->s.at = nq_skip(r, p->s.at, " \t")); atoms++) {
            if (*p->s.at == '#' && !isalpha((unsigned char)p->s.at[1]))
                break;
            if (!(nq_accept(&p->s, "#const")         ? read_constant(p)
                  : isalpha((unsigned char)*p->s.at) ? read_atom(p)
                                                     : nq_expected(r, p->s.at, FACTS)))
                return false;
        }
        lines++;
    } while (nq_peek(&p->s) && (p->has_full_stops || lines > 1 || atoms == 1) &&
             nq_recognises_facts(r, p->s.at));
    if (p->has_full_stops && *p->s.at && !p->unknown)
        p->unknown = p->s.at;
    return nq_ok(r->error) && deliver(p);
}

bool nq_read_facts(nq_reading *r, const char **at)
{
    parser p = {.s = {r, *at, 0}};
    bool ok = read_group(&p);
    *at = p.s.at;
    free(p.constants.items);
    free(p.arguments[0].items);
    free(p.arguments[1].items);
    for (int i = 0; i <= OTHER; i++)
        free(p.facts[i].items);
    return ok;
}
