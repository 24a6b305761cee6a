/* Telling what an audit has found: in words with drawings, as JSON, or as a picture. */
#pragma once

#include "programs/cli/cli.h"

/* The answers for one instance, or for several together. */
typedef struct cli_answers {
    nq_answer verdict;
    nq_answer topics[NQ_TOPIC_PROPAGATION + 1];
    bool is_exhaustive;
} cli_answers;

cli_answers cli_answers_of(const nq_findings *findings);
void cli_join_answers(cli_answers *all, cli_answers more);

/* Whether the output is for the counter-examples alone. The words are remarks then. */
bool cli_draws_findings(const cli *c);

/* One line, for an instance among several. */
bool cli_tell_briefly(cli *c, const nq_findings *findings);

/* `subject` names the formula. */
bool cli_tell_findings(cli *c, const char *subject, const nq_findings *findings);
bool cli_print_findings_json(cli *c, const nq_findings *findings, cli_answers answers);

/* A line of words, on the output or as a remark. */
bool cli_tell(cli *c, const char *format, ...) NQ_PRINTF(2, 3);
