/* The one way to run a user's program: a solver, an encoding, an encoder or a preprocessor.
 *
 * Fill in the first fields, set the command, run it, and have its ending judged. If it crashes,
 * fails, hangs or prints rubbish, the error says which. The command may have these placeholders,
 * and one that has no value for this program is refused:
 *
 *     {n}         the size of the board
 *     {instance}  the path of a file with the instance
 *     {seed}      the seed
 *     {cnf}       the path of a file with the formula, which otherwise comes on standard input
 *     {out}       the path of a file to write, in place of standard output
 */
#pragma once

#include "base/io/process.h"
#include "base/io/reader.h"
#include "base/io/temporary.h"

enum {
    NQ_USUAL_PATIENCE = 5 /* seconds */
};

/* A file's content, which is written only if the program wants it. All zero is none. */
typedef struct nq_handout {
    bool (*write)(const void *what, nq_writer *writer, nq_budget *budget, nq_error *error);
    const void *what;
} nq_handout;

/* What a run is about. All zero is no board. */
typedef struct nq_occasion {
    int n;
    nq_handout instance;
    uint64_t seed;
} nq_occasion;

/* Fails by setting the reader's error. */
typedef void (*nq_output_reader)(void *user, nq_reader *output);

/* It must not be moved. It may run many times, each time with its command set anew. */
typedef struct nq_program {
    char who[NQ_MESSAGE_SIZE / 2]; /* starts a message: "the encoder 'mine'" */
    const char *complaint;         /* follows that if `read` fails: "gave no usable answer" */
    nq_occasion about;
    nq_handout formula;
    const char *output_suffix; /* of {out}; NULL for ".out" */
    double timeout;            /* seconds on the clock, from its start; 0 for none */
    double patience;           /* after which it hangs, as base/io/gauge.h counts; 0 for never */
    nq_output_reader read;     /* its output */
    nq_output_reader read_remarks; /* its standard output, if it has {out}; or NULL */
    void *user;
    nq_command command; /* to which words may be added */

    /* After a run: */
    nq_process process;
    double seconds;
    nq_error problem; /* with its output */

    nq_guardian guardian;
    nq_temporary instance_file, formula_file, output_file;
    bool writes_file;
} nq_program;

bool nq_program_set_command(nq_program *program, const char *line, nq_error *error);

/* Fails if it cannot be started, hangs, or outlasts its time or the budget. */
bool nq_program_run(nq_program *program, nq_budget *budget, nq_error *error);

/* After a run: fails if it crashed, if `has_failed` by its exit status, or if `read` failed. */
bool nq_program_judge(const nq_program *program, bool has_failed, nq_error *error);

/* Kills what it has left behind, and removes its files. It can still be judged. */
void nq_program_release(nq_program *program);
