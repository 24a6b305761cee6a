/* A checkpoint as text: which count it is, its ledger, and a checksum. See docs/counting.md. */
#pragma once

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

/* Errors are left in the stream. */
void nq_checkpoint_write(FILE *file, const nq_count_identity *identity, const nq_ledger *ledger);

/* Release the ledger even after a failure. */
bool nq_checkpoint_read(nq_reader *reader, nq_count_identity *identity, nq_ledger *ledger);
