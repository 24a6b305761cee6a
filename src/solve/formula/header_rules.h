/* The entries of a formula's header that state rules besides the torus. A formula under none of
 * those has none of them. */
#pragma once

#include "solve/formula/header.h"

static inline bool nq_header_states_rules(const nq_instance *instance)
{
    return nq_rules_in_use(&instance->rules) & ~(unsigned)NQ_RULE_TORUS;
}

/* `is_encoded` says whether the formula counts with clauses of our own. */
void nq_write_header_rules(nq_writer *writer, const char *comment, const nq_encoder *encoder,
                           bool is_encoded);

/* Reads the rest of an entry's line. Fails if the key is not one of these. */
bool nq_read_header_rule(nq_reader *reader, const char *key, nq_formula *formula);
