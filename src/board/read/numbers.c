/* Boards as numbers with no brackets around them all: a list along a line or down a column, pairs
 * of row and column, and the bare numbers that stand among boards. */
#include "board/read/grid.h"

enum {
    SHORT_GLANCE = 2 * NQ_FEWEST_ROWS /* entries or lines: twice the smallest solution */
};

/* A line of a table of one or two columns. */
typedef struct table_row {
    size_t width; /* 3 for any more */
    nq_atom cells[2];
    size_t entries; /* among the cells */
} table_row;

static table_row scan_row(const char *text)
{
    table_row row = {0};
    for (; !nq_ends_line(text += strspn(text, NQ_PUNCTUATION)); row.width++) {
        nq_atom cell = nq_scan_atom(&text);
        if (row.width == 2 || (cell.is_key && (row.width == 1 || cell.kind != NQ_NUMBER)))
            return (table_row){.width = 3};
        row.cells[row.width] = cell;
        row.entries += nq_is_entry(cell);
    }
    return row.width == 1 && row.cells[0].is_key ? (table_row){.width = 3} : row;
}

static bool is_lone_entry(table_row row)
{
    return row.width == 1 && row.entries == 1;
}

static bool is_pair(table_row row)
{
    return row.width == 2 && row.cells[0].kind == NQ_NUMBER && row.cells[1].kind == NQ_NUMBER;
}

static bool is_number_cell(const char *cell)
{
    cell += strspn(cell, " \"([");
    nq_atom atom = nq_scan_atom(&cell);
    return atom.kind == NQ_NUMBER && !atom.is_key && strchr(",;\t\n", cell[strspn(cell, " \")]")]);
}

/* In a spreadsheet's line of two cells of which one is a number: the other. Else NULL. */
static const char *find_bad_cell(const char *line)
{
    const char *second = line + strcspn(line, ",;\t\n");
    if (nq_ends_line(second++) || !nq_has_only(second + strcspn(second, ",;\t\n"), NQ_SEPARATORS))
        return NULL;
    if (is_number_cell(line) == is_number_cell(second))
        return NULL;
    return is_number_cell(line) ? second : line;
}

/* A line that ends a table is a damaged row of it if it has a bad cell, or is as wide as the table
 * while that lacks rows. */
static void refuse_damaged_row(nq_reading *r, const char *line, size_t width, bool lacks_rows)
{
    table_row row = scan_row(line);
    const char *cell = width == 2 ? find_bad_cell(line) : NULL;
    bool could_be_row = row.entries == 2 || (r->size == 0 && row.entries + 1 == width);
    if (!cell && lacks_rows && row.width == width && could_be_row && !nq_is_frame(line))
        cell = row.cells[row.cells[0].kind == NQ_NUMBER].text.start;
    if (cell && strchr(",;\t\n", cell[strspn(cell, " \"")]))
        nq_complain(r, line, "the %s cell of this pair is empty; a queen needs a row and a column",
                    cell == line ? "first" : "second");
    else if (cell)
        nq_expected(r, cell, width == 1 ? "a column's number" : "a row or a column");
}

/* Reads the lines of pairs, or of a column. Among boards an empty line ends the table where that
 * makes a board, unless its rows all stand apart. */
static void read_table(nq_reading *r, const char **at, size_t width)
{
    const char *place = *at;
    nq_pairs pairs = {0};
    nq_columns columns = {0};
    int64_t largest = 0;
    bool is_spaced = false;
    for (; **at && nq_ok(r->error); *at = nq_next_line(r, *at)) {
        table_row row = scan_row(*at);
        size_t rows = pairs.count + columns.list.count;
        bool is_whole = rows >= NQ_FEWEST_ROWS && largest <= (int64_t)rows;
        is_spaced = is_spaced || (row.width == 0 && rows == 1);
        if (width == 1 && is_lone_entry(row)) {
            nq_push_column(r, place, &row.cells[0], &columns);
        } else if (width == 2 && is_pair(row)) {
            (void)NQ_TEXT_PUSH(&r->text, &pairs,
                               ((nq_pair){row.cells[0].value, row.cells[1].value, *at}));
        } else if (row.width > 0 || (is_whole && !is_spaced && !r->wants_one)) {
            refuse_damaged_row(r, *at, width, !is_whole);
            break;
        }
        largest = NQ_MAX(largest, NQ_MAX(row.cells[0].value, row.cells[1].value));
    }
    nq_refuse_words(r, *at);
    if (width == 1)
        nq_deliver_list(r, place, &columns);
    else
        nq_deliver_pairs(r, place, &pairs);
}

