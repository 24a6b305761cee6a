/* A drawing in lines of text, with any frame and labels. */
#include "board/read/grid.h"

size_t nq_count_labels(const char *line)
{
    size_t labels = 0;
    int64_t last = 0;
    for (size_t word = 0; !nq_ends_line(line += strspn(line, NQ_PUNCTUATION)); word++) {
        const char *start = line;
        int64_t value = 0;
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

/* Where no reading makes a whole drawing, the grid keeps the one that got furthest. Over "2 - - -",
 * the line "1 - - -" is a list with empty rows, and has no label. */
static bool take_drawing(nq_grid *grid, const char *line)
{
    bool is_numbers = nq_has_only(line, NQ_DIGITS NQ_SEPARATORS "-");
    if (is_numbers && strchr(line, '-') && !strchr(line, '|'))
        return nq_take_lines(grid, line, NQ_NO_LABELS);
    nq_labels best = NQ_NO_LABELS;
    size_t most_rows = is_numbers ? 1 : 0;
    for (nq_labels labels = NQ_LABELS_LEFT; labels < NQ_NO_LABELS; labels++) {
        if (nq_take_lines(grid, line, labels))
            return true;
        if (grid->rows > most_rows && grid->n > 2 && !strpbrk(line, "[({")) {
            best = labels;
            most_rows = grid->rows;
        }
    }
    if (nq_take_lines(grid, line, NQ_NO_LABELS))
        return true;
    return best != NQ_NO_LABELS && grid->rows < most_rows && nq_take_lines(grid, line, best);
}

static bool take_under_labels(nq_grid *grid, const char *line)
{
    size_t labels = nq_count_labels(line);
    while (labels > 0 && *(line = nq_next_line(grid->r, line)) && nq_count_labels(line) == 0) {
        if (take_drawing(grid, line) && are_labels_of(grid, labels))
            return true;
        if (!nq_is_frame(line))
            break;
    }
    return false;
}

/* Python prints a drawing a list to a line. A list of lists, or of whole rows, is in brackets. */
static bool is_one_row(nq_reading *r, const char *bracket)
{
    const char *end = bracket + 1 + strcspn(bracket + 1, "[](){}\n");
    const char *comma = bracket + strcspn(bracket, ",])}\n");
    return nq_is_in(*end, "])}") &&
           (*comma != ',' || nq_row_width(r, (nq_span){bracket, comma}) < 2);
}

/* A single glyph could be a bullet or a sign. A number or a word is no drawing of one square. */
static bool is_board_of_one(const nq_grid *grid, const char *text)
{
    nq_reading *r = grid->r;
    if (r->options->has_glyphs)
        return true;
    if (nq_opens(*text) || nq_is_digit(*text) || nq_has_word(r, nq_rest_of_line(text)))
        return false;
    return grid->cells.items[0] == NQ_CELL_QUEEN || (r->delivered == 0 && nq_is_last(r, grid->end));
}

/* Rows that make no whole drawing are a damaged one, unless they are something else. */
static bool is_damaged(const nq_grid *grid, const char *text)
{
    if (grid->rows == 0 || nq_is_frame(text) || nq_has_only(text, "#*_ ") ||
        (grid->rows == 1 && nq_starts_label(text)))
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

static bool read_drawing(nq_grid *grid, const char **at)
{
    nq_reading *r = grid->r;
    const char *text = nq_skip_blanks(*at);
    if (take_under_labels(grid, *at) || take_drawing(grid, *at)) {
        if (grid->n == 1 && !is_board_of_one(grid, text))
            return false;
        if (nq_has_only(text, " ,;\t") && r->delivered > 0 && !nq_has_cell(grid, 0, NQ_CELL_QUEEN))
            return false; /* a spreadsheet's last rows */
        if (nq_has_only(text, "- ") && grid->n > 1 && !strchr(nq_next_line(r, text), '-'))
            return false; /* a frame */
        nq_deliver_drawing(grid, *at);
        const char *below = grid->end;
        while (nq_is_frame(below) && !nq_has_only(below, "- "))
            below = nq_next_line(r, below);
        *at = are_labels_of(grid, nq_count_labels(below)) ? nq_next_line(r, below) : grid->end;
        return true;
    }
    if (!is_damaged(grid, text))
        return false;
    if (grid->misfit > 0)
        nq_complain(r, grid->end, "this row has %zu squares, and those above it %zu", grid->misfit,
                    grid->n);
    const char *advice = *grid->end ? "; an empty line or a rule ends a drawing" : "";
    nq_complain(r, grid->end, "the board ends after %zu of its %zu rows%s", grid->rows, grid->n,
                nq_is_frame(grid->end) ? advice : "; for other marks, give --glyphs");
    return true;
}

bool nq_read_drawing(nq_reading *r, const char **at)
{
    const char *text = nq_skip_blanks(*at);
    if (r->named == NQ_FORM_LIST || r->named == NQ_FORM_PAIRS)
        return false;
    if (nq_opens(*text) && !is_one_row(r, text))
        return false;
    nq_grid grid = {.r = r, .add_row = nq_add_glyphs};
    bool is_drawing = read_drawing(&grid, at);
    free(grid.cells.items);
    return is_drawing;
}
