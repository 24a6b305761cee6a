#include "lab/compare/runner.h"

#include "api/context.h"
#include "lab/compare/definitions.h"

#include <math.h>
#include <poll.h>

enum {
    TICK_MILLISECONDS = 50
};

typedef struct runner {
    compare_plan *plan;
    compare_journal *journal;
    compare_line_fn on_line;
    void *user;
    nq_error *error;

    bool *is_missing;                      /* by number, when this command began */
    size_t next, finished, missing, total; /* the last is of the shard */
    const char **answers;                  /* for each instance, one that is no guess; or NULL */
    compare_worker *workers;               /* these two have one for each job */
    struct pollfd *sockets;
} runner;

/* A guess at what a program meant is no ground for calling it wrong. */
static void check_guess(runner *r, size_t instance, compare_outcome *outcome)
{
    const char **known = &r->answers[instance];
    if (!outcome->advice && !*known)
        *known = compare_keep(&r->plan->strings, outcome->answer.text, r->error);
    if (!outcome->advice || !*known || strcmp(*known, outcome->answer.text) == 0)
        return;
    outcome->status = COMPARE_FAILED;
    nq_append(outcome->error.message, sizeof outcome->error.message,
              ", which reads as %s, where another run has %s; it is wrong, or else %s",
              outcome->answer.text, *known, outcome->advice);
}

static void record(runner *r, compare_run run, compare_outcome *outcome)
{
    compare_results *results = r->plan->results;
    if (outcome->status == COMPARE_SOLVED)
        check_guess(r, run.instance, outcome);
    run.status = outcome->status;
    run.answer = run.status == COMPARE_SOLVED ? outcome->answer.text : NULL;
    nq_make_printable(outcome->error.message);
    run.note = outcome->error.status == NQ_ERROR_TIMEOUT ? "" : outcome->error.message;
    for (nq_statistic m = 0; m < NQ_STATISTICS; m++) /* as the file will have them */
        run.measures[m] =
            nq_is_time(m) ? round(outcome->measures[m] * 1e7) / 1e7 : outcome->measures[m];

    compare_note_release(results, &results->configurations.items[run.configuration], nq_version(),
                         r->error);
    results->most_jobs = NQ_MAX(results->most_jobs, r->plan->jobs);
    nq_writer replay = {.error = r->error};
    if (outcome->replay.numbering)
        compare_put_replay(&replay, r->plan, &run, outcome->replay);
    nq_writer line = {.error = r->error};
    compare_put_line(&line, results, &run, r->plan->jobs, nq_writer_text(&replay));
    if (nq_ok(r->error) && compare_journal_append(r->journal, &line, r->error) &&
        compare_add_run(results, run, r->error))
        r->on_line(r->user, &line);
    nq_writer_release(&line);
    nq_writer_release(&replay);
    r->finished++;
}

/* Gives each idle worker the next run that is missing. */
static bool hand_out(runner *r)
{
    for (size_t i = 0; i < r->plan->jobs && nq_ok(r->error); i++) {
        while (r->next < compare_plan_size(r->plan) && !r->is_missing[r->next])
            r->next++;
        if (r->next < compare_plan_size(r->plan) && !r->workers[i].is_busy)
            compare_worker_give(&r->workers[i], r->plan, compare_plan_run(r->plan, r->next++));
    }
    return nq_ok(r->error);
}

/* A program's result waits for those that were planned before it on its instance and seed. */
static bool is_due(const runner *r, const compare_worker *worker)
{
    compare_run run = worker->run;
    if (r->plan->setups.items[run.configuration].values[NQ_OPTION_PROGRAM])
        for (const compare_worker *w = r->workers; w < r->workers + r->plan->jobs; w++)
            if (w->is_busy && w->run.instance == run.instance && w->run.seed == run.seed &&
                w->run.configuration < run.configuration && !r->answers[run.instance])
                return false;
    return worker->is_busy;
}

