#include "base/names.h"

#include "base/alloc.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    LONGEST_NAME = 40
};

const nq_label *nq_label_in_array(const void *table, size_t index)
{
    const nq_label *labels = table;
    for (size_t i = 0; i <= index; i++)
        if (!labels[i].name)
            return NULL;
    return &labels[index];
}

/* Insertions, deletions, replacements and swaps of neighbours, ignoring case. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            size_t best = NQ_MAX(i, j);
            if (i > 0 && j > 0) {
                bool differ = tolower((unsigned char)a[i - 1]) != tolower((unsigned char)b[j - 1]);
                best = NQ_MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
                best = NQ_MIN(best, cost[i - 1][j - 1] + differ);
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = NQ_MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

void nq_suggestion_offer(nq_suggestion *suggestion, const char *name)
{
    size_t typed_length = strlen(suggestion->typed);
    size_t length = strlen(name);
    if (typed_length == 0 || typed_length > LONGEST_NAME || length > LONGEST_NAME)
        return;

    size_t distance = edit_distance(suggestion->typed, typed_length, name, length);
    bool abbreviates = typed_length > 1 && strncmp(suggestion->typed, name, typed_length) == 0;
    if (abbreviates)
        distance = 1;
    bool is_near = distance <= (length + 1) / 3; /* about one slip in three letters */
    if (is_near && (!suggestion->nearest || distance < suggestion->distance)) {
        suggestion->nearest = name;
        suggestion->distance = distance;
    }
}

bool nq_find_name(nq_label_fn label, const void *table, const char *kind, const char *name,
                  size_t *index, nq_error *error)
{
    const nq_label *row = NULL;
    for (size_t i = 0; (row = label(table, i)); i++) {
        if (strcmp(row->name, name) == 0) {
            *index = i;
            return true;
        }
    }
    nq_suggestion suggestion = {.typed = name};
    char choices[NQ_MESSAGE_SIZE / 2] = "";
    for (size_t i = 0; (row = label(table, i)); i++) {
        nq_suggestion_offer(&suggestion, row->name);
        nq_append(choices, sizeof choices, "%s%s", i ? ", " : "", row->name);
    }
    if (suggestion.nearest)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "unknown %s '%s'; did you mean '%s'?", kind, name,
                       suggestion.nearest);
    return NQ_FAIL(error, NQ_ERROR_USAGE, "unknown %s '%.80s'; choose from %s", kind, name,
                   choices);
}

bool nq_check_own_name(const char *name, const char *whose, nq_error *error)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.+";
    size_t length = strlen(name);
    if (length > 0 && length < NQ_OWN_NAME_SIZE && strspn(name, allowed) == length)
        return true;
    return NQ_FAIL(error, NQ_ERROR_USAGE, "%s name is 1 to %d letters, digits or _-.+, not '%.80s'",
                   whose, NQ_OWN_NAME_SIZE - 1, name);
}

bool nq_ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && strcasecmp(text + length - suffix_length, suffix) == 0;
}

void nq_append(char *buffer, size_t size, const char *format, ...)
{
    size_t used = strlen(buffer);
    assert(used < size);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(buffer + used, size - used, format, arguments);
    va_end(arguments);
}
