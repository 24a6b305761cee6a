/* sample_jobs N SECONDS: runs the first jobs of `count N` for about that long, and estimates the
 * whole count's core-hours, with their standard error. */
#include <nqueens/nqueens.h>

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <time.h>

static double two_digits(double value)
{
    double unit = pow(10, floor(log10(value)) - 1);
    return round(value / unit) * unit;
}

static bool sample(nq_job_list *jobs, double seconds)
{
    uint64_t size = nq_job_list_size(jobs);
    uint64_t done = 0;
    double sum = 0;
    double squares = 0;
    for (; done < size && (done < 2 || sum < seconds); done++) {
        const char *solutions = NULL;
        clock_t start = clock();
        if (nq_job_list_run(jobs, done, &solutions) != NQ_OK)
            return false;
        double taken = (double)(clock() - start) / CLOCKS_PER_SEC;
        sum += taken;
        squares += taken * taken;
    }
    double samples = (double)done;
    double mean = sum / samples;
    double error = sqrt((squares / samples - mean * mean) / (samples - 1));
    printf("%" PRIu64 " of %" PRIu64 " jobs of %s: about %g core-hours, ± %.0f%%\n", done, size,
           nq_job_list_engine(jobs), two_digits(mean * (double)size / 3600), 100 * error / mean);
    return true;
}

int main(int argc, char **argv)
{
    nq_context *context = argc == 3 ? nq_context_new() : NULL;
    if (!context) {
        fputs("usage: sample_jobs N SECONDS\n", stderr);
        return 2;
    }
    nq_instance *instance = NULL;
    nq_job_list *jobs = NULL;
    bool ok = nq_instance_new(context, (int)strtol(argv[1], NULL, 10), &instance) == NQ_OK &&
              nq_job_list_new(context, instance, &jobs) == NQ_OK &&
              sample(jobs, strtod(argv[2], NULL));
    if (!ok)
        fprintf(stderr, "%s\n", nq_error_message(context));
    nq_job_list_free(jobs);
    nq_instance_free(instance);
    nq_context_free(context);
    return ok ? 0 : 2;
}
