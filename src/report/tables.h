/* The tables of a comparison. Each fills an empty table. */
#pragma once

#include "report/analysis.h"
#include "report/table.h"

typedef void (*compare_table_fn)(compare_table *table, const compare_analysis *analysis);

/* A row for each configuration, the best first; only if there is a ranking. */
void compare_ranking_table(compare_table *table, const compare_analysis *analysis);

/* The times: a column for each configuration; or a row, where those outnumber the instances. */
void compare_times_table(compare_table *table, const compare_analysis *analysis);

/* A row for each instance and configuration, with all that was measured: to read, and to parse. */
void compare_details_table(compare_table *table, const compare_analysis *analysis);
void compare_data_table(compare_table *table, const compare_analysis *analysis);
