/* Boards as people write them: drawings, lists, pairs, chess squares and FEN, among titles and
 * comments. A line that could be a mistyped board is never skipped. */
#include "base/number.h"
#include "format/drawing.h"

#include <ctype.h>
#include <string.h>

typedef struct parser {
    nq_reading *r;
    const char *line;
    bool follows_drawing;
    bool column_first; /* as the heading over pairs says */
    nq_ints numbers;
    nq_pairs pairs;
} parser;

static bool is_punctuation(char character)
{
    return character == ' ' || (character && strchr("\t,;|[]{}()\"'", character));
}

static const char *skip_punctuation(const char *text)
{
    while (is_punctuation(*text))
        text++;
    return text;
}

static bool ends_line(const char *text)
{
    return *text == '\n' || *text == '\0';
}

static bool is_letter(char character)
{
    return isalpha((unsigned char)character);
}

/* Two letters that are not both glyphs. */
static bool has_word(nq_reading *r, const char *text)
{
    for (; !ends_line(text); text++)
        if (is_letter(text[0]) && is_letter(text[1]) &&
            nq_scan_row(r, (nq_span){text, text + 2}, NULL).width == 0)
            return true;
    return false;
}

/* `#` is also a blocked square, so it starts a comment only before words. */
static void blank_out_comments(nq_reading *r, char *text)
{
    while ((text = strpbrk(text, "#%$/"))) {
        bool is_glyph = *text == *r->options->queen || *text == *r->options->empty;
        bool starts_comment = *text == '/' ? text[1] == '/' : *text != '#' || has_word(r, text);
        size_t length = (size_t)(nq_line_end(text) - text);
        if (starts_comment && !is_glyph)
            memset(text, ' ', length);
        text += *text == '/' ? 1 : length;
    }
}

/* The labels of columns: "a b c d", "1 2 3 4" or "row,c1,c2,c3". */
static bool is_axis(const char *text)
{
    size_t labels = 0;
    int64_t last = 0;
    for (size_t word = 0; !ends_line(text = skip_punctuation(text)); word++) {
        const char *start = text;
        int64_t value = 0;
        while (is_letter(*text) ||
               (text > start && (*text == '_' || (*text == ' ' && nq_is_digit(text[1])))))
            value = tolower((unsigned char)*text++);
        if (!nq_scan_integer(&text, &value) && text != start + 1 && word > 0)
            return false;
        if (text == start)
            return false;
        if (word > 1 && value != last + 1)
            return false;
        labels = word > 0 && value == last + 1 ? labels + 1 : 1;
        last = value;
    }
    return labels > 1;
}

static bool labels_a_drawing(parser *p)
{
    if (!is_axis(p->line))
        return false;
    const char *next = nq_next_line(p->line);
    while (*next && !nq_starts_drawing(p->r, next) &&
           (nq_is_rule(p->r, next) || ends_line(skip_punctuation(next))))
        next = nq_next_line(next);
    return p->follows_drawing || (!is_axis(next) && nq_starts_drawing(p->r, next));
}

/* Appends the line's numbers, and returns the first thing that is none, or else NULL. */
static const char *scan_numbers(parser *p, const char *text)
{
    while (!ends_line(text = skip_punctuation(text))) {
        const char *start = text;
        int64_t value = 0;
        if (!nq_is_digit(*text) || !nq_scan_integer(&text, &value))
            return start;
        text += text[0] == '.' && text[1] == '0' ? 2 : 0; /* as spreadsheets write whole numbers */
        if (!(is_punctuation(*text) || ends_line(text)) ||
            !NQ_PUSH(&p->numbers, (int)NQ_MIN(value, INT32_MAX), p->r->error))
            return start;
    }
    return NULL;
}

