#include "lab/compare/string_set.h"

#include <search.h>
#include <string.h>

typedef struct member {
    const char *string; /* which follows the member, in the same block */
    size_t number;
} member;

static int by_string(const void *left, const void *right)
{
    return strcmp(((const member *)left)->string, ((const member *)right)->string);
}

static member *find_or_add(compare_strings *strings, const char *string, nq_error *error)
{
    member **known = tfind(&(member){string, 0}, &strings->tree, by_string);
    if (known)
        return *known;

    size_t size = strlen(string) + 1;
    member *added = nq_alloc(1, sizeof *added + size, error);
    if (!added)
        return NULL;
    added->string = memcpy(added + 1, string, size);
    if (tsearch(added, &strings->tree, by_string))
        return added;
    free(added);
    (void)NQ_OUT_OF_MEMORY(error);
    return NULL;
}

const char *compare_keep(compare_strings *strings, const char *string, nq_error *error)
{
    const member *kept = find_or_add(strings, string, error);
    return kept ? kept->string : "";
}

size_t *compare_number_of(compare_strings *strings, const char *string, nq_error *error)
{
    member *kept = find_or_add(strings, string, error);
    return kept ? &kept->number : NULL;
}

void compare_strings_release(compare_strings *strings)
{
    while (strings->tree) {
        member *root = *(member **)strings->tree;
        tdelete(root, &strings->tree, by_string);
        free(root);
    }
}
