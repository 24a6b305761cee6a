/* The watchdog: a thread that makes --timeout and Ctrl-C prompt, and draws the progress line.
 *
 * It first asks the library to stop. PicoSAT can be deaf to that for seconds, and a pipe can block
 * for ever, so after a short grace it reports "unknown" itself, removes the unfinished output and
 * ends the process. Every function here takes NULL, for "no watchdog". */
#pragma once

#include "programs/cli/cli.h"

typedef struct cli_watchdog cli_watchdog;

typedef struct cli_watch {
    double timeout;     /* 0 for none */
    int unknown_status; /* to exit with */
    bool is_quiet;
} cli_watch;

/* Returns NULL on an error. */
cli_watchdog *cli_start_watchdog(nq_context *context, cli_watch watch_for, nq_error *error);

/* If a signal came, this raises it again and does not return. Call it before the context is freed
 * and after the output is. */
void cli_stop_watchdog(cli_watchdog *watchdog);

/* Pass NULL before freeing the output. */
void cli_watch_output(cli_watchdog *watchdog, const nq_output *output, bool is_standard);

/* The line of JSON to end with, should the watchdog have to, around the name of the engine. */
typedef struct cli_last_words {
    char before[64], after[64];
    const char *usual_engine; /* if none has begun */
} cli_last_words;

void cli_set_last_words(cli_watchdog *watchdog, const cli_last_words *words);

/* From here on the result is out, and a time-out no longer matters. */
void cli_claim_ending(cli_watchdog *watchdog);

/* Whether a signal has come or time has run out. */
bool cli_must_stop(cli_watchdog *watchdog);

/* Call before writing to the output: a terminal has no room for both that and progress. */
void cli_before_output(cli_watchdog *watchdog);
void cli_hide_progress(cli_watchdog *watchdog);

/* "time ran out" if that is why the library was interrupted, and otherwise `reason`. */
const char *cli_stop_reason(cli_watchdog *watchdog, nq_status status, const char *reason);
