/* Answer-set facts, counted from 1: an instance as `board(5). block(2,1). queen(1,3).`, with
 * `num(1..5).` for the size too, and with constants, ranges and pools; or the answers that clingo
 * prints, a line of `queen(1,2) queen(2,4)` each, under any name and among other atoms. */
#include "board/read/lists.h"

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

typedef struct parser {
    nq_reading *r;
    const char *at;
    NQ_VECTOR(nq_atom) constants; /* each a name with its value */
    nq_list arguments[2];         /* of one atom: the ranges that each runs through, as pairs */
    nq_list facts[OTHER + 1];     /* those before BLOCK are ranges */
    nq_span other_name;           /* of the pairs; empty if they have several */
    const char *unknown;          /* the first thing that is not understood */
    bool has_full_stops;
} parser;

static bool take(parser *p, const char *token)
{
    return nq_accept(p->r, &p->at, token);
}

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
           nq_atom_at(bracket).kind == NQ_PAIR;
}

/* Numbers and constants, added and subtracted. It stops past the largest board. */
static bool take_sum(parser *p, int *sum)
{
    *sum = 0;
    for (int sign = 1;; sign = *p->at++ == '+' ? 1 : -1) {
        nq_span name = nq_name_at(p->at = nq_skip_space(p->r, p->at));
        size_t i = 0;
        while (i < p->constants.count && !nq_is_same(p->constants.items[i].text, name))
            i++;
        int term = 0;
        if (i < p->constants.count) {
            term = p->constants.items[i].value;
            p->at = name.end;
        } else if (!nq_scan_integer(&p->at, &term)) {
            return false;
        }
        *sum = abs(term) > NQ_MAX_SIZE ? sign * term : *sum + sign * term;
        if (!nq_is_in(nq_peek(p->r, &p->at), "+-") || abs(*sum) > NQ_MAX_SIZE)
            return true;
    }
}

/* A number, a range, or a pool of them in brackets. */
static bool take_argument(parser *p, nq_list *ranges, const char *place)
{
    bool is_pool = take(p, "(");
    ranges->count = ranges->atoms.count = 0;
    do {
        int first = 0;
        if (!take_sum(p, &first))
            return false;
        int last = first;
        if (take(p, "..") && !take_sum(p, &last))
            return false;
        nq_append_pair(p->r, ranges, place, first, last);
    } while (is_pool && take(p, ";"));
    return !is_pool || take(p, ")");
}

static void add_facts(parser *p, predicate kind, nq_atom rows)
{
    nq_reading *r = p->r;
    if (kind < BLOCK && nq_allow_size(r, rows.text.start, NQ_MAX(rows.second, 1)))
        nq_append_entry(r, &p->facts[kind], &rows);
    for (size_t i = 0; kind >= BLOCK && i < p->arguments[1].count; i++) {
        nq_atom columns = nq_entry(&p->arguments[1], i);
        for (int row = rows.value;
             columns.value <= columns.second && row <= rows.second && nq_ok(r->error); row++)
            for (int column = columns.value; nq_ok(r->error) && column <= columns.second; column++)
                nq_append_pair(r, &p->facts[kind], rows.text.start, row, column);
    }
}

/* With their brackets. A semicolon separates whole sets of arguments. */
static bool take_arguments(parser *p, predicate kind, const char *place)
{
    p->at++;
    do {
        if (!take_argument(p, &p->arguments[0], place))
            return false;
        if (kind >= BLOCK && (!take(p, ",") || !take_argument(p, &p->arguments[1], place)))
            return false;
        for (size_t i = 0; nq_is_in(nq_peek(p->r, &p->at), ";)") && i < p->arguments[0].count; i++)
            add_facts(p, kind, nq_entry(&p->arguments[0], i));
    } while (take(p, ";"));
    return take(p, ")");
}

static void read_atom(parser *p)
{
    nq_span name = nq_name_at(p->at);
    const char *bracket = p->at = nq_skip_blanks(name.end);
    predicate kind = *bracket == '(' ? predicate_of(name) : OTHER;
    size_t pairs = p->facts[OTHER].count;
    if (*bracket == '(' && !take_arguments(p, kind, name.start)) {
        if (kind != OTHER)
            nq_expected(p->r, p->at,
                        "a number, a constant or a range, as in board(n) or block(1, 2..4)");
        p->at = bracket + strcspn(bracket, " \n");
        p->at -= p->at[-1] == '.';
    }
    if (p->facts[OTHER].count > pairs)
        p->other_name =
            pairs == 0 || nq_is_same(name, p->other_name) ? name : (nq_span){bracket, bracket};
    if (kind == OTHER && !p->r->on_board && nq_names_given(name))
        nq_expected(p->r, name.start, FACTS);
    if (kind == OTHER && !p->unknown)
        p->unknown = name.start;
    p->at = nq_skip_blanks(p->at);
    p->has_full_stops = p->has_full_stops || *p->at == '.';
    p->at += nq_is_in(*p->at, ".,;}");
}

