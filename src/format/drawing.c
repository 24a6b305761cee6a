#include "format/drawing.h"

#include <string.h>

typedef enum glyph {
    QUEEN,
    EMPTY,
    MARK,
    SEPARATOR,
    OTHER
} glyph;

static bool is_among(const char *character, size_t length, const char *characters)
{
    for (; *characters; characters += nq_character_length(characters))
        if (nq_character_length(characters) == length && memcmp(characters, character, length) == 0)
            return true;
    return false;
}

/* Reads one character. The user's own glyphs come first. */
static glyph take_glyph(const char **text, const nq_format_options *options)
{
    const struct {
        const char *characters;
        glyph meaning;
    } table[] = {
        {options->empty, EMPTY}, {options->queen, QUEEN}, {" \t,;|", SEPARATOR},
        {"Qq1♛♕", QUEEN},        {".-_0#·□", EMPTY},      {"xX*", MARK},
    };
    const char *character = *text;
    size_t length = nq_character_length(character);
    *text += length;
    for (size_t i = 0; i < NQ_LENGTH(table); i++)
        if (is_among(character, length, table[i].characters))
            return table[i].meaning;
    return OTHER;
}

size_t nq_drawn_squares(const char *text, const nq_format_options *options)
{
    size_t squares = 0;
    while (*text) {
        glyph next = take_glyph(&text, options);
        if (next == OTHER)
            return 0;
        squares += next != SEPARATOR;
    }
    return squares;
}

bool nq_drawing_add_row(nq_drawing *drawing, const char *text, const nq_format_options *options,
                        nq_reader *reader)
{
    nq_square square = {drawing->rows, 0};
    while (*text) {
        glyph next = take_glyph(&text, options);
        nq_squares *list = next == QUEEN ? &drawing->queens : &drawing->marks;
        if ((next == QUEEN || next == MARK) &&
            !(nq_budget_afford(reader->budget, 4 * list->count * sizeof square, reader->name,
                               reader->error) &&
              NQ_PUSH(list, square, reader->error)))
            return false;
        square.column += next != SEPARATOR;
    }
    if (square.column > NQ_MAX_SIZE)
        return NQ_READER_FAIL(reader, "the row is past the limit of %d squares", NQ_MAX_SIZE);
    if (drawing->rows > 0 && square.column != drawing->width)
        return NQ_READER_FAIL(reader, "this row has %d squares, and those above it %d",
                              square.column, drawing->width);
    drawing->width = square.column;
    drawing->rows++;
    return true;
}

bool nq_drawing_take(nq_drawing *drawing, nq_board *board, nq_error *error)
{
    nq_instance drawn = {.n = drawing->width};
    drawn.queens = drawing->queens.count > 0 ? drawing->queens : drawing->marks;
    drawing->rows = 0;
    drawing->queens.count = drawing->marks.count = 0;
    return nq_board_of_givens(board, &drawn, error);
}

void nq_drawing_release(nq_drawing *drawing)
{
    free(drawing->queens.items);
    free(drawing->marks.items);
    *drawing = (nq_drawing){0};
}
