#include "lab/compare/hash.h"

#include <inttypes.h>
#include <stdio.h>

compare_hash compare_hash_of(const char *text) /* FNV-1a */
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * UINT64_C(0x100000001b3);
    compare_hash result;
    snprintf(result.digits, sizeof result.digits, "%016" PRIx64, hash);
    return result;
}
