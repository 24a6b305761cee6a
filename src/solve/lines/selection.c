#include "solve/lines/selection.h"

#include "base/random.h"
#include "solve/lines/tuning.h"

#include <assert.h>

/* What some lines add up to. A line's cost is the square of its distance from its family's centre,
 * both doubled so that a centre may lie between two lines. */
typedef struct totals {
    int64_t count, sum, cost, evens;
} totals;

/* The least and the most that so many of the remaining lines can add up to. */
typedef struct reach {
    totals least, most;
} reach;

typedef struct candidate {
    int line;
    totals own;
    int64_t regret; /* how far its cost is from that of the last line in the cheapest choice */
    int tries;
    bool is_taken;
    totals before; /* of the candidates before it that are taken */
} candidate;

/* The search within one family. */
typedef struct choice {
    candidate *candidates; /* and one more, for its `before` */
    int count, depth;
    int64_t centre;

    /* The rest is for a slope. */
    reach goal;
    reach *reaches; /* by depth, then by number of lines */
    int64_t
        *floors; /* a finer bound for the last depths: the least cost for each residue of the sum */
} choice;

struct nq_selector {
    const nq_grid *grid;
    const double *chances;
    nq_random random;
    uint64_t residues; /* how many: a power of two */
    nq_family family;  /* that is being chosen */
    choice choices[NQ_FAMILIES];
};

static size_t reach_count(const nq_grid *grid, nq_family family)
{
    return (size_t)(nq_family_size(grid, family) + 1) * (size_t)(grid->queens + 1);
}

static int exact_depths(const choice *c)
{
    return NQ_MIN((int)EXACT_DEPTHS, c->count);
}

/* For so many lines out of the last `left` candidates. */
static uint64_t floor_row(int64_t left, int64_t lines)
{
    return (uint64_t)(left * (left + 1) / 2 + lines);
}

uint64_t nq_selector_bytes(const nq_grid *grid)
{
    uint64_t reaches = reach_count(grid, NQ_FALLING_LINES) + reach_count(grid, NQ_RISING_LINES);
    uint64_t floors = 2 * floor_row(EXACT_DEPTHS + 1, 0) * MOST_RESIDUES;
    return reaches * sizeof(reach) + floors * sizeof(int64_t);
}

nq_selector *nq_selector_new(const nq_grid *grid, nq_error *error)
{
    nq_selector *s = NQ_NEW(nq_selector, 1, error);
    if (!s)
        return NULL;
    s->grid = grid;
    s->residues = 1;
    while (s->residues < NQ_MIN((uint64_t)MOST_RESIDUES, 4 * (uint64_t)grid->board.instance->n))
        s->residues *= 2;
    for (nq_family family = 0; family < NQ_FAMILIES; family++) {
        choice *c = &s->choices[family];
        c->count = nq_family_size(grid, family);
        c->candidates = NQ_NEW(candidate, c->count + 1, error);
        if (family < NQ_FALLING_LINES)
            continue;
        c->reaches = NQ_NEW(reach, reach_count(grid, family), error);
        c->floors = NQ_NEW(int64_t, floor_row(exact_depths(c) + 1, 0) * s->residues, error);
    }
    if (nq_ok(error))
        return s;
    nq_selector_free(s);
    return NULL;
}

void nq_selector_free(nq_selector *selector)
{
    for (nq_family family = 0; selector && family < NQ_FAMILIES; family++) {
        free(selector->choices[family].candidates);
        free(selector->choices[family].reaches);
        free(selector->choices[family].floors);
    }
    free(selector);
}

static totals plus(totals a, totals b)
{
    return (totals){a.count + b.count, a.sum + b.sum, a.cost + b.cost, a.evens + b.evens};
}

static totals lesser(totals a, totals b)
{
    return (totals){a.count, NQ_MIN(a.sum, b.sum), NQ_MIN(a.cost, b.cost),
                    NQ_MIN(a.evens, b.evens)};
}

static totals greater(totals a, totals b)
{
    return (totals){a.count, NQ_MAX(a.sum, b.sum), NQ_MAX(a.cost, b.cost),
                    NQ_MAX(a.evens, b.evens)};
}

static reach *reach_at(const nq_selector *s, const choice *c, int depth, int64_t lines)
{
    return &c->reaches[(int64_t)depth * (s->grid->queens + 1) + lines];
}