static void read_constant(parser *p)
{
    nq_atom constant = {.text = nq_name_at(nq_skip_space(p->r, p->at))};
    p->at = constant.text.end;
    p->has_full_stops = true;
    if (!take(p, "=") || !take_sum(p, &constant.value) || !take(p, "."))
        nq_expected(p->r, p->at, "a constant such as #const n = 8.");
    (void)NQ_TEXT_PUSH(&p->r->text, &p->constants, constant);
}

static int compare_starts(const void *left, const void *right)
{
    return nq_compare_ints(&((const nq_atom *)left)->value, &((const nq_atom *)right)->value);
}

/* The numbers of the lines must be 1 to n, or 0 to n - 1, with none left out. They state a size. */
static void count_lines(parser *p, nq_list *ranges, int *base)
{
    if (ranges->count == 0)
        return;
    nq_sort(ranges->atoms.items, ranges->count, sizeof(nq_atom), compare_starts);
    *base = nq_entry(ranges, 0).value == 0 ? 0 : *base;
    int next = *base;
    for (size_t i = 0; i < ranges->count; i++) {
        nq_atom range = nq_entry(ranges, i);
        if (range.value < *base || range.value > next)
            nq_complain(p->r, range.text.start, "expected num(%d): rows count from 1, with no gap",
                        next);
        next = NQ_MAX(next, range.second + 1);
    }
    nq_append_pair(p->r, &p->facts[BOARD], nq_entry(ranges, 0).text.start, 1, next - *base);
}

/* Starts the board at each statement of the size, so that they must agree. With none, it is the
 * constant n. Returns what the lines count from. */
static int state_size(parser *p)
{
    nq_reading *r = p->r;
    const nq_list *sizes = &p->facts[BOARD];
    int base = 1;
    count_lines(p, &p->facts[ROWS], &base);
    count_lines(p, &p->facts[COLUMNS], &base);
    for (size_t i = 0; sizes->count == 0 && i < p->constants.count; i++)
        if (nq_is_one_of(p->constants.items[i].text, names[BOARD]))
            nq_append_pair(r, &p->facts[BOARD], p->constants.items[i].text.start, 1,
                           p->constants.items[i].value);
    r->size = sizes->count > 0 && r->size_is_used ? 0 : r->size;
    for (size_t i = 0; i < sizes->count; i++)
        nq_start_board(r, nq_entry(sizes, i).text.start, nq_entry(sizes, i).second);
    return base;
}

/* An answer may have other atoms, and its queens any name. An instance may not. */
static void deliver(parser *p)
{
    nq_reading *r = p->r;
    bool is_renamed = p->facts[QUEEN].count == 0 && nq_length(p->other_name) > 0;
    nq_list *queens = &p->facts[is_renamed ? OTHER : QUEEN];
    int base = state_size(p);
    if (p->unknown && nq_ok(r->error) && (p->has_full_stops || queens->count == 0 || is_renamed)) {
        nq_expected(r, p->unknown, FACTS);
        if (queens->count > 0 && !(p->has_full_stops && r->wants_one))
            nq_turn_into_doubt(r);
    }
    if (r->instance.n == 0) {
        if (p->facts[BLOCK].count > 0 || queens->count == 0)
            nq_complain(r, p->at, "the size is missing: add board(N).");
        queens->place = r->start;
        nq_deliver_entries(r, queens);
        return;
    }
    for (size_t i = 0; i < queens->count; i++)
        nq_add_entry(r, nq_entry(queens, i), base, false);
    for (size_t i = 0; i < p->facts[BLOCK].count; i++)
        nq_add_entry(r, nq_entry(&p->facts[BLOCK], i), base, true);
    nq_deliver(r);
}

/* Facts with full stops are one program. Atoms without are an answer, which ends with its line
 * unless they stand one to a line. */
bool nq_read_facts(nq_reading *r, const char **at)
{
    if (!starts_fact(*at))
        return false;
    parser p = {.r = r, .at = *at};
    bool is_one_to_a_line = false;
    do {
        size_t atoms = 0;
        for (; nq_ok(r->error) && !nq_ends_line(p.at = nq_skip(r, p.at, " \t,;")); atoms++) {
            if (take(&p, "#const"))
                read_constant(&p);
            else if (isalpha((unsigned char)*p.at))
                read_atom(&p);
            else
                nq_expected(r, p.at, FACTS);
        }
        is_one_to_a_line = is_one_to_a_line || atoms == 1;
    } while (nq_ok(r->error) && nq_peek(r, &p.at) && (p.has_full_stops || is_one_to_a_line) &&
             starts_fact(p.at));
    if (p.has_full_stops && *p.at && !p.unknown)
        p.unknown = p.at;
    if (!p.has_full_stops)
        nq_refuse_words(r, p.at);
    deliver(&p);
    *at = p.at;
    return true;
}
