#include "solve/run/jobs.h"

#include "base/pool.h"
#include "base/random.h"
#include "solve/run/engine.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

static const char phase[] = "counting";

/* Steps of the golden section spread most evenly. Stored checkpoints depend on this. */
static uint64_t stride_for(uint64_t jobs)
{
    uint64_t stride = jobs * UINT64_C(2654435769) >> 32;
    while (nq_gcd(stride, jobs) > 1)
        stride++;
    return stride;
}

/* A sum, so that the order of the givens does not matter. */
static uint64_t hash_of_instance(const nq_instance *instance)
{
    uint64_t hash = nq_hash_rules(&instance->rules, instance->n);
    for (size_t i = 0; i < instance->queens.count; i++)
        hash += nq_hash_on(nq_mix(1), nq_square_key(instance->queens.items[i]));
    for (size_t i = 0; i < instance->blocked.count; i++)
        hash += nq_hash_on(nq_mix(2), nq_square_key(instance->blocked.items[i]));
    for (size_t i = 0; i < instance->excluded.count; i++) {
        nq_diagonal diagonal = instance->excluded.items[i];
        hash += nq_hash_on(nq_mix(3 + diagonal.slope), (uint64_t)diagonal.index);
    }
    return hash;
}

int nq_threads_to_count(const nq_engine *engine, const nq_run *run)
{
    int threads = nq_thread_count(run->settings);
    uint64_t limit = run->budget->memory_limit;
    if (run->settings->run.threads != 0 || !engine->bytes_per_thread || limit == 0)
        return threads;
    uint64_t affordable = NQ_MAX(limit / engine->bytes_per_thread(run->instance->n), 1);
    return (int)NQ_MIN(affordable, (uint64_t)threads);
}

bool nq_afford_workers(const nq_engine *engine, const nq_run *run, int workers, nq_error *error)
{
    if (!engine->bytes_per_thread)
        return true;
    char what[64];
    snprintf(what, sizeof what, "--engine %s on %d thread%s", engine->label.name, workers,
             workers == 1 ? "" : "s");
    uint64_t bytes = (uint64_t)workers * engine->bytes_per_thread(run->instance->n);
    return nq_budget_afford(run->budget, bytes, what, error);
}

bool nq_count_jobs_init(nq_count_jobs *jobs, nq_run *run, int workers)
{
    nq_error *error = run->error;
    *jobs = (nq_count_jobs){.run = run, .workers = NQ_NEW(nq_worker, workers, error)};
    if (!jobs->workers || !nq_afford_workers(run->engine, run, workers, error))
        return false;
    nq_count_identity stored = {.plan = run->settings->run.stored_plan};
    if (run->settings->run.checkpoint)
        nq_checkpoint_peek(run->settings->run.checkpoint, &stored);
    jobs->plan = (nq_job_plan){.instance = run->instance,
                               .run = run,
                               .stored_hash = stored.plan,
                               .state = nq_alloc(1, run->engine->jobs->state_size, error)};
    if (!jobs->plan.state || !run->engine->jobs->plan(&jobs->plan, error))
        return false;
    for (; jobs->worker_count < workers; jobs->worker_count++)
        jobs->workers[jobs->worker_count] =
            (nq_worker){.kernel = nq_kernel_of(run->settings), .budget = run->budget};
    jobs->stride = stride_for(jobs->plan.jobs);

    nq_count_identity identity = {
        .n = (uint64_t)run->instance->n,
        .instance = hash_of_instance(run->instance),
        .plan = jobs->plan.hash,
        .code = jobs->plan.code,
    };
    nq_append(identity.engine, sizeof identity.engine, "%s", run->engine->label.name);
    bool ok = nq_ledger_init(&jobs->ledger, jobs->plan.jobs, error) &&
              nq_checkpoint_open(&jobs->checkpoint, run->settings->run.checkpoint, &identity,
                                 &jobs->ledger, error);
    jobs->resumed = jobs->ledger.done;
    if (ok)
        nq_budget_report(run->budget, phase, jobs->ledger.done, jobs->plan.jobs);
    return ok;
}

void nq_count_jobs_release(nq_count_jobs *jobs)
{
    const nq_job_engine *engine = jobs->run->engine->jobs;
    for (int i = 0; i < jobs->worker_count; i++)
        if (jobs->workers[i].workspace)
            engine->free_workspace(jobs->workers[i].workspace);
    if (jobs->plan.state)
        engine->release_state(jobs->plan.state);
    free(jobs->plan.state);
    nq_checkpoint_close(&jobs->checkpoint);
    nq_ledger_release(&jobs->ledger);
    free(jobs->workers);
}

uint64_t nq_count_jobs_fingerprint(const nq_count_jobs *jobs)
{
    const nq_count_identity *identity = &jobs->checkpoint.identity;
    const uint64_t parts[] = {identity->n, identity->instance, identity->plan, jobs->plan.jobs};
    uint64_t hash = 0;
    for (size_t i = 0; i < NQ_LENGTH(parts); i++)
        hash = nq_hash_on(hash, parts[i]);
    for (const char *letter = identity->engine; *letter; letter++)
        hash = nq_hash_on(hash, (uint64_t)*letter);
    return hash ^ identity->code;
}

static bool require_job(const nq_count_jobs *jobs, uint64_t job, nq_error *error)
{
    return job < jobs->plan.jobs ||
           NQ_FAIL(error, NQ_ERROR_USAGE, "there is no job %" PRIu64 " in a list of %" PRIu64, job,
                   jobs->plan.jobs);
}

