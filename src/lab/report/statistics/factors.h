/* Factors: the ways in which configurations differ. Those are the engine, each option, and each
 * parameter of an option's value, such as `group` in "commander:group=3". */
#pragma once

#include "lab/compare/results.h"

typedef NQ_VECTOR(const char *) report_names;

/* A list of one name, which lasts as long as the block. */
#define REPORT_NAMES(name) ((report_names){.items = (const char *[]){name}, .count = 1})

bool report_is_named(const report_names *names, const char *name);

/* Free the items. */
report_names report_join_names(const report_names *first, const report_names *second,
                               nq_error *error);

bool report_uses_sat(const compare_configuration *configuration);

/* One of our engines that searches any instance fully, without SAT. */
bool report_is_backtracker(const compare_configuration *configuration);

/* Whether both rest on the same code of the user's that nothing has audited: a program, a solver,
 * an encoder or a preprocessor. */
bool report_share_users_code(const compare_configuration *a, const compare_configuration *b);

/* Whether it has any code of the user's, an audited encoding included. */
bool report_is_users(const compare_configuration *configuration);

/* The engine and the options, as strings of the results. A parameter is taken out of its option,
 * to follow it, if it is among `apart` or if that is NULL. Free the items. */
compare_settings report_factors_of(compare_results *results, size_t configuration,
                                   const report_names *apart, nq_error *error);

/* The value of one of those, or "" if it has none. */
const char *report_level_of(compare_results *results, size_t configuration, const char *factor,
                            const report_names *apart, nq_error *error);

/* Of all configurations, in the order in which they first appear. Free the items. */
report_names report_factor_names(compare_results *results, nq_error *error);

/* Names each configuration by what sets it apart from the others, besides the factors that are
 * `told` elsewhere: "mrv", "sat ladder", "ladder cadical", "sat widen=on". Free the array. */
const char **report_make_labels(compare_results *results, const report_names *told,
                                nq_error *error);
