#include "board/weighting.h"

#include "board/checker.h"

#include <assert.h>

bool nq_weighting_init(nq_weighting *weighting, const nq_instance *instance, nq_error *error)
{
    *weighting = (nq_weighting){0};
    for (nq_family family = 0; family < NQ_FAMILIES; family++) {
        bool has_more = family >= NQ_FALLING_LINES && !instance->rules.toroidal;
        weighting->lines[family] = has_more ? 2 * instance->n - 1 : instance->n;
        weighting->weights[family] = NQ_NEW(int, weighting->lines[family], error);
    }
    return nq_ok(error);
}

void nq_weighting_release(nq_weighting *weighting)
{
    for (nq_family family = 0; family < NQ_FAMILIES; family++)
        free(weighting->weights[family]);
}

int64_t nq_total_weight(const nq_weighting *weighting)
{
    int64_t total = 0;
    for (nq_family family = 0; family < NQ_FAMILIES; family++)
        for (int line = 0; line < weighting->lines[family]; line++)
            total += weighting->weights[family][line];
    return total;
}

/* What the givens leave free is worked out here once more, from the rules as the checker reads
 * them. */
typedef struct survey {
    const nq_instance *instance;
    const nq_weighting *weighting;
    nq_board givens;
    nq_squares blocked;
    unsigned char *excluded;
    bool *attacked; /* in the row at hand */
} survey;

static bool is_free(const survey *s, nq_square square)
{
    for (nq_slope slope = NQ_FALLING; slope <= NQ_RISING; slope++)
        if (s->excluded[nq_diagonal_index(s->instance->n, slope, square)] >> slope & 1)
            return false;
    return !s->attacked[square.column] && !nq_squares_contain(&s->blocked, square);
}

static bool has_light_square(const survey *s, int row)
{
    nq_mark_attacked(s->instance, &s->givens, row, s->attacked);
    for (nq_square square = {row, 0}; square.column < s->instance->n; square.column++) {
        int64_t sum = 0;
        for (nq_family family = 0; family < NQ_FAMILIES; family++)
            sum += s->weighting->weights[family][nq_family_line(s->instance, family, square)];
        if (sum < s->weighting->bound && is_free(s, square))
            return true;
    }
    return false;
}

/* Empty if there is none. */
static const char *flaw_in(const survey *s)
{
    const nq_weighting *weighting = s->weighting;
    for (nq_family family = 0; family < NQ_FAMILIES; family++)
        for (int line = 0; line < weighting->lines[family]; line++)
            if (weighting->weights[family][line] < 0)
                return "a weight is negative";

    const nq_instance *instance = s->instance;
    int queens = nq_fills_every_row(&instance->rules) ? instance->n : instance->rules.queens;
    for (int row = 0; row < instance->n; row++) {
        if (s->givens.columns[row] != NQ_NO_QUEEN)
            queens--;
        else if (has_light_square(s, row))
            return "the lines through a free square weigh too little";
    }
    if (queens != weighting->queens || queens <= 0)
        return "it is for another number of queens";
    if (nq_total_weight(weighting) >= (int64_t)queens * weighting->bound)
        return "the lines weigh enough for the queens";
    return "";
}

bool nq_require_weighting(const nq_instance *instance, const nq_weighting *weighting,
                          nq_error *error)
{
    assert(nq_has_diagonals(&instance->rules) && !nq_seeks_optimum(&instance->rules));
    survey s = {.instance = instance,
                .weighting = weighting,
                .excluded = nq_excluded_slopes(instance, error),
                .attacked = NQ_NEW(bool, instance->n, error)};
    if (s.excluded && s.attacked && nq_board_of_givens(&s.givens, instance, error) &&
        nq_squares_sorted(&s.blocked, &instance->blocked, error)) {
        const char *flaw = flaw_in(&s);
        if (*flaw)
            nq_error_set(error, NQ_ERROR_DISAGREEMENT, "the weighting does not hold: %s", flaw);
    }
    nq_board_release(&s.givens);
    free(s.blocked.items);
    free(s.excluded);
    free(s.attacked);
    return nq_ok(error);
}
