/* The encoder's reading of the rules. Those with clauses of their own have a file rule_*.c. */
#pragma once

#include "solve/encode/writing.h"

/* The last two speak of the groups that the families have made. */
void nq_write_leaps(const nq_writing *w);
void nq_write_domination(const nq_writing *w);
void nq_write_number(const nq_writing *w);

/* Adds, to the clause being written, the literals of the squares that are a leap away. */
void nq_name_leapers(const nq_writing *w, nq_square square);

bool nq_are_a_leap_apart(const nq_instance *instance, nq_square queen, nq_square square);

/* Whether queens on two different squares attack each other. */
static inline bool nq_attacks(const nq_instance *instance, nq_square queen, nq_square square)
{
    for (nq_direction along = NQ_ALONG_ROW; (int)along < nq_directions(instance); along++)
        if (nq_line_through(instance, along, queen) == nq_line_through(instance, along, square))
            return true;
    if (instance->rules.regions && nq_region_of(instance, queen) == nq_region_of(instance, square))
        return true;
    return nq_leap_count(&instance->rules) > 0 && nq_are_a_leap_apart(instance, queen, square);
}
