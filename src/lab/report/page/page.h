/* The report as one HTML page. It is complete without its script, which adds sorting, filtering,
 * the choice of lines and of a scatter, and saving. Its policy forbids the browser to fetch
 * anything. */
#pragma once

#include "lab/report/plots/plots.h"

/* `first` is the plot to start with, or NULL. */
void report_put_page(nq_writer *out, const report_analysis *analysis, const report_plot *first,
                     report_pair pair);
