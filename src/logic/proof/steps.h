/* Reads the steps of a proof. In text, a step is a line:
 *
 *            adds a lemma                 deletes
 *     DRAT   LITERALS 0                   d LITERALS 0
 *     LRAT   ID LITERALS 0 HINTS 0        ID d IDS 0
 *
 * In binary, a step starts with the byte 'a' or 'd', and LRAT's deletion has no first ID. A number
 * is twice its size, plus one if it is negative, in groups of seven bits from the lowest. Every
 * byte but its last has the top bit set. */
#pragma once

#include "base/io/reader.h"
#include "logic/proof/account.h"

typedef struct nq_steps {
    nq_reader *reader;
    nq_account *account;
    bool is_lrat, is_binary;
    uint64_t lemmas;         /* so far */
    char word[NQ_WORD_SIZE]; /* of text, read ahead */

    /* The last step. */
    bool is_deletion;
    int id;
    nq_ints literals;
    nq_ints hints; /* or the ids to delete */
} nq_steps;

/* Finds out whether the proof is binary. */
nq_steps nq_steps_begin(nq_account *account, bool is_lrat);

/* Returns false on an error, and with no error at the end of the file. */
bool nq_steps_next(nq_steps *steps);

/* Bad input: "<name>:<line>: lemma <lemma> <cause>". A binary proof has no lines. */
bool nq_steps_refuse(const nq_steps *steps, size_t line, uint64_t lemma, const char *cause);
bool nq_steps_refuse_end(const nq_steps *steps);
