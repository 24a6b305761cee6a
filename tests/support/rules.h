/* Instances under every rule. */
#pragma once

#include "support/support.h"

/* The empty board for a number of queens, NQ_MOST_QUEENS or NQ_FEWEST_QUEENS. */
nq_instance *board_for_queens(int n, int queens, bool dominating);

nq_instance *amazons(int n);

/* A seeded mixture of the rules, with givens of every kind on half of the boards. */
nq_instance *random_rules(nq_random *random, int n);
