/* The results file of a comparison that is running. It only ever grows, a line at a time, so a
 * kill costs at most the runs that were under way. */
#pragma once

#include "lab/compare/lines.h"
#include "lab/compare/plan.h"

typedef struct compare_journal {
    const char *path; /* NULL for no file */
    int fd;
    bool is_new;
} compare_journal;

/* Adds what the file holds to the plan's results, and mends its last line. A file with any run that
 * the plan lacks is refused. Close it even after a failure. */
bool compare_journal_open(compare_journal *journal, const char *path, const compare_plan *plan,
                          nq_error *error);
bool compare_journal_append(const compare_journal *journal, const nq_writer *line, nq_error *error);

/* A command that was refused leaves no new file behind. */
bool compare_journal_close(compare_journal *journal, nq_error *error);