/* Takes all the lines from here that have exactly `each` numbers, and returns where they end. */
static const char *scan_column(parser *p, size_t each)
{
    const char *line = p->line;
    for (p->numbers.count = 0; *line; line = nq_next_line(line)) {
        size_t before = p->numbers.count;
        bool is_numbers = !scan_numbers(p, line);
        if (!is_numbers || (p->numbers.count != before + each && p->numbers.count != before)) {
            p->numbers.count = before;
            break;
        }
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

static bool deliver_as_pairs(parser *p, const char *end)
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

static bool deliver_as_list(parser *p, const char *end)
{
    const char *place = p->line;
    p->line = end;
    return nq_reading_deliver_list(p->r, place, &p->numbers);
}

/* One number on a line is the top of a column of them, or a list with no separators: 2413. */
static bool read_single(parser *p)
{
    const char *digits = skip_punctuation(p->line);
    size_t length = strspn(digits, "0123456789");
    const char *end = scan_column(p, 1);
    if (p->numbers.count > 1 &&
        (size_t)largest(&p->numbers) <= p->numbers.count + (length == 1 ? 9 : 0))
        return deliver_as_list(p, end);

    p->numbers.count = 0;
    for (size_t i = 0; i < length; i++)
        if (!NQ_PUSH(&p->numbers, digits[i] - '0', p->r->error))
            return false;
    return deliver_as_list(p, nq_next_line(p->line));
}

static bool read_numbers(parser *p)
{
    p->numbers.count = 0;
    const char *stray = scan_numbers(p, p->line);
    if (stray)
        return NQ_FAIL_AT(p->r, stray, "expected a column's number, found '%.*s'",
                          (int)NQ_MIN(strcspn(stray, " \t,;\n"), 40), stray);

    const char *end = nq_next_line(p->line);
    size_t count = p->numbers.count;
    const char *closing = p->line + strcspn(p->line, ")]}\n");
    bool has_groups = !ends_line(closing) && !ends_line(skip_punctuation(closing));
    if (count == 1)
        return read_single(p);
    if (count == 2 && p->r->hint != NQ_NUMBERS_ARE_LISTS) {
        const char *column_end = scan_column(p, 2);
        if (largest(&p->numbers) > 2 || p->r->hint == NQ_NUMBERS_ARE_PAIRS)
            return deliver_as_pairs(p, column_end);
        p->numbers.count = 2;
    }
    bool are_pairs = has_groups || p->r->hint == NQ_NUMBERS_ARE_PAIRS;
    return are_pairs ? deliver_as_pairs(p, end) : deliver_as_list(p, end);
}

/* Appends the rank and the file of each square, such as b4 or Qb4, if the line has nothing else. */
static bool scan_chess_squares(parser *p, const char *text)
{
    size_t before = p->pairs.count;
    while (!ends_line(text = skip_punctuation(text))) {
        nq_pair square = {.place = text};
        text += text[0] == 'Q' && islower((unsigned char)text[1]);
        for (; is_letter(*text) && square.second <= NQ_MAX_SIZE; text++)
            square.second = 26 * square.second + tolower((unsigned char)*text) - 'a' + 1;
        if (square.second == 0 || !nq_is_digit(*text) || !nq_scan_integer(&text, &square.first) ||
            !(is_punctuation(*text) || ends_line(text)) ||
            !nq_reading_push(p->r, &p->pairs, square)) {
            p->pairs.count = before;
            break;
        }
    }
    return p->pairs.count > before;
}

static bool read_chess_squares(parser *p)
{
    nq_pairs *squares = &p->pairs;
    bool one_a_line = squares->count == 1;
    for (p->line = nq_next_line(p->line); one_a_line && scan_chess_squares(p, p->line);)
        p->line = nq_next_line(p->line);

    int64_t n = (int64_t)squares->count;
    for (size_t i = 0; i < squares->count; i++)
        n = NQ_MAX(n, NQ_MAX(squares->items[i].first, squares->items[i].second));
    nq_instance board = {0};
    bool ok = nq_reading_may_guess_size(p->r, squares, n) &&
              nq_reading_start(p->r, squares->items[0].place, n, &board);
    for (size_t i = 0; ok && i < squares->count; i++)
        ok = nq_instance_add_queen(&board, n - squares->items[i].first,
                                   squares->items[i].second - 1, p->r->error) ||
             nq_reading_locate(p->r, squares->items[i].place);
    return nq_reading_deliver(p->r, &board, ok);
}

static bool is_fen(const char *text)
{
    size_t length = strspn(text, "0123456789Qq/");
    bool has_turn =
        strncasecmp(text + length, " w ", 3) == 0 || strncasecmp(text + length, " b ", 3) == 0;
    return length > 0 && (has_turn || (memchr(text, '/', length) &&
                                       (ends_line(text + length) || is_punctuation(text[length]))));
}

static bool read_fen(parser *p, const char *text)
{
    const char *end = text + strspn(text, "0123456789Qq/");
    int64_t n = 1;
    for (const char *c = text; c < end; c++)
        n += *c == '/';

    nq_instance board;
    bool ok = nq_reading_start(p->r, text, n, &board);
    for (int64_t row = 0; ok && row < n; row++, text++) {
        const char *rank = text;
        int64_t column = 0;
        for (int64_t squares = 0; ok && text < end && *text != '/' && column <= n;
             column += squares) {
            if (nq_scan_integer(&text, &squares))
                continue;
            ok = column == n || nq_instance_add_queen(&board, row, column, p->r->error);
            squares = 1;
            text++;
        }
        if (column != n)
            ok = NQ_FAIL_AT(p->r, rank, "this rank does not have %d squares, one for each rank",
                            board.n);
    }
    p->line = nq_next_line(p->line);
    return nq_reading_deliver(p->r, &board, ok);
}

/* A line of words, unless it starts like a board. One such as "Solution 1: 2 4 1 3" has both. */
static bool skip_caption(parser *p, const char *text)
{
    const char *after_number = text + strspn(text, "0123456789");
    bool names_a_size =
        nq_is_digit(*text) &&
        (after_number[0] == '-' || after_number[0] == 'x' || has_word(p->r, after_number)) &&
        !nq_is_digit(*skip_punctuation(after_number));
    bool starts_with_word =
        (is_letter(*text) || strchr("=*(<", *text) || *text & 0x80) && has_word(p->r, text);
    if (!names_a_size && !starts_with_word && strncasecmp(text, "n", 1) != 0)
        return false;

    size_t length = (size_t)(nq_line_end(text) - text);
    const char *second_heading = skip_punctuation(text + strcspn(text, " \t,;\n"));
    p->column_first =
        strncasecmp(text, "col", 3) == 0 && strncasecmp(second_heading, "row", 3) == 0;

    const char *colon = memrchr(text, ':', length);
    p->numbers.count = 0;
    bool has_list =
        colon && colon[1] == ' ' && !scan_numbers(p, colon + 1) && p->numbers.count >= 4;
    p->line = has_list ? colon + 1 : nq_next_line(p->line);
    return true;
}

/* 0 and 1 draw a board unless the numbers around them say otherwise. */
static bool may_be_drawing(parser *p)
{
    p->numbers.count = 0;
    const char *text = skip_punctuation(p->line);
    if (p->r->hint == NQ_NUMBERS_ARE_LISTS || p->r->hint == NQ_NUMBERS_ARE_PAIRS)
        return false;
    if (!nq_is_digit(text[0]) || nq_is_digit(text[1]) || !ends_line(skip_punctuation(text + 1)))
        return true;
    scan_column(p, 1);
    return largest(&p->numbers) <= 1;
}

static bool read_item(parser *p)
{
    const char *line = p->line;
    const char *text = skip_punctuation(line);
    if (nq_is_rule(p->r, line) || labels_a_drawing(p)) {
        p->follows_drawing = p->follows_drawing && !ends_line(text) && nq_is_rule(p->r, line);
        p->line = nq_next_line(line);
        return true;
    }

    /* "1 1 1 1" with no rows under it is a list, and so is "1 0" over "2 3" a list of pairs. */
    bool could_be_numbers = ends_line(line + strspn(line, "1 \t,;")) ||
                            (nq_is_digit(*text) && (scan_column(p, 2), largest(&p->numbers) > 1));
    if (may_be_drawing(p) && !nq_read_drawing(p->r, &p->line, !could_be_numbers))
        return false;
    p->follows_drawing = p->line != line;
    if (p->follows_drawing)
        return true;

    p->pairs.count = 0;
    if (is_fen(text))
        return read_fen(p, text);
    if (!(is_axis(text) && has_word(p->r, text)) && scan_chess_squares(p, text) &&
        (p->pairs.count > 1 || p->pairs.items[0].second <= 26))
        return read_chess_squares(p);
    if (ends_line(text) || (is_letter(*text) && is_axis(text)))
        p->line = nq_next_line(line);
    else if (!skip_caption(p, text))
        return nq_is_digit(*text)
                   ? read_numbers(p)
                   : NQ_FAIL_AT(
                         p->r, text,
                         "expected a row such as '. Q . .' or a list such as '2 4 1 3', found "
                         "'%.*s'; for other marks, give --glyphs",
                         (int)NQ_MIN(nq_line_end(text) - text, 40), text);
    return true;
}

bool nq_read_lines(nq_reading *r, char *start)
{
    parser p = {.r = r, .line = start};
    blank_out_comments(r, start);
    bool ok = true;
    while (ok && *p.line)
        ok = nq_budget_check(r->budget, r->error) && read_item(&p);
    free(p.numbers.items);
    free(p.pairs.items);
    return ok;
}
