/* Fields that several tables have. */
#pragma once

#include "lab/report/statistics/analysis.h"
#include "lab/report/tables/table.h"

void report_add_words(report_table *table, const char *words);
void report_add_number(report_table *table, const char *number);

/* Empty if the value is not finite. */
void report_add_measure(report_table *table, nq_statistic measure, double value);

/* Some runs, as far as a field tells of them. */
typedef struct report_summary {
    size_t runs, solved;
    size_t most_runs; /* in any field of the table, so that the fields line up */
    report_spread spread;
    compare_status failure;
} report_summary;

/* "3.00 ms ±33%", "1,200 (4/5)" or "timeout (1/5)". */
void report_add_median(report_table *table, report_look look, nq_statistic measure,
                       report_summary summary);
