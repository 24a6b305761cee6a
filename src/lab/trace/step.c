/* Building one step of a search, and handing it to the format. */
#include "board/checker.h"
#include "lab/trace/trace.h"

#include <inttypes.h>

enum {
    MOST_DETAILS = 40
};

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
    tracer->is_cut = tracer->steps == job->settings->run.steps;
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
