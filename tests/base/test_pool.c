#include "base/pool.h"
#include "support/support.h"

enum {
    ERRANDS = 2000
};

/* Errand 2k is made by the pool, and leaves errand 2k + 1 as its rest. */
typedef struct record {
    nq_errand errands[ERRANDS];
    int runs[ERRANDS], releases[ERRANDS];
    size_t committed, failing, stopping;
    bool is_in_order;
} record;

static nq_errand *make(void *user, size_t number, nq_error *error)
{
    (void)error;
    return &((record *)user)->errands[2 * number];
}

static nq_flow run(void *user, nq_errand *errand, nq_error *error)
{
    record *r = user;
    size_t number = (size_t)(errand - r->errands);
    r->runs[number]++;
    if (number % 2 == 0)
        errand->rest = errand + 1;
    if (number == r->failing)
        return nq_go_on_if(NQ_FAIL(error, NQ_ERROR_INPUT, "errand %zu", number));
    if (r->is_in_order && number % 7 == 0 && !nq_await_turn(errand))
        return NQ_STOP;
    return NQ_GO_ON;
}

static nq_flow commit(void *user, nq_errand *errand, nq_error *error)
{
    record *r = user;
    if (r->is_in_order && errand != &r->errands[r->committed])
        return nq_go_on_if(NQ_FAIL(error, NQ_ERROR_USAGE, "out of order"));
    return ++r->committed == r->stopping ? NQ_STOP : NQ_GO_ON;
}

static void release(void *user, nq_errand *errand)
{
    record *r = user;
    r->releases[errand - r->errands]++;
}

static nq_flow run_pool(record *r, int threads, nq_error *error)
{
    nq_budget budget = {0};
    nq_errands errands = {r,    ERRANDS / 2, threads, r->is_in_order ? 4 : 0,
                          make, run,         commit,  release};
    nq_flow flow = nq_pool_run(&errands, &budget, error);
    assert_false(budget.cancelled);
    for (size_t i = 0; i < ERRANDS; i++)
        assert_in_range(r->releases[i], r->runs[i], 1);
    return flow;
}

TEST(every_errand_runs_once_and_commits_in_order_if_asked)
{
    for (int threads = 1; threads <= 9; threads++) {
        record r = {.failing = ERRANDS, .is_in_order = threads % 2};
        nq_error error = {0};
        assert_int_equal(run_pool(&r, threads, &error), NQ_GO_ON);
        assert_int_equal(r.committed, ERRANDS);
        for (size_t i = 0; i < ERRANDS; i++)
            assert_int_equal(r.runs[i], 1);
    }
}

TEST(the_first_failure_stops_the_rest_and_is_the_one_reported)
{
    record r = {.failing = 100, .is_in_order = true};
    nq_error error = {0};
    assert_int_equal(run_pool(&r, 4, &error), NQ_FAILED);
    assert_string_equal(error.message, "errand 100");
    assert_in_range(r.committed, 0, 100);
    assert_int_equal(r.runs[ERRANDS - 1], 0);
}

TEST(a_stop_is_no_error)
{
    record r = {.failing = ERRANDS, .stopping = 100, .is_in_order = true};
    nq_error error = {0};
    assert_int_equal(run_pool(&r, 4, &error), NQ_STOP);
    assert_ok(error.status);
    assert_int_equal(r.committed, 100);
}

RUN_TESTS(T(every_errand_runs_once_and_commits_in_order_if_asked),
          T(the_first_failure_stops_the_rest_and_is_the_one_reported), T(a_stop_is_no_error))
