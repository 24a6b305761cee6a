/* Random instances. A seed gives the same one on every platform and in every release, so the order
 * in which random numbers are drawn here must never change. */
#pragma once

#include "base/budget.h"
#include "base/names.h"
#include "board/instance.h"

const nq_label *nq_generator_label(const void *unused, size_t index);

/* Adds `count` givens to an instance that has none. They leave `min_free` squares in each line. */
bool nq_generate_givens(size_t generator, nq_instance *instance, uint64_t count, uint64_t min_free,
                        uint64_t seed, nq_budget *budget, nq_error *error);
