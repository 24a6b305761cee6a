#include "lab/compare/paths.h"

#include "lab/compare/text.h"

/* From the root, so that two ways to one file are one path. A link keeps its own name. */
static compare_text whole_path(const char *path, nq_error *error)
{
    const char *slash = strrchr(path, '/');
    const char *file = slash ? slash + 1 : path;
    compare_text text = {.error = error};
    compare_put(&text, "%.*s.", (int)(file - path), path);
    char *folder = realpath(compare_string(&text), NULL);
    text.count = 0;
    compare_put(&text, "%s/%s", folder && folder[1] ? folder : "", file);
    free(folder);
    return text;
}

bool compare_add_path(compare_paths *paths, const char *path, nq_error *error)
{
    compare_text whole = whole_path(path, error);
    const char *end = compare_string(&whole);
    size_t *times_given = compare_number_of(&paths->ends, end, error);
    bool is_new = times_given && ++*times_given == 1;
    while (is_new && (end = strchr(end, '/'))) {
        size_t *files = compare_number_of(&paths->ends, ++end, error);
        if (files)
            ++*files;
    }
    free(whole.items);
    return nq_ok(error);
}

const char *compare_name_of_path(compare_paths *paths, const char *path, nq_error *error)
{
    compare_text whole = whole_path(path, error);
    const char *name = compare_string(&whole);
    for (const char *end = name; (end = strchr(end, '/'));) {
        const size_t *files = compare_number_of(&paths->ends, ++end, error);
        if (files && *files == 1)
            name = end;
    }
    name = compare_keep(&paths->ends, name, error);
    free(whole.items);
    return name;
}

void compare_paths_release(compare_paths *paths)
{
    compare_strings_release(&paths->ends);
}
