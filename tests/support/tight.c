#include "support/tight.h"

#include "board/instance.h"

nq_instance *mostly_blocked(nq_random *random, int n, double free_per_row)
{
    nq_instance *instance = empty_board(n);
    nq_error error = {0};
    for (int square = 0; square < n * n; square++)
        if ((double)nq_random_below(random, 1000 * (uint64_t)n) >= 1000 * free_per_row)
            assert_true(nq_instance_add_blocked(instance, square / n, square % n, &error));
    return instance;
}

void note_rising_progress(void *share, const char *phase, uint64_t done, uint64_t total)
{
    (void)phase;
    if (total == 0)
        return;
    double now = (double)done / (double)total;
    assert_true(now >= *(double *)share - 1e-6 && now <= 1);
    *(double *)share = now;
}
