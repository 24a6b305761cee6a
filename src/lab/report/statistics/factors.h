/* Factors: the ways in which configurations differ. Those are the engine, each option, and each
 * parameter of an option's value, such as `group` in "commander:group=3". */
#pragma once

#include "lab/compare/results.h"

typedef NQ_VECTOR(const char *) report_names;

bool report_is_named(const report_names *names, const char *name);

/* Free the items. */
report_names report_join_names(const report_names *first, const report_names *second,
                               nq_error *error);

/* The engine and the options, as strings of the results. A parameter is taken out of its option,
 * to follow it, if it is among `apart` or if that is NULL. Free the items. */
compare_settings report_factors_of(compare_results *results, size_t configuration,
                                   const report_names *apart, nq_error *error);

/* Of all configurations, in the order in which they first appear. Free the items. */
report_names report_factor_names(compare_results *results, nq_error *error);

/* Names each configuration by what sets it apart from the others, besides the factors that are
 * `told` elsewhere: "mrv", "sat ladder", "ladder cadical", "sat widen=on". Free the array. */
const char **report_make_labels(compare_results *results, const report_names *told,
                                nq_error *error);
