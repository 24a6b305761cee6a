#include "trace/trace.h"

#include "format/picture/scene.h"
#include "run/audit.h"
#include "run/engine.h"

#include <inttypes.h>

enum {
    MOST_DETAILS = 40
};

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

static nq_square square_of(const nq_tracer *tracer, int square)
{
    return (nq_square){square / tracer->n, square % tracer->n};
}

nq_number_text nq_trace_name(const nq_tracer *tracer, int square)
{
    nq_number_text name;
    nq_square place = square_of(tracer, square);
    snprintf(name.text, sizeof name.text, "%d,%d", place.row + 1, place.column + 1);
    return name;
}

const char *nq_trace_shared_line(const nq_tracer *tracer, int a, int b)
{
    static const char *const names[NQ_DIRECTIONS] = {"row", "column", "diagonal", "diagonal"};
    for (nq_direction along = NQ_ALONG_ROW; along < NQ_DIRECTIONS; along++)
        if (nq_line_through(tracer->job.instance, along, square_of(tracer, a)) ==
            nq_line_through(tracer->job.instance, along, square_of(tracer, b)))
            return names[along];
    return NULL;
}

void nq_trace_introduce(nq_tracer *tracer, const char *introduction)
{
    tracer->job.format->begin_search(tracer, introduction);
}

void nq_trace_set(nq_tracer *tracer, int square, nq_trace_mark mark)
{
    if (tracer->marks[square] != NQ_TRACE_GIVEN && tracer->marks[square] != NQ_TRACE_BLOCKED)
        tracer->marks[square] = (char)mark;
}

void nq_trace_point_at(nq_tracer *tracer, int square)
{
    (void)NQ_PUSH(&tracer->step.squares, square, tracer->job.error);
}

static void append_line(nq_trace_step *step, const char *line, nq_error *error)
{
    size_t length = strlen(line);
    if (!NQ_RESERVE(&step->details, length + 2, error))
        return;
    snprintf(step->details.items + step->details.count, length + 2, "%s\n", line);
    step->details.count += length + 1;
}

void nq_trace_add_detail(nq_tracer *tracer, const char *line)
{
    if (tracer->step.lines++ < MOST_DETAILS)
        append_line(&tracer->step, line, tracer->job.error);
}

bool nq_trace_tell(nq_tracer *tracer, nq_step_kind kind, const char *format, ...)
{
    const nq_trace_job *job = &tracer->job;
    nq_trace_step *step = &tracer->step;
    if (step->lines > MOST_DETAILS) {
        char rest[48];
        snprintf(rest, sizeof rest, "and %zu more", step->lines - MOST_DETAILS);
        append_line(step, rest, job->error);
    }
    tracer->is_cut = tracer->steps == job->settings->steps;
    if (tracer->is_cut || !nq_ok(job->error) || !nq_budget_check(job->budget, job->error))
        return false;

    va_list arguments;
    va_start(arguments, format);
    vsnprintf(step->sentence, sizeof step->sentence, format, arguments);
    va_end(arguments);
    step->kind = kind;
    tracer->steps++;
    job->format->put_step(tracer);

    memcpy(tracer->told_marks, tracer->marks, (size_t)tracer->n * (size_t)tracer->n);
    memcpy(tracer->told_counters, tracer->counters, sizeof tracer->counters);
    step->details.count = step->lines = step->squares.count = 0;
    step->cause = -1;
    return nq_writer_check(job->writer, job->error);
}

bool nq_trace_tell_solution(nq_tracer *tracer, const nq_board *board)
{
    const nq_trace_job *job = &tracer->job;
    return nq_require_solution(job->instance, board, "the traced board", job->error) &&
           nq_trace_tell(tracer, NQ_TRACE_SOLUTION,
                         "Every row has a queen. Solution %" PRIu64 ": %s", tracer->solutions + 1,
                         nq_describe_columns(board->columns, board->n).text) &&
           nq_result_offer(tracer->result, board->columns, job->error) &&
           ++tracer->solutions < job->limit;
}

static bool mark_givens(nq_tracer *tracer)
{
    const nq_instance *instance = tracer->job.instance;
    nq_position position = {.n = instance->n};
    nq_scene scene = {0};
    bool ok = nq_position_add_givens(&position, instance, tracer->job.error) &&
              nq_scene_init(&scene, &position, tracer->job.error);
    for (int square = 0; ok && square < tracer->n * tracer->n; square++) {
        unsigned marks = nq_marks_at(&scene, square_of(tracer, square));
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
    const nq_engine *engine = settings->engine;
    if (job->instance->n > NQ_MAX_TRACE_SIZE)
        return NQ_FAIL(job->error, NQ_ERROR_LIMIT, "a trace is limited to %d rows; try 4 or 8",
                       NQ_MAX_TRACE_SIZE);
    if (settings->fundamental)
        return NQ_FAIL(job->error, NQ_ERROR_USAGE,
                       "a trace takes no --fundamental; --symmetry full adds its clauses");
    if (engine && engine != &nq_sat_engine && engine != &nq_backtrack_engine)
        return NQ_FAIL(job->error, NQ_ERROR_USAGE,
                       "a trace shows --engine backtrack or sat, not %s", engine->label.name);
    return engine != &nq_backtrack_engine || !settings->sat_option ||
           NQ_FAIL(job->error, NQ_ERROR_USAGE, "%s is for --engine sat, not backtrack",
                   settings->sat_option);
}

/* Before anything is written. */
static bool can_encode(const nq_trace_job *job)
{
    nq_encoding encoding;
    return nq_settings_encoding(job->settings, job->instance, NQ_NUMBERING_ROWS, &encoding,
                                job->error) &&
           nq_audit_before_use(job->settings, &encoding, job->budget, job->error);
}

static bool run_searches(nq_tracer *tracer)
{
    const nq_trace_format *format = tracer->job.format;
    const nq_settings *settings = tracer->job.settings;
    bool shows_both = !settings->engine && format->is_side_by_side;
    bool is_sat = settings->engine == &nq_sat_engine || settings->sat_option;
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
