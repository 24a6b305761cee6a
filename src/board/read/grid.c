/* Finds the rows of a grid. The first row gives the size, and so how many rows follow. */
#include "board/read/grid.h"
#include "base/utf8.h"

#include <math.h>

/* What stands between two rows. */
typedef enum gap {
    NO_GAP,
    FRAME,
    EMPTY_LINE
} gap;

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

/* A label is a number or a letter. Each of these cuts one off the row, and returns it; or -1. */
static int cut_left_label(nq_span *row)
{
    const char *label = row->start + strspn(row->start, " \"|");
    const char *rest = NQ_MATCH(label, "row ", "");
    int value = tolower((unsigned char)*rest);
    if (isalpha(value))
        rest++;
    else if (!nq_is_digit(value) || !nq_scan_integer(&rest, &value))
        return -1;
    if (nq_ends_line(rest) || isalnum((unsigned char)*rest))
        return -1;
    rest += strspn(rest, "\":");
    row->start = rest + nq_is_in(*rest, ",;\t");
    return value;
}

static int cut_right_label(nq_span *row, bool may_be_letter)
{
    int value = -1;
    if (may_be_letter && row->end > row->start && isalpha((unsigned char)row->end[-1]))
        return tolower((unsigned char)*--row->end);
    while (row->end > row->start && nq_is_digit(row->end[-1]))
        row->end--;
    nq_scan_integer(&(const char *){row->end}, &value);
    return value;
}

static size_t add_line(nq_grid *grid, const char *line, int *label)
{
    nq_span row = nq_rest_of_line(line);
    while (row.end > row.start && row.end[-1] == ' ')
        row.end--;
    if (grid->labels != 0)
        *label =
            grid->labels & NQ_LABELS_LEFT ? cut_left_label(&row) : cut_right_label(&row, false);
    if (*label < 0 || (grid->labels == NQ_LABELS_BOTH && cut_right_label(&row, true) != *label))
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
static nq_grid take_lines(nq_grid grid, const char *line)
{
    nq_reading *r = grid.r;
    bool has_dashes = strchr(line, '-') != NULL;
    bool has_blank_rows = strpbrk(line, ",;\t") && needs_blank_rows(r, line);
    int first_label = 0;
    int label = 0;
    gap first_gap = NO_GAP;
    gap last_gap = NO_GAP;
    for (; grid.rows == 0 || grid.rows < grid.n; line = nq_next_line(r, line)) {
        gap this_gap = gap_of(r, line, has_dashes, has_blank_rows);
        last_gap = NQ_MAX(last_gap, this_gap);
        if (this_gap != NO_GAP && grid.rows > 0 && *line)
            continue;
        first_gap = grid.rows == 1 ? last_gap : first_gap;
        bool is_regular = last_gap == first_gap || (first_gap == FRAME && last_gap == NO_GAP);
        if (this_gap != NO_GAP || (!is_regular && !r->wants_one))
            return grid;
        grid.end = line;
        if (!count_row(&grid, add_line(&grid, line, &label)))
            return grid;
        first_label = grid.rows == 1 ? label : first_label;
        if (grid.labels != 0 && (size_t)abs(label - first_label) != grid.rows - 1)
            return grid;
        last_gap = NO_GAP;
        grid.end = nq_next_line(r, line);
    }
    grid.is_whole = grid.labels == 0 || (grid.n > 1 && NQ_MAX(label, first_label) > 1);
    return grid;
}

static size_t add_atom(nq_grid *grid, nq_atom atom, bool is_one_square)
{
    nq_number_text digits = {"-"};
    nq_span text = atom.text;
    if (atom.kind == NQ_LIST || atom.is_key)
        return 0;
    if (nq_is_column(atom) && nq_length(text) == 0) { /* The list has kept only its value. */
        if (atom.value >= 0)
            digits = nq_format_count((unsigned)atom.value);
        text = nq_rest_of_line(digits.text);
    } else if (memchr(text.start, '\\', nq_length(text))) {
        char *plain = nq_text_alloc(&grid->r->text, nq_length(text) + 1);
        if (!plain)
            return 0;
        text = (nq_span){plain, nq_unescape(plain, text.start, text.end)};
    }
    return grid->add_row(grid, text, is_one_square);
}

/* A row is a list of squares, or a string of them. */
static size_t add_entry(nq_grid *grid, nq_atom entry)
{
    if (entry.kind != NQ_LIST && (entry.kind != NQ_PAIR || entry.is_joined))
        return add_atom(grid, entry, false);
    nq_list row = nq_list_of(grid->r, entry);
    for (size_t i = 0; i < row.count; i++)
        if (add_atom(grid, nq_entry(&row, i), true) != 1)
            return 0;
    return row.count;
}

nq_grid nq_take_grid(nq_grid grid)
{
    const nq_list *list = grid.list;
    grid.end = grid.place;
    if (!list)
        return take_lines(grid, grid.place);
    for (size_t i = 0; i < list->count; i++) {
        grid.end = nq_entry(list, i).text.start;
        if (!count_row(&grid, add_entry(&grid, nq_entry(list, i))))
            return grid;
    }

    /* All the squares in one run. That needs MiniZinc's array2d, or else n queens. */
    size_t queens = 0;
    for (size_t i = 0; grid.n == 1 && grid.add_row == nq_add_glyphs && i < grid.cells.count; i++)
        queens += grid.cells.items[i] == NQ_CELL_QUEEN;
    size_t n = (size_t)sqrt((double)grid.rows);
    if (grid.n == 1 && n * n == grid.rows && (list->is_flattened || (queens == n && n > 2)))
        grid.n = grid.rows = n;
    grid.is_whole = grid.n > 0 && grid.rows == grid.n;
    return grid;
}

void nq_refuse_grid(const nq_grid *grid)
{
    const char *advice = grid->add_row == nq_add_glyphs ? "; for other marks, give --glyphs" : "";
    if (nq_is_frame(grid->end) || nq_row_width(grid->r, nq_rest_of_line(grid->end)) == grid->n)
        advice = *grid->end ? "; an empty line or a rule ends a drawing" : "";
    if (grid->rows == 0)
        nq_expected(grid->r, grid->end, "rows, such as [\"AABB\", ...] or [[1, 1, 2, 2], ...]");
    if (grid->misfit > 0)
        nq_complain(grid->r, grid->end, "row %zu has %zu squares, and the first row %zu",
                    grid->rows + 1, grid->misfit, grid->n);
    nq_complain(grid->r, grid->end, "the board ends after %zu of its %zu rows%s", grid->rows,
                grid->n, advice);
}
