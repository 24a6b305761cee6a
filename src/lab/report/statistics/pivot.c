#include "lab/report/statistics/pivot.h"

#include <assert.h>
#include <math.h>

static bool is(const char *name, const char *other)
{
    return strcmp(name, other) == 0;
}

bool report_tells_size(const char *factor)
{
    return is(factor, "n") || is(factor, "instance");
}

bool report_is_of_instances(const char *factor)
{
    return report_tells_size(factor) || is(factor, "givens");
}

const char *report_x_of(const report_analysis *a)
{
    if (a->x)
        return a->x;
    return a->sweeps_givens ? "givens" : "n";
}

const char *report_heading_of(const report_analysis *a, const char *factor)
{
    static const nq_label headings[] = {
        {"completion", "Given queens"},
        {"blocked", "Blocked squares"},
        {"diagonals", "Excluded diagonals"},
        {"givens", "Givens"},
        {"n", "N"},
        {"instance", "Instance"},
        {"configuration", "Configuration"},
    };
    if (is(factor, "instance") && a->has_only_sizes)
        return "N";
    for (const nq_label *h = headings; h < headings + NQ_LENGTH(headings); h++)
        if (is(factor, h->name) || (is(factor, "givens") && a->sweep && is(a->sweep, h->name)))
            return h->summary;
    return factor;
}

/* ---- Levels ---- */

const char *report_level_of_instance(const report_analysis *a, const compare_instance *instance,
                                     const char *factor)
{
    if (is(factor, "instance"))
        return instance->name;
    int64_t number = is(factor, "n") ? instance->n : instance->givens;
    return number < 0 ? ""
                      : compare_keep(&a->results->strings, nq_format_count((uint64_t)number).text,
                                     a->error);
}

/* Numbers go by value, and words in the order in which they first appear. */
static void order_levels(report_factor *factor, nq_error *error)
{
    factor->is_numeric = true;
    NQ_EACH (level, factor->levels) {
        const char *text = level->text;
        factor->is_numeric &=
            !*text || (nq_is_all_digits(text) && strlen(text) < 16 && (*text != '0' || !text[1]));
    }
    compare_strings seen = {0};
    size_t distinct = 0;
    NQ_EACH (level, factor->levels) {
        size_t *place = compare_number_of(&seen, level->text, error);
        if (place && *place == 0)
            *place = ++distinct;
        if (factor->is_numeric)
            level->order = *level->text ? strtod(level->text, NULL) : INFINITY;
        else if (place)
            level->order = (double)*place;
    }
    compare_strings_release(&seen);
}

static void add_factor(report_side *side, const char *name, report_names named)
{
    const report_analysis *a = side->analysis;
    report_factor f = {.name = name, .is_of_instances = report_is_of_instances(name)};
    const char **labels = is(name, "configuration") ? report_make_labels(a, named) : NULL;
    for (size_t i = 0; i < (f.is_of_instances ? a->rows.count : a->entries.count); i++) {
        report_level level = {0};
        if (is(name, "instance"))
            level.text = a->rows.items[i].label;
        else if (f.is_of_instances)
            level.text = report_level_of_instance(a, a->rows.items[i].instance, name);
        else
            level.text = labels ? labels[i] : report_level_of(&a->entries.items[i], name, named);
        REPORT_PUSH(a, &f.levels, level);
    }
    order_levels(&f, a->error);
    REPORT_PUSH(a, &side->factors, f);
}

static report_level level_of(const report_side *side, const report_factor *f,
                             const report_cell *cell)
{
    return f->levels.items[f->is_of_instances ? (size_t)(cell->row - side->analysis->rows.items)
                                              : cell->entry->index];
}

report_level report_level_at(const report_side *side, size_t index, size_t factor)
{
    assert(index < side->examples.count && factor < side->factors.count);
    return level_of(side, &side->factors.items[factor], side->examples.items[index]);
}

const char *report_name_in(const report_side *side, size_t index)
{
    const report_analysis *a = side->analysis;
    bool is_alone = side->examples.count == 1;
    const char *name = ""; /* with a blank before each word */
    NQ_EACH (f, side->factors) {
        const char *level = level_of(side, f, side->examples.items[index]).text;
        if (!*level || !(is_alone || f->varies))
            continue;
        if (f->is_numeric || is(level, "on") || is(level, "off"))
            level = report_keep(a, "%s=%s", report_tells_size(f->name) ? "N" : f->name, level);
        name = report_keep(a, "%s %s", name, level);
    }
    if (*name)
        return name + 1;
    return is_alone ? a->metric->heading : "other";
}

/* ---- Pooling ---- */

