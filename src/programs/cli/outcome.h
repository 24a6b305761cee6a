/* Telling the outcome of solve, count and decode: boards, JSON, remarks and the exit status. */
#pragma once

#include "programs/cli/cli.h"

typedef enum cli_answer {
    CLI_ONE_BOARD, /* in the result */
    CLI_BOARDS,    /* as they come */
    CLI_COUNT
} cli_answer;

typedef struct cli_outcome {
    cli *c;
    const nq_instance *instance;
    cli_answer answer;
    uint64_t boards;
    uint64_t limit; /* 0 for none */
    double flushed_at;
    bool is_explained, is_minimal;
} cli_outcome;

/* Opens the output. */
bool cli_outcome_begin(cli_outcome *outcome, cli *c, const nq_instance *instance,
                       cli_answer answer);

/* An nq_board_fn whose user is the outcome. */
bool cli_outcome_board(void *user, const nq_board *board);

/* Tells c->result, unless there was an error, and returns the exit status. */
int cli_outcome_finish(cli_outcome *outcome);
