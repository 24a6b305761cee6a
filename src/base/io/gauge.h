/* The peak memory of a child process, without ours.
 *
 * The peak that Linux reports when a child ends starts from that of its parent, so it is the
 * child's own only if it is higher than ours. A lower one can be read only while the child lives. A
 * thread reads it at growing intervals, and so may miss the last growth, and the child's own
 * children. */
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* It must not be moved. */
typedef struct nq_gauge {
    pid_t child;
    uint64_t our_peak, last_reading;
    double first_pause;
    bool has_thread, is_stopped;
    pthread_t thread;
    pthread_mutex_t lock; /* guards is_stopped */
    pthread_cond_t stopped;
} nq_gauge;

/* Stop it before the child is reaped. Readings slow a short run down, so one like it that has been
 * measured before may go without: then only a run that lasts gets them. */
void nq_gauge_start(nq_gauge *gauge, pid_t child, bool even_if_short);
void nq_gauge_stop(nq_gauge *gauge);

/* In bytes, given the peak that the system reported at the child's end. */
uint64_t nq_gauge_peak(const nq_gauge *gauge, uint64_t reported);
