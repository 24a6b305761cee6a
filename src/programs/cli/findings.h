/* Telling what an audit has found: in words with drawings, as JSON, or as a picture. */
#pragma once

#include "lab/audit/series.h"
#include "programs/cli/cli.h"

/* Whether the output is for the counter-examples alone. The words are remarks then. */
bool cli_draws_findings(const cli *c);

/* One line, for an instance among several. A failure of these two is left in c->error. */
void cli_tell_briefly(cli *c, const nq_findings *findings);

/* `subject` names the formula. `ends_list` sets it apart from such lines. */
void cli_tell_findings(cli *c, const char *subject, nq_series series, bool ends_list);
