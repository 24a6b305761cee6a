/* From results to their analysis. */
#pragma once

#include "lab/report/statistics/analysis.h"

/* It sorts the configurations and the runs, drops copies of a line, and marks the runs that are
 * unconfirmed, so nothing can be added to the results afterwards. Release the analysis even after a
 * failure. */
bool report_analyse(report_analysis *analysis, compare_results *results,
                    const report_wishes *wishes, nq_error *error);
void report_analysis_release(report_analysis *analysis);
