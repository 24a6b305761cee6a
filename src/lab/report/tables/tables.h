/* The tables of a comparison. Each fills an empty table, or leaves it so if it does not apply. */
#pragma once

#include "lab/report/statistics/analysis.h"
#include "lab/report/tables/table.h"

typedef void (*report_table_fn)(report_table *table, const report_analysis *analysis);

/* A row for each configuration, the best first. The full one also counts each one's wins, and ends
 * with the virtual best. */
void report_short_ranking_table(report_table *table, const report_analysis *analysis);
void report_ranking_table(report_table *table, const report_analysis *analysis);

/* The metric by the factors that the user chose, or by the steps of a sweep. */
void report_factors_table(report_table *table, const report_analysis *analysis);

/* That, if it applies. Otherwise the metric on each instance, with a column for each
 * configuration; or with a row, where those outnumber the instances. */
void report_metric_table(report_table *table, const report_analysis *analysis);

/* Where the time went, if there is an encoder or a preprocessor of the user's own. */
void report_stages_table(report_table *table, const report_analysis *analysis);

/* A row for each instance and configuration, with all that was measured: to read, and to parse. */
void report_details_table(report_table *table, const report_analysis *analysis);
void report_data_table(report_table *table, const report_analysis *analysis);

/* For those: a field that is empty unless the value is finite. NULL is the statistic's heading. */
void report_add_statistic(report_table *table, const char *heading, nq_statistic statistic,
                          double value);
