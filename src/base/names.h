/* Finding a row of a table by name, with a helpful error when there is none. */
#pragma once

#include "base/error.h"

/* The first member of a row in each table that users choose from. */
typedef struct nq_label {
    const char *name;
    const char *summary;
} nq_label;

/* A table as a function: the label of row `index`, or NULL past the end. */
typedef const nq_label *(*nq_label_fn)(const void *table, size_t index);

/* A table that is an array of labels, ending with a NULL name. */
const nq_label *nq_label_in_array(const void *table, size_t index);

/* `kind` words the error: "unknown <kind> 'x'; did you mean 'y'?" */
bool nq_find_name(nq_label_fn label, const void *table, const char *kind, const char *name,
                  size_t *index, nq_error *error);

/* Keeps, of the names offered, the one that `typed` most likely meant; NULL if none is near. */
typedef struct nq_suggestion {
    const char *typed;
    const char *nearest;
    size_t distance;
} nq_suggestion;

void nq_suggestion_offer(nq_suggestion *suggestion, const char *name);

/* Checks a name that a user gives to something of their own. */
enum {
    NQ_OWN_NAME_SIZE = 48
};
bool nq_check_own_name(const char *name, const char *whose, nq_error *error);

bool nq_ends_with(const char *text, const char *suffix);

/* Adds to the string in `buffer` as much as fits. */
void nq_append(char *buffer, size_t size, const char *format, ...) NQ_PRINTF(3, 4);
