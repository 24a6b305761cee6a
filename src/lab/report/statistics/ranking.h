/* Which configuration is best in total, and how far that carries. */
#pragma once

#include "lab/report/statistics/analysis.h"

/* What can be said of a gap to the reference: in a table, and after "The gap to X". */
typedef struct report_standing {
    const char *label, *words;
    bool is_open; /* Either may be the better one. */
} report_standing;

/* NULL past the end. */
const report_standing *report_standing_at(size_t index);

/* Ranks the entries that have one value of a factor, such as engine=sat, or all for NULL. The
 * reference is the baseline if that is among them. Free ranking->places.items. */
bool report_rank(report_ranking *ranking, const report_analysis *analysis,
                 const compare_setting *only, nq_error *error);

/* Fills in analysis->ranking, the fastest cell of each row, and each entry's prominence. */
bool report_rank_all(report_analysis *analysis, nq_error *error);

/* Whether a cell has a lower median than another of its row, by more than the noise of the seeds
 * where there are enough to tell. */
bool report_beats(const report_analysis *analysis, const report_cell *cell,
                  const report_cell *other);
