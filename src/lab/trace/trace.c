#include "lab/trace/trace.h"

#include "board/picture/scene.h"
#include "solve/engine/table.h"

#include <inttypes.h>

const nq_trace_format *nq_trace_format_at(size_t index)
{
    static const nq_trace_format *const formats[] = {&nq_trace_text, &nq_trace_page};
    return index < NQ_LENGTH(formats) ? formats[index] : NULL;
}

const nq_label *nq_trace_format_label(const void *unused, size_t index)
{
    (void)unused;
    return (const nq_label *)nq_trace_format_at(index);
}

static bool mark_givens(nq_tracer *tracer)
{
    const nq_instance *instance = tracer->job.instance;
    nq_position position = {.n = instance->n};
    nq_scene scene = {0};
    bool ok = nq_position_add_givens(&position, instance, tracer->job.error) &&
              nq_scene_init(&scene, &position, tracer->job.error);
    for (int square = 0; ok && square < tracer->n * tracer->n; square++) {
        unsigned marks = nq_marks_at(&scene, (nq_square){square / tracer->n, square % tracer->n});
        nq_trace_mark free_of_queens = marks ? NQ_TRACE_BLOCKED : NQ_TRACE_OPEN;
        tracer->marks[square] = (char)(marks & NQ_MARK_GIVEN ? NQ_TRACE_GIVEN : free_of_queens);
    }
    memcpy(tracer->told_marks, tracer->marks, sizeof tracer->marks);
    nq_scene_release(&scene);
    nq_position_release(&position);
    return ok;
}

static const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

static void conclude(nq_tracer *tracer)
{
    uint64_t found = tracer->solutions;
    char outcome[NQ_MESSAGE_SIZE] = "";
    if (tracer->is_cut)
        nq_append(outcome, sizeof outcome,
                  "Cut short by the limit (--steps), with %" PRIu64 " solution%s so far,", found,
                  plural(found));
    else if (found == tracer->job.limit)
        nq_append(outcome, sizeof outcome, "Reached solution %" PRIu64, found);
    else if (found > 0)
        nq_append(outcome, sizeof outcome, "%" PRIu64 " solution%s in all,", found, plural(found));
    else
        nq_append(outcome, sizeof outcome, "No solution,");
    nq_append(outcome, sizeof outcome, " after %" PRIu64 " step%s.", tracer->steps,
              plural(tracer->steps));
    tracer->job.format->end_search(tracer, outcome);

    nq_result *result = tracer->result;
    for (int i = 0; i < NQ_TRACE_COUNTERS; i++)
        nq_result_add(result, tracer->search->counters[i], (double)tracer->told_counters[i]);
    if (tracer->is_cut)
        nq_append(result->note, sizeof result->note, "%s%s was cut short after %" PRIu64 " step%s",
                  *result->note ? ", and " : "", tracer->search->title, tracer->steps,
                  plural(tracer->steps));
}

/* The first search to reach a verdict gives it, and the other is its cross-check. */
static bool add_verdict(const nq_tracer *tracer)
{
    nq_result *result = tracer->result;
    if (tracer->is_cut && tracer->solutions == 0)
        return true;
    nq_verdict verdict = tracer->solutions > 0 ? NQ_SATISFIABLE : NQ_UNSATISFIABLE;
    if (result->verdict == NQ_UNKNOWN) {
        result->verdict = verdict;
        result->engine = tracer->search->engine;
        return true;
    }
    result->cross_checker = tracer->search->engine;
    result->cross_check = NQ_CROSS_CHECK_AGREED;
    return verdict == result->verdict || NQ_FAIL(tracer->job.error, NQ_ERROR_DISAGREEMENT,
                                                 "only one of the searches found a solution");
}

static bool run_search(nq_tracer *tracer, const nq_trace_search *search)
{
    *tracer = (nq_tracer){tracer->job, tracer->result, search, tracer->n, .step.cause = -1};
    if (mark_givens(tracer))
        search->run(tracer);
    free(tracer->step.details.items);
    free(tracer->step.squares.items);
    if (!nq_ok(tracer->job.error))
        return false;
    conclude(tracer);
    return add_verdict(tracer);
}

static bool can_trace(const nq_trace_job *job)
{
    const nq_settings *settings = job->settings;
    const nq_engine *engine = settings->run.engine;
    if (job->instance->n > NQ_MAX_TRACE_SIZE)
        return NQ_FAIL(job->error, NQ_ERROR_LIMIT, "a trace is limited to %d rows; try 4 or 8",
                       NQ_MAX_TRACE_SIZE);
    if (!nq_require_rules(&job->instance->rules, NQ_RULE_TORUS, "trace", job->error))
        return false;
    if (settings->run.fundamental)
        return NQ_FAIL(job->error, NQ_ERROR_USAGE,
                       "a trace takes no --fundamental; --symmetry full adds its clauses");
    if (engine && engine != &nq_sat_engine && engine != &nq_backtrack_engine)
        return NQ_FAIL(job->error, NQ_ERROR_USAGE,
                       "a trace shows --engine backtrack or sat, not %s", engine->label.name);
    const nq_demand *demand = nq_demand_for(settings, NQ_USES_SAT);
    return engine != &nq_backtrack_engine || !demand ||
           NQ_FAIL(job->error, NQ_ERROR_USAGE, "%s is for --engine sat, not backtrack",
                   demand->option);
}

/* Before anything is written. */
static bool can_encode(const nq_trace_job *job)
{
    nq_encoding encoding;
    return nq_settings_encoding(job->settings, job->instance, NQ_NUMBERING_ROWS, &encoding,
                                job->error) &&
           nq_audit_before_use(&job->settings->encoding, &encoding, job->budget, job->error);
}

static bool run_searches(nq_tracer *tracer)
{
    const nq_trace_format *format = tracer->job.format;
    const nq_settings *settings = tracer->job.settings;
    bool shows_both = !settings->run.engine && format->is_side_by_side;
    bool is_sat = settings->run.engine == &nq_sat_engine || nq_demand_for(settings, NQ_USES_SAT);
    tracer->result->engine = (is_sat ? &nq_traced_dpll : &nq_traced_backtracking)->engine;

    if (format->begin)
        format->begin(tracer);
    bool ok = (!shows_both && is_sat) || run_search(tracer, &nq_traced_backtracking);
    ok = ok && ((!shows_both && !is_sat) || run_search(tracer, &nq_traced_dpll));
    if (ok && format->end)
        format->end(tracer);
    return ok && nq_writer_check(tracer->job.writer, tracer->job.error);
}

nq_result *nq_write_trace(const nq_trace_job *job)
{
    nq_tracer *tracer = can_trace(job) && can_encode(job) ? NQ_NEW(nq_tracer, 1, job->error) : NULL;
    nq_result *result = tracer ? nq_result_new(job->instance->n, "", job->error) : NULL;
    if (result) {
        *tracer = (nq_tracer){*job, result, .n = job->instance->n};
        if (run_searches(tracer) && result->verdict == NQ_UNKNOWN)
            result->stop = NQ_ERROR_LIMIT;
    }
    free(tracer);
    return nq_result_finish(result, job->error);
}
