#include "lab/compare/paths.h"

#include "base/io/writer.h"

/* From the root, so that two ways to one file are one path. A link keeps its own name. */
static nq_writer whole_path(const char *path, nq_error *error)
{
    const char *slash = strrchr(path, '/');
    const char *file = slash ? slash + 1 : path;
    nq_writer text = {.error = error};
    nq_put_format(&text, "%.*s.", (int)(file - path), path);
    char *folder = realpath(nq_writer_text(&text), NULL);
    nq_writer_cut(&text, 0);
    nq_put_format(&text, "%s/%s", folder && folder[1] ? folder : "", file);
    free(folder);
    return text;
}

bool compare_add_path(compare_paths *paths, const char *path, nq_error *error)
{
    nq_writer whole = whole_path(path, error);
    const char *end = nq_writer_text(&whole);
    size_t *times_given = compare_number_of(&paths->ends, end, error);
    bool is_new = times_given && ++*times_given == 1;
    while (is_new && (end = strchr(end, '/'))) {
        size_t *files = compare_number_of(&paths->ends, ++end, error);
        if (files)
            ++*files;
    }
    nq_writer_release(&whole);
    return nq_ok(error);
}

const char *compare_name_of_path(compare_paths *paths, const char *path, nq_error *error)
{
    nq_writer whole = whole_path(path, error);
    const char *name = nq_writer_text(&whole);
    for (const char *end = name; (end = strchr(end, '/'));) {
        const size_t *files = compare_number_of(&paths->ends, ++end, error);
        if (files && *files == 1)
            name = end;
    }
    name = compare_keep(&paths->ends, name, error);
    nq_writer_release(&whole);
    return name;
}

void compare_paths_release(compare_paths *paths)
{
    compare_strings_release(&paths->ends);
}
