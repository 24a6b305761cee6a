/* Pieces of shell commands for the tests of compare. */
#pragma once

/* Prints a field of each line of results on standard input. */
#define FIELD(name) "sed -E 's/.*\"" name "\":\"?([^\",}]*).*/\\1/'"

/* Between a command of compare and FIELD. */
#define ONCE " --seeds 1 --json | "
