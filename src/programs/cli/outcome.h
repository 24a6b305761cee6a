/* Telling the outcome of solve, count and decode: boards, JSON, remarks and the exit status. */
#pragma once

#include "programs/cli/rules.h"

typedef enum cli_answer {
    CLI_ONE_BOARD, /* in the result */
    CLI_BOARDS,    /* as they come */
    CLI_COUNT
} cli_answer;

typedef struct cli_outcome {
    cli *c;
    int n;
    const nq_instance *givens; /* for pictures; it starts as the invocation's instance */
    cli_answer answer;
    bool json;
    nq_printer *printer;
    uint64_t boards;
    uint64_t limit; /* 0 for none */
    double flushed_at;
    nq_result *result;
    bool is_explained, is_minimal;
    void (*add_remarks)(const struct cli_outcome *outcome); /* after the usual ones; or NULL */
} cli_outcome;

/* Opens the output. Finish the outcome even after a failure. */
bool cli_outcome_begin(cli_outcome *outcome, cli *c, int n, cli_answer answer);

/* An nq_board_fn whose user is the outcome. */
bool cli_outcome_board(void *user, const nq_board *board);

/* Finds and writes why the instance has no solution. */
bool cli_outcome_explanation(cli_outcome *outcome);

/* Tells outcome->result, if there is one, and returns the exit status. */
int cli_outcome_finish(cli_outcome *outcome);

/* Loads the instance of a count, and begins its outcome. */
bool cli_begin_count(cli_outcome *outcome, cli *c);

/* `usual`, unless --exit-codes asks for the verdict's number. */
int cli_exit_status(const cli *c, nq_verdict verdict, cli_exit usual);
