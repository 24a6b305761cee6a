/* The pseudo-Boolean encoding: the weights of the true variables add up to a total.
 *
 * It is a decision diagram with a level before and after each term, in their order. A level has a
 * node for each partial sum that lies on a way from 0 to the total, so it is small where few do. A
 * node's variable says "the partial sum is at least this", as in the sequential weight counter
 * (Hoelldobler, Manthey and Steinke 2012). Residues have no order, so with a modulus it says "is
 * this". The terms determine every node, which preserves counts. */
#pragma once

#include "logic/cnf/sink.h"

/* A sink that takes equations gets one, with new variables for the quotient by any modulus. */
void nq_equation_encode(nq_sink *sink, const nq_equation *equation);

/* The diagram has at most so many nodes. It takes no time to tell. */
uint64_t nq_equation_nodes(const nq_equation *equation);
