/* Boards with no brackets around them all: columns, pairs or squares, along a line or one to a
 * line; and the bare numbers that stand among boards. */
#include "board/read/grid.h"

enum {
    SHORT_GLANCE = 2 * NQ_FEWEST_ROWS, /* cells or lines: twice the smallest solution */
    HUGE_TABLE = 1 << 15 /* rows; a fault in a later one is not reported by its line */
};

/* The first cells of a line. */
typedef struct row {
    size_t width;
    nq_atom first, second;
    bool is_even;  /* all are columns, or pairs, or squares */
    nq_atom entry; /* the line as one entry of a table; or a word */
} row;

static nq_atom scan_cell(const char **at)
{
    nq_atom cell = nq_scan_atom(at);
    if (cell.is_key)
        nq_join_value(&cell, at);
    return cell;
}

static row scan_row(const char *text)
{
    row found = {.is_even = true};
    nq_atom_kind kind = NQ_NOTHING;
    while (found.width < SHORT_GLANCE && !nq_ends_line(text += strspn(text, NQ_SEPARATORS))) {
        nq_atom cell = scan_cell(&text);
        kind = kind == NQ_NOTHING ? cell.kind : kind;
        if (cell.is_key || kind == NQ_WORD || kind == NQ_TRUTH ||
            (cell.kind != kind && cell.kind != NQ_NOTHING))
            found.is_even = false;
        if (nq_length(cell.text) == 0) /* a bracket */
            text++;
        else if (found.width++ < 2)
            *(found.width == 1 ? &found.first : &found.second) = cell;
    }
    if (found.is_even && found.width == 1)
        found.entry = found.first;
    if (found.is_even && found.width == 2 && found.first.kind == NQ_NUMBER &&
        found.second.kind == NQ_NUMBER)
        found.entry = (nq_atom){.kind = NQ_PAIR,
                                .value = found.first.value,
                                .second = found.second.value,
                                .text = found.first.text};
    return found;
}

/* In a line of two cells of which one is a number: the other. Else NULL. */
static const char *find_bad_cell(const char *line)
{
    row cells = scan_row(line);
    const char *comma = strpbrk(line, ",;\t");
    bool starts_well = cells.first.kind == NQ_NUMBER;
    if (cells.width == 1 && starts_well && comma)
        return comma < cells.first.text.start ? comma : comma + 1;
    if (cells.width != 2 || cells.first.is_key || starts_well == (cells.second.kind == NQ_NUMBER))
        return NULL;
    return starts_well ? cells.second.text.start : cells.first.text.start;
}

/* The line that ends a table is a damaged row if it has a bad cell. Where only blanks part the
 * cells, or there is one, it could be a caption, unless the table lacks rows. */
static void refuse_damaged_row(nq_reading *r, const char *line, nq_atom_kind kind, bool is_whole)
{
    bool lacks_rows = !is_whole && r->size == 0 && !nq_is_frame(line);
    if (kind == NQ_PAIR && find_bad_cell(line) && (lacks_rows || strpbrk(line, ",;\t")))
        nq_expected(r, find_bad_cell(line), "a row or a column");
    if (kind == NQ_NUMBER && lacks_rows && scan_row(line).width == 1)
        nq_expected(r, line, "a column's number");
}

/* Takes rows like `entry` straight from the reader, as long as they are nothing but numbers. That
 * is four times as fast as making a piece of text of each. */
static void take_plain_rows(nq_reading *r, nq_list *list, nq_atom entry)
{
    nq_reader *reader = r->text.reader;
    for (const char *end = NULL; nq_reader_refill(reader); reader->line++) {
        const char *text = (const char *)reader->next;
        if (!(end = memchr(text, '\n', (size_t)(reader->end - reader->next))) ||
            !nq_scan_integer(&text, &entry.value))
            return;
        if (entry.kind == NQ_PAIR &&
            !(nq_is_in(*text++, " ,;\t") && nq_scan_integer(&text, &entry.second)))
            return;
        if (text + (*text == '\r') != end || !nq_append_entry(r, list, &entry))
            return;
        reader->next = (const unsigned char *)end + 1;
    }
}

/* Among boards an empty line ends the table where that makes a board, unless its rows all stand
 * apart. */
static void read_table(nq_reading *r, const char **at, nq_atom_kind kind)
{
    nq_list list = {.place = *at};
    int largest = 0;
    bool is_spaced = false;
    for (; **at && nq_ok(r->error); *at = nq_next_line(r, *at)) {
        row line = scan_row(*at);
        bool is_whole = list.count >= NQ_FEWEST_ROWS && largest <= (int)list.count;
        is_spaced = is_spaced || (line.width == 0 && list.count == 1);
        if (line.entry.kind == kind || (kind == NQ_NUMBER && line.entry.kind == NQ_NOTHING)) {
            nq_append_entry(r, &list, &line.entry);
            if (list.count > HUGE_TABLE && line.entry.kind == kind && kind != NQ_SQUARE &&
                r->comment_depth == 0 && nq_text_is_last_piece(&r->text, *at))
                take_plain_rows(r, &list, line.entry);
        } else if (line.width > 0 || (is_whole && !is_spaced && !r->wants_one)) {
            refuse_damaged_row(r, *at, kind, is_whole);
            break;
        }
        largest = NQ_MAX(largest, NQ_MAX(line.entry.value, line.entry.second));
    }
    if (list.count == 0)
        nq_expected(r, list.place, "a row and a column");
    nq_refuse_words(r, *at);
    nq_deliver_entries(r, &list);
}

