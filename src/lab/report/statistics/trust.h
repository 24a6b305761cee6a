/* What in the results cannot be taken at face value. */
#pragma once

#include "lab/report/statistics/analysis.h"

/* Finds the row's answer, and whether it is disputed. A count, an optimum or a "no solution" that
 * rests on the user's code alone gets the status COMPARE_UNCONFIRMED. */
void report_check_answers(report_analysis *analysis, report_row *row, nq_error *error);

/* An earlier entry that differs from this one only in options that had no effect; or NULL. */
const report_entry *report_find_twin(const report_analysis *analysis, const report_entry *entry);

/* Puts "shard 2/3 is missing", or nothing. */
void report_put_missing_shards(nq_writer *text, const compare_results *results);

/* Whether some runs are of a shard that they do not name, so that others may be missing. */
bool report_has_unnamed_shard(const compare_results *results);
