/* Carries out the runs of a plan that the results lack, several at a time. */
#pragma once

#include "lab/compare/journal.h"
#include "lab/compare/worker.h"

/* On a failure, it sets the error of the whole comparison. */
typedef void (*compare_line_fn)(void *user, const nq_writer *line);

/* Each result goes to the journal, to the results and to `on_line` as it arrives. The plan's
 * context hears of the progress, and can interrupt it. */
bool compare_run_missing(compare_plan *plan, compare_workers *workers, compare_journal *journal,
                         compare_line_fn on_line, void *user, nq_error *error);
