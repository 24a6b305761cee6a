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
    if (is(factor, "instance") && analysis->has_only_sizes)
        return "N";
    for (size_t i = 0; is(factor, "givens") && analysis->sweep && i < NQ_LENGTH(of_sweeps); i++)
        if (is(analysis->sweep, of_sweeps[i].name))
            return of_sweeps[i].summary;
    for (size_t i = 0; i < NQ_LENGTH(headings); i++)
        if (is(factor, headings[i].name))
            return headings[i].summary;
    return factor;
}

/* ---- Levels ---- */

/* A cell on its way to a pool. */
typedef struct member {
    const report_cell *cell;
    size_t places[2]; /* its row and its column in the pivot */
    double keys[3];   /* by which it is being sorted */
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
    *factor = (report_factor){.name = name, .is_of_instances = report_is_of_instances(name)};
    size_t count = factor->is_of_instances ? a->rows.count : a->results->configurations.count;
    factor->levels = NQ_NEW(report_level, count, b->error);
    const char **labels =
        is(name, "configuration") ? report_make_labels(a->results, &b->named, b->error) : NULL;
    for (size_t i = 0; factor->levels && nq_ok(b->error) && i < count; i++) {
        if (factor->is_of_instances)
            factor->levels[i].text = level_of_instance(b, name, &a->rows.items[i]);
        else
            factor->levels[i].text =
                labels ? labels[i] : report_level_of(a->results, i, name, &b->named, b->error);
    }
    if (factor->levels && nq_ok(b->error))
        order_levels(factor, count, b->error);
    free(labels);
}

static report_level level_of(const report_side *side, size_t factor, const report_cell *cell)
{
    const report_factor *f = &side->factors[factor];
    return f->levels[f->is_of_instances ? (size_t)(cell->row - side->analysis->rows.items)
                                        : cell->entry->index];
}

report_level report_level_at(const report_side *side, size_t index, size_t factor)
{
    assert(index < side->examples.count && factor < side->factor_count);
    return level_of(side, factor, side->examples.items[index]);
}

/* ---- Pooling ---- */

static int by_keys(const void *left, const void *right)
{
    const member *a = left;
    const member *b = right;
    for (size_t i = 0; i < NQ_LENGTH(a->keys); i++)
        if (a->keys[i] != b->keys[i])
            return REPORT_ORDER(a->keys[i], b->keys[i]);
    return 0;
}

/* Each factor in turn divides the places so far by its levels. */
static void make_side(builder *b, report_side *side, const report_names *names, size_t which)
{
    assert(names->count <= NQ_LENGTH(side->factors));
    member *first = b->members.items;
    member *end = first + b->members.count;
    for (size_t i = 0; i < names->count; i++) {
        make_factor(b, &side->factors[side->factor_count++], names->items[i]);
        if (!nq_ok(b->error))
            return;
        for (member *m = first; m < end; m++) {
            report_level level = level_of(side, i, m->cell);
            side->factors[i].varies |= level.text != level_of(side, i, first->cell).text;
            m->keys[0] = (double)m->places[which];
            m->keys[1] = isnan(level.order) ? INFINITY : level.order;
        }
        qsort(first, b->members.count, sizeof *first, by_keys);
        for (member *m = first + 1; m < end; m++)
            m->places[which] = m[-1].places[which] + (by_keys(m - 1, m) != 0);
    }
    for (member *m = first; m < end; m++) {
        if (m->places[which] == side->examples.count &&
            !NQ_PUSH(&side->examples, m->cell, b->error))
            return;
        if (m->cell->entry->prominence < side->examples.items[m->places[which]]->entry->prominence)
            side->examples.items[m->places[which]] = m->cell;
    }
}

static void count_instance(report_pool *pool, const report_row *row)
{
    pool->instances++;
    if (!row->answer || row->is_disputed)
        return;
    if (compare_means_none(row->answer))
        pool->unsolvable++;
    else
        pool->solvable++;
}

