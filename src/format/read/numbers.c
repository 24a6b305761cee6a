/* Boards as numbers: a list along a line or down a column, or pairs of row and column. */
#include "format/read/lines.h"

/* Moves past a number, if one is next. */
static bool scan_number(const char **text, int *number)
{
    const char *end = *text;
    int64_t value = 0;
    if (!nq_is_digit(*end) || !nq_scan_integer(&end, &value))
        return false;
    end += end[0] == '.' && end[1] == '0' ? 2 : 0; /* as spreadsheets write whole numbers */
    if (!nq_is_punctuation(*end) && !nq_ends_line(end))
        return false;
    *number = (int)NQ_MIN(value, INT32_MAX);
    *text = end;
    return true;
}

/* Appends up to `most` of the line's numbers, and returns where it stopped. */
static const char *scan_numbers(nq_lines *p, const char *text, size_t most)
{
    int number = 0;
    for (text = nq_next_token(p, text); most > 0 && scan_number(&text, &number); most--) {
        if (!NQ_TEXT_PUSH(&p->r->text, &p->numbers, number))
            break;
        text = nq_next_token(p, text);
    }
    return text;
}

bool nq_starts_numbers(nq_lines *p, const char *text, size_t least)
{
    p->numbers.count = 0;
    const char *end = scan_numbers(p, text, NQ_GLANCE);
    return p->numbers.count == NQ_GLANCE || (p->numbers.count >= least && nq_ends_line(end));
}

/* Takes lines of exactly `each` numbers until it has `most`, and returns where they end. */
static const char *scan_column(nq_lines *p, size_t each, size_t most)
{
    const char *line = p->line;
    for (p->numbers.count = 0; *line && p->numbers.count < most;) {
        size_t before = p->numbers.count;
        const char *end = scan_numbers(p, line, each);
        if (!nq_ends_line(end) || (p->numbers.count - before) % each != 0 || !nq_ok(p->r->error)) {
            p->numbers.count = before;
            break;
        }
        line = nq_skip_blank_lines(p->r, nq_next_line(p->r, end));
    }
    return line;
}

static int largest(const nq_ints *numbers)
{
    int most = 0;
    for (size_t i = 0; i < numbers->count; i++)
        most = NQ_MAX(most, numbers->items[i]);
    return most;
}

int nq_glance_at_column(nq_lines *p, size_t each)
{
    scan_column(p, each, NQ_GLANCE);
    return largest(&p->numbers);
}

static bool deliver_as_pairs(nq_lines *p, const char *end)
{
    const char *place = p->line;
    p->line = end;
    if (p->numbers.count % 2 != 0)
        return NQ_FAIL_AT(p->r, place,
                          "expected pairs of row and column, but one number is left over");
    p->pairs.count = 0;
    for (size_t i = 0; i < p->numbers.count; i += 2)
        if (!nq_reading_push(p->r, &p->pairs,
                             (nq_pair){p->numbers.items[i + p->column_first],
                                       p->numbers.items[i + !p->column_first], place}))
            return false;
    return nq_ok(p->r->error) && nq_reading_deliver_pairs(p->r, &p->pairs);
}

static bool deliver_as_list(nq_lines *p, const char *end)
{
    const char *place = p->line;
    p->line = end;
    return nq_reading_deliver_list(p->r, place, &p->numbers);
}

static unsigned digits_of(int number)
{
    unsigned digits = 0;
    for (; number > 0; number /= 10)
        digits |= 1U << number % 10;
    return digits & ~1U;
}

/* Lists such as 2413 and 3142 all have the same digits, which the columns of a board do not. */
static bool sees_many_short_lists(nq_lines *p)
{
    scan_column(p, 1, NQ_GLANCE);
    size_t same = 0;
    while (same < p->numbers.count && p->numbers.items[same] > 100 &&
           digits_of(p->numbers.items[same]) == digits_of(p->numbers.items[0]))
        same++;
    return same == NQ_GLANCE;
}

/* One number on a line is the top of a column of them, or a list with no separators: 2413. */
static bool read_single(nq_lines *p)
{
    const char *digits = nq_skip_punctuation(p->line);
    size_t length = strspn(digits, "0123456789");
    if (p->short_lists == 0) {
        const char *end = sees_many_short_lists(p) ? NULL : scan_column(p, 1, NQ_MAX_SIZE + 1);
        size_t count = p->numbers.count;
        if (end && count > 1 && (size_t)largest(&p->numbers) <= count + (length == 1 ? 9 : 0))
            return deliver_as_list(p, end);
        p->short_lists = NQ_MAX(count, 1);
    }
    p->short_lists--;

    p->numbers.count = 0;
    for (size_t i = 0; i < length; i++)
        if (!nq_reading_push_column(p->r, p->line, digits, &p->numbers, digits[i] - '0'))
            return false;
    return deliver_as_list(p, nq_next_line(p->r, p->line));
}

/* Returns the next line, or NULL. It lets go of a long line as it reads. */
static const char *take_line(nq_lines *p)
{
    const char *text = p->line;
    p->numbers.count = 0;
    for (int number = 0; !nq_ends_line(text = nq_next_token(p, text));) {
        if (!scan_number(&text, &number))
            nq_reading_complain(p->r, text, "expected a column's number, found '%.*s'",
                                (int)NQ_MIN(strcspn(text, " \t,;\n"), 40), text);
        if (!nq_ok(p->r->error) ||
            !nq_reading_push_column(p->r, p->line, text, &p->numbers, number))
            return NULL;
    }
    return nq_next_line(p->r, text);
}

bool nq_read_numbers(nq_lines *p)
{
    const char *end = take_line(p);
    if (!end)
        return false;

    size_t count = p->numbers.count;
    const char *closing = p->line + strcspn(p->line, ")]}\n");
    bool has_groups = !nq_ends_line(closing) && !nq_ends_line(nq_skip_punctuation(closing));
    if (count == 1)
        return read_single(p);
    if (count == 2 && p->r->hint != NQ_NUMBERS_ARE_LISTS) {
        if (nq_glance_at_column(p, 2) > 2 || p->r->hint == NQ_NUMBERS_ARE_PAIRS)
            return deliver_as_pairs(p, scan_column(p, 2, SIZE_MAX));
        p->numbers.count = 2;
    }
    bool are_pairs = has_groups || p->r->hint == NQ_NUMBERS_ARE_PAIRS;
    return are_pairs ? deliver_as_pairs(p, end) : deliver_as_list(p, end);
}
