/* The comments that make an exported formula describe itself. docs/formats.md has the format. */
#pragma once

#include "base/io/reader.h"
#include "logic/cnf/dialect.h"
#include "solve/encode/encoder.h"

enum {
    NQ_FORMULA_VERSION = 2,
    NQ_CERTIFICATE_VERSION = 2
};

/* All that decoding needs to know of a formula. It must not be moved: it points into itself. */
struct nq_formula {
    nq_instance instance;
    nq_domain squares;
    nq_layout layout;
    nq_encoding encoding; /* as a header states it; an `amo` that is not built in has no kind */
};

/* Writes all that comes before the first clause. */
void nq_write_header(nq_writer *writer, const nq_dialect *dialect, const nq_encoder *encoder,
                     nq_size size, bool is_certificate);

/* Whether the input starts like a formula, with or without our header. It consumes nothing. */
bool nq_looks_like_formula(nq_reader *reader);

/* Reads up to the first clause. Release the formula even after a failure. */
bool nq_read_header(nq_reader *reader, nq_formula *formula);

/* The same for any formula. Without a header, formula->instance.n stays 0. `first_word` receives
 * the word after the comments, which has been read; or "". */
bool nq_read_header_if_any(nq_reader *reader, nq_formula *formula, char first_word[NQ_WORD_SIZE]);

/* Right after nq_read_header, reads the rest of any `p cnf` line, which must fit the header. */
bool nq_check_size_line(nq_reader *reader, const nq_formula *formula);

/* The formula that encoding the instance gives. */
bool nq_formula_of_encoding(nq_formula *formula, const nq_instance *instance,
                            const nq_encoding *encoding, nq_budget *budget, nq_error *error);

void nq_formula_release(nq_formula *formula);
