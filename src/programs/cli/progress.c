#include "programs/cli/progress.h"

#include "base/names.h"
#include "base/os/system.h"

#include <string.h>

void cli_progress_update(cli_progress *progress, const char *phase, uint64_t done, uint64_t total)
{
    if (phase != progress->phase || done < progress->done_at_start)
        *progress = (cli_progress){.phase = phase, .phase_start = nq_now(), .done_at_start = done};
    progress->done = done;
    progress->total = total;
}

static void append_duration(char *line, size_t size, double seconds)
{
    static const struct {
        double seconds;
        const char *name;
    } units[] = {{365.25 * 86400, "years"}, {86400, "days"}, {3600, "h"}, {60, "min"}, {1, "s"}};
    size_t unit = 0;
    while (units[unit].seconds > 1 && seconds < 2 * units[unit].seconds)
        unit++;
    nq_append(line, size, "%.0f %s", seconds / units[unit].seconds, units[unit].name);
}

static void append_bar(char *line, size_t size, double share)
{
    static const char full[] = "####################";
    const int width = sizeof full - 1;
    nq_append(line, size, "[%-*.*s] ", width, (int)(share * width), full);
}

void cli_progress_describe(const cli_progress *progress, double start, char *line, size_t size)
{
    double now = nq_now();
    line[0] = '\0';
    nq_append(line, size, "%s, ", progress->phase);
    append_duration(line, size, now - start);
    if (progress->total == 0 || progress->done == progress->done_at_start)
        return;

    double done = (double)progress->done;
    double total = (double)progress->total;
    double rate = (done - (double)progress->done_at_start) / (now - progress->phase_start);
    nq_append(line, size, ": ");
    if (strcmp(progress->phase, "comparing") == 0) {
        append_bar(line, size, done / total);
        nq_append(line, size, "%.0f/%.0f, about ", done, total);
    } else if (strcmp(progress->phase, "solving") == 0 ||
               strcmp(progress->phase, "backtracking") == 0) {
        /* A search has no steps to count: it estimates what share of its tree is done. */
        nq_append(line, size, "roughly %.1f%% done, about ", 100 * done / total);
    } else {
        const char *unit = strcmp(progress->phase, "counting") == 0 ? "jobs" : "steps";
        if (strcmp(progress->phase, "encoding") == 0)
            unit = "clauses";
        nq_append(line, size, "%.1f%% done, %.*f %s/s, about ", 100 * done / total, rate < 10, rate,
                  unit);
    }
    append_duration(line, size, (total - done) / rate);
    nq_append(line, size, " left");
}
