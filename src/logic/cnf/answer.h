/* Reads what a solver printed: the competition format with its `s` and `v` lines in either order,
 * MiniSat's result file, Z3's output, models of OPB formulas, a MaxSAT solver's string of bits, and
 * a model as Python prints it.
 *
 * The verdict comes from the whole output. After listing all models, one solver says
 * "UNSATISFIABLE" and another "SOLUTIONS 92", so the last status line alone means little. */
#pragma once

#include "base/io/reader.h"
#include "logic/cnf/assignment.h"

/* Returns false, with the reader's error set, to stop. */
typedef bool (*nq_model_fn)(void *user, const nq_truth *values);

/* Gets the start of a line, with single blanks between its words. */
typedef void (*nq_line_fn)(void *user, const char *line);

typedef struct nq_solver_output {
    int variables; /* `on_model` sees the values of so many, from 1 */
    nq_model_fn on_model;
    nq_line_fn on_comment; /* sees what follows each "c"; or NULL */
    void *user;

    /* What the solver says. */
    nq_verdict verdict;
    bool lists_all;  /* there are no further models */
    bool is_optimal; /* no model is better than its best */
} nq_solver_output;

/* A cut-off model, a claim with no model and a solver's error message are bad input. */
bool nq_read_answer(nq_reader *reader, nq_solver_output *said);

/* Reads output that holds no answer, such as MiniSat's statistics. */
void nq_read_remarks(nq_reader *reader, nq_line_fn on_line, void *user);
