/* What a chessboard and a scatter have in common: the frame and the lines. */
#include "board/picture/svg.h"

enum {
    DIAGONALS_ACROSS = 400 /* more would be a solid colour */
};

void nq_canvas_begin(const nq_canvas *canvas, const char *paper)
{
    const nq_position *position = canvas->scene->position;
    const nq_instance *givens = &position->givens;
    nq_put_format(canvas->writer,
                  "<svg class=\"board\" viewBox=\"0 0 %d %d\">\n<desc>N=%d%s; queens: %zu; given: "
                  "%zu; blocked squares: %zu; excluded "
                  "diagonals: %zu; %s</desc>\n<path d=\"M0 0H%dV%dH0z\" fill=\"%s\"/>\n",
                  canvas->side, canvas->side, position->n,
                  givens->rules.regions ? "; a region puzzle" : "", position->queens,
                  givens->queens.count, givens->blocked.count, givens->excluded.count,
                  canvas->scene->has_attacks ? "some queens attack each other" : "no attacks",
                  canvas->side, canvas->side, paper);
}

/* From above the first row to below the last; the board's edge cuts off the rest. */
static void draw_diagonal(const nq_canvas *canvas, nq_diagonal diagonal)
{
    int n = canvas->scene->position->n;
    nq_put_format(
        canvas->writer, "M%d %dL%d %d", nq_canvas_middle(canvas, nq_column_on(n, diagonal, -1)),
        nq_canvas_middle(canvas, -1), nq_canvas_middle(canvas, nq_column_on(n, diagonal, n)),
        nq_canvas_middle(canvas, n));
}

/* A band along the line, and its weight at the edge where it begins or, for a diagonal, ends. */
static void draw_weight(const nq_canvas *canvas, nq_family family, int line, int weight)
{
    int n = canvas->scene->position->n;
    int square = NQ_MAX(canvas->side / n, 1);
    int percent = (int)(10 + 25 * (int64_t)weight / canvas->scene->position->weighting->bound);
    nq_put_format(canvas->writer,
                  "<path stroke=\"" NQ_SVG_RED "\" stroke-opacity=\".%d\" stroke-width=\"%d\" d=\"",
                  NQ_MIN(percent, 35), 2 * square / 3 + 1);
    nq_square label = family == NQ_ROWS ? (nq_square){line, 0} : (nq_square){0, line};
    if (family == NQ_ROWS) {
        nq_put_format(canvas->writer, "M0 %dh%d", nq_canvas_middle(canvas, line), canvas->side);
    } else if (family == NQ_COLUMNS) {
        nq_put_format(canvas->writer, "M%d 0v%d", nq_canvas_middle(canvas, line), canvas->side);
    } else {
        nq_diagonal diagonal = {family == NQ_RISING_LINES ? NQ_RISING : NQ_FALLING, line};
        draw_diagonal(canvas, diagonal);
        if (canvas->scene->position->givens.rules.toroidal)
            draw_diagonal(canvas, (nq_diagonal){diagonal.slope, line + n});
        label.row = NQ_MIN(line, n - 1);
        label.column = nq_column_on(n, diagonal, label.row);
    }
    nq_put(canvas->writer, "\"/>\n");

    /* Each family has a quarter of a square for its numbers. */
    int right = family == NQ_COLUMNS || family == NQ_FALLING_LINES ? 1 : -1;
    int down = family >= NQ_FALLING_LINES ? 1 : -1;
    if (n <= NQ_LARGEST_CHESSBOARD)
        nq_svg_number(canvas->writer, weight,
                      nq_canvas_middle(canvas, label.column) + right * square / 5,
                      nq_canvas_middle(canvas, label.row) + down * square / 5, square / 3);
}

