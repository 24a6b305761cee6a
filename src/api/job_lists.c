#include "api/context.h"
#include "base/os/system.h"
#include "solve/engine/auto.h"
#include "solve/run/jobs.h"

struct nq_job_list {
    nq_context *context;
    nq_run run; /* It has no result; each nq_job_list_finish makes one. */
    nq_count_jobs jobs;
    nq_number_text solutions;
    double start;
};

nq_status nq_job_list_new(nq_context *context, const nq_instance *instance, nq_job_list **jobs)
{
    nq_error *error = nq_begin(context);
    nq_job_list *list = *jobs = NQ_REQUIRE(instance, error) ? NQ_NEW(nq_job_list, 1, error) : NULL;
    if (list) {
        nq_request request = {.task = NQ_TASK_COUNT, .is_job_by_job = true};
        list->context = context;
        list->start = nq_now();
        list->run = (nq_run){instance, &context->settings, request, &context->budget,
                             error,    .result = NULL};
        context->job_lists++;
        if (nq_assign_engine(&list->run,
                             nq_next_turn(&list->run, NQ_TO_COUNT, (nq_turn){0}).engine))
            nq_count_jobs_init(&list->jobs, &list->run, 1);
    }
    NQ_DROP_ON_FAILURE(jobs, nq_job_list_free, error);
    return nq_end(context);
}

void nq_job_list_free(nq_job_list *jobs)
{
    if (!jobs)
        return;
    if (jobs->jobs.run)
        nq_count_jobs_release(&jobs->jobs);
    jobs->context->job_lists--;
    free(jobs);
}

const char *nq_job_list_engine(const nq_job_list *jobs)
{
    return jobs->run.engine->label.name;
}

uint64_t nq_job_list_size(const nq_job_list *jobs)
{
    return jobs->jobs.plan.jobs;
}

uint64_t nq_job_list_fingerprint(const nq_job_list *jobs)
{
    return nq_count_jobs_fingerprint(&jobs->jobs);
}

nq_status nq_job_list_run(nq_job_list *jobs, uint64_t job, const char **solutions)
{
    nq_uint128 count = 0;
    bool ok = nq_count_jobs_run(&jobs->jobs, job, 0, &count, nq_begin(jobs->context));
    jobs->solutions = nq_format_count(count);
    *solutions = ok ? jobs->solutions.text : NULL;
    return nq_end(jobs->context);
}

nq_status nq_job_list_record(nq_job_list *jobs, uint64_t job, const char *solutions)
{
    nq_error error = {0};
    nq_uint128 count = 0;
    if (NQ_REQUIRE(solutions, &error) && !nq_parse_count(solutions, &count))
        nq_error_set(&error, NQ_ERROR_USAGE, "'%.60s' is not a number of solutions", solutions);
    if (nq_ok(&error))
        nq_count_jobs_record(&jobs->jobs, job, count, &error);
    return nq_end_short(jobs->context, &error);
}

bool nq_job_list_is_recorded(const nq_job_list *jobs, uint64_t job)
{
    return job < nq_job_list_size(jobs) && nq_ledger_has(&jobs->jobs.ledger, job);
}

static bool take_total(nq_run *run)
{
    nq_job_list *list = run->request.user;
    nq_result_add(run->result, NQ_STAT_SECONDS, nq_now() - list->start);
    return nq_count_jobs_conclude(&list->jobs, run);
}

nq_status nq_job_list_finish(nq_job_list *jobs, nq_result **result)
{
    nq_begin(jobs->context);
    nq_run run = jobs->run;
    run.request.user = jobs;
    *result = nq_run_search(&run, take_total);
    return nq_end_run(jobs->context, *result);
}