static void make_pools(builder *b, report_pivot *pivot, nq_statistic statistic)
{
    member *end = b->members.items + b->members.count;
    for (member *m = b->members.items; m < end; m++) {
        m->keys[0] = (double)m->places[0];
        m->keys[1] = (double)m->places[1];
        m->keys[2] = (double)(m->cell->row - b->a->rows.items);
    }
    qsort(b->members.items, b->members.count, sizeof(member), by_keys);
    const report_cell **cells = NQ_NEW(const report_cell *, b->members.count, b->error);
    for (const member *m = b->members.items; cells && m < end;) {
        report_pool pool = {.row = m->places[0], .column = m->places[1], .cell = m->cell};
        size_t count = 0;
        for (; m < end && m->places[0] == pool.row && m->places[1] == pool.column; m++) {
            if (count == 0 || m[-1].cell->row != m->cell->row)
                count_instance(&pool, m->cell->row);
            cells[count++] = m->cell;
        }
        pool.summary = report_summarise(b->a, cells, count, statistic);
        (void)NQ_PUSH(&pivot->pools, pool, b->error);
    }
    free(cells);
}

bool report_make_pivot(report_pivot *pivot, const report_analysis *analysis, report_request request,
                       nq_error *error)
{
    *pivot = (report_pivot){.rows.analysis = analysis, .columns.analysis = analysis};
    builder b = {.a = analysis,
                 .named = report_join_names(&request.rows, &request.columns, error),
                 .error = error};
    for (size_t i = 0; i < analysis->cells.count; i++) {
        const report_cell *cell = &analysis->cells.items[i];
        if (cell->has_figure && (!request.only || cell->entry == request.only))
            (void)NQ_PUSH(&b.members, (member){.cell = cell}, error);
    }
    if (b.members.count > 0) {
        make_side(&b, &pivot->rows, &request.rows, 0);
        make_side(&b, &pivot->columns, &request.columns, 1);
        make_pools(&b, pivot, request.statistic);
    }
    free(b.named.items);
    free(b.members.items);
    return nq_ok(error) && pivot->pools.count > 0;
}

void report_pivot_release(report_pivot *pivot)
{
    report_side *sides[] = {&pivot->rows, &pivot->columns};
    for (size_t s = 0; s < NQ_LENGTH(sides); s++) {
        for (size_t i = 0; i < sides[s]->factor_count; i++)
            free(sides[s]->factors[i].levels);
        free(sides[s]->examples.items);
    }
    free(pivot->pools.items);
}

const char *report_name_in(const report_side *side, size_t index, nq_error *error)
{
    bool is_alone = side->examples.count == 1;
    nq_writer name = {.error = error};
    for (size_t i = 0; i < side->factor_count; i++) {
        const report_factor *factor = &side->factors[i];
        const char *level = report_level_at(side, index, i).text;
        if (!*level || !(is_alone || factor->varies))
            continue;
        nq_put(&name, nq_writer_length(&name) > 0 ? " " : "");
        if (factor->is_numeric || is(level, "on") || is(level, "off"))
            nq_put_format(&name, "%s=", report_tells_size(factor->name) ? "N" : factor->name);
        nq_put(&name, level);
    }
    if (nq_writer_length(&name) == 0)
        nq_put(&name, is_alone ? side->analysis->metric->heading : "other");
    const char *kept = report_keep(side->analysis, error, "%s", nq_writer_text(&name));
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

double report_middle_of_transition(const report_pivot *pivot, size_t column)
{
    double last_x = NAN;
    double last_percent = NAN;
    for (size_t i = 0; i < pivot->pools.count && pivot->rows.factors[0].is_numeric; i++) {
        const report_pool *pool = &pivot->pools.items[i];
        double x = report_level_at(&pivot->rows, pool->row, 0).order;
        double percent = report_share_in(pool).percent;
        if (pool->column != column || isnan(percent))
            continue;
        if (last_percent > 50 && percent <= 50)
            return last_x + (x - last_x) * (last_percent - 50) / (last_percent - percent);
        last_x = x;
        last_percent = percent;
    }
    return NAN;
}
