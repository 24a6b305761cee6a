/* The results file of a comparison that is running. It only ever grows, a line at a time, so a
 * kill costs at most the runs that were under way. */
#pragma once

#include "compare/plan.h"

typedef struct compare_journal {
    const char *path; /* NULL for no file */
    int fd;
    compare_ending ending; /* to be mended before the first new line */
} compare_journal;

/* Reads what the file holds into `results`, which the plan has been entered in. A file with any
 * run that the plan lacks is refused. Close it even after a failure. */
bool compare_journal_open(compare_journal *journal, const char *path, const compare_plan *plan,
                          compare_results *results, nq_error *error);
bool compare_journal_append(compare_journal *journal, const compare_text *line, nq_error *error);
bool compare_journal_close(compare_journal *journal, nq_error *error);
