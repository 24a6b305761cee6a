#include "compare/runner.h"

#include "base/system.h"
#include "compare/trial.h"

#include <math.h>
#include <poll.h>
#include <signal.h>
#include <string.h>

enum {
    TICK_MILLISECONDS = 50
};

typedef struct runner {
    const compare_plan *plan;
    compare_journal *journal;
    const compare_observer *observer;
    nq_error *error;

    bool *is_done; /* by number, before this command */
    size_t next, finished, missing;
    compare_trial *trials;
    struct pollfd *pipes;
    size_t running;
} runner;

static bool record(runner *r, compare_run run, const compare_outcome *outcome)
{
    compare_results *results = r->plan->results;
    run.status = outcome->status;
    run.answer = run.status == COMPARE_SOLVED ? outcome->answer.text : NULL;
    run.note = outcome->note;
    for (compare_measure m = 0; m < COMPARE_MEASURES; m++) /* as the file will have them */
        run.measures[m] =
            compare_is_time(m) ? round(outcome->measures[m] * 1e7) / 1e7 : outcome->measures[m];

    results->most_jobs = NQ_MAX(results->most_jobs, r->plan->jobs);
    compare_text line = {.error = r->error};
    compare_put_line(&line, results, &run, r->plan->jobs);
    bool ok = nq_ok(r->error) && compare_journal_append(r->journal, &line, r->error) &&
              compare_add_run(results, run, r->error) &&
              r->observer->on_line(r->observer->user, &line);
    free(line.items);
    r->observer->on_progress(r->observer->user, ++r->finished, r->missing);
    return ok;
}

static bool start_more(runner *r)
{
    for (; r->running < r->plan->jobs && r->next < compare_plan_size(r->plan); r->next++) {
        if (r->is_done[r->next])
            continue;
        if (!compare_trial_start(&r->trials[r->running], r->plan, r->next, r->error))
            return false;
        r->running++;
    }
    return true;
}

static bool collect(runner *r)
{
    for (size_t i = 0; i < r->running; i++)
        r->pipes[i] = (struct pollfd){.fd = r->trials[i].pipe, .events = POLLIN};
    poll(r->pipes, r->running, TICK_MILLISECONDS);

    /* A batch system signals the children too, and what that does to them is no result. */
    bool is_interrupted = r->observer->is_interrupted();
    for (size_t i = r->running; i-- > 0 && !is_interrupted && nq_ok(r->error);) {
        compare_trial trial = r->trials[i];
        if (!r->pipes[i].revents && nq_now() < trial.deadline)
            continue;
        r->trials[i] = r->trials[--r->running];
        compare_outcome outcome = compare_trial_end(&trial, r->plan);
        is_interrupted = outcome.is_interrupted;
        if (!is_interrupted)
            record(r, trial.run, &outcome);
    }
    return is_interrupted ? NQ_FAIL(r->error, NQ_ERROR_INTERRUPTED, "interrupted")
                          : nq_ok(r->error);
}

static void find_missing(runner *r)
{
    r->missing = compare_plan_size(r->plan);
    for (size_t i = 0; i < r->plan->results->runs.count; i++) {
        bool *is_done = &r->is_done[compare_plan_number(r->plan, &r->plan->results->runs.items[i])];
        r->missing -= !*is_done;
        *is_done = true;
    }
}

bool compare_run_missing(compare_plan *plan, compare_journal *journal,
                         const compare_observer *observer, nq_error *error)
{
    size_t total = compare_plan_size(plan);
    runner r = {plan, journal, observer, error, .is_done = NQ_NEW(bool, total, error)};
    r.trials = NQ_NEW(compare_trial, plan->jobs, error);
    r.pipes = NQ_NEW(struct pollfd, plan->jobs, error);
    signal(SIGCHLD, SIG_DFL); /* If it is ignored, children leave no status and no times. */

    if (r.is_done && r.trials && r.pipes) {
        find_missing(&r);
        observer->on_start(observer->user, total - r.missing, total);
        bool ok = r.missing > 0 && compare_plan_prepare(plan, error);
        observer->on_progress(observer->user, 0, r.missing);
        while (ok && r.finished < r.missing)
            ok = start_more(&r) && collect(&r);
        while (r.running > 0)
            compare_trial_abandon(&r.trials[--r.running]);
    }
    free(r.is_done);
    free(r.trials);
    free(r.pipes);
    return nq_ok(error);
}
