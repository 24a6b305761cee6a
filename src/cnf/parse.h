/* Reads DIMACS CNF into a sink. */
#pragma once

#include "cnf/sink.h"
#include "io/reader.h"

/* Reads a word that must be a literal, or the 0 that ends a clause. */
bool nq_parse_literal(nq_reader *reader, const char *word, nq_lit *literal);

/* The `p cnf` line is optional, and binding where it stands. The sink ends up with as many
 * variables as are declared or used. */
bool nq_parse_dimacs(nq_reader *reader, nq_sink *sink);
