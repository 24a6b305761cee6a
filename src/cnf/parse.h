/* Reads DIMACS CNF into a sink. */
#pragma once

#include "cnf/sink.h"
#include "io/reader.h"

/* The `p cnf` line is optional, and binding where it stands. The sink ends up with as many
 * variables as are declared or used. */
bool nq_parse_dimacs(nq_reader *reader, nq_sink *sink);
