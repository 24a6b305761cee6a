/* Tight instances, and a record of how a search goes through them. */
#pragma once

#include "support/support.h"

/* Blocks squares at random, so that about `free_per_row` stay free in each row. */
nq_instance *mostly_blocked(nq_random *random, int n, double free_per_row);

/* A progress callback that fails the test if a share of a known total ever falls, or passes 1. Its
 * user is a double, which holds the last share. */
void note_rising_progress(void *share, const char *phase, uint64_t done, uint64_t total);
