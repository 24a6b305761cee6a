/* The text formats that a formula is written in. */
#pragma once

#include "base/io/writer.h"
#include "base/names.h"
#include "logic/cnf/sink.h"

typedef struct nq_dialect {
    nq_label label;
    const char *title; /* in messages */
    const char *extension;
    const char *comment;  /* what starts a comment line */
    bool size_line_first; /* whether comments must follow the size line */
    bool has_cubes;
    void (*put_size_line)(nq_writer *writer, nq_size size);
    const nq_consumer *consumer; /* whose sink has an nq_writer as its user */
} nq_dialect;

extern const nq_dialect nq_dimacs, nq_icnf, nq_opb, nq_opb_2024, nq_wcnf, nq_wcnf_2022, nq_knf;

const nq_dialect *nq_dialect_at(size_t index);
const nq_label *nq_dialect_label(const void *unused, size_t index);

/* Writes literals as DIMACS does, where 0 ends a line. */
void nq_put_dimacs_literals(nq_writer *writer, const nq_lit *literals, size_t count);

/* Writes a line of comment after the clauses so far, if the sink has a mark for those. It should
 * start with a capital: solvers give a meaning to "c p", "c t", "c ind" and "c red". */
void nq_sink_comment(nq_sink *sink, const char *format, ...) NQ_PRINTF(2, 3);
