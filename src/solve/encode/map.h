/* A map: which variable of somebody else's formula is which square. */
#pragma once

#include "base/alloc.h"
#include "base/budget.h"

/* A number that may depend on the size of the board, such as N+1. */
typedef struct nq_map_term {
    int64_t times_n, plus;
} nq_map_term;

/* All zero is the default, 1:N:1. */
typedef struct nq_map {
    bool has_steps;
    nq_map_term first, row_step, column_step;
    nq_ints table; /* or else this, row by row, if it has entries */
} nq_map;

/* FIRST:ROW_STEP:COLUMN_STEP, or the name of a file that holds a table. */
bool nq_map_parse(nq_map *map, const char *text, nq_budget *budget, nq_error *error);
void nq_map_release(nq_map *map);

static inline bool nq_map_is_given(const nq_map *map)
{
    return map->has_steps || map->table.count > 0;
}

static inline nq_map nq_map_of_steps(int64_t first, int64_t row_step, int64_t column_step)
{
    return (nq_map){true, {0, first}, {0, row_step}, {0, column_step}, {0}};
}

/* The variable of each square, row by row, for the caller to free. NULL if the map does not give
 * each square of this board a variable of its own. */
nq_lit *nq_map_variables(const nq_map *map, int n, nq_budget *budget, nq_error *error);

/* Sets *twice to a variable that stands twice in the list, or to 0. */
bool nq_find_repeated_variable(const nq_lit *variables, size_t count, nq_lit *twice,
                               nq_error *error);