/* Numbers are pairs if one separator stands within them and another between: 1,2 2,4. With
 * --input-format pairs, a number that is left over is the size, and comes first. */
void nq_read_line_of_cells(nq_reading *r, const char **at)
{
    nq_list list = {.place = *at};
    const char *text = *at;
    char separators[2] = "";
    bool alternate = true;
    while (!nq_ends_line(text = nq_skip(r, text + (*text == ' '), NQ_SEPARATORS))) {
        nq_atom cell = scan_cell(&text);
        if (list.count < 2)
            separators[list.count] = *text;
        if (alternate && separators[list.count % 2] != *text && !nq_has_only(text, " \t"))
            alternate = false;
        if (!nq_append_entry(r, &list, &cell) || cell.kind == NQ_WORD)
            break;
        if ((*text == ',' || *text == ';') && text[1] == *text && !nq_has_only(text, NQ_SEPARATORS))
            nq_complain(r, text + 1, "this cell is empty; write - for an empty row");
    }
    *at = nq_next_line(r, text);
    alternate =
        alternate && separators[0] != separators[1] && list.count % 2 == 0 && list.count > 2;
    bool are_pairs =
        r->named == NQ_FORM_PAIRS || (r->named != NQ_FORM_LIST && alternate && !list.is_ours);
    if (are_pairs && list.count > 1 && list.columns.count == list.count) {
        if (list.count % 2 == 1)
            nq_state_size(r, list.place, list.columns.items[0]);
        list = nq_pair_up(r, &list, list.count % 2);
    }
    if (list.columns.count < list.count)
        nq_refuse_words(r, *at);
    nq_deliver_entries(r, &list);
}

/* Whether the digits are the columns 1 to n, or 0 to n - 1, in some order. */
static bool is_permutation(const char *digits)
{
    size_t n = strspn(digits, NQ_DIGITS);
    if (n < NQ_FEWEST_ROWS || n > strlen(NQ_DIGITS))
        return false;
    unsigned seen = 0;
    for (size_t i = 0; i < n; i++)
        seen |= 1U << (digits[i] - '0');
    unsigned all = (1U << n) - 1;
    return seen == all || seen == all << 1;
}

bool nq_is_digit_list(const nq_reading *r, const char *digits)
{
    int length = (int)strspn(digits, NQ_DIGITS);
    if (length > 0 && length == r->size)
        return true;
    return is_permutation(digits) || (length >= NQ_FEWEST_ROWS && length == r->last_size);
}

size_t nq_digits_nearby(nq_reading *r, const char *line)
{
    for (int lines = 0; !r->was_digits && !r->wants_one && *line && lines < NQ_GLANCE; lines++) {
        line = nq_next_line(r, line);
        const char *digits = nq_rest_of_line(line).end;
        while (digits > line && nq_is_in(digits[-1], NQ_SEPARATORS))
            digits--;
        while (digits > line && nq_is_digit(digits[-1]))
            digits--;
        if (is_permutation(digits))
            return strspn(digits, NQ_DIGITS);
    }
    return r->was_digits ? (size_t)r->last_size : 0;
}

/* A column has three lines at least, and most are no rows of digits, as 2413 and 0100 are.
 * One among them may be damaged. */
static bool starts_column(nq_reading *r, const char *line)
{
    size_t lines = 0;
    size_t rows_of_digits = 0;
    size_t damaged = 0;
    for (; *line && lines < SHORT_GLANCE && !r->was_digits; line = nq_next_line(r, line)) {
        row cells = scan_row(line);
        if (cells.width == 0)
            continue;
        if (!nq_is_column(cells.entry) && (cells.width > 1 || cells.first.is_key || damaged++ > 0))
            break;
        const char *digits = cells.first.text.start;
        rows_of_digits += is_permutation(digits) || strspn(digits, "01") >= NQ_FEWEST_ROWS;
        lines += nq_is_column(cells.entry);
    }
    return lines > 2 && 2 * rows_of_digits < lines;
}

static void deliver_digits(nq_reading *r, nq_atom number)
{
    nq_list list = {.place = number.text.start};
    if (!nq_is_digit(*list.place)) /* the empty row of N=1 */
        nq_append_entry(r, &list, &number);
    for (const char *digit = list.place; nq_is_digit(*digit); digit++)
        nq_append_entry(
            r, &list, &(nq_atom){.kind = NQ_NUMBER, .value = *digit - '0', .text = {digit, digit}});
    nq_deliver_entries(r, &list);
    r->was_digits = r->last_size > 1;
}

/* As the whole input it is a list for `check`, and for `show` if it can be one. Else it is the
 * size; and a 0 is how a spreadsheet draws the empty board of one square. */
