/* What the characters of a drawing mean. */
#include "board/read/grid.h"

/* What a character can be besides a square. */
enum {
    SEPARATOR = NQ_CELLS,
    BAR,
    PADDING,
    OTHER
};

static int meaning_of(const nq_format_options *options, const char *character, size_t length)
{
    static const struct {
        const char *characters;
        int meaning;
    } table[] = {
        {" \"'[](){}\xef\xb8\x8e\xef\xb8\x8f", PADDING}, /* The last two choose an emoji's style. */
        {".-_0·□■◻⬜⬛", NQ_CELL_EMPTY},
        {"Qq1♛♕", NQ_CELL_QUEEN},
        {",;\t", SEPARATOR},
        {"|│┃║", BAR},
        {"#", NQ_CELL_BLOCKED},
        {"xX*", NQ_CELL_CROSS},
    };
    if (*character == *options->empty && nq_starts_with(character, options->empty))
        return NQ_CELL_EMPTY; /* The user's own glyphs come first. */
    if (*character == *options->queen && nq_starts_with(character, options->queen))
        return NQ_CELL_QUEEN;
    if (*character == ' ')
        return PADDING;
    char text[NQ_GLYPH_SIZE] = "";
    memcpy(text, character, length);
    for (size_t i = 0; i < NQ_LENGTH(table) && (length > 1 || !(*text & 0x80)); i++)
        if (strstr(table[i].characters, text))
            return table[i].meaning;
    return OTHER;
}

/* Takes one character, or a cell that a program has spelt out: 1.0, 0.00e+00, True. */
static int take_glyph(const nq_format_options *options, nq_span *text, bool starts_cell)
{
    const char *character = text->start;
    bool may_be_spelt = nq_is_digit(*character) ? nq_is_in(character[1], ".eE")
                                                : isalpha((unsigned char)*character);
    if (starts_cell && may_be_spelt && !options->has_glyphs) {
        nq_atom atom = nq_atom_at(character);
        bool is_spelt = atom.kind == NQ_TRUTH || (nq_is_column(atom) && atom.value <= 1);
        if (is_spelt && atom.text.end <= text->end) {
            text->start = atom.text.end;
            return atom.value == 1 ? NQ_CELL_QUEEN : NQ_CELL_EMPTY;
        }
    }
    text->start += nq_character_length(character);
    return meaning_of(options, character, (size_t)(text->start - character));
}

/* What a row has been seen to hold. */
typedef struct tally {
    nq_reading *r;
    nq_ints *cells; /* NULL if they are only counted */
    size_t glyphs, blanks;
    bool has_empty;
} tally;

static void add_cell(tally *row, int cell)
{
    row->has_empty = row->has_empty || cell == NQ_CELL_EMPTY;
    ++*(cell == NQ_CELL_BLANK ? &row->blanks : &row->glyphs);
    if (row->cells && (cell != NQ_CELL_BLANK || !row->has_empty))
        (void)NQ_TEXT_PUSH(&row->r->text, row->cells, cell);
}

/* A spreadsheet's row has a cell before its first separator and after its last. A frame has not.
 * Blank cells are squares only in a row that has no glyph for an empty one. Returns the width. */
static size_t scan_row(tally *row, nq_span text, bool is_one_square)
{
    int last = PADDING;
    for (bool starts_cell = true; text.start < text.end;) {
        int glyph = take_glyph(row->r->options, &text, starts_cell);
        if (glyph == OTHER)
            return 0;
        if ((glyph == SEPARATOR && (last == SEPARATOR || last == PADDING)) ||
            (glyph == BAR && last == BAR))
            add_cell(row, NQ_CELL_BLANK);
        if (glyph < NQ_CELLS)
            add_cell(row, glyph);
        last = glyph == PADDING ? last : glyph;
        starts_cell = text.start[-1] == ' ' || last == PADDING || last == SEPARATOR || last == BAR;
    }
    if (last == SEPARATOR || (last == PADDING && is_one_square))
        add_cell(row, NQ_CELL_BLANK);
    return row->glyphs + (row->has_empty ? 0 : row->blanks);
}

