/* The code behind a user's command, as text to hash: stored work must notice when it is edited. */
#pragma once

#include "base/io/writer.h"

/* The bytes of a regular file, with blanks for zeros. Anything else adds nothing. */
void nq_put_file(nq_writer *text, const char *path);

/* The program of a command's words, or the script if the program is installed and so may be an
 * interpreter. Later words may name files that it writes. Stored results depend on this. */
void nq_put_code(nq_writer *text, char *const *words);
