/* Boards as numbers with no brackets around them all: a list along a line or down a column, pairs
 * of row and column, and the lone numbers that stand among boards. */
#include "board/read/forms.h"

enum {
    SHORT_GLANCE = 2 * NQ_FEWEST_ROWS
};

typedef struct table {
    nq_reading *r;
    nq_columns cells;
    size_t numbers; /* the cells that are no mark of an empty row */
    int largest;
    bool are_pairs; /* one separator stands within them and another between: (1,2) (2,4), 1:2 2:4 */
} table;

/* Takes up to `most` cells, and returns where it stopped: at the line's end, or at no number. */
static const char *take_cells(table *t, const char *line, size_t most)
{
    char separators[2] = "";
    const char *text = line;
    t->are_pairs = true;
    for (size_t i = 0; !nq_ends_line(text = nq_skip(t->r, text, NQ_PUNCTUATION)) && i < most; i++) {
        const char *end = text;
        nq_atom atom = nq_scan_atom(&end);
        bool is_cell = atom.kind == NQ_NOTHING || (atom.kind == NQ_NUMBER && atom.value >= -1);
        atom.is_key = atom.is_key && i % 2 == 1;
        if (!is_cell || atom.is_key || !nq_push_column(t->r, line, &atom, &t->cells))
            break;
        if (i < 2)
            separators[i] = *atom.text.end;
        t->are_pairs = t->are_pairs && separators[0] != separators[1] &&
                       (separators[i % 2] == *atom.text.end || nq_ends_line(nq_skip_blanks(end)));
        text = end;
    }
    return text;
}

static void measure(table *t)
{
    t->numbers = 0;
    t->largest = 0;
    for (size_t i = 0; i < t->cells.list.count; i++) {
        t->numbers += t->cells.list.items[i] != NQ_NO_QUEEN;
        t->largest = NQ_MAX(t->largest, t->cells.list.items[i]);
    }
}

/* Takes lines of exactly `each` cells until it has `most`, and returns where they end. An empty
 * line ends them where they make a board, unless they all stand apart. */
static const char *take_column(table *t, const char *line, size_t each, size_t most)
{
    nq_ints *cells = &t->cells.list;
    size_t lines = 0;
    bool is_over = false;
    for (cells->count = 0; *line && cells->count < most; lines++) {
        size_t before = cells->count;
        const char *end = take_cells(t, line, each);
        if (!nq_ends_line(end) || (cells->count - before) % each != 0 ||
            (is_over && cells->count > before)) {
            cells->count = before;
            break;
        }
        if (cells->count == before && before == lines * each && lines >= NQ_FEWEST_ROWS) {
            measure(t);
            is_over = (size_t)t->largest <= lines;
        }
        line = nq_next_line(t->r, end);
    }
    measure(t);
    return line;
}

/* In a table, a whole list may stand in one field: `1,2 4 1 3`, `1,"2,4,1,3"` or `1 | 2 4 1 3`. */
static bool is_before_field(const char *end, const char *next)
{
    bool is_quoted = *end != '"' && next > end && next[-1] == '"';
    bool is_apart =
        nq_is_in(*nq_skip_blanks(end), "|;") || *end == '\t' || (*end == ',' && end[1] != ' ');
    size_t cells = 0;
    for (size_t digits = 0; cells < NQ_FEWEST_ROWS && (digits = strspn(next, NQ_DIGITS)); cells++)
        next += digits + strspn(next + digits, is_quoted ? " ," : " ");
    return is_apart && cells == NQ_FEWEST_ROWS;
}

bool nq_starts_label(const char *text)
{
    const char *end = text + strspn(text, NQ_DIGITS);
    const char *next = end + strspn(end, NQ_SEPARATORS ".");
    bool has_full_stop = *end == '.' && next > end + 1 && next[strspn(next, NQ_DIGITS)] != '.';
    return end > text &&
           (has_full_stop || nq_is_in(*next, ":=)][({") || is_before_field(end, next));
}

/* Pairs with a bracket around each, pairs with a sign in each, or a list: two numbers with whatever
 * follows them, or else a line of nothing but cells. */
