/* Names for files: each is the shortest end of its path that no other file has. So "a/1.json" and
 * "b/1.json" keep their folders, and a lone "c/2.json" is "2.json". */
#pragma once

#include "lab/compare/string_set.h"

/* All zero is empty. */
typedef struct compare_paths {
    compare_strings ends; /* each with the number of files whose path ends so */
} compare_paths;

bool compare_add_path(compare_paths *paths, const char *path, nq_error *error);

/* Once all have been added. The name lives as long as the set. */
const char *compare_name_of_path(compare_paths *paths, const char *path, nq_error *error);

void compare_paths_release(compare_paths *paths);
