/* A thread that watches a child process: its peak memory, and whether it hangs.
 *
 * The peak that Linux reports when a child ends starts from that of its parent, so it is the
 * child's own only if it is higher than ours. A lower one can be read only while the child lives.
 * The thread reads it at growing intervals, and so may miss the last growth, and the child's own
 * children.
 *
 * A child uses up our patience by computing, which is counted in processor time, and by idling.
 * While it waits for a processor, for a disk or for us to read, it does neither. So a busy machine
 * does not make it hang. */
#pragma once

#include "base/io/process_tree.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>

/* All zero is endless. */
typedef struct nq_patience {
    double seconds;
    atomic_bool *is_used_up; /* which the thread sets */
} nq_patience;

/* It must not be moved. */
typedef struct nq_gauge {
    nq_process_tree tree;
    uint64_t our_peak, last_reading;
    double first_pause;

    nq_patience patience;
    double patience_used, last_look, last_cpu_seconds;

    bool has_thread, is_stopped;
    pthread_t thread;
    pthread_mutex_t lock; /* guards is_stopped */
    pthread_cond_t stopped;
} nq_gauge;

/* Stop it before the child is reaped. Readings slow a short run down, so one like it that has been
 * measured before may go without: then only a run that lasts gets them. */
void nq_gauge_start(nq_gauge *gauge, nq_process_tree tree, nq_patience patience,
                    bool even_if_short);
void nq_gauge_stop(nq_gauge *gauge);

/* In bytes, given the peak that the system reported at the child's end; 0 if unknown. */
uint64_t nq_gauge_peak(const nq_gauge *gauge, uint64_t reported);