static void read_only_number(nq_reading *r, nq_atom number)
{
    const char *digits = number.text.start;
    int length = (int)strspn(digits, NQ_DIGITS);
    bool fits = !r->wants_one && number.value > 0;
    for (int i = 0; i < length; i++)
        fits = fits && digits[i] - '0' <= length;
    if (fits || r->on_board || r->named == NQ_FORM_LIST || number.value == 1 || length == 0 ||
        length == r->size)
        deliver_digits(r, number);
    else if (nq_start_board(r, digits, NQ_MAX(number.value, !r->wants_one)))
        nq_deliver(r);
}

/* Above the first board it must later prove to be the size, the total or the first label. */
static void read_bare_number(nq_reading *r, nq_atom number, const char *next)
{
    const char *digits = number.text.start;
    bool is_first = r->delivered == 0 && r->first_number == 0;
    bool is_last = nq_is_last(r, next);
    bool is_total = number.value == r->delivered && r->delivered > 0;
    bool is_label = number.value == r->delivered + 1 && !is_last;
    if (is_first && is_last) {
        read_only_number(r, number);
    } else if (!is_total && !is_label && nq_is_digit_list(r, digits) &&
               (r->size || !r->wants_one)) {
        deliver_digits(r, number);
    } else if (is_first) {
        r->first_number = number.value > 1 ? number.value : 0;
        r->is_past_title = true;
    } else if (r->wants_one) {
        nq_refuse_words(r, next);
        nq_pass_over(r, digits);
    } else if (r->first_number > 0 && number.value == r->first_number + 1 && r->delivered > 0) {
        r->first_number = 0;
    } else if (!is_total && !is_label) {
        int n = (int)nq_digits_nearby(r, digits);
        if (r->delivered == 0 && r->first_number == n) /* Under the size, this must be the total. */
            r->first_number = number.value;
        else if (n > 0 && (r->delivered > 0 || number.value != n))
            nq_expected(r, digits, "a board in digits like the others, or how many they are");
        else
            nq_pass_over(r, digits);
    }
}

/* A table may start with a damaged row, but "5," at the top is the size as a spreadsheet pads it.
 * Two numbers that could be the list of N=2 are that, if nothing speaks for a pair. */
static bool starts_pairs(nq_reading *r, const char *line, nq_atom entry)
{
    if (r->has_heading && (entry.kind == NQ_PAIR || find_bad_cell(line) ||
                           NQ_MATCH(line + strcspn(line, ",;\t"), ", 9$", "; 9$", "\t9$")))
        return true;
    if (entry.kind == NQ_NUMBER && entry.value >= NQ_FEWEST_ROWS && r->delivered == 0)
        return false;
    if (entry.kind != NQ_PAIR)
        return strpbrk(line, ",;\t") && find_bad_cell(line) &&
               scan_row(nq_next_line(r, line)).entry.kind == NQ_PAIR;
    int size = NQ_MAX(r->size, r->first_number);
    if (r->named == NQ_FORM_PAIRS || strchr(line, '(') ||
        NQ_MAX(size, NQ_MAX(entry.value, entry.second)) > 2)
        return true;
    return size != 2 && !nq_is_last(r, nq_next_line(r, line));
}

/* "Board1" is no square, and "q1,q2,q3,q4" is a heading. */
static bool is_name(const char *line, row cells)
{
    if (cells.first.kind != NQ_SQUARE)
        return false;
    bool has_one_letter = cells.first.second <= (int)strlen(NQ_CAPITALS);
    if (nq_count_labels(line) > 0)
        return !has_one_letter || strpbrk(line, ",;\t");
    return !has_one_letter && cells.width == 1;
}

bool nq_read_cells(nq_reading *r, const char **at)
{
    const char *text = nq_skip(r, *at, NQ_SEPARATORS);
    row cells = scan_row(text);
    bool has_brackets = nq_opens(*text);
    if (cells.width == 0 || is_name(text, cells) ||
        (nq_after_label(text) && !(cells.is_even && cells.first.kind == NQ_PAIR)))
        return false;
    if (has_brackets && (r->named == NQ_FORM_LIST || nq_atom_at(text).kind != NQ_PAIR))
        return false;
    if (r->named != NQ_FORM_LIST && starts_pairs(r, *at, cells.entry)) {
        read_table(r, at, NQ_PAIR);
    } else if (cells.width > 1 && (cells.is_even || has_brackets)) {
        nq_read_line_of_cells(r, at);
    } else if (cells.entry.kind == NQ_SQUARE) {
        read_table(r, at, NQ_SQUARE);
    } else if (nq_is_column(cells.entry) && starts_column(r, *at)) {
        read_table(r, at, NQ_NUMBER);
    } else if (nq_is_column(cells.entry) &&
               (nq_is_digit(*text) ||
                (*text == '-' && cells.entry.value == NQ_NO_QUEEN && r->delivered == 0))) {
        *at = nq_next_line(r, *at);
        read_bare_number(r, cells.entry, *at);
    } else {
        return false;
    }
    return true;
}
