/* The baseline for counting: plain recursion on three bit masks, with no symmetry. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t count(uint32_t free_columns, uint32_t left, uint32_t right)
{
    if (free_columns == 0)
        return 1;
    uint64_t total = 0;
    for (uint32_t open = free_columns & ~(left | right); open; open &= open - 1) {
        uint32_t queen = open & -open;
        total += count(free_columns ^ queen, (left | queen) << 1, (right | queen) >> 1);
    }
    return total;
}

int main(int argc, char **argv)
{
    long n = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    if (n < 1 || n > 31) {
        fputs("usage: plain_counter N\n", stderr);
        return 2;
    }
    printf("%" PRIu64 "\n", count((UINT32_C(1) << n) - 1, 0, 0));
    return 0;
}
