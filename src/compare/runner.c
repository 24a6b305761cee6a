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
    compare_results *results;
    const compare_observer *observer;
    nq_error *error;

    bool *is_done; /* by number, before this command */
    size_t next, finished, missing;
    compare_trial *trials;
    struct pollfd *pipes;
    size_t running;
} runner;

static const char *verdict_name(const compare_outcome *outcome)
{
    if (outcome->status != COMPARE_SOLVED)
        return "unknown";
    return outcome->verdict == NQ_SATISFIABLE ? "sat" : "unsat";
}

/* Each of these calls gives 0 or -1, and takes NULL. */
static json_t *make_line(const compare_plan *plan, const compare_run *run,
                         const compare_outcome *outcome)
{
    bool has_count = outcome->status == COMPARE_SOLVED && strcmp(plan->task, "count") == 0;
    json_t *line = json_pack("{si ss}", "schema", COMPARE_SCHEMA, "task", plan->task);
    int failed = json_object_update(line, plan->subjects.items[run->instance].fields);
    failed |= json_object_update(line, json_array_get(plan->configurations, run->configuration));
    failed |= json_object_update_new(
        line,
        json_pack("{sI sI ss ss ss* ss*}", "jobs", (json_int_t)plan->jobs, "seed",
                  (json_int_t)run->seed, "status", compare_statuses[outcome->status].name,
                  "verdict", verdict_name(outcome), "count", has_count ? outcome->count.text : NULL,
                  "note", *outcome->note ? outcome->note : NULL));
    for (compare_measure m = 0; m < COMPARE_MEASURES; m++) {
        double value = outcome->measures[m];
        if (!isnan(value))
            failed |= json_object_set_new(line, compare_measures[m].name,
                                          compare_is_time(m) ? json_real(round(value * 1e7) / 1e7)
                                                             : json_integer((json_int_t)value));
    }
    if (!failed)
        return line;
    json_decref(line);
    return NULL;
}

static bool record(runner *r, const compare_run *run, const compare_outcome *outcome)
{
    json_t *line = make_line(r->plan, run, outcome);
    char *dumped = json_dumps(line, JSON_COMPACT | JSON_REAL_PRECISION(15));
    compare_text text = {.error = r->error};
    if (dumped || NQ_OUT_OF_MEMORY(r->error))
        compare_put(&text, "%s\n", dumped);
    bool ok = nq_ok(r->error) && compare_journal_append(r->journal, &text, r->error) &&
              compare_add_line(r->results, line, r->error) &&
              r->observer->on_line(r->observer->user, &text);
    free(text.items);
    free(dumped);
    json_decref(line);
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
            record(r, &trial.run, &outcome);
    }
    return is_interrupted ? NQ_FAIL(r->error, NQ_ERROR_INTERRUPTED, "interrupted")
                          : nq_ok(r->error);
}

static void find_missing(runner *r)
{
    r->missing = compare_plan_size(r->plan);
    for (size_t i = 0; i < r->results->runs.count; i++) {
        bool *is_done = &r->is_done[compare_plan_number(r->plan, &r->results->runs.items[i])];
        r->missing -= !*is_done;
        *is_done = true;
    }
}

bool compare_run_missing(compare_plan *plan, compare_journal *journal, compare_results *results,
                         const compare_observer *observer, nq_error *error)
{
    size_t total = compare_plan_size(plan);
    runner r = {plan, journal, results, observer, error, .is_done = NQ_NEW(bool, total, error)};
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
