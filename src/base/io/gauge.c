#include "base/io/gauge.h"

#include "base/alloc.h"
#include "base/os/system.h"

#include <poll.h>
#include <unistd.h>

/* Seconds between two readings of the memory. */
#define SHORTEST_PAUSE 0.0004
#define LONGEST_PAUSE 0.05

/* A look at what the child is doing takes milliseconds, so there are few. */
#define LOOKS_PER_PATIENCE 10

/* A child that sleeps, and uses less than this share of a processor, is idle. The share tells a
 * loop that polls from a main thread that waits for others. */
#define IDLE_SHARE 0.05

enum {
    SYSTEM_ERROR = 1 << 20 /* the kernel adds up pages lazily, so its figures differ a little */
};

static void read_memory(nq_gauge *gauge)
{
    uint64_t reading = nq_peak_bytes_of(gauge->tree.child);
    if (reading > 0 && reading != gauge->our_peak) /* At first it shares our memory. */
        gauge->last_reading = reading;
}

static bool has_unread_output(int pipe)
{
    struct pollfd state = {.fd = pipe, .events = POLLIN};
    return poll(&state, 1, 0) > 0 && !(state.revents & POLLHUP);
}

static void count_patience(nq_gauge *gauge, double elapsed)
{
    /* An idle look counts for this much, even if we were suspended for longer. */
    double interval = gauge->patience.seconds / LOOKS_PER_PATIENCE;
    if (elapsed < gauge->last_look + interval)
        return;
    nq_activity now = nq_process_tree_activity(gauge->tree);
    double computed = NQ_MAX(now.cpu_seconds - gauge->last_cpu_seconds, 0);
    gauge->last_look = elapsed;
    gauge->last_cpu_seconds = now.cpu_seconds;

    bool is_idle = now.is_waiting && computed < IDLE_SHARE * interval &&
                   !has_unread_output(gauge->tree.output);
    gauge->patience_used += is_idle ? interval : computed;
    /* The clock is asked too, so that computing on many cores is no fault. */
    if (NQ_MIN(gauge->patience_used, elapsed) >= gauge->patience.seconds)
        *gauge->patience.is_used_up = true;
}

static void *watch(void *argument)
{
    nq_gauge *gauge = argument;
    double start = nq_now();
    pthread_mutex_lock(&gauge->lock);
    while (!gauge->is_stopped) {
        double pause = gauge->first_pause + (nq_now() - start) / 4;
        nq_wait_at_most(&gauge->stopped, &gauge->lock, NQ_MIN(pause, LONGEST_PAUSE));
        if (gauge->is_stopped)
            break;
        pthread_mutex_unlock(&gauge->lock);
        read_memory(gauge);
        if (gauge->patience.seconds > 0)
            count_patience(gauge, nq_now() - start);
        pthread_mutex_lock(&gauge->lock);
    }
    pthread_mutex_unlock(&gauge->lock);
    return NULL;
}

void nq_gauge_start(nq_gauge *gauge, nq_process_tree tree, nq_patience patience, bool even_if_short)
{
    *gauge = (nq_gauge){.tree = tree,
                        .our_peak = nq_peak_bytes_of(getpid()),
                        .first_pause = even_if_short ? SHORTEST_PAUSE : LONGEST_PAUSE,
                        .patience = patience,
                        .lock = PTHREAD_MUTEX_INITIALIZER,
                        .stopped = PTHREAD_COND_INITIALIZER};
    bool can_read_memory = gauge->our_peak > 0;
    struct rusage ours;
    if (!can_read_memory && getrusage(RUSAGE_SELF, &ours) == 0)
        gauge->our_peak = nq_peak_bytes_in(&ours);
    if (can_read_memory || patience.seconds > 0)
        gauge->has_thread = nq_start_small_thread(&gauge->thread, watch, gauge);
}

void nq_gauge_stop(nq_gauge *gauge)
{
    pthread_mutex_lock(&gauge->lock);
    gauge->is_stopped = true;
    pthread_cond_signal(&gauge->stopped);
    pthread_mutex_unlock(&gauge->lock);
    if (gauge->has_thread)
        pthread_join(gauge->thread, NULL);
    pthread_cond_destroy(&gauge->stopped);
    pthread_mutex_destroy(&gauge->lock);
}

uint64_t nq_gauge_peak(const nq_gauge *gauge, uint64_t reported)
{
    return reported > gauge->our_peak + SYSTEM_ERROR ? reported : gauge->last_reading;
}
