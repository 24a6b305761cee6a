/* A gap is tested across the instances if there are enough, and then speaks of others like them.
 * Otherwise it is tested across the seeds, and speaks of these instances alone. */
#include "lab/report/statistics/ranking.h"

#include <assert.h>
#include <math.h>

/* For a second look at a gap that the test left open. It is strict, so that the two together
 * seldom call equals different. */
#define SECOND_SIGNIFICANCE 0.005

/* What stands for 0 in a ratio: half a step, and the resolution of a stored time. */
#define LEAST_EFFORT 0.5
#define LEAST_SECONDS 1e-7

enum {
    HOLDS_FOR_INSTANCES,
    HOLDS_FOR_SEEDS,
    VARIES,
    REVERSED,
    ONE_OBSERVATION,
    WITHIN_NOISE,
    UNCLEAR,
    UNTESTED
};

const report_standing report_standings[] = {
    [HOLDS_FOR_INSTANCES] = {.label = "significant", .words = "would hold on other such instances"},
    [HOLDS_FOR_SEEDS] =
        {.label = "significant",
         .words = "would hold with other seeds; there are too few instances to speak for others"},
    [VARIES] =
        {.label = "varies by instance",
         .words =
             "is more than noise, but varies so much by instance that it may not hold on others"},
    [REVERSED] = {.label = "reversed on most",
                  .words = "is due to a few instances; on a typical one, the order is the reverse"},
    [ONE_OBSERVATION] = {.label = "one observation",
                         .words = "is one observation on each instance, as the seed does not "
                                  "change the effort, and may not hold on others"},
    [WITHIN_NOISE] = {.label = "within the noise", .words = "is within the noise", .is_open = true},
    [UNCLEAR] = {.label = "unclear",
                 .words = "may be noise, or may vary by instance; it takes more runs to tell",
                 .is_open = true},
    [UNTESTED] = {.label = "too few seeds",
                  .words = "cannot be told from noise with so few seeds and instances",
                  .is_open = true},
    {0},
};

/* ---- Two configurations ---- */

static report_pairs pairs_of(const report_analysis *a, const double *above, const double *below,
                             size_t count)
{
    return (report_pairs){.above = above,
                          .below = below,
                          .count = count,
                          .least = report_is_about_time(a) ? LEAST_SECONDS : LEAST_EFFORT};
}

static report_pairs pair_cells(const report_analysis *a, const report_cell *above,
                               const report_cell *below)
{
    return pairs_of(a, above->scores, below->scores, NQ_MIN(above->seeds, below->seeds));
}

/* The total of each family of instances, in a->room. */
static report_pairs pair_instances(const report_analysis *a, const report_entry *const entries[2])
{
    memset(a->room, 0, 2 * a->families * sizeof *a->room);
    NQ_EACH (row, a->rows)
        for (size_t side = 0; row->is_ranked && side < 2; side++)
            a->room[side * a->families + row->family] += report_cell_of(row, entries[side])->score;
    return pairs_of(a, a->room, a->room + a->families, a->families);
}

/* The total of each seed over all the instances, which is one repetition of the experiment, in
 * a->room. If no seed changes anything, there is no pair at all. */
static report_pairs pair_seeds(const report_analysis *a, const report_entry *const entries[2])
{
    size_t seeds = a->most_seeds;
    double *sides[2] = {a->room, a->room + seeds};
    bool is_fixed = !report_is_about_time(a);
    memset(a->room, 0, 2 * seeds * sizeof *a->room);
    NQ_EACH (row, a->rows) {
        for (size_t side = 0; row->is_ranked && side < 2; side++) {
            const report_cell *cell = report_cell_of(row, entries[side]);
            seeds = NQ_MIN(seeds, cell->seeds);
            is_fixed &= cell->seeds > 1 && cell->summary.spread.least == cell->summary.spread.most;
            for (size_t i = 0; i < seeds; i++)
                sides[side][i] += cell->scores[i];
        }
    }
    return pairs_of(a, sides[0], sides[1], is_fixed ? 0 : seeds);
}

/* Whether all the values of one side lie below all those of the other. */
static bool are_apart(report_pairs pairs)
{
    double least[2] = {INFINITY, INFINITY};
    double most[2] = {0, 0};
    for (size_t i = 0; i < 2 * pairs.count; i++) {
        double value = (i % 2 ? pairs.above : pairs.below)[i / 2];
        least[i % 2] = fmin(least[i % 2], value);
        most[i % 2] = fmax(most[i % 2], value);
    }
    return most[0] < least[1] || most[1] < least[0];
}

