/* Reads DIMACS CNF: strictly, or as people write it. */
#pragma once

#include "base/io/reader.h"
#include "logic/cnf/clauses.h"

/* The `p cnf` line is optional, and binding where it stands. The formula ends up with as many
 * variables as are declared or used. Release it even after a failure. */
bool nq_parse_dimacs(nq_reader *reader, nq_cnf *cnf);

/* What a file shows besides its clauses. A line of 0 is none. */
typedef struct nq_cnf_notes {
    nq_ints lines; /* on which each clause starts; for the caller to free */

    size_t header_line; /* the first `p cnf` */
    size_t prompt_line; /* of words before it that are no comment */
    nq_size declared;
    bool is_header_late;  /* it stands after a clause, or twice */
    bool needs_no_header; /* it is iCNF, or was never text */
    uint64_t largest_variable;

    size_t zero_line, zero_column; /* the first 0 that seems meant as a variable */
    size_t run_on_line;            /* the first whose clause goes on in the next, */
    uint64_t run_on_lines;         /* and how many do */
} nq_cnf_notes;

/* Takes comments anywhere, a prompt, a `%` trailer, and a `p cnf` line that is wrong or out of
 * place; it passes over the cubes of iCNF. `first_word` is the word that the reader gave last, if
 * the formula starts with it, or else "". Release the formula and the notes even after a failure.
 */
bool nq_read_cnf(nq_reader *reader, const char *first_word, nq_cnf *cnf, nq_cnf_notes *notes);
