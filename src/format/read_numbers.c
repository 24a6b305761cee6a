/* Boards as numbers: a list along a line or down a column, or pairs of row and column. */
#include "format/lines.h"

const char *nq_scan_numbers(nq_lines *p, const char *text)
{
    while (!nq_ends_line(text = nq_skip_punctuation(text))) {
        const char *start = text;
        int64_t value = 0;
        if (!nq_is_digit(*text) || !nq_scan_integer(&text, &value))
            return start;
        text += text[0] == '.' && text[1] == '0' ? 2 : 0; /* as spreadsheets write whole numbers */
        if (!(nq_is_punctuation(*text) || nq_ends_line(text)) ||
            !NQ_PUSH(&p->numbers, (int)NQ_MIN(value, INT32_MAX), p->r->error))
            return start;
    }
    return NULL;
}

const char *nq_scan_column(nq_lines *p, size_t each)
{
    const char *line = p->line;
    for (p->numbers.count = 0; *line; line = nq_next_line(line)) {
        size_t before = p->numbers.count;
        bool is_numbers = !nq_scan_numbers(p, line);
        if (!is_numbers || (p->numbers.count != before + each && p->numbers.count != before)) {
            p->numbers.count = before;
            break;
        }
    }
    return line;
}

int nq_largest(const nq_ints *numbers)
{
    int most = 0;
    for (size_t i = 0; i < numbers->count; i++)
        most = NQ_MAX(most, numbers->items[i]);
    return most;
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
    return nq_reading_deliver_pairs(p->r, &p->pairs);
}

static bool deliver_as_list(nq_lines *p, const char *end)
{
    const char *place = p->line;
    p->line = end;
    return nq_reading_deliver_list(p->r, place, &p->numbers);
}

/* One number on a line is the top of a column of them, or a list with no separators: 2413. */
static bool read_single(nq_lines *p)
{
    const char *digits = nq_skip_punctuation(p->line);
    size_t length = strspn(digits, "0123456789");
    const char *end = nq_scan_column(p, 1);
    if (p->numbers.count > 1 &&
        (size_t)nq_largest(&p->numbers) <= p->numbers.count + (length == 1 ? 9 : 0))
        return deliver_as_list(p, end);

    p->numbers.count = 0;
    for (size_t i = 0; i < length; i++)
        if (!NQ_PUSH(&p->numbers, digits[i] - '0', p->r->error))
            return false;
    return deliver_as_list(p, nq_next_line(p->line));
}

bool nq_read_numbers(nq_lines *p)
{
    p->numbers.count = 0;
    const char *stray = nq_scan_numbers(p, p->line);
    if (stray)
        return NQ_FAIL_AT(p->r, stray, "expected a column's number, found '%.*s'",
                          (int)NQ_MIN(strcspn(stray, " \t,;\n"), 40), stray);

    const char *end = nq_next_line(p->line);
    size_t count = p->numbers.count;
    const char *closing = p->line + strcspn(p->line, ")]}\n");
    bool has_groups = !nq_ends_line(closing) && !nq_ends_line(nq_skip_punctuation(closing));
    if (count == 1)
        return read_single(p);
    if (count == 2 && p->r->hint != NQ_NUMBERS_ARE_LISTS) {
        const char *column_end = nq_scan_column(p, 2);
        if (nq_largest(&p->numbers) > 2 || p->r->hint == NQ_NUMBERS_ARE_PAIRS)
            return deliver_as_pairs(p, column_end);
        p->numbers.count = 2;
    }
    bool are_pairs = has_groups || p->r->hint == NQ_NUMBERS_ARE_PAIRS;
    return are_pairs ? deliver_as_pairs(p, end) : deliver_as_list(p, end);
}