/* A cell on its way to a pool. */
typedef struct member {
    const report_cell *cell;
    const report_side *side; /* by which it is being sorted */
    size_t place, earlier;   /* on that side, and on the one before */
} member;

static int by_levels(const void *left, const void *right)
{
    const member *a = left;
    const member *b = right;
    NQ_EACH (f, a->side->factors) {
        double x = level_of(a->side, f, a->cell).order;
        double y = level_of(a->side, f, b->cell).order;
        if (x != y)
            return REPORT_ORDER(x, y);
    }
    return 0;
}

static int by_place(const void *left, const void *right)
{
    const member *a = left;
    const member *b = right;
    int order = by_levels(a, b);
    order = order ? order : REPORT_ORDER(a->earlier, b->earlier);
    return order ? order : REPORT_ORDER(a->cell, b->cell);
}

static void find_places(report_side *side, member *first, size_t count)
{
    const report_analysis *a = side->analysis;
    for (member *m = first; m < first + count; m++)
        *m = (member){.cell = m->cell, .side = side, .earlier = m->place};
    nq_sort(first, count, sizeof *first, by_place);
    for (member *m = first; m < first + count; m++) {
        if (m == first || by_levels(m - 1, m) != 0)
            REPORT_PUSH(a, &side->examples, m->cell);
        if (!nq_ok(a->error))
            return;
        m->place = side->examples.count - 1;
        if (m->cell->entry->prominence < side->examples.items[m->place]->entry->prominence)
            side->examples.items[m->place] = m->cell;
        NQ_EACH (f, side->factors)
            f->varies |= level_of(side, f, m->cell).order != level_of(side, f, first->cell).order;
    }
}

static void measure_pool(const report_analysis *a, report_pool *pool, nq_statistic statistic)
{
    size_t solvable = 0;
    size_t unsolvable = 0;
    NQ_EACH (cell, pool->cells) {
        const report_row *row = (*cell)->row;
        if (cell > pool->cells.items && cell[-1]->row == row)
            continue;
        pool->instances++;
        if (row->answer)
            ++*(compare_means_none(row->answer) ? &unsolvable : &solvable);
    }
    pool->percent =
        solvable + unsolvable > 0 ? 100 * (double)solvable / (double)(solvable + unsolvable) : NAN;
    pool->low = 100 * report_share_interval(solvable, pool->instances).low;
    pool->high = 100 * report_share_interval(pool->instances - unsolvable, pool->instances).high;
    pool->summary = report_summarise(a, pool->cells, statistic);
}

report_pivot report_make_pivot(const report_analysis *a, report_names rows, report_names columns,
                               nq_statistic statistic, const report_entry *only)
{
    report_pivot p = {.rows.analysis = a, .columns.analysis = a};
    report_names named = {0};
    for (size_t i = 0; i < rows.count + columns.count; i++)
        REPORT_PUSH(a, &named, i < rows.count ? rows.items[i] : columns.items[i - rows.count]);
    for (size_t i = 0; i < named.count; i++)
        add_factor(i < rows.count ? &p.rows : &p.columns, named.items[i], named);

    member *members = REPORT_NEW(a, member, a->cells.count);
    const report_cell **cells = REPORT_NEW(a, const report_cell *, a->cells.count);
    if (!members || !cells || !nq_ok(a->error))
        return (report_pivot){0};
    size_t count = 0;
    NQ_EACH (cell, a->cells)
        if (cell->has_figure && (!only || cell->entry == only))
            members[count++].cell = cell;
    find_places(&p.columns, members, count);
    find_places(&p.rows, members, count);
    for (size_t i = 0; i < count;) {
        report_pool pool = {members[i].place, members[i].earlier, .cells.items = cells + i};
        for (; i < count && members[i].place == pool.row && members[i].earlier == pool.column; i++)
            pool.cells.items[pool.cells.count++] = members[i].cell;
        measure_pool(a, &pool, statistic);
        REPORT_PUSH(a, &p.pools, pool);
    }
    return nq_ok(a->error) ? p : (report_pivot){0};
}

double report_middle_of_transition(const report_pivot *pivot, size_t column)
{
    double last_x = NAN;
    double last_percent = NAN;
    NQ_EACH (pool, pivot->pools) {
        double x = report_level_at(&pivot->rows, pool->row, 0).order;
        if (pool->column != column || isnan(pool->percent) || isinf(x) ||
            !pivot->rows.factors.items->is_numeric)
            continue;
        if (last_percent > 50 && pool->percent <= 50)
            return last_x + (x - last_x) * (last_percent - 50) / (last_percent - pool->percent);
        last_x = x;
        last_percent = pool->percent;
    }
    return NAN;
}
