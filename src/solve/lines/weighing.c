#include "solve/lines/weighing.h"

#include "solve/lines/scaling.h"
#include "solve/lines/tuning.h"

#include <limits.h>
#include <math.h>
#include <string.h>

typedef struct weigher {
    nq_grid grid;
    nq_scaling scaling;
    nq_weighting *best; /* its bound is 0 until one holds */

    /* By line. */
    double *earlier; /* the factors when the drift was last measured */
    double *drift;
    int *weights;
} weigher;

/* The least that the lines through any of the squares weigh together. */
static int lightest_square(const weigher *w)
{
    int least = INT_MAX;
    for (size_t i = 0; i < w->grid.squares.count; i++) {
        const int *lines = w->grid.squares.items[i].lines;
        int sum = 0;
        for (nq_family family = 0; family < NQ_FAMILIES; family++)
            sum += w->weights[lines[family]];
        least = NQ_MIN(least, sum);
    }
    return least;
}

/* Where each line of a family needs a queen, the best weights for it follow from the others: each
 * line gets just enough to bring its lightest square up to the level of the rest. */
static void refit(weigher *w, nq_family family)
{
    const nq_grid *grid = &w->grid;
    int first = grid->first_line[family];
    int end = grid->first_line[family + 1];
    for (int line = first; line < end; line++)
        w->weights[line] = INT_MAX;
    for (size_t i = 0; i < grid->squares.count; i++) {
        const int *lines = grid->squares.items[i].lines;
        int others = 0;
        for (nq_family other = 0; other < NQ_FAMILIES; other++)
            others += other == family ? 0 : w->weights[lines[other]];
        w->weights[lines[family]] = NQ_MIN(w->weights[lines[family]], others);
    }
    int level = 0;
    for (int line = first; line < end; line++)
        level = NQ_MAX(level, w->weights[line]);
    for (int line = first; line < end; line++)
        w->weights[line] = level - w->weights[line];
}

static void keep(weigher *w, int bound)
{
    const nq_grid *grid = &w->grid;
    const nq_instance *instance = grid->board.instance;
    w->best->queens = grid->queens;
    w->best->bound = bound;
    for (size_t i = 0; i < grid->squares.count; i++) {
        const nq_free_square *square = &grid->squares.items[i];
        for (nq_family family = 0; family < NQ_FAMILIES; family++)
            w->best->weights[family][nq_family_line(instance, family, square->real)] =
                w->weights[square->lines[family]];
    }
}

/* Returns whether the drift, times `scale` and rounded, is a weighting. Keeps the plainest. */
static bool try_scale(weigher *w, double scale)
{
    const nq_grid *grid = &w->grid;
    for (int line = 0; line < nq_grid_lines(grid); line++)
        w->weights[line] = (int)lround(w->drift[line] * scale);
    for (nq_family family = NQ_ROWS; family <= NQ_COLUMNS; family++)
        if (nq_family_size(grid, family) == grid->queens)
            refit(w, family);

    int64_t total = 0;
    for (int line = 0; line < nq_grid_lines(grid); line++)
        total += w->weights[line];
    int bound = lightest_square(w);
    if (total >= (int64_t)bound * grid->queens)
        return false;
    if (w->best->bound == 0 || bound < w->best->bound)
        keep(w, bound);
    return true;
}

/* Returns the largest drift. In a family with no line to spare, only differences matter. */
static double measure_drift(weigher *w)
{
    const nq_grid *grid = &w->grid;
    double largest = 0;
    for (nq_family family = 0; family < NQ_FAMILIES; family++) {
        double least = INFINITY;
        for (int line = grid->first_line[family]; line < grid->first_line[family + 1]; line++) {
            w->drift[line] = log(w->earlier[line] / w->scaling.factors[line]);
            w->earlier[line] = w->scaling.factors[line];
            least = fmin(least, w->drift[line]);
        }
        if (nq_family_size(grid, family) > grid->queens)
            least = 0;
        for (int line = grid->first_line[family]; line < grid->first_line[family + 1]; line++) {
            w->drift[line] = fmax(0, w->drift[line] - least);
            largest = fmax(largest, w->drift[line]);
        }
    }
    return largest;
}

/* The drift is measured after every quarter more of sweeps, so that it forgets the start. */
static bool follow_drift(weigher *w, nq_family families, bool is_for_people, nq_budget *budget,
                         nq_error *error)
{
    const nq_grid *grid = &w->grid;
    w->scaling.families = families;
    nq_scaling_reset(&w->scaling);
    memcpy(w->earlier, w->scaling.factors, (size_t)nq_grid_lines(grid) * sizeof *w->earlier);
    int last = MOST_SWEEPS;
    for (int sweeps = 0; sweeps < last && w->best->bound != 1;) {
        int stretch = sweeps / 4 + 1;
        for (int i = 0; i < stretch; i++, sweeps++) {
            if (!nq_budget_check(budget, error))
                return false;
            nq_scale(&w->scaling, grid->squares.items, grid->squares.count, grid->queens);
        }
        double largest = measure_drift(w);
        if (!isfinite(largest) || largest * SETTLED_DRIFT * grid->queens < stretch)
            return true;
        if (try_scale(w, FINEST_WEIGHT / largest)) {
            if (!is_for_people)
                return true;
            last = NQ_MIN(last, SIMPLIFYING_SWEEPS * sweeps);
            for (int top = 1; top < w->best->bound && !try_scale(w, top / largest);)
                top += top / 4 + 1;
        }
        if (w->best->bound == 0 && !nq_budget_spend(budget, (uint64_t)stretch, error))
            return false;
    }
    return true;
}

static bool weigh(weigher *w, bool is_for_people, nq_budget *budget, nq_error *error)
{
    const nq_grid *grid = &w->grid;
    if (grid->queens <= 0 || grid->board.is_hopeless)
        return true;
    w->earlier = NQ_NEW(double, nq_grid_lines(grid), error);
    w->drift = NQ_NEW(double, nq_grid_lines(grid), error);
    w->weights = NQ_NEW(int, nq_grid_lines(grid), error);
    if (!nq_scaling_init(&w->scaling, grid, error) || !nq_ok(error))
        return false;

    nq_family family = nq_short_family(grid);
    if (family != NQ_FAMILIES) {
        for (int line = grid->first_line[family]; line < grid->first_line[family + 1]; line++)
            w->weights[line] = 1;
        keep(w, 1);
        return true;
    }

    /* A weighting of the rows and columns alone is the easiest to follow. */
    if (is_for_people && !follow_drift(w, NQ_FALLING_LINES, is_for_people, budget, error))
        return false;
    return w->best->bound > 0 || follow_drift(w, NQ_FAMILIES, is_for_people, budget, error);
}

bool nq_weigh_lines(const nq_instance *instance, bool is_for_people, nq_weighting *weighting,
                    nq_budget *budget, nq_error *error)
{
    weigher w = {.best = weighting};
    bool ok = nq_weighting_init(weighting, instance, error) &&
              nq_grid_init(&w.grid, instance, budget, error) &&
              weigh(&w, is_for_people, budget, error);
    nq_scaling_release(&w.scaling);
    nq_grid_release(&w.grid);
    free(w.earlier);
    free(w.drift);
    free(w.weights);
    if (!ok)
        return false;
    if (weighting->bound == 0)
        return NQ_FAIL(error, NQ_ERROR_GAVE_UP, "no weighting of the lines rules out a solution");
    return nq_require_weighting(instance, weighting, error);
}
