#include "lab/trace/trace.h"

#include "solve/engine/table.h"

#include <inttypes.h>

const nq_label *nq_trace_format_label(const void *unused, size_t index)
{
    static const nq_trace_format *const formats[] = {&nq_trace_text, &nq_trace_page};
    (void)unused;
    return index < NQ_LENGTH(formats) ? &formats[index]->label : NULL;
}

static void mark_all(nq_tracer *tracer, const nq_squares *squares, nq_trace_mark mark)
{
    for (size_t i = 0; i < squares->count; i++)
        tracer->marks[squares->items[i].row * tracer->n + squares->items[i].column] = (char)mark;
}

static void mark_givens(nq_tracer *tracer)
{
    const nq_instance *instance = tracer->instance;
    memset(tracer->marks, NQ_TRACE_OPEN, sizeof tracer->marks);
    for (size_t i = 0; i < instance->excluded.count; i++) {
        for (int row = 0; row < tracer->n; row++) {
            int column = nq_column_on(tracer->n, instance->excluded.items[i], row);
            if (column >= 0 && column < tracer->n)
                tracer->marks[row * tracer->n + column] = NQ_TRACE_EXCLUDED;
        }
    }
    mark_all(tracer, &instance->blocked, NQ_TRACE_BLOCKED);
    mark_all(tracer, &instance->queens, NQ_TRACE_GIVEN);
    memcpy(tracer->told_marks, tracer->marks, sizeof tracer->marks);
}

static void tell_outcome(nq_tracer *tracer)
{
    char steps[48] = "";
    nq_append(steps, sizeof steps, "after %" PRIu64 " step%s", tracer->steps,
              tracer->steps == 1 ? "" : "s");
    char found[48] = "";
    nq_append(found, sizeof found, "%" PRIu64 " solution%s", tracer->solutions,
              tracer->solutions == 1 ? "" : "s");

    char text[NQ_MESSAGE_SIZE];
    if (tracer->is_cut)
        snprintf(text, sizeof text, "Cut short by the limit (--steps), with %s so far, %s.", found,
                 steps);
    else if (tracer->solutions == tracer->limit)
        snprintf(text, sizeof text, "Reached solution %" PRIu64 " %s.", tracer->limit, steps);
    else if (tracer->solutions > 0)
        snprintf(text, sizeof text, "%s in all, %s.", found, steps);
    else
        snprintf(text, sizeof text, "No solution, %s.", steps);
    tracer->format->end_search(tracer, text);

    nq_result *result = tracer->result;
    if (tracer->is_cut)
        nq_append(result->note, sizeof result->note, "%s%s was cut short %s",
                  *result->note ? ", and " : "", tracer->search->title, steps);
}

/* The first search to reach a verdict gives it, and the other is its cross-check. */
static void add_to_result(const nq_tracer *tracer)
{
    nq_result *result = tracer->result;
    for (int i = 0; i < NQ_TRACE_COUNTERS; i++)
        nq_result_add(result, tracer->search->counters[i], (double)tracer->told_counters[i]);
    if (tracer->is_cut && tracer->solutions == 0)
        return;

    nq_verdict verdict = tracer->solutions > 0 ? NQ_SATISFIABLE : NQ_UNSATISFIABLE;
    if (result->verdict == NQ_UNKNOWN) {
        result->verdict = verdict;
        result->engine = tracer->search->engine;
        return;
    }
    result->cross_checker = tracer->search->engine;
    result->cross_check = NQ_CROSS_CHECK_AGREED;
    if (verdict != result->verdict)
        nq_error_set(tracer->error, NQ_ERROR_DISAGREEMENT,
                     "only one of the searches found a solution");
}

static void run_search(nq_tracer tracer)
{
    tracer.step = (nq_trace_step){.details.error = tracer.error, .cause = -1};
    tracer.search->run(&tracer);
    nq_writer_release(&tracer.step.details);
    free(tracer.step.squares.items);
    if (!nq_ok(tracer.error))
        return;
    tell_outcome(&tracer);
    add_to_result(&tracer);
}

/* All that can be refused is refused before anything is written. */
static bool prepare(nq_tracer *tracer)
{
    const nq_settings *settings = tracer->settings;
    const nq_engine *engine = settings->run.engine;
    const nq_demand *demand = nq_demand_for(settings, NQ_USES_SAT);
    nq_error *error = tracer->error;
    tracer->n = tracer->instance->n;
    if (tracer->n > NQ_MAX_TRACE_SIZE)
        return NQ_FAIL(error, NQ_ERROR_LIMIT, "a trace is limited to %d rows; try 4 or 8",
                       NQ_MAX_TRACE_SIZE);
    if (!nq_require_rules(&tracer->instance->rules, NQ_RULE_TORUS, "trace", error))
        return false;
    if (settings->run.fundamental)
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "a trace takes no --fundamental; --symmetry full adds its clauses");
    if (engine && engine != &nq_sat_engine && engine != &nq_backtrack_engine)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "a trace shows --engine backtrack or sat, not %s",
                       engine->label.name);
    if (engine == &nq_backtrack_engine && demand)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "%s is for --engine sat, not backtrack",
                       demand->option);
    mark_givens(tracer);
    return nq_settings_encoding(settings, tracer->instance, NQ_NUMBERING_ROWS, &tracer->encoding,
                                error) &&
           nq_audit_before_use(&settings->encoding, &tracer->encoding, tracer->instance,
                               tracer->budget, error);
}

nq_result *nq_write_trace(nq_tracer *tracer)
{
    const nq_engine *named = tracer->settings->run.engine;
    bool is_sat = named == &nq_sat_engine || nq_demand_for(tracer->settings, NQ_USES_SAT);
    bool shows_both = !named && tracer->format == &nq_trace_page;
    const nq_trace_search *const searches[] = {&nq_traced_backtracking, &nq_traced_dpll};
    int first = shows_both ? 0 : is_sat;
    int last = shows_both ? 1 : is_sat;
    if (!prepare(tracer))
        return NULL;

    tracer->result = nq_result_new(tracer->n, searches[is_sat]->engine, tracer->error);
    for (int i = first; i <= last && nq_ok(tracer->error); i++) {
        tracer->search = searches[i];
        tracer->is_first = i == first;
        tracer->is_last = i == last;
        run_search(*tracer);
    }
    nq_writer_check(tracer->writer, tracer->error);
    if (nq_ok(tracer->error) && tracer->result->verdict == NQ_UNKNOWN)
        tracer->result->stop = NQ_ERROR_LIMIT;
    return nq_result_finish(tracer->result, tracer->error);
}
