/* What in the results cannot be taken at face value. */
#include "lab/compare/tuning.h"
#include "lab/report/statistics/analysis.h"

#include <inttypes.h>
#include <math.h>

/* The checker sees every board, but not that there is no other, or no better one. The runs of its
 * instance begin at `first`. */
static bool is_confirmed(const compare_results *results, const compare_run *run,
                         const compare_run *first)
{
    const compare_configuration *all = results->configurations.items;
    const compare_configuration *c = &all[run->configuration];
    double placed = run->measures[NQ_STAT_PLACED];
    if (!report_share_users_code(c, c) || compare_is_set_to(c, "cross-check", "on") ||
        (strcmp(run->answer, "sat") == 0 && isnan(placed)))
        return true;
    const compare_run *end = results->runs.items + results->runs.count;
    for (const compare_run *other = first; other < end && other->instance == run->instance; other++)
        if (other->answer == run->answer && other->configuration != run->configuration &&
            !islessgreater(other->measures[NQ_STAT_PLACED], placed) &&
            !report_share_users_code(c, &all[other->configuration]))
            return true;
    return false;
}

void report_mark_unconfirmed(const report_analysis *a)
{
    const compare_run *first = a->results->runs.items;
    NQ_EACH (run, a->results->runs) {
        first = run->instance == first->instance ? first : run;
        if (run->answer && !is_confirmed(a->results, run, first)) {
            run->status = COMPARE_UNCONFIRMED;
            run->note =
                report_keep(a, "it %s, in %s", report_claim_of(run).text,
                            report_format_seconds(run->measures[NQ_STAT_WALL_SECONDS]).text);
        }
    }
}

/* Whether `b` has all the traits of `a`, apart from those that can be without effect:
 * --cardinality where no queens are counted, and restart=on for a solver that cannot be stopped. */
static bool is_within(const report_entry *a, const report_entry *b)
{
    NQ_EACH (t, a->traits)
        if (!nq_starts_with(t->name, "cardinality") && strcmp(t->name, "restart") != 0 &&
            report_level_of(b, t->name, (report_names){0}) != t->value)
            return false;
    return true;
}

/* The runs tell whether an option had an effect, whichever release made them. */
static bool did_same_work(const report_analysis *a, const report_entry *one,
                          const report_entry *other)
{
    static const nq_statistic signs[] = {NQ_STAT_VARIABLES, NQ_STAT_CLAUSES, NQ_STAT_CONFLICTS};
    for (size_t i = 0; i < one->cells.count; i++) {
        for (size_t k = 0; k < NQ_LENGTH(signs); k++) {
            double x =
                report_summarise(a, REPORT_CELLS(one->cells.items[i]), signs[k]).spread.least;
            double y =
                report_summarise(a, REPORT_CELLS(other->cells.items[i]), signs[k]).spread.least;
            if (isfinite(x) && isfinite(y) && x != y)
                return false;
        }
    }
    return compare_value_of(&one->configuration->options, "restart") ==
               compare_value_of(&other->configuration->options, "restart") ||
           report_summarise(a, one->cells, NQ_STAT_RESTARTS).positive +
                   report_summarise(a, other->cells, NQ_STAT_RESTARTS).positive ==
               0;
}

const report_entry *report_find_twin(const report_analysis *a, const report_entry *entry)
{
    for (const report_entry *other = a->entries.items; other < entry; other++)
        if (other->is_ranked && other->cells.count == entry->cells.count &&
            is_within(entry, other) && is_within(other, entry) && did_same_work(a, entry, other))
            return other;
    return NULL;
}

static int by_part(const void *left, const void *right)
{
    const compare_shard *a = left;
    const compare_shard *b = right;
    return a->parts != b->parts ? REPORT_ORDER(a->parts, b->parts) : REPORT_ORDER(a->part, b->part);
}

void report_find_missing_shards(report_analysis *a)
{
    NQ_VECTOR(compare_shard) shards = {0};
    NQ_EACH (run, a->results->runs) {
        if (run->shard.parts > 0)
            REPORT_PUSH(a, &shards, run->shard);
        else if (a->results->configurations.items[run->configuration].is_sharded)
            a->has_unnamed_shard = true;
    }
    nq_sort(shards.items, shards.count, sizeof(compare_shard), by_part);

    report_names missing = {0};
    for (size_t i = 0; i < shards.count;) {
        compare_shard wanted = shards.items[i];
        for (; i < shards.count && shards.items[i].parts == wanted.parts; i++)
            wanted.parts_with_runs =
                NQ_MAX(wanted.parts_with_runs, shards.items[i].parts_with_runs);
        for (wanted.part = 1; wanted.part <= NQ_MIN(wanted.parts_with_runs, COMPARE_MOST_RUNS);
             wanted.part++)
            if (!nq_find_sorted(&wanted, shards.items, shards.count, sizeof wanted, by_part))
                REPORT_PUSH(a, &missing,
                            missing.count < REPORT_MOST_LISTED
                                ? report_keep(a, "%" PRIu64 "/%" PRIu64, wanted.part, wanted.parts)
                                : "");
    }
    if (missing.count > 0)
        a->missing_shards =
            report_keep(a, missing.count == 1 ? "shard %s is missing" : "shards %s are missing",
                        report_list(a, missing));
}
