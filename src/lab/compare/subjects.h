/* The instances of a comparison. One that was read is kept. A random one is kept only as the way to
 * make it, and is made whenever a run needs it. */
#pragma once

#include "board/instance.h"
#include "lab/compare/results.h"
#include "lab/compare/tuning.h"

typedef struct compare_recipe {
    uint64_t n, count, seed;
} compare_recipe;

typedef struct compare_subject {
    nq_instance instance; /* or all zero, and then: */
    compare_recipe recipe;
} compare_subject;

typedef struct compare_subjects {
    compare_subject *items;
    size_t count, capacity;
    bool fundamental;      /* which makes each another instance */
    bool has_fewer_queens; /* than rows, in any of them */

    /* Follows a recipe. On a failure, it sets the error of the whole comparison. */
    nq_instance *(*generate)(void *user, compare_recipe recipe);
    void *user;
} compare_subjects;

void compare_subjects_release(compare_subjects *subjects);

/* Fails if a comparison of so many instances can take no more. */
bool compare_has_room(size_t instances, nq_error *error);

/* Adds a copy, and enters it in the results under the same index, with its hash. One that is
 * already there is dropped. */
bool compare_add_subject(compare_subjects *subjects, compare_results *results,
                         compare_instance entry, compare_subject subject, nq_error *error);

static inline int64_t compare_givens_of(const nq_instance *instance)
{
    return (int64_t)(instance->queens.count + instance->blocked.count + instance->excluded.count);
}
