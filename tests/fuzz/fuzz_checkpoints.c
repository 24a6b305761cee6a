/* A checkpoint that was read, written and read again is the same. */
#include "fuzz/fuzz.h"
#include "solve/run/checkpoint.h"

static bool read_checkpoint(const void *bytes, size_t size, nq_count_identity *identity,
                            nq_ledger *ledger)
{
    nq_error error = {0};
    nq_budget unlimited = {0};
    nq_reader reader;
    REQUIRE(nq_reader_from_memory(&reader, bytes, size, "fuzz", &unlimited, &error));
    bool ok = nq_checkpoint_read(&reader, identity, ledger);
    REQUIRE(ok == nq_ok(&error));
    nq_reader_release(&reader);

    /* A fuzzer cannot guess the checksum, and all else has been read by then. */
    return ok || strstr(error.message, "checksum is wrong");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    nq_count_identity identity;
    nq_ledger first = {0};
    nq_ledger second = {0};
    if (size > 0 && read_checkpoint(data, size, &identity, &first)) {
        char *text = NULL;
        FILE *file = open_memstream(&text, &size);
        nq_checkpoint_write(file, &identity, &first);
        fclose(file);
        REQUIRE(read_checkpoint(text, size, &identity, &second));
        REQUIRE(first.done <= first.jobs && first.done == second.done &&
                first.solutions == second.solutions &&
                memcmp(first.is_done, second.is_done, first.jobs / 8 + 1) == 0);
        free(text);
    }
    nq_ledger_release(&first);
    nq_ledger_release(&second);
    return 0;
}