bool nq_count_jobs_run(nq_count_jobs *jobs, uint64_t job, int worker, nq_uint128 *solutions,
                       nq_error *error)
{
    assert(worker < jobs->worker_count);
    *solutions = 0;
    return require_job(jobs, job, error) && nq_budget_check(jobs->run->budget, error) &&
           jobs->run->engine->jobs->run(jobs->plan.state, job * jobs->stride % jobs->plan.jobs,
                                        &jobs->workers[worker], solutions, error);
}

bool nq_count_jobs_record(nq_count_jobs *jobs, uint64_t job, nq_uint128 solutions, nq_error *error)
{
    nq_ledger *ledger = &jobs->ledger;
    if (!require_job(jobs, job, error))
        return false;
    if (nq_ledger_has(ledger, job))
        return NQ_FAIL(error, NQ_ERROR_USAGE, "job %" PRIu64 " is already recorded", job);
    if (ledger->solutions + solutions < solutions)
        return NQ_FAIL(error, NQ_ERROR_LIMIT, "the count does not fit in 128 bits");

    nq_ledger_mark(ledger, job, job);
    ledger->solutions += solutions;
    nq_budget_report(jobs->run->budget, phase, ledger->done, ledger->jobs);
    nq_checkpoint_save_if_due(&jobs->checkpoint, ledger, jobs->run->budget);
    return true;
}

static void tell_of_checkpoint(const nq_count_jobs *jobs, const nq_run *run)
{
    const nq_checkpoint *checkpoint = &jobs->checkpoint;
    nq_result *result = run->result;
    nq_result_add(result, NQ_STAT_RESUMED_JOBS, (double)jobs->resumed);
    nq_result_add(result, NQ_STAT_SAVED_JOBS, (double)checkpoint->saved_jobs);
    if (jobs->ledger.done < jobs->ledger.jobs)
        nq_result_remark_on(result,
                            "checkpoint: %s has %" PRIu64 " of %" PRIu64
                            " jobs; the same command goes on from there",
                            checkpoint->path, jobs->ledger.done, jobs->ledger.jobs);
    else if (jobs->resumed > 0)
        nq_result_remark_on(result, "checkpoint: %" PRIu64 " of %" PRIu64 " jobs came from %s",
                            jobs->resumed, jobs->ledger.jobs, checkpoint->path);
    if (jobs->resumed > 0 && checkpoint->lacked_code && nq_engine_can(run->engine, NQ_USES_SAT))
        nq_result_remark_on(result, "that file is too old to say which solver and encoding did its "
                                    "jobs, so they are taken on trust");
}

bool nq_count_jobs_conclude(nq_count_jobs *jobs, nq_run *run)
{
    const nq_ledger *ledger = &jobs->ledger;
    nq_result *result = run->result;
    nq_result_add(result, NQ_STAT_JOBS, (double)ledger->jobs);
    bool knows_nodes = !nq_engine_can(run->engine, NQ_USES_SAT) && !run->request.is_job_by_job;
    for (int i = 0; knows_nodes && i < jobs->worker_count; i++)
        nq_result_add(result, NQ_STAT_NODES, (double)jobs->workers[i].nodes);

    nq_error saving = {0};
    nq_checkpoint_save(&jobs->checkpoint, ledger, &saving);
    if (jobs->checkpoint.path)
        tell_of_checkpoint(jobs, run);
    if (ledger->done < ledger->jobs) {
        if (!nq_ok(&saving)) /* Work that is lost matters more than why it stopped. */
            *run->error = saving;
        return nq_budget_check(run->budget, run->error) &&
               NQ_FAIL(run->error, NQ_ERROR_GAVE_UP,
                       "only %" PRIu64 " of %" PRIu64 " jobs are recorded", ledger->done,
                       ledger->jobs);
    }

    memcpy(result->checkpoint_error, saving.message, sizeof result->checkpoint_error);
    run->is_in_checkpoint = jobs->checkpoint.path != NULL;
    run->found = ledger->solutions;
    if (!run->settings->run.fundamental || run->engine->jobs->counts_classes)
        return true;
    return nq_count_classes(run->instance, &run->found, run->budget, run->error);
}

typedef struct job_errand {
    nq_errand errand;
    uint64_t job;
    nq_uint128 solutions;
} job_errand;

static nq_errand *next_missing_job(void *user, size_t number, nq_error *error)
{
    (void)number;
    nq_count_jobs *jobs = user;
    job_errand *e = NQ_NEW(job_errand, 1, error);
    if (!e)
        return NULL;
    e->job = nq_ledger_find(&jobs->ledger, jobs->next, false);
    jobs->next = e->job + 1;
    return &e->errand;
}

static nq_flow run_job(void *jobs, nq_errand *errand, nq_error *error)
{
    job_errand *e = (job_errand *)errand;
    return nq_go_on_if(nq_count_jobs_run(jobs, e->job, errand->worker, &e->solutions, error));
}

static nq_flow record_job(void *jobs, nq_errand *errand, nq_error *error)
{
    const job_errand *e = (job_errand *)errand;
    return nq_go_on_if(nq_count_jobs_record(jobs, e->job, e->solutions, error));
}

bool nq_count_by_jobs(nq_run *run)
{
    int threads = nq_threads_to_count(run->engine, run);
    nq_count_jobs jobs;
    bool ok = nq_count_jobs_init(&jobs, run, threads);
    if (ok) {
        nq_errands missing = {
            .user = &jobs,
            .count = jobs.ledger.jobs - jobs.ledger.done,
            .threads = threads,
            .make = next_missing_job,
            .run = run_job,
            .commit = record_job,
        };
        nq_pool_run(&missing, run->budget, run->error);
        ok = nq_count_jobs_conclude(&jobs, run);
    }
    nq_count_jobs_release(&jobs);
    return ok;
}
