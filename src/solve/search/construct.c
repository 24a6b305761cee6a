#include "solve/search/construct.h"

/* Two staircases. Where they would meet on a diagonal, each starts half-way and wraps around. */
static void construct_even(int n, int *columns)
{
    int half = n / 2;
    for (int step = 0; step < half; step++) {
        if (n % 6 == 2) {
            columns[step] = (2 * step + half - 1) % n;
            columns[n - 1 - step] = n - 1 - columns[step];
        } else {
            columns[step] = 2 * step + 1;
            columns[half + step] = 2 * step;
        }
    }
}

bool nq_construct(int n, bool toroidal, int *columns)
{
    if (toroidal ? !nq_torus_has_solution(n) : n == 2 || n == 3)
        return false;

    /* The even board leaves its long diagonal free, for one more queen in the corner. When n is
     * prime to 6, that makes a single staircase round the torus. */
    construct_even(n - n % 2, columns);
    if (n % 2)
        columns[n - 1] = n - 1;
    return true;
}
