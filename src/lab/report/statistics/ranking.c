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

static const report_standing standings[] = {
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
};

const report_standing *report_standing_at(size_t index)
{
    return index < NQ_LENGTH(standings) ? &standings[index] : NULL;
}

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

/* The total of each family of instances, in analysis->room. */
static report_pairs pair_instances(const report_analysis *a, const report_entry *const entries[2])
{
    memset(a->room, 0, 2 * a->families * sizeof *a->room);
    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++)
        for (size_t side = 0; row->is_ranked && side < 2; side++)
            a->room[side * a->families + row->family] += report_cell_of(row, entries[side])->score;
    return pairs_of(a, a->room, a->room + a->families, a->families);
}

/* The total of each seed over all the instances, which is one repetition of the experiment, in
 * analysis->room. If no seed changes anything, there is no pair at all. */
static report_pairs pair_seeds(const report_analysis *a, const report_entry *const entries[2])
{
    size_t seeds = a->most_seeds;
    double *sides[2] = {a->room, a->room + seeds};
    bool is_fixed = true;
    memset(a->room, 0, 2 * seeds * sizeof *a->room);
    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++) {
        for (size_t side = 0; row->is_ranked && side < 2; side++) {
            const report_cell *cell = report_cell_of(row, entries[side]);
            seeds = NQ_MIN(seeds, cell->seeds);
            is_fixed &= cell->is_fixed;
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

bool report_beats(const report_analysis *analysis, const report_cell *cell,
                  const report_cell *other)
{
    if (!(cell->summary.spread.median < other->summary.spread.median))
        return false;
    report_pairs pairs = pair_cells(analysis, cell, other);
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
    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++) {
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
    place->runs += cell->count;
    place->solved += cell->summary.tally[COMPARE_SOLVED];
    place->time_outs += cell->summary.tally[COMPARE_TIMEOUT];
    place->score += cell->score / (double)instances;
}

static void add_row(report_ranking *ranking, const report_row *row, size_t instances)
{
    const report_cell *best = NULL;
    for (size_t i = 0; i < ranking->places.count; i++) {
        const report_cell *cell = report_cell_of(row, ranking->places.items[i].entry);
        add_cell(&ranking->places.items[i], cell, instances);
        if (!best || cell->score < best->score)
            best = cell;
    }
    add_cell(&ranking->virtual_best, best, instances);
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

bool report_rank(report_ranking *ranking, const report_analysis *analysis,
                 const compare_setting *only, nq_error *error)
{
    const report_analysis *a = analysis;
    const report_place empty = {.interval = {NAN, NAN}, .p_value = NAN};
    *ranking = (report_ranking){.virtual_best = empty, .is_all_noise = a->ranked_rows > 0};
    for (const report_entry *e = a->entries.items; e < report_end_of_entries(a); e++) {
        if (only && strcmp(report_level_of(a->results, e->index, only->name, NULL, error),
                           only->value) != 0)
            continue;
        if (e->is_ranked && NQ_PUSH(&ranking->places, empty, error))
            ranking->places.items[ranking->places.count - 1].entry = e;
    }
    report_place *places = ranking->places.items;
    size_t count = ranking->places.count;
    if (count == 0)
        return nq_ok(error);
    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++)
        if (row->is_ranked)
            add_row(ranking, row, a->ranked_rows);
    qsort(places, count, sizeof *places, by_score);

    /* The first was picked for being first, so every pair has in effect been compared. */
    ranking->reference = places;
    double comparisons = (double)count * (double)(count - 1) / 2;
    for (size_t i = 0; i < count; i++) {
        if (places[i].entry->label == a->wishes->baseline) {
            ranking->reference = &places[i];
            comparisons = (double)(count - 1);
        }
    }
    for (report_place *place = places; place < places + count; place++) {
        place->relative = relative_to(place, ranking->reference);
        if (place == ranking->reference || a->ranked_rows == 0)
            continue;
        place->standing = &standings[judge(place, a, ranking->reference->entry, comparisons)];
        ranking->is_all_noise &= place->standing == &standings[WITHIN_NOISE];
    }
    ranking->virtual_best.relative = relative_to(&ranking->virtual_best, ranking->reference);
    return nq_ok(error);
}

static const report_cell *find_fastest(const report_analysis *a, const report_row *row)
{
    const report_cell *first = NULL;
    const report_cell *second = NULL;
    for (const report_cell *cell = row->cells; cell < row->cells + row->count; cell++) {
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

bool report_rank_all(report_analysis *analysis, nq_error *error)
{
    report_analysis *a = analysis;
    if (!report_rank(&a->ranking, a, NULL, error))
        return false;

    /* Among equals, some would still win some instances by chance. */
    for (report_row *row = a->rows.items; row < report_end_of_rows(a); row++) {
        row->fastest = a->ranking.is_all_noise ? NULL : find_fastest(a, row);
        if (row->fastest && row->is_ranked)
            a->entries.items[row->fastest->entry->index].wins++;
    }
    size_t count = a->ranking.places.count;
    size_t next = 0;
    for (int urgency = 2; urgency >= 0; urgency--) {
        for (size_t i = 0; i < count; i++) {
            const report_place *place = &a->ranking.places.items[i];
            if (urgency ==
                (place == a->ranking.reference ? 2 : report_is_users(place->entry->configuration)))
                a->entries.items[place->entry->index].prominence = next++;
        }
    }
    if (a->wishes->baseline &&
        (count == 0 || a->ranking.reference->entry->label != a->wishes->baseline))
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "'%.200s' is not in the ranking by %s, so it cannot be the baseline",
                       a->wishes->baseline, a->metric->noun);
    return true;
}
