/* Pictures in text: they show every rule and given, and are not meant to be read back. */
#include "board/fields.h"
#include "board/picture/palette.h"
#include "board/picture/scene.h"
#include "board/write/write.h"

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

/* In a region puzzle, each square starts with the name of its region. */
typedef struct screen {
    nq_writer *writer;
    nq_scene scene;
    nq_colour *colours; /* NULL without regions */
    int name_width;
    bool is_chequered;
} screen;

static void put_square(const screen *s, nq_square square)
{
    const nq_instance *givens = &s->scene.position->givens;
    unsigned marks = nq_marks_at(&s->scene, square);
    const look *l = looks;
    while ((marks & l->marks) != l->marks)
        l++;
    int background = (givens->n - 1 - square.row + square.column) % 2 == 0 ? 180 : 230;
    if (s->colours) {
        int region = nq_region_of(givens, square);
        background = s->colours[region].ansi;
        if (s->is_chequered)
            nq_put_format(s->writer, "\033[48;5;%d;38;5;238m", background);
        nq_put_format(s->writer, "%*s", s->name_width,
                      nq_region_name(&givens->rules, givens->n, region).text);
    }
    if (s->is_chequered) {
        nq_put_format(s->writer, "\033[48;5;%d;%sm%s", background, l->style, l->glyphs);
    } else {
        nq_put_char(s->writer, l->letter);
        nq_put(s->writer, square.column + 1 < givens->n ? " " : "");
    }
}

/* A chequered board has numbers. A square has room for two digits of its column's. */
static void put_rows(const screen *s, int n)
{
    int margin = snprintf(NULL, 0, "%d", n);
    if (s->is_chequered) {
        nq_put_format(s->writer, "%*s", margin, "");
        for (int column = 1; column <= n && !s->writer->failure; column++)
            nq_put_format(s->writer, column < 100 ? "%*s %2d" : "%*s %02d", s->name_width, "",
                          column % 100);
        nq_put_char(s->writer, '\n');
    }
    for (nq_square square = {0}; square.row < n && !s->writer->failure; square.row++) {
        if (s->is_chequered)
            nq_put_format(s->writer, "%*d ", margin, square.row + 1);
        for (square.column = 0; square.column < n && !s->writer->failure; square.column++)
            put_square(s, square);
        nq_put(s->writer, s->is_chequered ? "\033[0m\n" : "\n");
    }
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

void nq_put_picture(nq_sheet *sheet, const nq_position *position)
{
    const nq_rules *rules = &position->givens.rules;
    screen s = {.writer = sheet->writer,
                .colours = rules->regions ? nq_colour_regions(position, sheet->error) : NULL,
                .name_width = nq_longest_region_name(rules, position->n),
                .is_chequered = sheet->current->is_for_chess};
    if (nq_ok(sheet->error) && nq_scene_init(&s.scene, position, sheet->error)) {
        nq_put(sheet->writer, sheet->boards > 0 ? "\n" : "");
        put_rows(&s, position->n);
        nq_put_caption(sheet->writer, position);
    }
    free(s.colours);
    nq_scene_release(&s.scene);
}