static void collect(runner *r)
{
    for (size_t i = 0; i < r->plan->jobs; i++)
        r->sockets[i] = (struct pollfd){.fd = is_due(r, &r->workers[i]) ? r->workers[i].socket : -1,
                                        .events = POLLIN};
    poll(r->sockets, (nfds_t)r->plan->jobs, TICK_MILLISECONDS);

    /* A batch system signals the children too, and what that does to them is no result. */
    if (r->plan->context->budget.interrupted)
        nq_error_set(r->error, NQ_ERROR_INTERRUPTED, "interrupted");
    for (size_t i = 0; i < r->plan->jobs && nq_ok(r->error); i++) {
        compare_outcome outcome;
        if (r->sockets[i].revents && compare_worker_take(&r->workers[i], &outcome, r->error))
            record(r, r->workers[i].run, &outcome);
    }
}

static void find_missing(runner *r)
{
    const compare_plan *plan = r->plan;
    /* All configurations meet an instance and a seed in the same shard, so that a slow machine
     * favours none of them. */
    for (size_t number = 0; number < compare_plan_size(plan); number++) {
        r->is_missing[number] =
            number / plan->setups.count % plan->shard.parts + 1 == plan->shard.part &&
            !plan->results->configurations.items[number % plan->setups.count].is_dropped;
        r->total += r->is_missing[number];
    }
    r->missing = r->total;
    for (size_t i = 0; i < plan->results->runs.count; i++) {
        const compare_run *run = &plan->results->runs.items[i];
        if (!r->answers[run->instance] &&
            !plan->setups.items[run->configuration].values[NQ_OPTION_PROGRAM])
            r->answers[run->instance] = run->answer;
        bool *is_missing = &r->is_missing[compare_plan_number(plan, run)];
        r->missing -= *is_missing;
        *is_missing = false;
    }
    if (r->missing < r->total)
        nq_budget_log(&plan->context->budget, NQ_LOG_WARNING,
                      "%s already holds %zu of the %zu runs", r->journal->path,
                      r->total - r->missing, r->total);
}

static void tell_of_earlier_release(const runner *r)
{
    const compare_results *results = r->plan->results;
    for (size_t i = 0; i < results->configurations.count; i++) {
        const char *release = results->configurations.items[i].version;
        if (strcmp(release, nq_version()) != 0) {
            nq_budget_log(
                &r->plan->context->budget, NQ_LOG_WARNING,
                "%s was begun by nqueens %s, whose engines may differ in speed from these",
                r->journal->path, release);
            return;
        }
    }
}

bool compare_run_missing(compare_plan *plan, compare_workers *workers, compare_journal *journal,
                         compare_line_fn on_line, void *user, nq_error *error)
{
    if (compare_plan_size(plan) > COMPARE_MOST_RUNS)
        return NQ_FAIL(error, NQ_ERROR_LIMIT, "that is %zu runs; a comparison is limited to %d",
                       compare_plan_size(plan), COMPARE_MOST_RUNS);
    runner r = {.plan = plan,
                .journal = journal,
                .on_line = on_line,
                .user = user,
                .error = error,
                .workers = workers->items};
    tell_of_earlier_release(&r);
    r.is_missing = NQ_NEW(bool, compare_plan_size(plan), error);
    r.sockets = NQ_NEW(struct pollfd, plan->jobs, error);
    r.answers = NQ_NEW(const char *, plan->subjects.count, error);
    if (r.is_missing && r.sockets && r.answers)
        find_missing(&r);
    while (r.finished < r.missing && hand_out(&r)) {
        nq_budget_report(&plan->context->budget, "comparing", r.finished, r.missing);
        collect(&r);
    }
    if (error->status == NQ_ERROR_INTERRUPTED) {
        nq_error_clear(error);
        nq_error_set(error, NQ_ERROR_INTERRUPTED, "interrupted after %zu of %zu runs; %s",
                     r.total - r.missing + r.finished, r.total,
                     journal->path ? "the same command goes on from there"
                                   : "with -o FILE, a comparison can be resumed");
    }
    /* The run that met a fault of the machine has no result, and so is made again. */
    if (error->status == NQ_ERROR_IO && journal->path)
        nq_append(error->message, sizeof error->message,
                  "; once that is mended, the same command goes on from %s", journal->path);
    free(r.is_missing);
    free(r.sockets);
    free(r.answers);
    return nq_ok(error);
}
