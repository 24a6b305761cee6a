/* Finds the rows of a grid. The first row gives the size, and so how many rows follow. */
#include "board/read/grid.h"
#include "base/utf8.h"

/* What stands between two rows. */
typedef enum gap {
    NO_GAP,
    FRAME,
    EMPTY_LINE
} gap;

static bool is_square(const nq_grid *grid)
{
    return grid->n > 0 && grid->rows == grid->n;
}

/* Whether the row just added fits. */
static bool count_row(nq_grid *grid, size_t width)
{
    if (grid->rows == 0)
        grid->n = width;
    if (width == 0 || width != grid->n) {
        grid->misfit = width;
        return false;
    }
    grid->rows++;
    return true;
}

static bool strip_right_label(nq_span *row, int64_t *value)
{
    while (row->end > row->start && nq_is_digit(row->end[-1]))
        row->end--;
    return row->end > row->start && nq_scan_integer(&(const char *){row->end}, value);
}

/* Cuts a number or a letter off the start of the row, and the same off its end. */
static bool strip_left_label(nq_span *row, int64_t *value)
{
    const char *label = row->start + strspn(row->start, " \"|");
    if (strncasecmp(label, "row ", 4) == 0)
        label += 4;
    const char *rest = label;
    if (isalpha((unsigned char)*rest))
        *value = tolower((unsigned char)*rest++);
    else if (!nq_is_digit(*rest) || !nq_scan_integer(&rest, value))
        return false;
    size_t length = (size_t)(rest - label);
    if (nq_ends_line(rest) || isalnum((unsigned char)*rest))
        return false;
    rest += strspn(rest, "\":");
    row->start = rest + nq_is_in(*rest, ",;\t");

    /* In a row that is drawn in digits, a last 0 or 1 is a square. */
    const char *twin = row->end - length;
    if (twin <= row->start || memcmp(twin, label, length) != 0)
        return true;
    if ((nq_is_digit(*label) && *value > 1) ||
        !memchr(row->start, '0', (size_t)(twin - row->start)))
        row->end = twin;
    return true;
}

static size_t add_line(nq_grid *grid, const char *line, nq_labels labels, int64_t *label)
{
    nq_span row = nq_rest_of_line(line);
    while (row.end > row.start && row.end[-1] == ' ')
        row.end--;
    if (labels == NQ_LABELS_LEFT && !strip_left_label(&row, label))
        return 0;
    if (labels == NQ_LABELS_RIGHT && !strip_right_label(&row, label))
        return 0;
    return grid->add_row(grid, row, false);
}

/* A spreadsheet's blank row is a row of the board only where the board needs it: where exactly n
 * lines follow, all drawn with blank cells. */
static bool needs_blank_rows(nq_reading *r, const char *line)
{
    size_t width = nq_row_width(r, nq_rest_of_line(line));
    size_t rows = 0;
    for (; rows <= width && nq_has_only(line, NQ_SEPARATORS "Qq1♛♕#xX*"); rows++) {
        if (nq_row_width(r, nq_rest_of_line(line)) != width)
            break;
        line = nq_next_line(r, line);
        if (r->wants_one && rows + 1 < width && nq_has_only(line, " "))
            line = nq_next_line(r, line);
    }
    return rows == width;
}

/* Dashes and blank cells are rows only where the first row is drawn so. */
static gap gap_of(const nq_reading *r, const char *line, bool has_dashes, bool has_blank_rows)
{
    if (nq_has_only(line, " "))
        return EMPTY_LINE;
    if (nq_has_only(line, " ,;\t\""))
        return has_blank_rows || *line == *r->options->queen ? NO_GAP : EMPTY_LINE;
    if (nq_has_only(line, " ,;\t-"))
        return has_dashes ? NO_GAP : FRAME;
    return nq_is_frame(line) ? FRAME : NO_GAP;
}

/* Among boards a gap ends a drawing, unless its rows all stand apart so. The frame under the first
 * row of a Markdown table is not repeated. Rows have labels only if those count up or down all the
 * way, which tells a label from a square that is drawn as 0 or 1. */
