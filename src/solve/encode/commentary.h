/* The comments that explain a formula to a reader. Each function does nothing unless the sink takes
 * comments.
 *
 * No at-most-one encoding describes its own variables. What one stands for shows in what each queen
 * makes of it by unit propagation, which works for a user's encoding too. */
#pragma once

#include "logic/cnf/dialect.h"
#include "solve/encode/writing.h"

void nq_comment_on_board(const nq_writing *w);

/* Before the clause that asks for a queen in a group, and before those that allow at most one. */
void nq_comment_on_demand(const nq_writing *w, const nq_family *family, int group);
void nq_comment_on_exclusion(const nq_writing *w, const nq_family *family, int group, size_t count);

/* Before the definition of the variable for "the group holds a queen". */
void nq_comment_on_holding(const nq_writing *w, const nq_family *family, int group);

/* Before a bound on how many groups of a family hold a queen; with none, on the squares. */
void nq_comment_on_bound(const nq_writing *w, const nq_family *family, const char *relation,
                         int queens);

/* After the clauses of that bound, whose auxiliary variables come after `last_before`. */
void nq_comment_on_counter(const nq_writing *w, uint64_t last_before);