static void tabulate_reaches(const nq_selector *s, choice *c)
{
    for (int depth = c->count - 1; depth >= 0; depth--) {
        totals own = c->candidates[depth].own;
        for (int lines = 1; lines <= NQ_MIN(s->grid->queens, c->count - depth); lines++) {
            const reach *rest = reach_at(s, c, depth + 1, lines - 1);
            reach with = {plus(rest->least, own), plus(rest->most, own)};
            if (lines < c->count - depth) {
                const reach *without = reach_at(s, c, depth + 1, lines);
                with =
                    (reach){lesser(with.least, without->least), greater(with.most, without->most)};
            }
            *reach_at(s, c, depth, lines) = with;
        }
    }
}

static int64_t *floor_at(const nq_selector *s, const choice *c, uint64_t row, int64_t sum)
{
    return &c->floors[row * s->residues + ((uint64_t)sum & (s->residues - 1))];
}

static void tabulate_floors(const nq_selector *s, choice *c)
{
    const int64_t impossible = INT64_MAX / 2;
    const int64_t residues = (int64_t)s->residues;
    for (int64_t sum = 1; sum < residues; sum++)
        *floor_at(s, c, 0, sum) = impossible;
    for (int left = 1; left <= exact_depths(c); left++) {
        totals own = c->candidates[c->count - left].own;
        for (int lines = 0; lines <= NQ_MIN(left, s->grid->queens); lines++) {
            for (int64_t sum = 0; sum < residues; sum++) {
                int64_t without = impossible;
                int64_t with = impossible;
                if (lines < left)
                    without = *floor_at(s, c, floor_row(left - 1, lines), sum);
                if (lines > 0)
                    with =
                        own.cost + *floor_at(s, c, floor_row(left - 1, lines - 1), sum - own.sum);
                *floor_at(s, c, floor_row(left, lines), sum) = NQ_MIN(with, without);
            }
        }
    }
}

static int by_falling_regret(const void *left, const void *right)
{
    const candidate *a = left;
    const candidate *b = right;
    if (a->regret != b->regret)
        return a->regret > b->regret ? -1 : 1;
    return a->line - b->line;
}

/* The cheapest choice is a run of neighbouring lines. The bound on the cost is tightest if that is
 * the run whose positions have the wanted sum, so the centre is put between that run's ends. Lines
 * far from those ends are all but decided, and come first. */
static void list_candidates(nq_selector *s, nq_family family, int64_t sum)
{
    choice *c = &s->choices[family];
    const int *positions = s->grid->positions + s->grid->first_line[family];
    int queens = s->grid->queens;
    int first = 0;
    for (int i = 0; i < queens; i++)
        sum -= positions[i];
    for (; first + queens < c->count && sum > positions[first + queens] - positions[first]; first++)
        sum -= positions[first + queens] - positions[first];
    int64_t low = positions[first];
    int64_t high = positions[NQ_MIN(first + queens, c->count - 1)];
    c->centre = low + high;

    for (int i = 0; i < c->count; i++) {
        int64_t distance = 2 * (int64_t)positions[i] - c->centre;
        c->candidates[i] =
            (candidate){.line = s->grid->first_line[family] + i,
                        .own = {1, positions[i], distance * distance, positions[i] % 2 == 0},
                        .regret = llabs(distance * distance - (high - low) * (high - low))};
    }
    nq_sort(c->candidates, (size_t)c->count, sizeof *c->candidates, by_falling_regret);
    if (c->reaches && !s->grid->board.instance->rules.toroidal) {
        tabulate_reaches(s, c);
        tabulate_floors(s, c);
    }
}

static totals taken(const choice *c)
{
    return c->candidates[c->count].before;
}

/* Four times the sum of the squared positions of lines with these totals. */
static int64_t squares_of(const choice *c, totals t)
{
    return t.cost + 4 * c->centre * t.sum - t.count * c->centre * c->centre;
}