bool nq_take_lines(nq_grid *grid, const char *line, nq_labels labels)
{
    nq_reading *r = grid->r;
    grid->cells.count = grid->n = grid->rows = grid->misfit = 0;
    bool has_dashes = strchr(line, '-') != NULL;
    bool has_blank_rows = strpbrk(line, ",;\t") && needs_blank_rows(r, line);
    int64_t first_label = 0;
    int64_t label = 0;
    gap first_gap = NO_GAP;
    gap last_gap = NO_GAP;
    for (grid->end = line; *line && !is_square(grid); line = nq_next_line(r, line)) {
        gap this_gap = gap_of(r, line, has_dashes, has_blank_rows);
        last_gap = NQ_MAX(last_gap, this_gap);
        if (this_gap != NO_GAP && grid->rows > 0)
            continue;
        if (grid->rows == 1)
            first_gap = last_gap;
        bool is_regular = last_gap == first_gap || (first_gap == FRAME && last_gap == NO_GAP);
        if (this_gap != NO_GAP || (!is_regular && !r->wants_one))
            return false;
        grid->end = line;
        if (!count_row(grid, add_line(grid, line, labels, &label)))
            return false;
        if (grid->rows == 1)
            first_label = label;
        if (labels != NQ_NO_LABELS && (size_t)llabs(label - first_label) != grid->rows - 1)
            return false;
        last_gap = NO_GAP;
        grid->end = nq_next_line(r, line);
    }
    if (labels != NQ_NO_LABELS && (grid->n == 1 || NQ_MAX(label, first_label) <= 1))
        return false;
    return is_square(grid);
}

static size_t add_atom(nq_grid *grid, nq_atom atom, bool is_one_square)
{
    if (!memchr(atom.text.start, '\\', nq_length(atom.text)))
        return grid->add_row(grid, atom.text, is_one_square);
    char *plain = NQ_NEW(char, nq_length(atom.text) + 1, grid->r->error);
    if (!plain)
        return 0;
    nq_span text = {plain, nq_unescape(plain, atom.text.start, atom.text.end)};
    size_t width = grid->add_row(grid, text, is_one_square);
    free(plain);
    return width;
}

/* A row is a list of squares, or a string of them. MiniZinc's keys only label rows and columns,
 * and a row of them is passed over. */
static size_t add_row_in_brackets(nq_grid *grid, nq_scanner *s, bool *is_labels)
{
    nq_list row;
    nq_atom atom;
    if (!nq_open(s, &row))
        return nq_take_atom(s, &atom) && !atom.is_key ? add_atom(grid, atom, false) : 0;
    size_t width = 0;
    while (nq_next(s, &row)) {
        grid->end = s->at;
        if (!nq_take_atom(s, &atom))
            return 0;
        if (atom.is_key && row.closing == '|')
            continue;
        if (atom.is_key || add_atom(grid, atom, true) != 1)
            return 0;
        width++;
    }
    *is_labels = width == 0 && row.count > 0;
    return width;
}

bool nq_take_rows(nq_grid *grid, nq_scanner *s)
{
    nq_list list;
    grid->end = s->at;
    if (!nq_open(s, &list))
        return false;
    while (nq_next(s, &list)) {
        bool is_labels = false;
        grid->end = s->at;
        size_t width = add_row_in_brackets(grid, s, &is_labels);
        if (!is_labels && (!count_row(grid, width) || (grid->rows > grid->n && grid->n > 1)))
            return false;
    }
    if (grid->n != 1)
        return is_square(grid);

    /* All the squares in one run. That needs MiniZinc's array2d, or else n queens. */
    size_t queens = 0;
    for (size_t i = 0; i < grid->rows; i++)
        queens += grid->cells.items[i] == NQ_CELL_QUEEN;
    size_t n = 1;
    while (n * n < grid->rows)
        n++;
    if (n * n != grid->rows || (n > 1 && !list.is_flattened && (queens != n || n == 2)))
        return false;
    grid->n = grid->rows = n;
    return true;
}
