#include "fuzz/refutation.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_refutation(nq_check_drat, data, size);
    return 0;
}
