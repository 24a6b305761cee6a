#include "base/pool.h"
#include "support/support.h"

enum {
    JOBS = 2000
};

typedef struct ledger {
    int runs[JOBS];
    size_t committed, failing;
} ledger;

static bool run(void *user, nq_pool *pool, size_t job, int worker, nq_error *error)
{
    (void)worker;
    ledger *l = user;
    l->runs[job]++;
    if (job == l->failing)
        return NQ_FAIL(error, NQ_ERROR_INPUT, "job %zu", job);
    return job % 7 != 0 || nq_pool_await_turn(pool, job, error);
}

static bool commit(void *user, size_t job, nq_error *error)
{
    return job == ((ledger *)user)->committed++ || NQ_FAIL(error, NQ_ERROR_USAGE, "out of order");
}

TEST(every_job_runs_once_and_commits_in_order)
{
    for (int threads = 1; threads <= 9; threads += 4) {
        ledger l = {.failing = JOBS};
        nq_budget budget = {0};
        nq_error error = {0};
        assert_true(nq_pool_run(&(nq_jobs){"", JOBS, &l, run, commit}, threads, &budget, &error));
        assert_int_equal(l.committed, JOBS);
        for (size_t job = 0; job < JOBS; job++)
            assert_int_equal(l.runs[job], 1);
    }
}

TEST(the_first_failure_stops_the_rest_and_is_the_one_reported)
{
    ledger l = {.failing = 100};
    nq_budget budget = {0};
    nq_error error = {0};
    assert_false(nq_pool_run(&(nq_jobs){"", JOBS, &l, run, commit}, 4, &budget, &error));
    assert_string_equal(error.message, "job 100");
    assert_in_range(l.committed, 0, 100);
    assert_int_equal(l.runs[JOBS - 1], 0);
    assert_false(budget.cancelled);
}

RUN_TESTS(T(every_job_runs_once_and_commits_in_order),
          T(the_first_failure_stops_the_rest_and_is_the_one_reported))
