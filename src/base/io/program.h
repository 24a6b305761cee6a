/* One run of a user's program whose output we read. If it crashes, fails, hangs or prints rubbish,
 * the error says which. */
#pragma once

#include "base/io/process.h"
#include "base/io/reader.h"

enum {
    NQ_USUAL_PATIENCE = 5 /* seconds */
};

typedef struct nq_program {
    const char *who;      /* for messages: "the encoder 'mine'" */
    const char *expected; /* likewise: "DIMACS" */
    nq_command command;
    int input;               /* a descriptor for its standard input, or -1 for none */
    const char *output_path; /* the file that it writes; NULL for its standard output */
    double patience;         /* the seconds after which it counts as hanging */
    bool exits_like_solver;  /* so that 10 and 20 are no failures */

    /* Fails by setting the reader's error. */
    bool (*read)(void *user, nq_reader *output);
    void *user;
} nq_program;

bool nq_program_run(const nq_program *program, nq_budget *budget, nq_error *error);
