/* The tables of a comparison. Each fills an empty table. */
#pragma once

#include "report/analysis.h"
#include "report/table.h"

typedef void (*report_table_fn)(report_table *table, const report_analysis *analysis);

/* A row for each configuration, the best first; only if there is a ranking. */
void report_ranking_table(report_table *table, const report_analysis *analysis);

/* The times: a column for each configuration; or a row, where those outnumber the instances. */
void report_times_table(report_table *table, const report_analysis *analysis);

/* A row for each instance and configuration, with all that was measured: to read, and to parse. */
void report_details_table(report_table *table, const report_analysis *analysis);
void report_data_table(report_table *table, const report_analysis *analysis);
