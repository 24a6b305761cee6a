#include "lab/evidence/certificate.h"

#include <errno.h>
#include <stdio.h>

bool nq_require_certifiable(const nq_instance *instance, nq_error *error)
{
    if (nq_seeks_optimum(&instance->rules))
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "a certificate cannot take --queens %s; it is about a fixed number, so give "
                       "--queens K",
                       instance->rules.goal == NQ_PLACE_MOST ? "max" : "min");
    return nq_require_rules(&instance->rules, NQ_ALL_RULES, "a certificate", error);
}

bool nq_encode_certified(const nq_encoder *encoder, const nq_collection *boards, nq_sink *sink)
{
    if (!nq_encoder_write(encoder, sink))
        return false;
    for (size_t i = 0; i < boards->count; i++)
        nq_layout_block(&encoder->layout, nq_collection_at(boards, i), sink);
    return nq_sink_flush(sink);
}

void nq_conclude_certificate(nq_result *result, const nq_encoding *encoding, size_t boards)
{
    nq_result_set_count(result, boards);
    if (encoding->implied.set)
        nq_result_remark_on(result, "this rests on the identities of --implied: their clauses are "
                                    "part of the formula, and the proof does not derive them");
}

bool nq_path_in(char path[PATH_MAX], const char *folder, const char *name, nq_error *error)
{
    return snprintf(path, PATH_MAX, "%s/%s", folder, name) < PATH_MAX ||
           NQ_FAIL_ERRNO(error, ENAMETOOLONG, "use", folder);
}
