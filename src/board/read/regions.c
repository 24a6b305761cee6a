/* Grids of other marks than glyphs: a region puzzle, or a solved one. A mark is a character, and
 * between separators it may also be a number or a colour's name. */
#include "base/random.h"
#include "board/read/grid.h"

/* A number stands for itself, a character for its code, and anything else for a hash above both. */
static int mark_of(nq_span text)
{
    if (nq_length(text) == 1)
        return nq_is_digit(*text.start) ? *text.start - '0' : *text.start;
    nq_atom atom = nq_atom_at(text.start);
    if (atom.kind == NQ_NUMBER && atom.value <= NQ_MAX_SIZE)
        return atom.value;
    uint64_t hash = 0;
    for (const char *c = text.start; c < text.end; c++)
        hash = nq_hash_on(hash, (unsigned char)*c);
    return (int)(hash >> 34 | 1U << 30);
}

/* Boards to check may have any sign in them. */
static size_t add_marks(nq_grid *grid, nq_span row, bool is_one_square)
{
    nq_reading *r = grid->r;
    const char *text = row.start + strspn(row.start, NQ_PUNCTUATION);
    const char *first_end = text + strcspn(text, NQ_PUNCTUATION "\n");
    bool is_spaced = is_one_square || first_end + strspn(first_end, NQ_PUNCTUATION) < row.end;
    size_t before = grid->cells.count;
    grid->first = before == 0 ? text : grid->first;
    for (; text < row.end; text += strspn(text, NQ_PUNCTUATION)) {
        nq_span mark = {text, text + nq_character_length(text)};
        while (is_spaced && mark.end < row.end && isalnum((unsigned char)*mark.end))
            mark.end++;
        if (is_spaced && nq_is_digit(*text) && nq_is_in(*mark.end, ".+")) /* 1.0 or 1E+00 */
            mark.end += strspn(mark.end, NQ_DIGITS ".eE+");
        bool is_name = nq_length(mark) > 1 && isalpha((unsigned char)*text);
        bool is_mark = isalnum((unsigned char)*text) || *text & 0x80 || r->on_board;
        bool needs_flag = is_name || grid->cells.count - grid->rows * grid->n >= NQ_WIDEST_UNNAMED;
        if (!is_mark || (needs_flag && grid->is_guess) ||
            !NQ_TEXT_PUSH(&r->text, &grid->cells, mark_of(mark))) {
            grid->cells.count = before;
            break;
        }
        bool has_emoji_style = nq_starts_with(mark.end, "\xef\xb8\x8f");
        text = mark.end + (has_emoji_style ? 3 : 0);
    }
    return grid->cells.count - before;
}

/* Among the first `count` cells. It stops past the most that an unnamed puzzle has. */
static size_t count_different(const nq_grid *grid, size_t count)
{
    int seen[NQ_WIDEST_UNNAMED + 1];
    nq_grid different = {.cells.items = seen};
    for (size_t i = 0; i < count && different.cells.count < NQ_LENGTH(seen); i++)
        if (!nq_has_cell(&different, 0, grid->cells.items[i]))
            seen[different.cells.count++] = grid->cells.items[i];
    return different.cells.count;
}

/* Small and capital letters are one mark if there would else be too many. */
static void fold_case(nq_grid *grid)
{
    if (count_different(grid, grid->cells.count) <= grid->n || grid->n > strlen(NQ_CAPITALS))
        return;
    for (size_t i = 0; i < grid->cells.count; i++)
        if (grid->cells.items[i] >= 'a' && grid->cells.items[i] <= 'z')
            grid->cells.items[i] -= 'a' - 'A';
}

static void set_regions(nq_grid *grid)
{
    nq_reading *r = grid->r;
    int n = (int)grid->n;
    if (!grid->is_whole)
        nq_refuse_grid(grid);
    fold_case(grid);
    if (nq_start_board(r, grid->place, n) &&
        !nq_rules_set_regions(&r->instance.rules, n, grid->cells.items, r->error))
        nq_locate(r, grid->place);
}

void nq_add_regions(nq_reading *r, nq_atom value)
{
    nq_list rows = nq_list_of(r, value);
    nq_grid grid = nq_take_grid((nq_grid){r, rows.place, &rows, .add_row = add_marks});
    set_regions(&grid);
}

