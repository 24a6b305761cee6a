#include "base/io/gauge.h"

#include "base/alloc.h"
#include "base/os/system.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define SHORTEST_PAUSE 0.0004
#define LONGEST_PAUSE 0.05

enum {
    STACK_SIZE = 1 << 17,
    SYSTEM_ERROR = 1 << 20 /* the kernel adds up pages lazily, so its figures differ a little */
};

/* 0 where the system does not say. Not through stdio, which would give the thread a heap. */
static uint64_t read_peak(pid_t pid)
{
    char text[4096];
    snprintf(text, sizeof text, "/proc/%ld/status", (long)pid);
    int fd = open(text, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return 0;
    ssize_t size = read(fd, text, sizeof text - 1);
    close(fd);
    text[NQ_MAX(size, 0)] = '\0';
    const char *line = strstr(text, "\nVmHWM:");
    return line ? 1024 * (uint64_t)strtoull(line + strlen("\nVmHWM:"), NULL, 10) : 0;
}

static void *keep_reading(void *argument)
{
    nq_gauge *gauge = argument;
    double start = nq_now();
    pthread_mutex_lock(&gauge->lock);
    while (!gauge->is_stopped) {
        double pause = NQ_MIN(gauge->first_pause + (nq_now() - start) / 4, LONGEST_PAUSE);
        nq_wait_at_most(&gauge->stopped, &gauge->lock, pause);
        uint64_t reading = gauge->is_stopped ? 0 : read_peak(gauge->child);
        if (reading > 0 && reading != gauge->our_peak) /* At first it shares our memory. */
            gauge->last_reading = reading;
    }
    pthread_mutex_unlock(&gauge->lock);
    return NULL;
}

void nq_gauge_start(nq_gauge *gauge, pid_t child, bool even_if_short)
{
    *gauge = (nq_gauge){child, read_peak(getpid()),
                        .first_pause = even_if_short ? SHORTEST_PAUSE : LONGEST_PAUSE,
                        .lock = PTHREAD_MUTEX_INITIALIZER, .stopped = PTHREAD_COND_INITIALIZER};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    gauge->has_thread = gauge->our_peak > 0 &&
                        pthread_create(&gauge->thread, &attributes, keep_reading, gauge) == 0;
    pthread_attr_destroy(&attributes);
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
