#include "lab/compare/runner.h"

#include <math.h>
#include <poll.h>

enum {
    TICK_MILLISECONDS = 50
};

typedef struct runner {
    compare_plan *plan;
    compare_journal *journal;
    const compare_observer *observer;
    nq_error *error;

    bool *is_missing; /* by number, when this command began */
    size_t next, finished, missing;
    compare_worker *workers; /* these two have one for each job */
    struct pollfd *sockets;
} runner;

static bool record(runner *r, compare_run run, const compare_outcome *outcome)
{
    compare_results *results = r->plan->results;
    run.status = outcome->status;
    run.answer = run.status == COMPARE_SOLVED ? outcome->answer.text : NULL;
    run.note = outcome->note;
    for (nq_statistic m = 0; m < NQ_STATISTICS; m++) /* as the file will have them */
        run.measures[m] =
            nq_is_time(m) ? round(outcome->measures[m] * 1e7) / 1e7 : outcome->measures[m];

    compare_note_release(results, &results->configurations.items[run.configuration], nq_version(),
                         r->error);
    results->most_jobs = NQ_MAX(results->most_jobs, r->plan->jobs);
    nq_writer line = {.error = r->error};
    compare_put_line(&line, results, &run, r->plan->jobs);
    bool ok = nq_ok(r->error) && compare_journal_append(r->journal, &line, r->error) &&
              compare_add_run(results, run, r->error) &&
              r->observer->on_line(r->observer->user, &line);
    nq_writer_release(&line);
    r->observer->on_progress(r->observer->user, ++r->finished, r->missing);
    return ok;
}

/* Gives each idle worker the next run that is missing. */
static bool hand_out(runner *r)
{
    for (size_t i = 0; i < r->plan->jobs && nq_ok(r->error); i++) {
        while (r->next < compare_plan_size(r->plan) && !r->is_missing[r->next])
            r->next++;
        if (r->next < compare_plan_size(r->plan) && !r->workers[i].is_busy)
            compare_worker_give(&r->workers[i], r->plan, compare_plan_run(r->plan, r->next++),
                                r->error);
    }
    return nq_ok(r->error);
}

static bool collect(runner *r)
{
    for (size_t i = 0; i < r->plan->jobs; i++)
        r->sockets[i] = (struct pollfd){.fd = r->workers[i].is_busy ? r->workers[i].socket : -1,
                                        .events = POLLIN};
    poll(r->sockets, r->plan->jobs, TICK_MILLISECONDS);

    /* A batch system signals the children too, and what that does to them is no result. */
    if (r->observer->is_interrupted())
        return NQ_FAIL(r->error, NQ_ERROR_INTERRUPTED, "interrupted");
    for (size_t i = 0; i < r->plan->jobs && nq_ok(r->error); i++) {
        compare_outcome outcome;
        if (r->sockets[i].revents && compare_worker_take(&r->workers[i], &outcome, r->error))
            record(r, r->workers[i].run, &outcome);
    }
    return nq_ok(r->error);
}

static void find_missing(runner *r)
{
    const compare_plan *plan = r->plan;
    for (size_t number = 0; number < compare_plan_size(plan); number++)
        r->is_missing[number] = compare_plan_makes(plan, number);
    size_t total = r->missing = compare_shard_size(plan);
    for (size_t i = 0; i < plan->results->runs.count; i++) {
        bool *is_missing = &r->is_missing[compare_plan_number(plan, &plan->results->runs.items[i])];
        r->missing -= *is_missing;
        *is_missing = false;
    }
    r->observer->on_start(r->observer->user, total - r->missing, total);
}

bool compare_run_missing(compare_plan *plan, compare_workers *workers, compare_journal *journal,
                         const compare_observer *observer, nq_error *error)
{
    runner r = {plan, journal, observer, error, .workers = workers->items};
    r.is_missing = NQ_NEW(bool, compare_plan_size(plan), error);
    r.sockets = NQ_NEW(struct pollfd, plan->jobs, error);
    if (r.is_missing && r.sockets) {
        find_missing(&r);
        observer->on_progress(observer->user, 0, r.missing);
        while (r.finished < r.missing && hand_out(&r) && collect(&r))
            continue;
    }
    free(r.is_missing);
    free(r.sockets);
    return nq_ok(error);
}
