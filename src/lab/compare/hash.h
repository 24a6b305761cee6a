/* The hash by which results know an instance, or the code of a user's program. */
#pragma once

typedef struct compare_hash {
    char digits[17];
} compare_hash;

/* Stored results depend on it. */
compare_hash compare_hash_of(const char *text);