/* With --input-format pairs, a number that is left over is the size, and comes first. */
static void deliver_as_pairs(nq_reading *r, const char *place, nq_ints *cells)
{
    size_t first = r->named == NQ_FORM_PAIRS ? cells->count % 2 : 0;
    nq_pairs pairs = {0};
    if ((cells->count - first) % 2 != 0 ||
        nq_count_queens(cells->items, (int)cells->count) < (int)cells->count)
        nq_complain(r, place, "expected pairs of row and column, but a number is missing");
    else if (first == 1)
        nq_state_size(r, place, cells->items[0]);
    for (size_t i = first; nq_ok(r->error) && i < cells->count; i += 2)
        (void)NQ_TEXT_PUSH(&r->text, &pairs,
                           ((nq_pair){cells->items[i], cells->items[i + 1], place}));
    free(cells->items);
    nq_deliver_pairs(r, place, &pairs);
}

/* They are pairs if one separator stands within them and another between: 1,2 2,4 or 1:2 2:4. */
static void read_line(nq_reading *r, const char **at, bool has_brackets)
{
    const char *line = *at;
    const char *text = line;
    nq_columns cells = {0};
    char separators[2] = "";
    bool alternate = true;
    for (size_t i = 0; !nq_ends_line(text = nq_skip(r, text, NQ_PUNCTUATION)); i++) {
        nq_atom atom = nq_scan_atom(&text);
        atom.is_key = atom.is_key && i % 2 == 1;
        if (!nq_push_column(r, line, &atom, &cells))
            break;
        if (i < 2)
            separators[i] = *atom.text.end;
        if (separators[i % 2] != *atom.text.end && !nq_has_only(text, " \t"))
            alternate = false;
        if ((*text == ',' || *text == ';') && text[1] == *text && !nq_has_only(text, NQ_SEPARATORS))
            nq_complain(r, text + 1, "this cell is empty; write - for an empty row");
    }
    *at = nq_next_line(r, text);
    alternate = alternate && separators[0] != separators[1];
    if (has_brackets && !alternate)
        nq_complain(r, line, "expected pairs of row and column, each written like the first");
    bool may_be_pairs = cells.list.count % 2 == 0 && cells.list.count > 2 && !cells.is_ours;
    if (r->named == NQ_FORM_PAIRS || (r->named != NQ_FORM_LIST && alternate && may_be_pairs))
        deliver_as_pairs(r, line, &cells.list);
    else
        nq_deliver_list(r, line, &cells);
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
    int64_t length = (int64_t)strspn(digits, NQ_DIGITS);
    if (length > 0 && length == r->size)
        return true;
    return is_permutation(digits) || (length >= NQ_FEWEST_ROWS && length == r->last_size);
}

/* A column has three lines at least, and most are no rows of digits, as 2413 and 0100 are. */
static bool starts_column(nq_reading *r, const char *line)
{
    size_t lines = 0;
    size_t rows_of_digits = 0;
    for (; *line && lines < SHORT_GLANCE && !r->was_digits; line = nq_next_line(r, line)) {
        table_row row = scan_row(line);
        if (row.width == 0)
            continue;
        if (!is_lone_entry(row))
            break;
        const char *digits = row.cells[0].text.start;
        rows_of_digits += is_permutation(digits) || strspn(digits, "01") >= NQ_FEWEST_ROWS;
        lines++;
    }
    return lines > 2 && 2 * rows_of_digits < lines;
}

static void deliver_digits(nq_reading *r, nq_atom number)
{
    nq_columns columns = {0};
    const char *digit = number.text.start;
    if (!nq_is_digit(*digit)) /* the empty row of N=1 */
        nq_push_column(r, digit, &number, &columns);
    for (; nq_ok(r->error) && nq_is_digit(*digit); digit++)
        (void)NQ_TEXT_PUSH(&r->text, &columns.list, *digit - '0');
    nq_deliver_list(r, number.text.start, &columns);
    r->was_digits = r->last_size > 1;
}

