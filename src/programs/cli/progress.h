/* The progress line: phase, share done, rate and time left. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct cli_progress {
    const char *phase;
    uint64_t done, total;
    double phase_start;
    uint64_t done_at_start; /* by an earlier run, which says nothing of the rate */
} cli_progress;

void cli_progress_update(cli_progress *progress, const char *phase, uint64_t done, uint64_t total);

/* `start` is when the program began. */
void cli_progress_describe(const cli_progress *progress, double start, char *line, size_t size);
