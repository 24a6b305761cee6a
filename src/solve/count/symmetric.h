/* The number of symmetry classes, without listing them.
 *
 * By Burnside's lemma it is the average, over the group, of the solutions that each symmetry
 * fixes. Those are few and quick to count, since each queen brings her images along. */
#pragma once

#include "base/budget.h"
#include "base/number.h"
#include "board/instance.h"

/* Turns the number of all solutions into the number of classes. */
bool nq_count_classes(const nq_instance *instance, nq_uint128 *count, nq_budget *budget,
                      nq_error *error);
