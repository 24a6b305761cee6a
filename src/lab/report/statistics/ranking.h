/* Which configuration is best in total, and how sure that is. */
#pragma once

#include "lab/report/statistics/analysis.h"

/* report_tabulate, and then the totals, the ranking and the standings. */
bool report_analyse(report_analysis *analysis, compare_results *results,
                    const report_wishes *wishes, nq_error *error);

/* The fewest instances on which the test across them could show a difference. */
size_t report_least_instances(const report_analysis *analysis);

/* A PAR-2 over the first one's; NAN if that is 0. */
double report_relative(const report_analysis *analysis, double par2);
