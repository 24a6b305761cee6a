/* The number of symmetry classes, without listing them.
 *
 * By Burnside's lemma it is the average, over the group, of the solutions that each symmetry
 * fixes. Beyond N=1 no reflection fixes one, since a queen attacks her own reflection, and those
 * that a turn fixes are few and quick to count. */
#pragma once

#include "base/budget.h"
#include "base/number.h"
#include "board/instance.h"

/* Turns the number of all solutions into the number of classes. At most 32 rows. */
bool nq_count_classes(const nq_instance *instance, nq_uint128 *count, nq_budget *budget,
                      nq_error *error);
