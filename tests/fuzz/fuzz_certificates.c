/* The three files of a certificate, with '@' between. One that is verified has the count that the
 * reference finds. */
#include "fuzz/fuzz.h"
#include "lab/evidence/certificate.h"

#include <unistd.h>

static void require_count(const nq_instance *instance, const char *count)
{
    nq_context *context = nq_context_new();
    nq_result *result = NULL;
    REQUIRE(nq_set_option(context, "engine", "backtrack") == NQ_OK &&
            nq_count(context, instance, &result) == NQ_OK);
    REQUIRE(strcmp(nq_result_count(result), count) == 0);
    nq_result_free(result);
    nq_context_free(context);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const names[] = {NQ_FORMULA_FILE, NQ_BOARDS_FILE, NQ_PROOF_FILE};
    char paths[NQ_LENGTH(names)][PATH_MAX];
    char folder[] = "certificate-XXXXXX";
    REQUIRE(mkdtemp(folder) != NULL);
    part rest = {data, size};
    for (size_t i = 0; i < NQ_LENGTH(names); i++) {
        part content = take_part(&rest);
        snprintf(paths[i], PATH_MAX, "%s/%s", folder, names[i]);
        FILE *file = fopen(paths[i], "w");
        REQUIRE(file && fwrite(content.data, 1, content.size, file) == content.size);
        fclose(file);
    }

    nq_context *context = small_context();
    nq_instance *instance = NULL;
    nq_result *result = NULL;
    REQUIRE(nq_set_option(context, "timeout", "0.2") == NQ_OK);
    nq_status status = nq_verify(context, folder, &instance, &result);
    for (size_t i = 0; i < NQ_LENGTH(names); i++)
        unlink(paths[i]);
    rmdir(folder);

    if (status != NQ_ERROR_TIMEOUT && succeeded(context, status) && nq_result_count(result))
        require_count(instance, nq_result_count(result));
    nq_result_free(result);
    nq_instance_free(instance);
    nq_context_free(context);
    return 0;
}