size_t nq_row_width(nq_reading *r, nq_span text)
{
    return scan_row(&(tally){.r = r}, text, false);
}

size_t nq_add_glyphs(nq_grid *grid, nq_span text, bool is_one_square)
{
    tally seen = {.r = grid->r};
    if (scan_row(&seen, text, is_one_square) == 0)
        return 0;
    tally kept = {.r = grid->r, .cells = &grid->cells, .has_empty = seen.has_empty};
    size_t width = scan_row(&kept, text, is_one_square);
    return nq_ok(grid->r->error) ? width : 0;
}

/* Of the scripts beyond ASCII, all but the blocks of symbols. */
static bool is_letter(const char *text)
{
    if (*text & 0x80)
        return !nq_is_in(*text, "\xc2\xe2\xef\xf0");
    return isalpha((unsigned char)*text);
}

bool nq_has_word(nq_reading *r, nq_span text)
{
    for (const char *c = text.start;
         c < text.end && !nq_is_in(*c, "#%$") && !nq_starts_with(c, "//");) {
        const char *next = c + nq_character_length(c);
        if (next < text.end && is_letter(c) && is_letter(next) &&
            nq_row_width(r, (nq_span){c, next + nq_character_length(next)}) == 0)
            return true;
        c = next;
    }
    return false;
}

bool nq_is_frame(const char *line)
{
    bool has_line = false;
    bool has_other_signs = false;
    for (const char *c = line; !nq_ends_line(c); c += nq_character_length(c)) {
        bool is_box = *c == '\xe2' && (c[1] == '\x94' || c[1] == '\x95');
        bool is_bar = nq_starts_with(c, "│") || nq_starts_with(c, "┃") || nq_starts_with(c, "║");
        if (!is_box && !nq_is_in(*c, " \t,;\"|-+=:~"))
            return false;
        if (nq_is_in(*c, "+=~") || nq_starts_with(c, "--") || (is_box && !is_bar))
            has_line = true;
        has_other_signs = has_other_signs || is_bar || *c == '|' || *c == '-';
    }
    return has_line || !has_other_signs;
}

/* Beside queens and nothing else, a cross is an empty square. */
static nq_cell meaning_of_cross(const nq_grid *grid)
{
    nq_reading *r = grid->r;
    bool has_queen = nq_has_cell(grid, 0, NQ_CELL_QUEEN);
    if (r->named == NQ_FORM_BLOCKED_GRID)
        return NQ_CELL_BLOCKED;
    if (!r->on_board && r->named != NQ_FORM_GRID && nq_has_cell(grid, 0, NQ_CELL_CROSS) &&
        (!has_queen || nq_has_cell(grid, 0, NQ_CELL_EMPTY) || nq_has_cell(grid, 0, NQ_CELL_BLANK)))
        nq_complain(r, grid->place,
                    "X or * could be %s or a blocked square; give --input-format grid for the "
                    "first, or blocked-grid for the second",
                    has_queen ? "an empty" : "a queen");
    return has_queen ? NQ_CELL_EMPTY : NQ_CELL_QUEEN;
}

void nq_deliver_drawing(const nq_grid *grid)
{
    nq_reading *r = grid->r;
    int n = (int)grid->n;
    nq_start_board(r, grid->place, n);
    int cross = (int)meaning_of_cross(grid);
    for (int i = 0; nq_ok(r->error) && i < (int)grid->cells.count; i++) {
        int cell = grid->cells.items[i] == NQ_CELL_CROSS ? cross : grid->cells.items[i];
        if (cell == NQ_CELL_QUEEN || cell == NQ_CELL_BLOCKED)
            nq_add_square(r, grid->place, (nq_square){i / n, i % n}, cell == NQ_CELL_BLOCKED);
    }
    nq_deliver(r);
}
