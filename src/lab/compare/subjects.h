/* The instances of a comparison. One that was read is kept as the text of our JSON form. A random
 * one is kept only as the way to make it, and is made whenever a run needs it. */
#pragma once

#include <nqueens/nqueens.h>

#include "lab/compare/numbers.h"
#include "lab/compare/results.h"

typedef struct compare_recipe {
    uint64_t n, count, seed;
} compare_recipe;

typedef struct compare_subject {
    char *text; /* or NULL, and then: */
    compare_recipe recipe;
} compare_subject;

typedef struct compare_subjects {
    compare_subject *items;
    size_t count, capacity;
    nq_context *context; /* the plan's plain one */
    bool fundamental;    /* which makes each another instance */

    /* Follows a recipe. On a failure, it sets the error of the whole comparison. */
    nq_instance *(*generate)(void *user, compare_recipe recipe);
    void *user;
} compare_subjects;

void compare_subjects_release(compare_subjects *subjects);

/* Fails if a comparison of so many instances can take no more. */
bool compare_has_room(size_t instances, nq_error *error);

/* Each also enters the subject in the results, under the same index. One that is already there is
 * dropped. `entry` gives the name and the sweep, and for a recipe the number of givens. */
bool compare_add_instance(compare_subjects *subjects, compare_results *results,
                          compare_instance entry, const nq_instance *instance, nq_error *error);
bool compare_add_recipe(compare_subjects *subjects, compare_results *results,
                        compare_instance entry, compare_recipe recipe, nq_error *error);

/* The JSON form of a subject, and of any instance. Free the text. */
char *compare_subject_text(const compare_subjects *subjects, size_t index, nq_error *error);
char *compare_describe(nq_context *context, const nq_instance *instance, nq_error *error);

/* The way back. `diagonals` is for the option of that name. */
nq_instance *compare_instance_of(nq_context *context, const char *text, const char *diagonals,
                                 nq_error *error);

uint64_t compare_givens_of(const nq_instance *instance);

/* Takes over the error of a call to the library. */
bool compare_try(const nq_context *context, nq_status status, nq_error *error);
