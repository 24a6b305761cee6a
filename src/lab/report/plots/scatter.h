/* The scatter of two configurations, and what a page needs to show any other two. */
#pragma once

#include "lab/report/plots/plotter.h"

/* Finds the configurations of those labels. For NULL, it takes the best that is not taken. */
bool report_find_pair(const report_analysis *analysis, const char *baseline, const char *against,
                      report_pair *pair, nq_error *error);

/* Widens a filled scatter's axes and margins to suit every pair, and puts a menu for each axis and
 * the places of all points. With only two configurations, those can still change places. */
void report_offer_other_pairs(nq_writer *out, const report_plotter *plotter);