/* As the whole input it is a list for `check`, and for `show` if it can be one. */
static void read_only_number(nq_reading *r, nq_atom number)
{
    const char *digits = number.text.start;
    size_t length = strspn(digits, NQ_DIGITS);
    bool fits = !r->wants_one && number.value > 0;
    for (size_t i = 0; i < length; i++)
        fits = fits && (size_t)(digits[i] - '0') <= length;
    if (fits || r->on_board || r->named == NQ_FORM_LIST || number.value == 1 || length == 0 ||
        (int64_t)length == r->size) {
        deliver_digits(r, number);
        return;
    }
    nq_instance empty; /* A 0 is how a spreadsheet draws the empty board of one square. */
    nq_start_instance(r, digits, NQ_MAX(number.value, !r->wants_one), &empty);
    nq_deliver(r, &empty);
}

/* Above the first board it must later prove to be the size, the total or the first label. */
static void read_bare_number(nq_reading *r, nq_atom number, const char *next)
{
    const char *digits = number.text.start;
    bool is_first = r->delivered == 0 && r->first_number == 0;
    bool is_last = nq_is_last(r, next);
    bool is_total = number.value == (int64_t)r->delivered && r->delivered > 0;
    bool is_label = number.value == (int64_t)r->delivered + 1 && !is_last;
    if (is_first && is_last) {
        read_only_number(r, number);
    } else if (!is_total && !is_label && nq_is_digit_list(r, digits) &&
               (r->size || !r->wants_one)) {
        deliver_digits(r, number);
    } else if (is_first) {
        r->first_number = number.value > 1 ? number.value : 0;
        r->is_past_title = true;
    } else if (r->wants_one) {
        if (nq_refuse_words(r, next))
            nq_pass_over(r, digits);
    } else if (r->first_number > 0 && number.value == r->first_number + 1 && r->delivered > 0) {
        r->first_number = 0;
    } else if (!is_total && !is_label) {
        if (r->was_digits)
            nq_expected(r, digits, "a board in digits like those above, or how many they are");
        nq_pass_over(r, digits);
    }
}

/* Whether the line starts with entries and nothing else, or with pairs such as 1:2. */
static bool has_only_entries(const char *line)
{
    const char *text = line;
    bool has_keys = nq_atom_at(line).is_key;
    size_t count = 0;
    for (; count < SHORT_GLANCE && !nq_ends_line(text += strspn(text, NQ_SEPARATORS)); count++) {
        nq_atom atom = nq_scan_atom(&text);
        if (!nq_is_entry(atom) || atom.is_key != (has_keys && count % 2 == 0))
            return false;
    }
    return has_keys ? count % 2 == 0 : count > 0 && !nq_starts_label(line);
}

/* A table may start with a damaged row, but "5," at the top is the size as a spreadsheet pads it.
 * Two numbers that could be the list of N=2 are that, if nothing speaks for a pair. */
static bool starts_pairs(nq_reading *r, const char *line, table_row row)
{
    if (r->named == NQ_FORM_LIST)
        return false;
    if (r->has_heading && ((row.width <= 2 && row.entries > 0) || find_bad_cell(line)))
        return true;
    if (is_lone_entry(row) && row.cells[0].value >= NQ_FEWEST_ROWS && r->delivered == 0)
        return false;
    if (!is_pair(row))
        return find_bad_cell(line) && is_pair(scan_row(nq_next_line(r, line)));
    int64_t size = NQ_MAX(r->size, r->first_number);
    if (r->named == NQ_FORM_PAIRS || strchr(line, '(') ||
        NQ_MAX(size, NQ_MAX(row.cells[0].value, row.cells[1].value)) > 2)
        return true;
    return size != 2 && !nq_is_last(r, nq_next_line(r, line));
}

bool nq_read_numbers(nq_reading *r, const char **at)
{
    const char *text = nq_skip(r, *at, NQ_SEPARATORS);
    bool has_brackets = nq_opens(*text);
    if (has_brackets && (r->named == NQ_FORM_LIST || !nq_starts_pair(text)))
        return false;
    table_row row = scan_row(text);
    bool is_label = nq_starts_label(text) && !row.cells[0].is_key;
    if (!is_label && starts_pairs(r, *at, row)) {
        read_table(r, at, 2);
        return true;
    }
    if (row.width == 0 || (!has_brackets && !has_only_entries(text)))
        return false;
    nq_atom first = nq_atom_at(text);
    if (row.width > 1) {
        read_line(r, at, has_brackets);
    } else if (starts_column(r, *at)) {
        read_table(r, at, 1);
    } else if (nq_is_digit(*text) ||
               (*text == '-' && first.value >= NQ_NO_QUEEN && r->delivered == 0)) {
        *at = nq_next_line(r, *at);
        read_bare_number(r, first, *at);
    } else {
        return false;
    }
    return true;
}
