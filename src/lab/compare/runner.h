/* Carries out the runs of a plan that the results lack, several at a time. */
#pragma once

#include "lab/compare/journal.h"
#include "lab/compare/worker.h"

typedef struct compare_observer {
    void *user;
    bool (*is_interrupted)(void);
    void (*on_start)(void *user, size_t done, size_t total); /* of the shard, by earlier commands */
    void (*on_progress)(void *user, size_t done, size_t total); /* of what was missing */
    bool (*on_line)(void *user, const nq_writer *line);
} compare_observer;

/* Each result goes to the journal, to the results and to the observer as it arrives. */
bool compare_run_missing(compare_plan *plan, compare_workers *workers, compare_journal *journal,
                         const compare_observer *observer, nq_error *error);