/* What the identities leave for a slope, once the families before it are chosen. */
static void set_goal(nq_selector *s, nq_family family)
{
    choice *falling = &s->choices[NQ_FALLING_LINES];
    choice *rising = &s->choices[NQ_RISING_LINES];
    totals rows = taken(&s->choices[NQ_ROWS]);
    totals columns = taken(&s->choices[NQ_COLUMNS]);
    int64_t squares =
        2 * (squares_of(&s->choices[NQ_ROWS], rows) + squares_of(&s->choices[NQ_COLUMNS], columns));
    totals down = {.count = rows.count, .sum = rows.sum - columns.sum};
    totals up = {.count = rows.count, .sum = rows.sum + columns.sum};

    if (family == NQ_RISING_LINES) {
        up.cost = squares - squares_of(falling, taken(falling)) - squares_of(rising, up);
        up.evens = taken(falling).evens;
        rising->goal = (reach){up, up};
        return;
    }
    list_candidates(s, NQ_FALLING_LINES, down.sum);
    list_candidates(s, NQ_RISING_LINES, up.sum);
    int64_t cost = squares - squares_of(falling, down) - squares_of(rising, up);
    const reach *other = reach_at(s, rising, 0, rows.count);
    falling->goal = (reach){{down.count, down.sum, cost - other->most.cost, other->least.evens},
                            {down.count, down.sum, cost - other->least.cost, other->most.evens}};
}

static bool balances_on_torus(const nq_selector *s, const choice *c)
{
    int64_t n = s->grid->board.instance->n;
    totals goal = c->goal.least;
    if ((taken(c).sum - goal.sum) % n != 0)
        return false;
    if (s->family == NQ_FALLING_LINES)
        return true;
    int64_t excess = (squares_of(c, taken(c)) - squares_of(c, goal)) / 4;
    if (n % 2 == 1)
        return excess % n == 0;
    return excess % (2 * n) == 0 && taken(c).evens == goal.evens;
}

/* Whether the candidates from `depth` on might complete those that are taken. */
static bool can_complete(const nq_selector *s, const choice *c, int depth)
{
    totals so_far = c->candidates[depth].before;
    int64_t lines = s->grid->queens - so_far.count;
    if (lines < 0 || lines > c->count - depth)
        return false;
    if (s->family < NQ_FALLING_LINES)
        return true;
    if (s->grid->board.instance->rules.toroidal)
        return depth < c->count || balances_on_torus(s, c);
    totals least = plus(so_far, reach_at(s, c, depth, lines)->least);
    totals most = plus(so_far, reach_at(s, c, depth, lines)->most);
    if (c->count - depth <= EXACT_DEPTHS)
        least.cost = so_far.cost + *floor_at(s, c, floor_row(c->count - depth, lines),
                                             c->goal.least.sum - so_far.sum);
    return least.cost <= c->goal.most.cost && most.cost >= c->goal.least.cost &&
           least.sum <= c->goal.most.sum && most.sum >= c->goal.least.sum &&
           least.evens <= c->goal.most.evens && most.evens >= c->goal.least.evens;
}

static void enter(nq_selector *s, nq_family family)
{
    s->family = family;
    if (family >= NQ_FALLING_LINES)
        set_goal(s, family);
    else
        list_candidates(s, family, 0);
    s->choices[family].depth = 0;
}

void nq_selector_start(nq_selector *selector, const double *chances, uint64_t seed)
{
    assert(selector->grid->queens > 0 && nq_short_family(selector->grid) == NQ_FAMILIES);
    selector->chances = chances;
    selector->random = (nq_random){seed};
    enter(selector, NQ_ROWS);
}

/* Tries the next way to decide the candidate at the choice's depth, or backs up. */
static void step(nq_selector *s, choice *c)
{
    candidate *here = &c->candidates[c->depth];
    if (here->tries == 2) {
        here->tries = 0;
        c->depth--;
        return;
    }
    if (here->tries++ == 0)
        here->is_taken = (double)nq_random_next(&s->random) < s->chances[here->line] * 0x1p64;
    else
        here->is_taken = !here->is_taken;
    here[1].before = here->is_taken ? plus(here->before, here->own) : here->before;
    if (can_complete(s, c, c->depth + 1))
        c->depth++;
}

nq_selecting nq_select_next(nq_selector *selector, bool *is_selected, int64_t *steps)
{
    for (; *steps > 0; --*steps) {
        choice *c = &selector->choices[selector->family];
        if (c->depth < 0) {
            if (selector->family == NQ_ROWS)
                return NQ_NO_MORE_SELECTIONS;
            selector->family--;
        } else if (c->depth < c->count) {
            step(selector, c);
        } else if (selector->family < NQ_RISING_LINES) {
            c->depth--;
            enter(selector, selector->family + 1);
        } else {
            c->depth--;
            for (c = selector->choices; c < selector->choices + NQ_FAMILIES; c++)
                for (int i = 0; i < c->count; i++)
                    is_selected[c->candidates[i].line] = c->candidates[i].is_taken;
            return NQ_SELECTED;
        }
    }
    return NQ_OUT_OF_STEPS;
}
