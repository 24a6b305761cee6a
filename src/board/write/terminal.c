/* Pictures in text: they show every rule and given, and are not meant to be read back. */
#include "board/fields.h"
#include "board/picture/palette.h"
#include "board/picture/scene.h"
#include "board/region_names.h"
#include "board/write/write.h"

#include <string.h>

/* How a square looks: the first row whose marks it has. */
typedef struct look {
    unsigned marks;
    char letter;
    const char *glyphs; /* three columns wide */
    const char *style;  /* ANSI's, in 256 colours, over the square's own */
} look;

static const look looks[] = {
    {NQ_MARK_WRONG | NQ_MARK_QUEEN, '!', "!♛!", "38;5;231;48;5;160"},
    {NQ_MARK_WRONG, '?', "(?)", "38;5;231;48;5;160"},
    {NQ_MARK_GIVEN, 'Q', "(♛)", "38;5;231;48;5;24"},
    {NQ_MARK_QUEEN, 'Q', " ♛ ", "38;5;16"},
    {NQ_MARK_UNCOVERED | NQ_MARK_BLOCKED, 'O', "<#>", "38;5;231;48;5;243"},
    {NQ_MARK_UNCOVERED, 'o', " ◇ ", "38;5;160"},
    {NQ_MARK_BLOCKED, '#', " # ", "38;5;231;48;5;243"},
    {NQ_MARK_FALLING | NQ_MARK_RISING, 'X', " ╳ ", "38;5;25"},
    {NQ_MARK_FALLING, '\\', " ╲ ", "38;5;25"},
    {NQ_MARK_RISING, '/', " ╱ ", "38;5;25"},
    {0, '.', "   ", "38;5;16"},
};

static const look *look_at(const nq_scene *scene, int row, int column)
{
    unsigned marks = nq_marks_at(scene, (nq_square){row, column});
    const look *l = looks;
    while ((marks & l->marks) != l->marks)
        l++;
    return l;
}

/* In a region puzzle, each square starts with the name of its region. */
typedef struct screen {
    nq_writer *writer;
    nq_scene scene;
    nq_colour *colours; /* NULL without regions */
    nq_region_names names;
    int name_width;
} screen;

static nq_number_text name_at(const screen *s, int row, int column)
{
    const nq_position *position = s->scene.position;
    if (!s->colours)
        return (nq_number_text){""};
    return nq_region_name(&position->givens.rules, s->names,
                          nq_region_at(position, (nq_square){row, column}));
}

static void put_sketched_row(const screen *s, int row)
{
    int n = s->scene.position->n;
    for (int column = 0; column < n && !s->writer->failure; column++) {
        if (s->colours)
            nq_put_format(s->writer, "%*s", s->name_width, name_at(s, row, column).text);
        nq_put_char(s->writer, look_at(&s->scene, row, column)->letter);
        nq_put_char(s->writer, column + 1 < n ? ' ' : '\n');
    }
}

/* A square has room for two digits of its column's number. */
static void put_column_numbers(const screen *s, int n, int margin)
{
    nq_put_format(s->writer, "%*s", margin, "");
    for (int column = 1; column <= n && !s->writer->failure; column++)
        nq_put_format(s->writer, column < 100 ? "%*s %2d" : "%*s %02d", s->name_width, "",
                      column % 100);
    nq_put_char(s->writer, '\n');
}

static int background_at(const screen *s, int row, int column)
{
    const nq_position *position = s->scene.position;
    if (s->colours)
        return s->colours[nq_region_at(position, (nq_square){row, column})].ansi;
    return (position->n - 1 - row + column) % 2 == 0 ? 180 : 230;
}

static void put_chequered_row(const screen *s, int row)
{
    int n = s->scene.position->n;
    int digits = snprintf(NULL, 0, "%d", n);
    if (row == 0)
        put_column_numbers(s, n, digits);
    nq_put_format(s->writer, "%*d ", digits, row + 1);
    for (int column = 0; column < n && !s->writer->failure; column++) {
        const look *l = look_at(&s->scene, row, column);
        int background = background_at(s, row, column);
        if (s->colours)
            nq_put_format(s->writer, "\033[48;5;%d;38;5;238m%*s", background, s->name_width,
                          name_at(s, row, column).text);
        nq_put_format(s->writer, "\033[48;5;%d;%sm%s", background, l->style, l->glyphs);
    }
    nq_put(s->writer, "\033[0m\n");
}

static bool prepare_regions(screen *s, nq_error *error)
{
    const nq_position *position = s->scene.position;
    s->names = nq_name_regions(&position->givens.rules, position->n);
    for (int region = 0; region < position->n; region++)
        s->name_width =
            NQ_MAX(s->name_width,
                   (int)strlen(nq_region_name(&position->givens.rules, s->names, region).text));
    s->colours = nq_colour_regions(position, error);
    return s->colours != NULL;
}

void nq_put_caption(nq_writer *writer, const nq_position *position)
{
    static const nq_field_id captioned[] = {NQ_FIELD_TOROIDAL, NQ_FIELD_LEAPS, NQ_FIELD_PLACE,
                                            NQ_FIELD_DOMINATING, NQ_FIELD_EXCLUDED};
    for (size_t i = 0; i < NQ_LENGTH(captioned); i++) {
        nq_field_value value;
        size_t count = 0;
        for (; nq_field_value_at(captioned[i], position, count, &value); count++) {
            nq_put_format(writer, "%s%s ", count == 0 ? nq_fields[captioned[i]].key : "",
                          count == 0 ? ":" : ",");
            nq_put_field_value(writer, captioned[i], value);
        }
        nq_put(writer, count > 0 ? "\n" : "");
    }
}

static void put_rows(nq_sheet *sheet, const nq_position *position,
                     void (*put_row)(const screen *s, int row))
{
    screen s = {.writer = sheet->writer};
    if (nq_scene_init(&s.scene, position, sheet->error) &&
        (!position->givens.rules.regions || prepare_regions(&s, sheet->error))) {
        nq_put(sheet->writer, sheet->boards > 0 ? "\n" : "");
        for (int row = 0; row < position->n && !sheet->writer->failure; row++)
            put_row(&s, row);
        nq_put_caption(sheet->writer, position);
    }
    free(s.colours);
    nq_scene_release(&s.scene);
}

void nq_put_sketch(nq_sheet *sheet, const nq_position *position)
{
    put_rows(sheet, position, put_sketched_row);
}

void nq_put_chequered(nq_sheet *sheet, const nq_position *position)
{
    put_rows(sheet, position, put_chequered_row);
}
