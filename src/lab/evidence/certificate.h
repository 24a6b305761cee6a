/* Certificates of "these boards, and no others": a folder with the boards, the formula with one
 * clause to block each, and a refutation of that. docs/certificates.md has the format. */
#pragma once

#include "board/collection.h"
#include "solve/encode/encoder.h"
#include "solve/run/result.h"
#include "solve/run/settings.h"

#include <limits.h>

#define NQ_BOARDS_FILE "boards.txt"
#define NQ_FORMULA_FILE "formula.cnf"
#define NQ_PROOF_FILE "proof.drat"
#define NQ_LRAT_FILE "proof.lrat" /* which only other programs write */

/* Each returns NULL on an error. A certificate that is refused is no error: the result's verdict is
 * then unknown, its stop a disagreement, and its note the cause. */
nq_result *nq_write_certificate(const nq_instance *instance, const nq_settings *settings,
                                const char *folder, nq_budget *budget, nq_error *error);

/* Sets `instance` to the one that the certificate states; release it even after a failure. */
nq_result *nq_verify_certificate(const char *folder, nq_instance *instance, nq_budget *budget,
                                 nq_error *error);

/* Refuses an optimum, which is two claims: that some number of queens will do, and no better one.
 */
bool nq_require_certifiable(const nq_instance *instance, nq_error *error);

/* The clauses of a certificate: the formula, then one to block each board, in their order. */
bool nq_encode_certified(const nq_encoder *encoder, const nq_collection *boards, nq_sink *sink);

/* Sets the count, and a remark if the proof takes anything on trust. */
void nq_conclude_certificate(nq_result *result, const nq_encoding *encoding, size_t boards);

bool nq_path_in(char path[PATH_MAX], const char *folder, const char *name, nq_error *error);
