#include "lab/report/statistics/pivot.h"

#include <assert.h>
#include <math.h>

static bool is(const char *name, const char *other)
{
    return strcmp(name, other) == 0;
}

bool report_is_of_instances(const char *factor)
{
    return is(factor, "n") || is(factor, "givens") || is(factor, "instance");
}

bool report_sweeps_givens(const report_analysis *analysis)
{
    const report_row *first = analysis->rows.items;
    for (const report_row *row = first; analysis->sweep && row < report_end_of_rows(analysis);
         row++)
        if (row->instance->givens != first->instance->givens)
            return true;
    return false;
}

const char *report_x_of(const report_analysis *analysis)
{
    if (analysis->wishes->x)
        return analysis->wishes->x;
    return report_sweeps_givens(analysis) ? "givens" : "n";
}

const char *report_heading_of(const report_analysis *analysis, const char *factor)
{
    static const nq_label headings[] = {
        {"n", "N"},
        {"givens", "Givens"},
        {"instance", "Instance"},
        {"configuration", "Configuration"},
    };
    static const nq_label of_sweeps[] = {
        {"completion", "Given queens"},
        {"blocked", "Blocked squares"},
        {"diagonals", "Excluded diagonals"},
    };
    for (size_t i = 0; is(factor, "givens") && analysis->sweep && i < NQ_LENGTH(of_sweeps); i++)
        if (is(analysis->sweep, of_sweeps[i].name))
            return of_sweeps[i].summary;
    for (size_t i = 0; i < NQ_LENGTH(headings); i++)
        if (is(factor, headings[i].name))
            return headings[i].summary;
    return factor;
}

/* ---- Levels ---- */

/* A cell that has an entry, and its places among the rows and the columns. */
typedef struct member {
    size_t row; /* of the analysis */
    const report_cell *cell;
    size_t places[2];
} member;

typedef struct builder {
    const report_analysis *a;
    report_names named;
    NQ_VECTOR(member) members;
    nq_error *error;
} builder;

static const char *level_of_instance(const builder *b, const char *factor, const report_row *row)
{
    if (is(factor, "instance"))
        return row->label;
    int64_t number = is(factor, "n") ? row->instance->n : row->instance->givens;
    if (number < 0)
        return "";
    return compare_keep(&b->a->results->strings, nq_format_count((uint64_t)number).text, b->error);
}

static const char *level_of_configuration(const builder *b, const char *factor, size_t index)
{
    compare_settings factors = report_factors_of(b->a->results, index, &b->named, b->error);
    const char *value = compare_value_of(&factors, factor);
    free(factors.items);
    return value ? value : "";
}

/* Numbers go by value, and words in the order in which they first appear. */
static void order_levels(report_factor *factor, size_t count, nq_error *error)
{
    factor->is_numeric = true;
    for (size_t i = 0; i < count; i++) {
        const char *text = factor->levels[i].text;
        factor->is_numeric &=
            !*text || (nq_is_all_digits(text) && strlen(text) < 16 && (*text != '0' || !text[1]));
    }
    compare_strings seen = {0};
    size_t distinct = 0;
    for (report_level *level = factor->levels; level < factor->levels + count; level++) {
        size_t *place = compare_number_of(&seen, level->text, error);
        if (place && *place == 0)
            *place = ++distinct;
        if (factor->is_numeric)
            level->order = *level->text ? strtod(level->text, NULL) : NAN;
        else if (place)
            level->order = (double)*place - 1;
    }
    compare_strings_release(&seen);
}

static void make_factor(const builder *b, report_factor *factor, const char *name)
{
    const report_analysis *a = b->a;
    *factor = (report_factor){name, .is_of_instances = report_is_of_instances(name)};
    size_t count = factor->is_of_instances ? a->rows.count : a->results->configurations.count;
    factor->levels = NQ_NEW(report_level, count, b->error);
    const char **labels =
        is(name, "configuration") ? report_make_labels(a->results, &b->named, b->error) : NULL;
    for (size_t i = 0; factor->levels && nq_ok(b->error) && i < count; i++) {
        if (factor->is_of_instances)
            factor->levels[i].text = level_of_instance(b, name, &a->rows.items[i]);
        else
            factor->levels[i].text = labels ? labels[i] : level_of_configuration(b, name, i);
    }
    if (factor->levels && nq_ok(b->error))
        order_levels(factor, count, b->error);
    free(labels);
}

static report_level level_of(const report_factor *factor, const member *m)
{
    return factor->levels[factor->is_of_instances ? m->row : m->cell->entry->index];
}

/* ---- Pooling ---- */

static int by_levels(const void *left, const void *right, void *user)
{
    const report_side *side = user;
    for (size_t i = 0; i < side->factor_count; i++) {
        double a = level_of(&side->factors[i], left).order;
        double b = level_of(&side->factors[i], right).order;
        int order = REPORT_ORDER(isnan(a) ? INFINITY : a, isnan(b) ? INFINITY : b);
        if (order != 0)
            return order;
    }
    return 0;
}

