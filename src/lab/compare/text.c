#include "lab/compare/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

compare_hash compare_hash_of(const char *text, const char *more) /* FNV-1a */
{
    const char *const parts[] = {text, more};
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < NQ_LENGTH(parts); i++)
        for (const char *byte = parts[i]; *byte; byte++)
            hash = (hash ^ (unsigned char)*byte) * UINT64_C(0x100000001b3);
    compare_hash result;
    snprintf(result.digits, sizeof result.digits, "%016" PRIx64, hash);
    return result;
}
