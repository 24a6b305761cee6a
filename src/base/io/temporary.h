/* A file with a name of our own in $TMPDIR, to hand to another program or to take from one.
 * A guardian removes it if this process is killed. */
#pragma once

#include "base/io/guardian.h"
#include "base/io/writer.h"

#include <limits.h>

/* All zero is none. It must not be moved. */
typedef struct nq_temporary {
    char path[PATH_MAX];
    bool has_name;
    nq_guardian guardian;
    FILE *file;
    nq_writer writer;
} nq_temporary;

/* Makes it empty, and ready to be filled through its writer. It is all zero, or else keeps its
 * name. A NULL suffix asks for a file that needs no name, which is cheaper; `path` then only
 * describes it. Release it even after a failure. */
bool nq_temporary_create(nq_temporary *temporary, const char *suffix, nq_error *error);

/* Ends the writing. Afterwards fileno(temporary->file) reads it from the start. */
bool nq_temporary_finish(nq_temporary *temporary, nq_error *error);

/* Removes the file. */
void nq_temporary_release(nq_temporary *temporary);

/* Fails, as a fault of the machine, if $TMPDIR has no room for another byte. */
bool nq_check_temporary_room(nq_error *error);

/* Says that no file could be made there, which is the machine's fault whatever the errno `code`. */
bool nq_fail_to_make_temporary(nq_error *error, int code, const char *folder);