bool report_beats(const report_analysis *a, const report_cell *cell, const report_cell *other)
{
    if (!(cell->summary.spread.median < other->summary.spread.median))
        return false;
    report_pairs pairs = pair_cells(a, cell, other);
    if (pairs.count < REPORT_LEAST_OBSERVATIONS || are_apart(pairs))
        return true;
    return cell->score < other->score &&
           report_p_value(report_gap_of(pairs), 1) < REPORT_SIGNIFICANCE;
}

static double log_of_choices(size_t all, size_t chosen)
{
    return lgamma((double)all + 1) - lgamma((double)chosen + 1) -
           lgamma((double)(all - chosen) + 1);
}

/* Whether their seeds lie apart on more instances than chance explains, in either direction. For
 * equals with k seeds, two of all the ways to deal out 2k values are apart. */
static bool differ_on_some(const report_analysis *a, const report_entry *const entries[2],
                           double comparisons)
{
    size_t apart = 0;
    size_t seeds = SIZE_MAX;
    NQ_EACH (row, a->rows) {
        if (!row->is_ranked)
            continue;
        report_pairs pairs =
            pair_cells(a, report_cell_of(row, entries[0]), report_cell_of(row, entries[1]));
        apart += are_apart(pairs);
        seeds = NQ_MIN(seeds, pairs.count);
    }
    double log_of_chance = log_of_choices(a->ranked_rows, apart) +
                           (double)apart * (log(2) - log_of_choices(2 * seeds, seeds));
    return apart > 1 && log_of_chance < log(SECOND_SIGNIFICANCE / comparisons);
}

static int judge(report_place *place, const report_analysis *a, const report_entry *reference,
                 double comparisons)
{
    const report_entry *const entries[2] = {place->entry, reference};
    bool has_instances = a->families >= REPORT_LEAST_OBSERVATIONS;
    report_gap gap =
        report_gap_of(has_instances ? pair_instances(a, entries) : pair_seeds(a, entries));
    place->p_value = report_p_value(gap, comparisons);
    place->interval = report_ratio_interval(gap, comparisons);

    if (place->p_value < REPORT_SIGNIFICANCE)
        return has_instances ? HOLDS_FOR_INSTANCES : HOLDS_FOR_SEEDS;
    report_estimate typical = gap.estimates[REPORT_TYPICAL];
    if (has_instances && gap.estimates[REPORT_TOTAL].value * typical.value < 0 &&
        report_p_value((report_gap){{typical, typical, typical}, gap.count}, comparisons) <
            REPORT_SIGNIFICANCE)
        return REVERSED;
    report_pairs seeds = pair_seeds(a, entries);
    if (seeds.count == 0)
        return ONE_OBSERVATION;
    if (differ_on_some(a, entries, comparisons))
        return VARIES;
    if (seeds.count < REPORT_LEAST_OBSERVATIONS || are_apart(seeds))
        return has_instances ? UNCLEAR : UNTESTED;
    return WITHIN_NOISE;
}

/* ---- A ranking ---- */

static void add_cell(report_place *place, const report_cell *cell, size_t instances)
{
    assert(cell);
    place->runs += cell->runs.count;
    place->solved += cell->summary.tally[COMPARE_SOLVED];
    place->time_outs += cell->summary.tally[COMPARE_TIMEOUT];
    place->score += cell->score / (double)instances;
}

static int by_score(const void *left, const void *right)
{
    const report_place *a = left;
    const report_place *b = right;
    return a->score != b->score ? REPORT_ORDER(a->score, b->score)
                                : REPORT_ORDER(a->entry, b->entry);
}

/* With nothing solved, a score is all penalty, and its ratio would pass for a speed. */
static double relative_to(const report_place *place, const report_place *reference)
{
    if (place->solved == 0 || reference->solved == 0 || reference->score == 0)
        return NAN;
    return place->score / reference->score;
}

