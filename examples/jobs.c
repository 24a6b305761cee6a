/* Estimates a count from a sample of its jobs, and then finishes it. */
#include <nqueens/nqueens.h>

#include <stdlib.h>

/* Runs and records the jobs up to `end` that are still missing, and adds up their solutions. */
static bool run_until(nq_job_list *jobs, uint64_t end, double *sum)
{
    for (uint64_t job = 0; job < end; job++) {
        const char *solutions = NULL;
        if (nq_job_list_is_recorded(jobs, job))
            continue;
        if (nq_job_list_run(jobs, job, &solutions) != NQ_OK ||
            nq_job_list_record(jobs, job, solutions) != NQ_OK)
            return false;
        *sum += strtod(solutions, NULL);
    }
    return true;
}

int main(void)
{
    nq_context *context = nq_context_new();
    if (!context)
        return 1;

    nq_instance *instance = NULL;
    nq_job_list *jobs = NULL;
    nq_result *result = NULL;
    double sum = 0;
    bool ok = nq_instance_new(context, 15, &instance) == NQ_OK &&
              nq_job_list_new(context, instance, &jobs) == NQ_OK &&
              run_until(jobs, nq_job_list_size(jobs) / 10, &sum);
    if (ok)
        printf("about %.0f million\n", 10 * sum / 1e6);

    ok = ok && run_until(jobs, nq_job_list_size(jobs), &sum) &&
         nq_job_list_finish(jobs, &result) == NQ_OK;
    if (ok)
        printf("exactly %s\n", nq_result_count(result));
    else
        fprintf(stderr, "%s\n", nq_error_message(context));

    nq_result_free(result);
    nq_job_list_free(jobs);
    nq_instance_free(instance);
    nq_context_free(context);
    return !ok;
}
