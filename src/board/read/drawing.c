#include "board/read/drawing.h"

#include "base/text.h"

/* What a character can be besides a square. */
enum {
    SEPARATOR = NQ_CELLS,
    BAR,
    PADDING,
    OTHER
};

static bool is_among(const char *character, size_t length, const char *characters)
{
    if (length == 1)
        return !(*character & 0x80) && strchr(characters, *character);
    return nq_find_bytes(characters, strlen(characters), character, length) != NULL;
}

/* The user's own glyphs come first. */
static int meaning_of(const char *character, size_t length, const nq_format_options *options)
{
    const struct {
        const char *characters;
        int meaning;
    } table[] = {
        {options->empty, NQ_CELL_EMPTY},
        {options->queen, NQ_CELL_QUEEN},
        {" \"'[](){}\xef\xb8\x8e\xef\xb8\x8f", PADDING}, /* the last two choose an emoji's style */
        {".-_0·□■◻⬜⬛", NQ_CELL_EMPTY},
        {"Qq1♛♕", NQ_CELL_QUEEN},
        {"#", NQ_CELL_BLOCKED},
        {"xX*", NQ_CELL_MARK},
        {",;\t", SEPARATOR},
        {"|│┃║", BAR},
    };
    for (size_t i = 0; i < NQ_LENGTH(table); i++)
        if (is_among(character, length, table[i].characters))
            return table[i].meaning;
    return OTHER;
}

/* Reads one character, or a cell that a program has spelt out: 1.0, 0.00e+00, True. */
static int take_glyph(nq_reading *r, nq_span *text, bool starts_cell)
{
    const char *character = text->start;
    if (starts_cell && (nq_is_in(*character, "TFNtfn") ||
                        (nq_is_in(*character, "01") && nq_is_in(character[1], ".eE")))) {
        nq_atom atom = nq_scan_atom(&(const char *){character});
        bool is_spelt = atom.kind != NQ_WORD && !r->options->has_glyphs && atom.value <= 1 &&
                        atom.text.end <= text->end;
        text->start = is_spelt ? atom.text.end : character;
        if (is_spelt)
            return atom.value ? NQ_CELL_QUEEN : NQ_CELL_EMPTY;
    }
    size_t length = nq_character_length(character);
    text->start += length;
    if (length > 1)
        return meaning_of(character, length, r->options);
    unsigned char *known = &r->glyph_meanings[(unsigned char)*character];
    if (*known == 0)
        *known = (unsigned char)(1 + meaning_of(character, length, r->options));
    return *known - 1;
}

static void note(nq_reading *r, int glyph, size_t *counts, nq_cells *cells)
{
    counts[glyph]++;
    if (cells && glyph < NQ_CELLS)
        (void)NQ_TEXT_PUSH(&r->text, cells, (unsigned char)glyph);
}

/* A spreadsheet's row has a cell before its first separator and after its last. A frame has not. */
nq_row_shape nq_scan_row(nq_reading *r, nq_span text, nq_cells *cells)
{
    size_t counts[OTHER + 1] = {0};
    size_t kept = cells ? cells->count : 0;
    int last = PADDING;
    for (bool starts_cell = true; text.start < text.end && last != OTHER;) {
        int glyph = take_glyph(r, &text, starts_cell);
        if ((glyph == SEPARATOR && (last == SEPARATOR || last == PADDING)) ||
            (glyph == BAR && last == BAR))
            note(r, NQ_CELL_BLANK, counts, cells);
        note(r, glyph, counts, cells);
        last = glyph == PADDING ? last : glyph;
        starts_cell = text.start[-1] == ' ' || last == PADDING || last == SEPARATOR;
    }
    if (last == SEPARATOR)
        note(r, NQ_CELL_BLANK, counts, cells);

    counts[NQ_CELL_BLANK] = counts[NQ_CELL_EMPTY] > 0 ? 0 : counts[NQ_CELL_BLANK];
    for (size_t i = kept; cells && last != OTHER && i < cells->count; i++)
        if (counts[cells->items[i]] > 0)
            cells->items[kept++] = cells->items[i];
    if (cells)
        cells->count = kept;
    nq_row_shape shape = {0, counts[NQ_CELL_BLANK], counts[BAR] > 0};
    for (int cell = 0; cell < NQ_CELLS; cell++)
        shape.width += counts[cell];
    return last == OTHER ? (nq_row_shape){0} : shape;
}

/* Of the scripts beyond ASCII, all but the blocks of symbols. */
static bool is_letter(const char *text)
{
    return isalpha((unsigned char)*text) || (*text & 0x80 && !strchr("\xc2\xe2\xef\xf0", *text));
}

bool nq_has_word(nq_reading *r, const char *text)
{
    for (const char *next = text; !strchr("\n#%$", *text) && strncmp(text, "//", 2) != 0;
         text = next) {
        next = text + nq_character_length(text);
        if (is_letter(text) && is_letter(next) &&
            nq_scan_row(r, (nq_span){text, next + nq_character_length(next)}, NULL).width == 0)
            return true;
    }
    return false;
}

/* Beside queens and nothing else, a mark is an empty square. */
static bool resolve_marks(nq_reading *r, const char *place, const nq_cells *cells, nq_cell *meaning)
{
    bool has[NQ_CELLS] = {false};
    for (size_t i = 0; i < cells->count; i++)
        has[cells->items[i]] = true;
    *meaning = has[NQ_CELL_QUEEN] ? NQ_CELL_EMPTY : NQ_CELL_QUEEN;
    if (r->hint == NQ_MARKS_ARE_BLOCKED)
        *meaning = NQ_CELL_BLOCKED;
    if (!has[NQ_CELL_MARK] || r->on_board || r->hint == NQ_MARKS_ARE_BLOCKED ||
        r->hint == NQ_MARKS_ARE_QUEENS ||
        (has[NQ_CELL_QUEEN] && !has[NQ_CELL_EMPTY] && !has[NQ_CELL_BLANK]))
        return true;
    return NQ_FAIL_AT(r, place,
                      "X or * could be %s or a blocked square; give --input-format grid for the "
                      "first, or blocked-grid for the second",
                      has[NQ_CELL_QUEEN] ? "an empty" : "a queen");
}

bool nq_deliver_drawing(nq_reading *r, const char *place, const nq_cells *cells, size_t n)
{
    nq_instance drawn;
    nq_cell mark = NQ_CELL_EMPTY;
    bool ok =
        nq_start_instance(r, place, (int64_t)n, &drawn) && resolve_marks(r, place, cells, &mark);
    for (size_t i = 0; ok && i < cells->count; i++) {
        nq_cell cell = cells->items[i] == NQ_CELL_MARK ? mark : (nq_cell)cells->items[i];
        if (cell == NQ_CELL_QUEEN || cell == NQ_CELL_BLOCKED)
            ok = NQ_TEXT_PUSH(&r->text, cell == NQ_CELL_QUEEN ? &drawn.queens : &drawn.blocked,
                              ((nq_square){(int)(i / n), (int)(i % n)}));
    }
    return nq_deliver(r, &drawn, ok);
}
