/* Results in a file: JSON Lines, each line one run with all that is needed to understand it. So
 * files can be joined, filtered and read by other programs. */
#pragma once

#include "base/io/reader.h"
#include "lab/compare/results.h"

/* With its newline. `jobs` is how many runs were made at once; `replay` may be "". */
void compare_put_line(nq_writer *text, const compare_results *results, const compare_run *run,
                      uint64_t jobs, const char *replay);

/* How a file ended. A kill can leave the beginning of a line, which is no error. */
typedef struct compare_ending {
    size_t cut_off_bytes;
    bool lacks_newline; /* after a whole line */
} compare_ending;

/* Adds the runs of a file. */
bool compare_read(compare_results *results, nq_reader *reader, compare_ending *ending);