/* A torus has no edge, so its frame is broken. */
void nq_canvas_end(const nq_canvas *canvas)
{
    const nq_weighting *weighting = canvas->scene->position->weighting;
    if (weighting) {
        nq_put(canvas->writer,
               "<g class=\"weights\" fill=\"none\" stroke=\"#000\" stroke-width=\"16\">\n");
        for (nq_family family = 0; family < NQ_FAMILIES; family++)
            for (int line = 0; line < weighting->lines[family]; line++)
                if (weighting->weights[family][line] > 0)
                    draw_weight(canvas, family, line, weighting->weights[family][line]);
        nq_put(canvas->writer, "</g>\n");
    }
    nq_put_format(canvas->writer,
                  "<path d=\"M0 0H%dV%dH0z\" fill=\"none\" stroke=\"" NQ_SVG_INK "\" "
                  "stroke-width=\"%d\"",
                  canvas->side, canvas->side, canvas->pen);
    if (canvas->scene->position->givens.rules.toroidal)
        nq_put_format(canvas->writer, " class=\"torus\" stroke-dasharray=\"%d\"", 3 * canvas->pen);
    nq_put(canvas->writer, "/>\n</svg>\n");
}

void nq_canvas_draw_excluded(const nq_canvas *canvas)
{
    const nq_position *position = canvas->scene->position;
    if (position->givens.excluded.count == 0)
        return;
    nq_put_format(canvas->writer,
                  "<path class=\"excluded\" fill=\"none\" stroke=\"" NQ_SVG_BLUE "\" "
                  "stroke-width=\"%d\" stroke-dasharray=\"%d %d\" d=\"",
                  canvas->pen, 3 * canvas->pen, 2 * canvas->pen);
    for (nq_slope slope = NQ_FALLING; slope <= NQ_RISING; slope++) {
        for (int index = 0; index < 2 * position->n - 1; index++) {
            if (nq_is_excluded(canvas->scene, (nq_diagonal){slope, index})) {
                draw_diagonal(canvas, (nq_diagonal){slope, index});
                index += position->n / DIAGONALS_ACROSS;
            }
        }
    }
    nq_put(canvas->writer, "\"/>\n");
}

static void draw_stretch(const nq_canvas *canvas, nq_attack attack, int first_column)
{
    nq_put_format(canvas->writer, "M%d %dL%d %d", nq_canvas_middle(canvas, first_column),
                  nq_canvas_middle(canvas, attack.from.row),
                  nq_canvas_middle(canvas, first_column + attack.reach),
                  nq_canvas_middle(canvas, attack.to.row));
}

/* An attack that follows no line is an arc, which bends towards the middle of the board. */
static void draw_arc(const nq_canvas *canvas, nq_attack attack)
{
    int x = nq_canvas_middle(canvas, attack.from.column);
    int y = nq_canvas_middle(canvas, attack.from.row);
    int right = nq_canvas_middle(canvas, attack.to.column) - x;
    int down = nq_canvas_middle(canvas, attack.to.row) - y;
    int64_t inwards = (int64_t)down * (canvas->side - 2 * x - right) -
                      (int64_t)right * (canvas->side - 2 * y - down);
    int bend = inwards < 0 ? -3 : 3;
    nq_put_format(canvas->writer, "M%d %dq%d %d %d %d", x, y, right / 2 + down / bend,
                  down / 2 - right / bend, right, down);
}

bool nq_canvas_draw_attacks(const nq_canvas *canvas, size_t most, nq_error *error)
{
    if (!canvas->scene->has_attacks)
        return true;
    nq_put_format(canvas->writer,
                  "<path class=\"attacks\" fill=\"none\" stroke=\"" NQ_SVG_RED "\" "
                  "stroke-width=\"%d\" d=\"",
                  3 * canvas->pen / 2);
    nq_attacks attacks = {0};
    bool ok = nq_list_attacks(canvas->scene, most, &attacks, error);
    for (size_t i = 0; i < attacks.count; i++) {
        nq_attack attack = attacks.items[i];
        if (attack.is_along_line)
            draw_stretch(canvas, attack, attack.from.column);
        else
            draw_arc(canvas, attack);
        if (attack.from.column + attack.reach != attack.to.column) /* round a torus */
            draw_stretch(canvas, attack, attack.to.column - attack.reach);
    }
    free(attacks.items);
    nq_put(canvas->writer, "\"/>\n");
    return ok;
}
