/* Pictures in text: they show every kind of given, and are not meant to be read back. */
#include "format/picture/scene.h"
#include "format/write/write.h"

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

static void put_sketched_row(nq_writer *writer, const nq_scene *scene, int row)
{
    int n = scene->position->n;
    for (int column = 0; column < n && !writer->failure; column++) {
        nq_put_char(writer, look_at(scene, row, column)->letter);
        nq_put_char(writer, column + 1 < n ? ' ' : '\n');
    }
}

/* A square has room for two digits of its column's number. */
static void put_column_numbers(nq_writer *writer, int n, int margin)
{
    nq_put_format(writer, "%*s", margin, "");
    for (int column = 1; column <= n && !writer->failure; column++)
        nq_put_format(writer, column < 100 ? " %2d" : " %02d", column % 100);
    nq_put_char(writer, '\n');
}

static void put_chequered_row(nq_writer *writer, const nq_scene *scene, int row)
{
    int n = scene->position->n;
    int digits = snprintf(NULL, 0, "%d", n);
    if (row == 0)
        put_column_numbers(writer, n, digits);
    nq_put_format(writer, "%*d ", digits, row + 1);
    for (int column = 0; column < n && !writer->failure; column++) {
        const look *l = look_at(scene, row, column);
        bool is_dark = (n - 1 - row + column) % 2 == 0;
        nq_put_format(writer, "\033[48;5;%d;%sm%s", is_dark ? 180 : 230, l->style, l->glyphs);
    }
    nq_put(writer, "\033[0m\n");
}

static void put_rows(nq_sheet *sheet, const nq_position *position,
                     void (*put_row)(nq_writer *writer, const nq_scene *scene, int row))
{
    nq_scene scene;
    if (!nq_scene_init(&scene, position, sheet->error))
        return;
    nq_put(sheet->writer, sheet->boards > 0 ? "\n" : "");
    for (int row = 0; row < position->n && !sheet->writer->failure; row++)
        put_row(sheet->writer, &scene, row);
    nq_scene_release(&scene);
}

void nq_put_sketch(nq_sheet *sheet, const nq_position *position)
{
    put_rows(sheet, position, put_sketched_row);
}

void nq_put_chequered(nq_sheet *sheet, const nq_position *position)
{
    put_rows(sheet, position, put_chequered_row);
}
