/* A SAT count as jobs that can be saved and shared. They are cubes that depend on the instance
 * alone, so a count may go on with another of our encodings or of the solvers known by name. */
#include "base/random.h"
#include "solve/strategy/strategies.h"

/* Stored checkpoints depend on these. */
enum {
    FEWEST_CUBES = 256,
    MOST_CUBES = 1 << 16,
    ROWS_PER_JOB = 12, /* of a roomy board: a fraction of a second */
    FEWEST_ROWS = 8
};

static size_t wanted_cubes(const nq_run *run, const nq_domain *root)
{
    if (!nq_is_tuned(&run->settings->solver, run->settings->solver.split))
        return 1;

    /* Splitting a tight instance far is ruinous. */
    size_t rows = (size_t)nq_domain_undecided_rows(root);
    bool is_roomy = 2 * (root->columns.count - (size_t)root->n) >= rows * rows;
    size_t wanted = 1;
    for (; is_roomy && rows > ROWS_PER_JOB && wanted < MOST_CUBES; rows--)
        wanted *= rows / 2;
    return NQ_MAX(FEWEST_CUBES, NQ_MIN(wanted, MOST_CUBES));
}

/* Breaking symmetry and folding move solutions from cube to cube. */
static uint64_t hash_of(const nq_sat_run *sat)
{
    uint64_t hash = nq_hash_on(sat->encoding.broken, nq_mix(sat->hidden));
    if (sat->encoding.leads_by_lines)
        hash = nq_mix(hash);
    if (sat->folded != NQ_TRIVIAL_GROUP)
        hash = nq_hash_on(hash, sat->folded);
    for (size_t i = 0; i < sat->cubes.queens.count; i++)
        hash = nq_hash_on(hash, nq_square_key(sat->cubes.queens.items[i]));
    return hash;
}

static bool plan_jobs(nq_job_plan *plan, nq_error *error)
{
    nq_run *run = plan->run;
    nq_sat_run *sat = plan->state;
    if (!nq_sat_begin(sat, run) || !nq_sat_whole_domain(sat, &sat->root, error) ||
        !nq_cubes_split(&sat->cubes, &sat->root, run->instance, NQ_SPLIT_FROM_MIDDLE,
                        wanted_cubes(run, &sat->root), FEWEST_ROWS, run->budget, error))
        return false;
    plan->jobs = sat->cubes.ends.count;
    sat->attempts = plan->jobs == 1;
    /* A checkpoint from before counts were folded goes on unfolded. */
    if (plan->stored_hash != hash_of(sat) && !nq_sat_fold(sat))
        return false;
    plan->hash = hash_of(sat);
    return nq_sat_own_code(sat, &plan->code);
}

static bool run_job(void *sat, uint64_t job, nq_worker *worker, nq_uint128 *solutions,
                    nq_error *error)
{
    (void)worker;
    return nq_sat_count(sat, job, solutions, error);
}

static void release_state(void *sat)
{
    nq_sat_end(sat);
}

const nq_job_engine nq_sat_jobs = {
    .state_size = sizeof(nq_sat_run),
    .plan = plan_jobs,
    .run = run_job,
    .release_state = release_state,
    .counts_classes = true,
};
