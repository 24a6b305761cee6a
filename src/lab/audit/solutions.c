#include "lab/audit/solutions.h"

#include "solve/engine/relay.h"
#include "solve/engine/table.h"

typedef struct basket {
    nq_collection *found;
    nq_error error;
} basket;

static bool collect(void *user, const nq_board *board)
{
    basket *b = user;
    return nq_collection_add(b->found, board->columns, &b->error);
}

static bool narrow(nq_instance *instance, const int *doubt, nq_error *error)
{
    for (; doubt && *doubt; doubt++) {
        nq_square square = {(abs(*doubt) - 1) / instance->n, (abs(*doubt) - 1) % instance->n};
        nq_squares *givens = *doubt > 0 ? &instance->queens : &instance->blocked;
        if (!NQ_PUSH(givens, square, error))
            return false;
    }
    return true;
}

/* Our own encoder and solver, whatever is being audited, and all solutions, whatever their class.
 */
static nq_settings plain_settings(const nq_settings *settings, uint64_t seed)
{
    nq_amo automatic = nq_amo_default(&nq_amo_auto, false);
    nq_settings plain = {.encoding = settings->encoding,
                         .solver = {.named = &nq_picosat},
                         .run = {.threads = 1, .seed = seed, .cross_check = NQ_OFF}};
    plain.encoding.amo = plain.encoding.amo_columns = plain.encoding.amo_diagonals = automatic;
    plain.encoding.amo_rows = (nq_amo){0};
    plain.encoding.breaking = &nq_breakings[NQ_BREAK_NONE];
    return plain;
}

bool nq_fetch_solutions(const nq_audit_job *job, nq_solutions_wanted wanted, nq_collection *found)
{
    basket b = {found, {0}};
    nq_request request = {NQ_TASK_FIND, wanted.most, .on_board = collect, .user = &b};
    nq_settings settings = plain_settings(job->settings, wanted.seed);
    nq_instance instance = {0};
    nq_result *result = NULL;
    nq_collection_release(found);
    if (nq_ok(job->error) && nq_instance_copy(&instance, job->instance, job->error) &&
        narrow(&instance, wanted.doubt, job->error)) {
        nq_run trial = {&instance, &settings, request, .budget = job->budget};
        settings.run.engine = nq_is_fit(&nq_mrv_engine, &trial) ? &nq_mrv_engine : &nq_sat_engine;
        if (wanted.by_reference)
            settings.run.engine = &nq_backtrack_engine;
        result = nq_run_request(&instance, &settings, request, job->budget, job->error);
    }
    if (!nq_ok(&b.error))
        nq_error_set_caused(job->error, b.error.status, b.error.cause, "%s", b.error.message);
    if (result && result->verdict == NQ_UNKNOWN)
        nq_error_set(job->error, result->stop, "%s", result->note);
    bool are_all = result && result->has_count && nq_ok(job->error);
    nq_result_delete(result);
    nq_instance_release(&instance);
    return are_all;
}