static bool make_side(builder *b, report_side *side, const report_names *names, size_t which)
{
    assert(names->count <= NQ_LENGTH(side->factors));
    for (; side->factor_count < names->count; side->factor_count++)
        make_factor(b, &side->factors[side->factor_count], names->items[side->factor_count]);
    if (!nq_ok(b->error) || b->members.count == 0)
        return false;

    qsort_r(b->members.items, b->members.count, sizeof(member), by_levels, side);
    for (member *m = b->members.items; m < b->members.items + b->members.count; m++) {
        bool is_new = side->count == 0 || by_levels(m - 1, m, side) != 0;
        for (report_factor *f = side->factors; is_new && f < side->factors + side->factor_count;
             f++) {
            f->varies |= level_of(f, m).text != level_of(f, b->members.items).text;
            (void)NQ_PUSH(&side->levels, level_of(f, m), b->error);
        }
        if (is_new)
            side->count++;
        m->places[which] = side->count - 1;
    }
    return nq_ok(b->error);
}

static int by_pool(const member *a, const member *b)
{
    return a->places[0] != b->places[0] ? REPORT_ORDER(a->places[0], b->places[0])
                                        : REPORT_ORDER(a->places[1], b->places[1]);
}

static int by_pool_and_instance(const void *left, const void *right)
{
    int order = by_pool(left, right);
    return order ? order : REPORT_ORDER(((const member *)left)->row, ((const member *)right)->row);
}

static void count_instance(report_pool *pool, const report_row *row)
{
    pool->instances++;
    if (row->answer && !row->is_disputed)
        ++*(compare_means_none(row->answer) ? &pool->unsolvable : &pool->solvable);
}

static report_pool make_pool(const report_analysis *a, const member *first, const member *end,
                             nq_statistic measure)
{
    report_pool pool = {first->places[0], first->places[1], .best_rank = SIZE_MAX};
    size_t tally[COMPARE_STATUSES] = {0};
    for (const member *m = first; m < end; m++) {
        if (m == first || m[-1].row != m->row)
            count_instance(&pool, &a->rows.items[m->row]);
        pool.best_rank = NQ_MIN(pool.best_rank, m->cell->entry->rank);
        for (const compare_run *run = m->cell->runs; run < m->cell->runs + m->cell->count; run++) {
            if (run->status == COMPARE_UNSUPPORTED || isnan(report_value_of(run, measure)))
                continue;
            a->room[pool.runs++] = report_value_of(run, measure);
            tally[run->status]++;
        }
    }
    pool.solved = tally[COMPARE_SOLVED];
    pool.failure = report_commonest_failure(tally);
    pool.spread = report_spread_of(a->room, pool.runs);
    return pool;
}

bool report_make_pivot(report_pivot *pivot, const report_analysis *analysis,
                       const report_names *rows, const report_names *columns, nq_statistic measure,
                       nq_error *error)
{
    memset(pivot, 0, sizeof *pivot);
    builder b = {analysis, report_join_names(rows, columns, error), .error = error};
    for (size_t i = 0; i < analysis->rows.count; i++) {
        const report_row *row = &analysis->rows.items[i];
        for (const report_cell *cell = row->cells; cell < row->cells + row->count; cell++)
            if (cell->entry)
                (void)NQ_PUSH(&b.members, ((member){i, cell, {0, 0}}), error);
    }
    if (make_side(&b, &pivot->rows, rows, 0) && make_side(&b, &pivot->columns, columns, 1)) {
        qsort(b.members.items, b.members.count, sizeof(member), by_pool_and_instance);
        const member *last = b.members.items + b.members.count;
        for (const member *first = b.members.items, *end = first; first < last; first = end) {
            while (end < last && by_pool(first, end) == 0)
                end++;
            (void)NQ_PUSH(&pivot->pools, make_pool(analysis, first, end, measure), error);
        }
    }
    free(b.named.items);
    free(b.members.items);
    return nq_ok(error);
}

void report_pivot_release(report_pivot *pivot)
{
    report_side *sides[] = {&pivot->rows, &pivot->columns};
    for (size_t s = 0; s < NQ_LENGTH(sides); s++) {
        for (size_t i = 0; i < sides[s]->factor_count; i++)
            free(sides[s]->factors[i].levels);
        free(sides[s]->levels.items);
    }
    free(pivot->pools.items);
}

static void put_levels(nq_writer *name, const report_side *side, size_t index, bool only_varying)
{
    for (size_t i = 0; i < side->factor_count; i++) {
        const report_factor *factor = &side->factors[i];
        const char *level = report_level_at(side, index, i).text;
        if (!*level || (only_varying && !factor->varies))
            continue;
        nq_put_format(name, "%s", nq_writer_length(name) > 0 ? " " : "");
        if (factor->is_numeric || is(level, "on") || is(level, "off"))
            nq_put_format(
                name,
                "%s=", is(factor->name, "n") || is(factor->name, "instance") ? "N" : factor->name);
        nq_put_format(name, "%s", level);
    }
}

const char *report_name_in(const report_side *side, size_t index, const report_analysis *analysis,
                           nq_error *error)
{
    nq_writer name = {.error = error};
    put_levels(&name, side, index, side->count > 1);
    const char *otherwise = side->count > 1 ? "other" : analysis->metric->heading;
    const char *kept = nq_writer_length(&name) > 0
                           ? report_keep(analysis, error, "%s", nq_writer_text(&name))
                           : otherwise;
    nq_writer_release(&name);
    return kept;
}

report_share report_share_in(const report_pool *pool)
{
    size_t decided = pool->solvable + pool->unsolvable;
    return (report_share){
        decided > 0 ? 100 * (double)pool->solvable / (double)decided : NAN,
        100 * report_share_interval(pool->solvable, pool->instances).low,
        100 * report_share_interval(pool->instances - pool->unsolvable, pool->instances).high};
}
