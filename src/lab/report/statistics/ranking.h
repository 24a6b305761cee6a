/* Which configuration is best in total, and how far that carries. */
#pragma once

#include "lab/report/statistics/analysis.h"

/* What can be said of a gap to the reference: in a table, and after "The gap to X". */
typedef struct report_standing {
    const char *label, *words;
    bool is_open; /* Either may be the better one. */
} report_standing;

extern const report_standing report_standings[]; /* ending with {0} */

/* Ranks the entries that have one level of a factor, such as engine=sat; or all, for "" and "". */
report_ranking report_rank(const report_analysis *a, const char *factor, const char *level);

/* Fills in the rankings, the fastest cell of each row, and each entry's prominence. */
void report_rank_all(report_analysis *a);

/* Whether a cell has a lower median than another of its row, by more than the noise of the seeds
 * where there are enough to tell. */
bool report_beats(const report_analysis *a, const report_cell *cell, const report_cell *other);