bool nq_recognises_numbers(nq_reading *r, const char *line)
{
    const char *text = nq_skip(r, line, NQ_SEPARATORS);
    if (nq_opens(*text))
        return r->hint != NQ_NUMBERS_ARE_LISTS && nq_line_has(text, ")]}") &&
               nq_starts_pair((nq_scanner){r, text, 0});
    if (!nq_is_in(*text, NQ_DIGITS "-_nN") || text[strcspn(text, "[({\n")] > '\n')
        return false;
    table t = {.r = r};
    bool is_all_cells =
        nq_ends_line(take_cells(&t, text, SHORT_GLANCE)) || t.cells.list.count == SHORT_GLANCE;
    size_t count = t.cells.list.count;
    measure(&t);
    free(t.cells.list.items);
    if (nq_starts_label(text))
        return t.are_pairs && is_all_cells && count % 2 == 0 && nq_scan_atom(&text).is_key;
    return t.numbers > 1 || (is_all_cells && (t.numbers == 1 || *text == '-'));
}

/* With --input-format pairs, a number that is left over is the size, and comes first. */
static bool deliver_as_pairs(table *t, const char *place)
{
    const nq_ints *cells = &t->cells.list;
    size_t first = t->r->hint == NQ_NUMBERS_ARE_PAIRS ? cells->count % 2 : 0;
    if ((cells->count - first) % 2 != 0 || cells->count < 2 || t->numbers < cells->count)
        return NQ_FAIL_AT(t->r, place, "expected pairs of row and column, but a number is missing");
    nq_pairs pairs = {0};
    bool ok = first == 0 || nq_state_size(t->r, place, cells->items[0]);
    for (size_t i = first; ok && i < cells->count; i += 2)
        ok = NQ_TEXT_PUSH(&t->r->text, &pairs,
                          ((nq_pair){cells->items[i], cells->items[i + 1], place}));
    ok = ok && nq_deliver_pairs(t->r, &pairs);
    free(pairs.items);
    return ok;
}

static bool deliver_digits(table *t, const char *digits)
{
    bool ok = true;
    t->cells.list.count = !nq_is_digit(*digits); /* A mark of an empty row stays, for N=1. */
    for (const char *digit = digits; ok && nq_is_digit(*digit); digit++)
        ok = NQ_TEXT_PUSH(&t->r->text, &t->cells.list, *digit - '0');
    ok = ok && nq_deliver_list(t->r, digits, &t->cells);
    t->r->was_short_list = true;
    return ok;
}

/* Whether the digits are the columns 1 to n, or 0 to n - 1, in some order. */
static bool is_permutation(const char *digits, size_t n)
{
    unsigned seen = 0;
    for (size_t i = 0; i < n; i++)
        seen |= 1U << (digits[i] - '0');
    return n >= NQ_FEWEST_ROWS && n <= 10 && (seen >> (seen % 2 == 0)) + 1 == 1U << n;
}

/* Whether a lone number is a list with no separators. As the whole input it is one for `check`, and
 * for `show` if it can be. Elsewhere it must look like a board, or like those around it. */
static bool is_short_list(const nq_reading *r, nq_atom number, const char *next, bool is_alone)
{
    const char *digits = number.text.start;
    size_t length = strspn(digits, NQ_DIGITS);
    size_t below = strspn(next, NQ_DIGITS);
    bool fits = true;
    for (size_t i = 0; i < length; i++)
        fits = fits && (size_t)(digits[i] - '0') <= length;
    if (is_alone && r->size == 0 && (number.value > 0 || r->on_board))
        return number.value == 1 || r->on_board || r->hint == NQ_NUMBERS_ARE_LISTS ||
               (fits && !r->wants_one);
    if (length + 1 >= NQ_FEWEST_ROWS &&
        (r->was_short_list ||
         (below >= NQ_FEWEST_ROWS && nq_ends_line(nq_skip_blanks(next + below)))))
        return (int)length + 1 >= r->last_size;
    bool is_label =
        number.value == (int64_t)r->delivered || number.value == (int64_t)r->delivered + 1;
    bool has_its_size =
        (int64_t)length == r->size || (length >= NQ_FEWEST_ROWS && (int)length == r->last_size);
    return (length == 1 || !is_label) &&
           (has_its_size || (!r->wants_one && is_permutation(digits, length)));
}

