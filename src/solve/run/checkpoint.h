/* The file that keeps a count's ledger between runs.
 *
 * Each save writes a new file and renames it over the old, so a kill at any moment leaves one or
 * the other. The file in place is always locked: its successor is locked before the rename. */
#pragma once

#include "base/budget.h"
#include "base/io/reader.h"
#include "solve/run/ledger.h"

#include <stdio.h>

/* What tells one count from another. */
typedef struct nq_count_identity {
    uint64_t n;
    uint64_t instance; /* a hash of the rules and givens */
    char engine[16];
    uint64_t plan;   /* a hash of what each job means */
    uint64_t code;   /* a hash of the user's own code that did the jobs; 0 if there was none */
    bool lacks_code; /* Version 1 of the file does not say. */
} nq_count_identity;

/* The file as text, as docs/engines.md describes it. Errors are left in the stream. */
void nq_checkpoint_write(FILE *file, const nq_count_identity *identity, const nq_ledger *ledger);

/* Release the ledger even after a failure. */
bool nq_checkpoint_read(nq_reader *reader, nq_count_identity *identity, nq_ledger *ledger);

typedef struct nq_checkpoint {
    const char *path; /* NULL if there is none; saving then does nothing */
    nq_count_identity identity;
    int held; /* the file in place, for its lock; or -1 */
    uint64_t saved_jobs;
    double next_save;
    bool is_failing;  /* the last save failed, and a warning has said so */
    bool lacked_code; /* The file did not say whose code did its jobs. */
} nq_checkpoint;

/* Replaces the empty ledger by the file's, or else makes the file. One that is damaged, in use or
 * about another count is refused, untouched. Close it even after a failure. */
bool nq_checkpoint_open(nq_checkpoint *checkpoint, const char *path,
                        const nq_count_identity *identity, nq_ledger *ledger, nq_error *error);
void nq_checkpoint_close(nq_checkpoint *checkpoint);

bool nq_checkpoint_save(nq_checkpoint *checkpoint, const nq_ledger *ledger, nq_error *error);

/* A failure is only logged: to stop would lose the very work that could not be saved. */
void nq_checkpoint_save_if_due(nq_checkpoint *checkpoint, const nq_ledger *ledger,
                               const nq_budget *budget);

bool nq_checkpoint_remove(const char *path);

/* Which count the file is about. False if it cannot be read; opening it then says why. */
bool nq_checkpoint_peek(const char *path, nq_count_identity *identity);