/* With one solver, the baseline is the entry that differs from it in no more than that. */
static void judge_all(const report_analysis *a, report_ranking *ranking)
{
    /* The first was picked for being first, so every pair has in effect been compared. */
    double gaps = (double)ranking->places.count - 1;
    double comparisons = gaps * (gaps + 1) / 2;
    ranking->reference = ranking->places.items;
    NQ_EACH (place, ranking->places) {
        if (a->baseline &&
            place->label == (ranking->solver ? a->baseline->short_label : a->baseline->label)) {
            ranking->reference = place;
            ranking->has_baseline = true;
            comparisons = gaps;
        }
    }
    NQ_EACH (place, ranking->places) {
        place->relative = relative_to(place, ranking->reference);
        ranking->has_time_outs |= place->time_outs > 0;
        if (place == ranking->reference || a->ranked_rows == 0)
            continue;
        place->standing =
            &report_standings[judge(place, a, ranking->reference->entry, comparisons)];
        ranking->is_all_noise &= place->standing == &report_standings[WITHIN_NOISE];
    }
    ranking->virtual_best.relative = relative_to(&ranking->virtual_best, ranking->reference);
}

report_ranking report_rank(const report_analysis *a, const char *factor, const char *level)
{
    report_place place = {.label = "virtual best", .interval = {NAN, NAN}, .p_value = NAN};
    report_ranking ranking = {.solver = strcmp(factor, "solver") == 0 ? level : NULL,
                              .virtual_best = place,
                              .is_all_noise = a->ranked_rows > 0};
    NQ_EACH (e, a->entries) {
        place.entry = e;
        place.label = ranking.solver ? e->short_label : e->label;
        if (e->is_ranked && strcmp(report_level_of(e, factor, (report_names){0}), level) == 0)
            REPORT_PUSH(a, &ranking.places, place);
    }
    if (ranking.places.count == 0)
        return ranking;
    NQ_EACH (row, a->rows) {
        const report_cell *best = NULL;
        for (size_t i = 0; row->is_ranked && i < ranking.places.count; i++) {
            const report_cell *cell = report_cell_of(row, ranking.places.items[i].entry);
            add_cell(&ranking.places.items[i], cell, a->ranked_rows);
            best = best && best->score <= cell->score ? best : cell;
        }
        if (best)
            add_cell(&ranking.virtual_best, best, a->ranked_rows);
    }
    nq_sort(ranking.places.items, ranking.places.count, sizeof place, by_score);
    judge_all(a, &ranking);
    return ranking;
}

static const report_cell *find_fastest(const report_analysis *a, const report_row *row)
{
    const report_cell *first = NULL;
    const report_cell *second = NULL;
    NQ_EACH (cell, row->cells) {
        if (!cell->has_figure)
            continue;
        if (!first || cell->summary.spread.median < first->summary.spread.median) {
            second = first;
            first = cell;
        } else if (!second || cell->summary.spread.median < second->summary.spread.median) {
            second = cell;
        }
    }
    return second && !row->is_disputed && report_beats(a, first, second) ? first : NULL;
}

/* Whether it has any code of the user's, an audited encoding included. */
static bool is_users(const compare_configuration *c)
{
    NQ_EACH (option, c->options)
        if (compare_is_definition(option->name))
            return true;
    return report_share_users_code(c, c);
}

void report_rank_all(report_analysis *a)
{
    a->ranking = report_rank(a, "", "");

    /* Among equals, some would still win some instances by chance. */
    NQ_EACH (row, a->rows) {
        row->fastest = a->ranking.is_all_noise ? NULL : find_fastest(a, row);
        if (row->fastest && row->is_ranked)
            row->fastest->entry->wins++;
    }
    size_t next = 0;
    for (int urgency = 2; urgency >= 0; urgency--)
        NQ_EACH (place, a->ranking.places)
            if (urgency ==
                (place == a->ranking.reference ? 2 : is_users(place->entry->configuration)))
                a->entries.items[place->entry->index].prominence = next++;

    NQ_EACH (e, a->entries) {
        const char *solver = report_level_of(e, "solver", (report_names){0});
        if (e->is_ranked && *solver && !report_is_named(a->solvers, solver))
            REPORT_PUSH(a, &a->solvers, solver);
    }
    for (size_t i = 0; a->solvers.count > 1 && i < a->solvers.count; i++) {
        report_ranking ranking = report_rank(a, "solver", a->solvers.items[i]);
        if (ranking.places.count > 1)
            REPORT_PUSH(a, &a->by_solver, ranking);
    }
}
