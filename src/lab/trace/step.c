/* Building one step of a search, and handing it to the format. */
#include "board/checker.h"
#include "lab/trace/trace.h"

#include <assert.h>
#include <inttypes.h>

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
        if (nq_line_through(tracer->instance, along, square_of(tracer, a)) ==
            nq_line_through(tracer->instance, along, square_of(tracer, b)))
            return names[along];
    return NULL;
}

void nq_trace_set(nq_tracer *tracer, int square, nq_trace_mark mark)
{
    assert(square >= 0 && square < tracer->n * tracer->n);
    char old = tracer->marks[square];
    if (old != NQ_TRACE_GIVEN && old != NQ_TRACE_BLOCKED && old != NQ_TRACE_EXCLUDED)
        tracer->marks[square] = (char)mark;
}

void nq_trace_point_at(nq_tracer *tracer, int square)
{
    (void)NQ_PUSH(&tracer->step.squares, square, tracer->error);
}

bool nq_trace_tell(nq_tracer *tracer, nq_step_kind kind, const char *format, ...)
{
    nq_trace_step *step = &tracer->step;
    tracer->is_cut = tracer->steps == tracer->settings->run.steps;
    if (tracer->is_cut || !nq_ok(tracer->error) || !nq_budget_check(tracer->budget, tracer->error))
        return false;

    va_list arguments;
    va_start(arguments, format);
    vsnprintf(step->sentence, sizeof step->sentence, format, arguments);
    va_end(arguments);
    step->kind = kind;
    tracer->steps++;
    tracer->format->put_step(tracer);

    memcpy(tracer->told_marks, tracer->marks, (size_t)tracer->n * (size_t)tracer->n);
    memcpy(tracer->told_counters, tracer->counters, sizeof tracer->counters);
    nq_writer_cut(&step->details, 0);
    step->squares.count = 0;
    step->cause = -1;
    return nq_writer_check(tracer->writer, tracer->error);
}

bool nq_trace_tell_solution(nq_tracer *tracer, const nq_board *board)
{
    return nq_require_solution(tracer->instance, board, "the traced board", tracer->error) &&
           nq_trace_tell(tracer, NQ_TRACE_SOLUTION,
                         "Every row has a queen. Solution %" PRIu64 ": %s", tracer->solutions + 1,
                         nq_describe_columns(board->columns, board->n).text) &&
           nq_result_offer(tracer->result, board->columns, tracer->error) &&
           ++tracer->solutions < tracer->limit;
}
