/* Tells a drawing, whole or damaged: in lines with any frame and labels, or in brackets. */
#include "board/read/grid.h"

size_t nq_count_labels(const char *line)
{
    size_t labels = 0;
    int last = 0;
    for (size_t word = 0; !nq_ends_line(line += strspn(line, NQ_PUNCTUATION)); word++) {
        const char *start = line;
        int value = 0;
        while (isalpha((unsigned char)*line) ||
               (line > start && (*line == '_' || (*line == ' ' && nq_is_digit(line[1])))))
            value = tolower((unsigned char)*line++);
        bool is_label = nq_scan_integer(&line, &value) || line == start + 1 || word == 0;
        if (!is_label || line == start || (word > 1 && value != last + 1))
            return 0;
        labels = word > 0 && value == last + 1 ? labels + 1 : 1;
        last = value;
    }
    return labels > 1 ? labels : 0;
}

/* There may be one more, over the labels of the rows. Two numbers are rather a pair. */
static bool are_labels_of(const nq_grid *grid, size_t labels)
{
    return grid->n > 2 && (labels == grid->n || labels == grid->n + 1);
}

/* Where no reading makes a whole drawing, this is the one that got furthest. Over "2 - - -", the
 * line "1 - - -" is a list with empty rows, and has no label. */
static nq_grid take_drawing(nq_reading *r, const char *line)
{
    nq_grid empty = {.r = r, .place = line, .add_row = nq_add_glyphs};
    nq_grid best = nq_take_grid(empty);
    bool is_numbers = nq_has_only(line, NQ_DIGITS NQ_SEPARATORS "-");
    if (is_numbers && strchr(line, '-') && !strchr(line, '|'))
        return best;
    while (++empty.labels <= NQ_LABELS_BOTH) {
        nq_grid grid = nq_take_grid(empty);
        if (grid.is_whole)
            return grid;
        bool is_likely = grid.n > 2 && !strpbrk(line, "[({") && (grid.rows > 1 || !is_numbers);
        if (is_likely && !best.is_whole && grid.rows > best.rows)
            best = grid;
    }
    return best;
}

static nq_grid take_under_labels(nq_reading *r, const char *first_line)
{
    const char *line = first_line;
    size_t labels = nq_count_labels(line);
    while (labels > 0 && *(line = nq_next_line(r, line)) && nq_count_labels(line) == 0) {
        nq_grid grid = take_drawing(r, line);
        if (grid.is_whole && are_labels_of(&grid, labels))
            return grid;
        if (!nq_is_frame(line))
            break;
    }
    return take_drawing(r, first_line);
}

/* Python prints a grid a list to a line. A list of lists, or of whole rows, is no row. */
static bool may_be_row(nq_reading *r, const char *text)
{
    if (!nq_opens(*text))
        return true;
    const char *end = text + 1 + strcspn(text + 1, "[](){}\n");
    const char *comma = text + strcspn(text, ",])}\n");
    return nq_is_in(*end, "])}") && (*comma != ',' || nq_row_width(r, (nq_span){text, comma}) < 2);
}

/* Whether rows that make a square are a board. A single glyph could be a bullet or a sign. */
static bool is_board(const nq_grid *grid, const char *text)
{
    nq_reading *r = grid->r;
    bool has_queen = nq_has_cell(grid, 0, NQ_CELL_QUEEN);
    if (nq_has_only(text, " ,;\t") && r->delivered > 0 && !has_queen)
        return false; /* a spreadsheet's last rows */
    if (grid->n > 1)
        return !nq_has_only(text, "- ") || strchr(nq_next_line(r, text), '-'); /* else a frame */
    if (r->options->has_glyphs)
        return true;
    if (nq_opens(*text) || nq_is_digit(*text) || nq_has_word(r, nq_rest_of_line(text)))
        return false;
    return has_queen || (r->delivered == 0 && nq_is_last(r, grid->end));
}

/* Rows that make no whole drawing are a damaged one, unless they are something else. */
static bool is_damaged(const nq_grid *grid, const char *text)
{
    if (grid->rows == 0 || nq_is_frame(text) || nq_has_only(text, "#*_ ") ||
        (grid->rows == 1 && nq_after_label(text)))
        return false;
    size_t empty = 0;
    for (size_t i = 0; i < grid->n; i++)
        empty += grid->cells.items[i] == NQ_CELL_EMPTY;
    if (nq_has_only(text, NQ_DIGITS NQ_PUNCTUATION "-") && (empty < 2 || strchr(text, '-')))
        return false; /* a list or a pair */
    if (grid->rows > 1 ||
        (grid->r->wants_one && !nq_is_digit(*text) && nq_has_cell(grid, 0, NQ_CELL_QUEEN)))
        return true;
    if (nq_opens(*text) || *text == '#' || (*text == '1' && nq_is_digit(text[1])))
        return false; /* a list, a label or a number */
    return grid->n >= NQ_FEWEST_ROWS;
}

/* Other marks come after a whole drawing, unless the user asked for them. */
static bool read_grid(nq_grid *grid, bool is_drawing, bool is_damaged_drawing)
{
    if ((!is_drawing || grid->r->named == NQ_FORM_REGIONS) && nq_read_marks(grid))
        return true;
    if (is_drawing)
        nq_deliver_drawing(grid);
    else if (is_damaged_drawing)
        nq_refuse_grid(grid);
    return is_drawing || is_damaged_drawing;
}

bool nq_read_drawing(nq_reading *r, const char **at)
{
    const char *text = nq_skip_blanks(*at);
    if (r->named == NQ_FORM_LIST || r->named == NQ_FORM_PAIRS || !may_be_row(r, text))
        return false;
    nq_grid grid = take_under_labels(r, *at);
    if (!read_grid(&grid, grid.is_whole && is_board(&grid, text),
                   !grid.is_whole && is_damaged(&grid, text)))
        return false;
    const char *below = grid.end;
    while (nq_is_frame(below) && !nq_has_only(below, "- "))
        below = nq_next_line(r, below);
    *at = are_labels_of(&grid, nq_count_labels(below)) ? nq_next_line(r, below) : grid.end;
    return true;
}

bool nq_read_drawn_list(nq_reading *r, const nq_list *list)
{
    if (r->named == NQ_FORM_LIST || r->named == NQ_FORM_PAIRS)
        return false;
    nq_atom first = nq_entry(list, 0);
    nq_grid grid = nq_take_grid((nq_grid){r, list->place, list, .add_row = nq_add_glyphs});
    if (nq_is_column(first) && !first.is_quoted)
        return read_grid(&grid, grid.is_whole && grid.n > 2, false);
    if (grid.is_whole && first.kind == NQ_PAIR && r->named != NQ_FORM_GRID &&
        r->named != NQ_FORM_BLOCKED_GRID && r->named != NQ_FORM_REGIONS)
        nq_complain(r, list->place,
                    "this could be two pairs or a drawing; give --input-format grid or pairs");
    bool has_rows = first.kind != NQ_LIST || grid.rows > 1;
    return read_grid(&grid, grid.is_whole, grid.n > 2 && grid.rows <= grid.n && has_rows);
}
