/* The comments that explain a formula to a reader. Each function does nothing unless the sink takes
 * comments.
 *
 * No at-most-one encoding describes its own variables. What one stands for shows in what each queen
 * makes of it by unit propagation, which works for a user's encoding too. */
#pragma once

#include "logic/cnf/dialect.h"
#include "solve/encode/writing.h"

/* Before the clause that asks for a queen in a group, and before those that allow at most one. */
void nq_comment_on_demand(const nq_writing *w, const nq_family *family, int group);
void nq_comment_on_exclusion(const nq_writing *w, const nq_family *family, int group, size_t count);

/* Before the definition of the variable for "the group holds a queen". */
void nq_comment_on_holding(const nq_writing *w, const nq_family *family, int group);

static inline const char *nq_kind_of_group(const nq_family *family)
{
    static const char *const names[] = {"row", "column", "falling diagonal", "rising diagonal"};
    return family->table ? "region" : names[family->direction];
}
