/* Results in a file: JSON Lines, each line one run with all that is needed to understand it. So
 * files can be joined, filtered and read by other programs. */
#pragma once

#include "lab/compare/results.h"

/* With its newline. `jobs` is how many runs were made at once. */
void compare_put_line(nq_writer *text, const compare_results *results, const compare_run *run,
                      uint64_t jobs);

/* How a file ended. A kill can leave the beginning of a line, which is no error. */
typedef struct compare_ending {
    size_t cut_off_bytes;
    bool lacks_newline; /* after a whole line */
} compare_ending;

/* Each adds the runs of a file, which may be compressed. `name` is for messages. */
bool compare_read_fd(compare_results *results, int fd, const char *name, compare_ending *ending,
                     nq_error *error);
bool compare_read_memory(compare_results *results, const void *bytes, size_t size, const char *name,
                         compare_ending *ending, nq_error *error);