/* Regions reach from row to row, so half of a row's marks recur below it. A title's do not. */
static bool starts_with_row(const nq_grid *grid)
{
    size_t recurring = 0;
    for (size_t i = 0; i < NQ_MIN(grid->n, NQ_WIDEST_UNNAMED); i++)
        recurring += nq_has_cell(grid, grid->n, grid->cells.items[i]);
    return grid->n > 1 && 2 * recurring >= NQ_MIN(grid->n, NQ_WIDEST_UNNAMED);
}

/* A damaged puzzle is one too, so that it gets its own message. Unless the user named the form, it
 * must be plain that this is nothing else: two marks are glyphs, and numbers may be lists. */
static bool is_puzzle(nq_grid *grid)
{
    const char *text = grid->first;
    bool is_square = grid->is_whole;
    size_t n = grid->n;
    fold_case(grid);
    size_t different = count_different(grid, grid->cells.count);
    bool is_exact = is_square && different == n && (n > 1 || nq_is_last(grid->r, grid->end));
    if (grid->r->named == NQ_FORM_REGIONS)
        return is_exact || starts_with_row(grid) ||
               (is_square && n > 1 && nq_is_last(grid->r, grid->end));
    if (n < NQ_FEWEST_ROWS)
        return false;
    if (!isalpha((unsigned char)*text) || nq_row_width(grid->r, nq_atom_at(text).text) == n)
        return is_exact && count_different(grid, n) < n;
    if (is_exact || (is_square && different <= 2))
        return is_exact;

    /* One row alone is told from a title by its runs of capitals. */
    size_t neighbours = 0;
    for (size_t i = 1; i < n; i++)
        neighbours += grid->cells.items[i] == grid->cells.items[i - 1] &&
                      isupper((unsigned char)grid->cells.items[i]);
    return neighbours > 1 || starts_with_row(grid);
}

/* In a solved puzzle, a sign stands in place of the letter where a queen is. */
static bool read_solved_puzzle(nq_grid *grid)
{
    const char *glyphs[] = {"#", "*", "♛", "♕", grid->r->options->queen};
    if (count_different(grid, grid->cells.count) < grid->n || !starts_with_row(grid))
        return false;
    for (size_t glyph = 0; glyph < NQ_LENGTH(glyphs); glyph++) {
        int queen = mark_of((nq_span){glyphs[glyph], glyphs[glyph] + strlen(glyphs[glyph])});
        if (!nq_has_cell(grid, 0, queen))
            continue;
        for (size_t i = 0; i < grid->cells.count; i++)
            grid->cells.items[i] = grid->cells.items[i] == queen ? NQ_CELL_QUEEN : NQ_CELL_EMPTY;
        nq_deliver_drawing(grid);
        return true;
    }
    return false;
}

/* Among boards to check, glyphs and numbers are never a puzzle. */
bool nq_read_marks(nq_grid *drawing)
{
    nq_reading *r = drawing->r;
    const char *text = drawing->place + strspn(drawing->place, NQ_PUNCTUATION);
    if (r->named == NQ_FORM_GRID || r->named == NQ_FORM_BLOCKED_GRID || *drawing->place == '{' ||
        (r->on_board && (drawing->rows > 0 || nq_is_digit(*text))))
        return false;
    nq_grid grid = nq_take_grid((nq_grid){r, drawing->place, drawing->list, .add_row = add_marks,
                                          .is_guess = r->named != NQ_FORM_REGIONS || r->on_board});
    bool is_square = grid.is_whole && grid.n >= NQ_FEWEST_ROWS && !nq_is_digit(*grid.first);
    if (!r->on_board && is_puzzle(&grid)) {
        r->form = grid.list ? r->form : NQ_FORM_REGIONS;
        set_regions(&grid);
        nq_deliver(r);
    } else if (is_square && count_different(&grid, grid.cells.count) == 2) {
        nq_complain(r, grid.place,
                    "these are no marks of a queen and an empty square; give --glyphs");
    } else if (!is_square || !r->on_board || !read_solved_puzzle(&grid)) {
        return false;
    }
    drawing->end = grid.end;
    return true;
}
