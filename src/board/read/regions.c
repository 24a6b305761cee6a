/* Grids of other marks than glyphs: a region puzzle, or a solved one. A mark is a character, and
 * between separators it may also be a number or a colour's name. */
#include "base/random.h"
#include "board/read/grid.h"

enum {
    WIDEST_UNNAMED = 100, /* without --input-format, so that no long list is searched for repeats */
    LETTERS = 26
};

/* A number stands for itself, a character for its code, and anything else for a hash above both. */
static int mark_of(nq_span text)
{
    if (nq_length(text) == 1)
        return nq_is_digit(*text.start) ? *text.start - '0' : *text.start;
    nq_atom atom = nq_atom_at(text.start);
    if (atom.kind == NQ_NUMBER && atom.value <= NQ_MAX_SIZE)
        return (int)atom.value;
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
    for (; text < row.end; text += strspn(text, NQ_PUNCTUATION)) {
        nq_span mark = {text, text + nq_character_length(text)};
        while (is_spaced && mark.end < row.end && isalnum((unsigned char)*mark.end))
            mark.end++;
        if (is_spaced && nq_is_digit(*text) && nq_is_in(*mark.end, ".+")) /* 1.0 or 1E+00 */
            mark.end += strspn(mark.end, NQ_DIGITS ".eE+");
        bool is_name = nq_length(mark) > 1 && isalpha((unsigned char)*text);
        bool is_mark = isalnum((unsigned char)*text) || *text & 0x80 || r->on_board;
        bool needs_flag = is_name || grid->cells.count - grid->rows * grid->n >= WIDEST_UNNAMED;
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
    int seen[WIDEST_UNNAMED + 1];
    nq_grid different = {.cells.items = seen};
    for (size_t i = 0; i < count && different.cells.count < NQ_LENGTH(seen); i++)
        if (!nq_has_cell(&different, 0, grid->cells.items[i]))
            seen[different.cells.count++] = grid->cells.items[i];
    return different.cells.count;
}

/* Small and capital letters are one mark if there would else be too many. */
static void fold_case(nq_grid *grid)
{
    if (count_different(grid, grid->cells.count) <= grid->n || grid->n > LETTERS)
        return;
    for (size_t i = 0; i < grid->cells.count; i++)
        if (grid->cells.items[i] >= 'a' && grid->cells.items[i] <= 'z')
            grid->cells.items[i] -= 'a' - 'A';
}

static bool set_regions(nq_grid *grid, bool is_square, const char *place, nq_instance *instance)
{
    nq_reading *r = grid->r;
    size_t n = grid->n;
    if (grid->misfit > 0)
        return NQ_FAIL_AT(r, grid->end,
                          "row %zu of the regions has %zu marks, and the first row %zu",
                          grid->rows + 1, grid->misfit, n);
    if (grid->rows > n || (!is_square && n > 0 && nq_is_frame(grid->end)))
        return NQ_FAIL_AT(r, grid->end,
                          "the regions are %zu marks wide, so they need %zu rows; there are %s", n,
                          n, grid->rows > n ? "more" : nq_format_count(grid->rows).text);
    if (!is_square)
        return NQ_FAIL_AT(r, grid->end,
                          "expected a row of regions, such as \"AABB\" or [1, 1, 2, 2]; a puzzle "
                          "has as many rows as each has marks");
    if (instance->n != 0 && (size_t)instance->n != n)
        return NQ_FAIL_AT(r, place, "the regions have %zu rows, but the size is stated as %d", n,
                          instance->n);
    fold_case(grid);
    if (instance->n == 0 && !nq_start_instance(r, place, (int64_t)n, instance))
        return false;
    return nq_rules_set_regions(&instance->rules, instance->n, grid->cells.items, r->error) ||
           nq_locate(r, place);
}

bool nq_take_regions(nq_scanner *s, nq_instance *instance)
{
    nq_grid grid = {.r = s->r, .add_row = add_marks};
    const char *place = s->at;
    bool ok = set_regions(&grid, nq_take_rows(&grid, s), place, instance);
    free(grid.cells.items);
    return ok;
}

/* Regions reach from row to row, so half of a row's marks recur below it. A title's do not. */
static bool starts_with_row(const nq_grid *grid)
{
    size_t recurring = 0;
    for (size_t i = 0; i < NQ_MIN(grid->n, WIDEST_UNNAMED); i++)
        recurring += nq_has_cell(grid, grid->n, grid->cells.items[i]);
    return grid->n > 1 && 2 * recurring >= NQ_MIN(grid->n, WIDEST_UNNAMED);
}

/* A damaged puzzle is one too, so that it gets its own message. Unless the user named the form, it
 * must be plain that this is nothing else: two marks are glyphs, and numbers may be lists. */
static bool is_puzzle(nq_grid *grid, bool is_square, const char *text)
{
    size_t n = grid->n;
    fold_case(grid);
    size_t different = count_different(grid, grid->cells.count);
    bool is_whole = is_square && different == n && (n > 1 || nq_is_last(grid->r, grid->end));
    if (grid->r->named == NQ_FORM_REGIONS)
        return is_whole || starts_with_row(grid) ||
               (is_square && n > 1 && nq_is_last(grid->r, grid->end));
    if (n < NQ_FEWEST_ROWS)
        return false;
    if (!isalpha((unsigned char)*text) || nq_row_width(grid->r, (nq_span){text, text + n}) > 0)
        return is_whole && count_different(grid, n) < n;
    if (is_whole || (is_square && different <= 2))
        return is_whole;

    /* One row alone is told from a title by its runs of capitals. */
    size_t neighbours = 0;
    for (size_t i = 1; i < n; i++)
        neighbours += grid->cells.items[i] == grid->cells.items[i - 1] &&
                      isupper((unsigned char)grid->cells.items[i]);
    return neighbours > 1 || starts_with_row(grid);
}

/* In a solved puzzle, a sign stands in place of the letter where a queen is. */
static bool read_solved_puzzle(nq_grid *grid, const char *place)
{
    const char *glyphs[] = {"#", "*", "♛", "♕", grid->r->options->queen};
    for (size_t glyph = 0; glyph < NQ_LENGTH(glyphs); glyph++) {
        int queen = mark_of((nq_span){glyphs[glyph], glyphs[glyph] + strlen(glyphs[glyph])});
        if (!nq_has_cell(grid, 0, queen))
            continue;
        for (size_t i = 0; i < grid->cells.count; i++)
            grid->cells.items[i] = grid->cells.items[i] == queen ? NQ_CELL_QUEEN : NQ_CELL_EMPTY;
        nq_deliver_drawing(grid, place);
        return true;
    }
    return false;
}

static bool read_marks(nq_grid *grid, bool is_square, const char *place, const char *text)
{
    nq_reading *r = grid->r;
    if (!r->on_board && is_puzzle(grid, is_square, text)) {
        nq_instance puzzle = {0};
        set_regions(grid, is_square, place, &puzzle);
        nq_deliver(r, &puzzle);
        return true;
    }
    if (!is_square || grid->n < NQ_FEWEST_ROWS || nq_is_digit(*text))
        return false;
    size_t different = count_different(grid, grid->cells.count);
    if (different >= grid->n && r->on_board && starts_with_row(grid))
        return read_solved_puzzle(grid, place);
    if (different == 2)
        nq_complain(r, place, "these are no marks of a queen and an empty square; give --glyphs");
    return different == 2;
}

/* Among boards to check, glyphs and numbers are never a puzzle. */
static bool may_be_marks(nq_reading *r, const char *text)
{
    nq_span row = {text, text + strcspn(text, "]\n")};
    if (r->on_board && (nq_is_digit(*text) || nq_row_width(r, row) > 0))
        return false;
    return r->named == NQ_FORM_AUTO || r->named == NQ_FORM_JSON || r->named == NQ_FORM_CSV ||
           r->named == NQ_FORM_REGIONS;
}

bool nq_read_marks(nq_reading *r, const char **at)
{
    const char *place = nq_skip_blanks(*at);
    nq_scanner inside = {.r = r, .at = place};
    if (*place == '[' && nq_accept(&inside, "[") && nq_accept(&inside, "["))
        nq_peek(&inside);
    const char *text = inside.at + strspn(inside.at, NQ_PUNCTUATION);
    if (*place == '{' || !may_be_marks(r, text))
        return false;
    nq_grid grid = {
        .r = r, .add_row = add_marks, .is_guess = r->named != NQ_FORM_REGIONS || r->on_board};
    bool is_square = false;
    bool is_line_a_row =
        *place != '[' || (*nq_skip_blanks(place + 1) != '[' && strcspn(text, NQ_PUNCTUATION) == 1 &&
                          strchr(place, ']'));
    if (is_line_a_row) {
        is_square = nq_take_lines(&grid, place, NQ_NO_LABELS);
    } else {
        nq_scanner s = {.r = r, .at = place};
        r->is_trying = true;
        is_square = nq_take_rows(&grid, &s);
        r->is_trying = false;
        grid.end = is_square ? s.at : grid.end;
    }
    bool is_marks = read_marks(&grid, is_square, place, text);
    *at = is_marks ? grid.end : *at;
    free(grid.cells.items);
    return is_marks;
}
