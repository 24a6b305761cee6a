/* The watchdog: a thread that makes --timeout and Ctrl-C prompt, and draws the progress line.
 *
 * It first asks the library to stop. PicoSAT can be deaf to that for seconds, and a pipe can block
 * for ever, so after a short grace it reports "unknown" itself, removes the unfinished output and
 * ends the process. Every function here takes NULL, for "no watchdog". */
#pragma once

#include "programs/cli/cli.h"

typedef struct cli_watchdog cli_watchdog;

/* Sets c->watchdog, which exits with that status if it has to end the run. */
bool cli_start_watchdog(cli *c, int unknown_status);

/* If a signal came, this raises it again and does not return. Call it before the context is freed
 * and after the output is. */
void cli_stop_watchdog(cli_watchdog *watchdog);

/* Pass NULL before freeing the output. */
void cli_watch_output(cli_watchdog *watchdog, const nq_output *output, bool is_standard);

/* Has the watchdog end with the JSON line of an unknown result, should it have to end the run. The
 * engine is the one to name if none has begun. */
void cli_end_with_json(cli_watchdog *watchdog, int n, const char *engine);

/* From here on the result is out, and a time-out no longer matters. */
void cli_claim_ending(cli_watchdog *watchdog);

/* Whether a signal has come or time has run out. */
bool cli_must_stop(cli_watchdog *watchdog);

/* Call before writing to the output: a terminal has no room for both that and progress. */
void cli_before_output(cli_watchdog *watchdog);
void cli_hide_progress(cli_watchdog *watchdog);

/* "time ran out" if that is why the library was interrupted, and otherwise `reason`. */
const char *cli_stop_reason(cli_watchdog *watchdog, nq_status status, const char *reason);
