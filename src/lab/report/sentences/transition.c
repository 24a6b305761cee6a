#include "lab/report/sentences/transition.h"

#include "lab/report/sentences/sentences.h"

#include <ctype.h>
#include <math.h>

enum {
    MOST_SIZES = 10 /* that get a sentence */
};

bool report_pivot_by_size(report_pivot *pivot, const report_analysis *analysis, const char *factor,
                          nq_error *error)
{
    const char *size = "n";
    bool has_size = strcmp(factor, "n") == 0 || strcmp(factor, "instance") == 0;
    return report_make_pivot(pivot, analysis, &(report_names){&factor, 1, 1},
                             &(report_names){&size, has_size ? 0 : 1, 1}, analysis->metric->measure,
                             error);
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

/* The pool with the greatest median; the first, if there are several. */
static const report_pool *hardest_in(const report_pivot *pivot, size_t column)
{
    const report_pool *hardest = NULL;
    for (const report_pool *p = pivot->pools.items; p < pivot->pools.items + pivot->pools.count;
         p++)
        if (p->column == column && (!hardest || p->spread.median > hardest->spread.median))
            hardest = p;
    return hardest;
}

static void say_of_size(nq_writer *text, const report_analysis *a, const report_pivot *pivot,
                        size_t column)
{
    const char *givens = report_heading_of(a, "givens");
    const report_pool *hardest = hardest_in(pivot, column);
    nq_put_format(
        text,
        "At N=%s, the share of instances with a solution falls through 50%% at about %.1f %c%s",
        report_level_at(&pivot->columns, column, 0).text,
        report_middle_of_transition(pivot, column), tolower((unsigned char)*givens), givens + 1);
    if (a->entries.count == 1 && hardest && isfinite(hardest->spread.median))
        nq_put_format(text, "; the peak in median %s is at %s", a->metric->noun,
                      report_level_at(&pivot->rows, hardest->row, 0).text);
    nq_put_format(text, ".\n");
}

void report_say_transition(nq_writer *text, const report_analysis *analysis)
{
    if (!report_sweeps_givens(analysis))
        return;
    report_pivot pivot;
    if (report_pivot_by_size(&pivot, analysis, "givens", text->error))
        for (size_t column = 0; column < NQ_MIN(pivot.columns.count, MOST_SIZES); column++)
            if (!isnan(report_middle_of_transition(&pivot, column)))
                say_of_size(text, analysis, &pivot, column);
    report_pivot_release(&pivot);
}
