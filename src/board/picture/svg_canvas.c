/* What a chessboard and a scatter have in common: the frame and the lines. */
#include "board/picture/svg.h"

enum {
    DIAGONALS_ACROSS = 400 /* more would be a solid colour */
};

static void describe_rules(nq_writer *writer, const nq_rules *rules)
{
    nq_put(writer, rules->toroidal ? " on a torus" : "");
    nq_put(writer, rules->regions ? "; a region puzzle" : "");
    for (size_t i = 0; i < rules->leaps.count; i++)
        nq_put_format(writer, "; leap %d,%d", rules->leaps.items[i].shorter,
                      rules->leaps.items[i].longer);
    if (rules->goal == NQ_PLACE_EXACTLY)
        nq_put_format(writer, "; to place: %d", rules->queens);
    if (nq_seeks_optimum(rules))
        nq_put_format(writer, "; to place: the %s",
                      rules->goal == NQ_PLACE_MOST ? "most" : "fewest");
    nq_put(writer, rules->dominating ? "; dominating" : "");
}

void nq_canvas_begin(const nq_canvas *canvas, const char *paper)
{
    const nq_position *position = canvas->scene->position;
    const nq_instance *givens = &position->givens;
    nq_put_format(canvas->writer, "<svg class=\"board\" viewBox=\"0 0 %d %d\">\n<desc>N=%d",
                  canvas->side, canvas->side, position->n);
    describe_rules(canvas->writer, &givens->rules);
    nq_put_format(canvas->writer,
                  "; queens: %zu; given: %zu; blocked squares: %zu; excluded "
                  "diagonals: %zu; %s</desc>\n<path d=\"M0 0H%dV%dH0z\" fill=\"%s\"/>\n",
                  position->queens, givens->queens.count, givens->blocked.count,
                  givens->excluded.count,
                  canvas->scene->has_attacks ? "some queens attack each other" : "no attacks",
                  canvas->side, canvas->side, paper);
}

/* A torus has no edge, so its frame is broken. */
void nq_canvas_end(const nq_canvas *canvas)
{
    nq_put_format(canvas->writer,
                  "<path d=\"M0 0H%dV%dH0z\" fill=\"none\" stroke=\"" NQ_SVG_INK "\" "
                  "stroke-width=\"%d\"",
                  canvas->side, canvas->side, canvas->pen);
    if (canvas->scene->position->givens.rules.toroidal)
        nq_put_format(canvas->writer, " class=\"torus\" stroke-dasharray=\"%d\"", 3 * canvas->pen);
    nq_put(canvas->writer, "/>\n</svg>\n");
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

typedef struct attack_pen {
    const nq_canvas *canvas;
    size_t left;
} attack_pen;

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

static bool draw_attack(void *user, nq_attack attack)
{
    attack_pen *pen = user;
    if (attack.is_along_line)
        draw_stretch(pen->canvas, attack, attack.from.column);
    else
        draw_arc(pen->canvas, attack);
    if (attack.from.column + attack.reach != attack.to.column) /* round a torus */
        draw_stretch(pen->canvas, attack, attack.to.column - attack.reach);
    return --pen->left > 0;
}

bool nq_canvas_draw_attacks(const nq_canvas *canvas, size_t most, nq_error *error)
{
    if (!canvas->scene->has_attacks)
        return true;
    nq_put_format(canvas->writer,
                  "<path class=\"attacks\" fill=\"none\" stroke=\"" NQ_SVG_RED "\" "
                  "stroke-width=\"%d\" d=\"",
                  3 * canvas->pen / 2);
    bool ok = nq_visit_attacks(canvas->scene, draw_attack, &(attack_pen){canvas, most}, error);
    nq_put(canvas->writer, "\"/>\n");
    return ok;
}
