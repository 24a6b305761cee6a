#include "lab/report/statistics/trust.h"

#include "lab/compare/plan.h"

#include <inttypes.h>
#include <math.h>

/* ---- Answers ---- */

/* The checker sees every board, but not that there is no other, or no better one. */
static bool is_confirmed(const report_cell *cell, const compare_run *run, bool counts)
{
    const compare_configuration *c = cell->entry->configuration;
    const char *cross_check = compare_value_of(&c->options, "cross-check");
    if (!report_share_users_code(c, c) || (cross_check && strcmp(cross_check, "on") == 0))
        return true;
    if (!counts && !compare_means_none(run->answer) && isnan(run->measures[NQ_STAT_PLACED]))
        return true;
    const report_row *row = cell->row;
    for (const report_cell *other = row->cells; other < row->cells + row->count; other++) {
        if (report_share_users_code(c, other->entry->configuration))
            continue;
        for (size_t i = 0; i < other->count; i++)
            if (other->runs[i].answer) /* It is the same one, or the row would be disputed. */
                return true;
    }
    return false;
}

void report_check_answers(report_analysis *analysis, report_row *row, nq_error *error)
{
    compare_run *first =
        analysis->results->runs.items + (row->cells->runs - analysis->results->runs.items);
    const report_cell *last = &row->cells[row->count - 1];
    row->placed = NAN;
    for (const compare_run *run = first; run < last->runs + last->count; run++) {
        row->is_disputed |= run->status == COMPARE_WRONG;
        if (!run->answer)
            continue;
        if (!row->answer)
            row->answer = run->answer;
        if (isnan(row->placed))
            row->placed = run->measures[NQ_STAT_PLACED];
        row->is_disputed |=
            run->answer != row->answer || islessgreater(run->measures[NQ_STAT_PLACED], row->placed);
    }
    if (row->is_disputed)
        return;

    bool has_answer = false;
    const report_cell *cell = row->cells;
    for (compare_run *run = first; run < last->runs + last->count; run++) {
        cell += run == cell->runs + cell->count;
        if (run->answer && !is_confirmed(cell, run, compare_counts(analysis->results))) {
            run->status = COMPARE_UNCONFIRMED;
            run->note =
                report_keep(analysis, error, "it %s, in %s", report_claim_of(run).text,
                            report_format_seconds(run->measures[NQ_STAT_WALL_SECONDS]).text);
        }
        has_answer |= run->status == COMPARE_SOLVED;
    }
    if (!has_answer)
        row->answer = NULL;
}

/* ---- Twins ---- */

/* Whether `b` has all the settings of `a`, apart from those that can be without effect:
 * --cardinality where no queens are counted, and restart=on for a solver that cannot be stopped. */
static bool is_within(const compare_settings *a, const compare_settings *b)
{
    for (size_t i = 0; i < a->count; i++) {
        const compare_setting *s = &a->items[i];
        bool may_be_idle =
            nq_starts_with(s->name, "cardinality") || strcmp(s->name, "restart") == 0;
        if (!may_be_idle && compare_value_of(b, s->name) != s->value)
            return false;
    }
    return true;
}

static bool was_restarted(const report_entry *entry)
{
    for (size_t i = 0; i < entry->cells.count; i++)
        for (size_t k = 0; k < entry->cells.items[i]->count; k++)
            if (entry->cells.items[i]->runs[k].measures[NQ_STAT_RESTARTS] > 0)
                return true;
    return false;
}

/* The runs tell whether an option had an effect, whichever release made them. */
static bool did_same_work(const report_analysis *a, const report_entry *one,
                          const report_entry *other)
{
    static const nq_statistic signs[] = {NQ_STAT_VARIABLES, NQ_STAT_CLAUSES, NQ_STAT_CONFLICTS};
    if (one->cells.count != other->cells.count)
        return false;
    for (size_t i = 0; i < one->cells.count; i++) {
        for (size_t k = 0; k < NQ_LENGTH(signs); k++) {
            double x = report_summarise(a, &one->cells.items[i], 1, signs[k]).spread.least;
            double y = report_summarise(a, &other->cells.items[i], 1, signs[k]).spread.least;
            if (isfinite(x) && isfinite(y) && x != y)
                return false;
        }
    }
    if (compare_value_of(&one->configuration->options, "restart") ==
        compare_value_of(&other->configuration->options, "restart"))
        return true;
    return !was_restarted(one) && !was_restarted(other);
}

const report_entry *report_find_twin(const report_analysis *analysis, const report_entry *entry)
{
    const compare_configuration *c = entry->configuration;
    for (const report_entry *other = analysis->entries.items; other < entry; other++) {
        const compare_configuration *d = other->configuration;
        if (!other->is_ranked || c->engine != d->engine || c->solver_version != d->solver_version)
            continue;
        if (is_within(&c->options, &d->options) && is_within(&d->options, &c->options) &&
            is_within(&c->conditions, &d->conditions) && did_same_work(analysis, entry, other))
            return other;
    }
    return NULL;
}

/* ---- Shards ---- */

static int by_part(const void *left, const void *right)
{
    const compare_shard *a = left;
    const compare_shard *b = right;
    return a->parts != b->parts ? REPORT_ORDER(a->parts, b->parts) : REPORT_ORDER(a->part, b->part);
}

void report_put_missing_shards(nq_writer *text, const compare_results *results)
{
    size_t count = results->runs.count;
    compare_shard *shards = NQ_NEW(compare_shard, count, text->error);
    if (!shards)
        return;
    for (size_t i = 0; i < count; i++)
        shards[i] = results->runs.items[i].shard;
    qsort(shards, count, sizeof *shards, by_part);

    report_list missing = {.text.error = text->error};
    for (size_t i = 0; i < count;) {
        compare_shard wanted = shards[i];
        for (; i < count && shards[i].parts == wanted.parts; i++)
            wanted.parts_with_runs = NQ_MAX(wanted.parts_with_runs, shards[i].parts_with_runs);
        for (wanted.part = 1; wanted.part <= NQ_MIN(wanted.parts_with_runs, COMPARE_MOST_RUNS);
             wanted.part++)
            if (!bsearch(&wanted, shards, count, sizeof *shards, by_part))
                report_list_add(&missing, "%" PRIu64 "/%" PRIu64, wanted.part, wanted.parts);
    }
    size_t lacking = missing.count;
    if (lacking > 0) {
        nq_put_format(text, "shard%s ", report_plural(lacking));
        report_put_list(text, &missing);
        nq_put(text, lacking == 1 ? " is missing" : " are missing");
    }
    free(shards);
}

bool report_has_unnamed_shard(const compare_results *results)
{
    for (const compare_run *run = results->runs.items;
         run < results->runs.items + results->runs.count; run++)
        if (results->configurations.items[run->configuration].is_sharded && run->shard.parts == 0)
            return true;
    return false;
}