/* Any other is the size if nothing follows it. Above the first board it must later prove to be the
 * size, the total or the first label. Further down it is a label or a total. */
static bool read_lone_number(table *t, const char *digits, const char *next)
{
    nq_reading *r = t->r;
    nq_atom number = nq_scan_atom(&(const char *){digits});
    bool is_first = r->delivered == 0 && r->first_number == 0;
    nq_instance empty;
    if (is_short_list(r, number, next, is_first && !*next))
        return deliver_digits(t, digits);
    if (is_first && !*next) /* A 0 is how a spreadsheet draws the empty board of one square. */
        return nq_deliver(
            r, &empty, nq_start_instance(r, digits, NQ_MAX(number.value, !r->wants_one), &empty));
    if (is_first && number.value >= NQ_FEWEST_ROWS)
        r->first_number = number.value;
    else if (r->delivered > 0 && number.value == r->first_number + 1)
        r->first_number = 0;
    return true;
}

/* A stream of lists such as 2413 and 3142 must not be held to see whether it is a column. */
static bool starts_short_lists(nq_reading *r, const char *line)
{
    for (int i = 0; i < SHORT_GLANCE;
         i++, line = nq_skip(r, nq_next_line(r, line), "\n" NQ_PUNCTUATION))
        if (!is_permutation(line, strspn(line, NQ_DIGITS)))
            return false;
    return true;
}

/* One number on a line is the top of a column of them, or else it stands alone. */
static bool read_single(table *t, const char *line, const char **at)
{
    nq_reading *r = t->r;
    const char *digits = nq_skip(r, line, NQ_PUNCTUATION);
    if (r->lone_lines == 0) {
        const char *end =
            starts_short_lists(r, digits) ? NULL : take_column(t, line, 1, NQ_MAX_SIZE + 1);
        size_t count = t->cells.list.count;
        size_t slack = count > 2 && !nq_is_digit(digits[1]) ? 9 : 0; /* for a damaged column */
        if (end && count > 1 && (size_t)t->largest <= count + slack) {
            *at = end;
            return nq_deliver_list(r, line, &t->cells);
        }
        r->lone_lines = NQ_MAX(count, 1);
    }
    r->lone_lines--;
    return read_lone_number(t, digits, nq_skip(r, nq_skip_space(r, *at), "\n-=" NQ_SEPARATORS));
}

static bool read_table(table *t, const char *line, const char **at)
{
    nq_reading *r = t->r;
    bool has_brackets = nq_opens(*nq_skip(r, line, NQ_SEPARATORS));
    const char *end = take_cells(t, line, SIZE_MAX);
    if (!nq_ends_line(end))
        return nq_expected(r, end, "a column's number, or - for an empty row");
    *at = nq_next_line(r, end);
    measure(t);
    size_t count = t->cells.list.count;
    bool are_pairs = r->hint == NQ_NUMBERS_ARE_PAIRS || has_brackets;
    if (count == 1)
        return read_single(t, line, at);
    if (has_brackets && !t->are_pairs)
        return NQ_FAIL_AT(r, line, "expected pairs of row and column, each written like the first");
    if (count == 2 && t->numbers == 2 && r->hint != NQ_NUMBERS_ARE_LISTS) {
        take_column(t, line, 2, NQ_GLANCE);
        are_pairs = are_pairs || t->largest > 2 || r->size > 2 || r->first_number > 2;
        *at = take_column(t, line, 2, are_pairs ? SIZE_MAX : 2);
        bool is_only_list = t->cells.list.count == 2 && nq_line_has(line, "[") &&
                            r->size + r->first_number == 0 && r->hint != NQ_NUMBERS_ARE_PAIRS;
        are_pairs = are_pairs && !(is_only_list && r->on_board); /* [1, 1] is no board of one. */
    } else if (count % 2 == 0 && t->numbers == count && r->hint != NQ_NUMBERS_ARE_LISTS) {
        are_pairs = are_pairs || t->are_pairs;
    }
    return are_pairs ? deliver_as_pairs(t, line) : nq_deliver_list(r, line, &t->cells);
}

bool nq_read_numbers(nq_reading *r, const char **at)
{
    table t = {.r = r};
    bool ok = read_table(&t, *at, at);
    free(t.cells.list.items);
    return ok;
}
