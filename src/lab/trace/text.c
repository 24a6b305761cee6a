/* A trace as text: a numbered line for each step, indented by its depth. */
#include "base/io/wrap.h"
#include "lab/trace/trace.h"

#include <inttypes.h>

enum {
    WIDTH = 80,
    NUMBER_WIDTH = 4,
    DEEPEST_INDENT = 12,
    LARGEST_DRAWN = 12 /* larger boards are drawn only when they are solved */
};

static void put_board(const nq_tracer *tracer, int indent)
{
    for (int square = 0; square < tracer->n * tracer->n; square++) {
        char mark = tracer->marks[square];
        if (mark == NQ_TRACE_FORCED || mark == NQ_TRACE_GIVEN)
            mark = NQ_TRACE_CHOSEN;
        nq_put_format(tracer->writer, "%*s%c%s", square % tracer->n == 0 ? indent : 1, "",
                      mark == NQ_TRACE_EXCLUDED ? NQ_TRACE_BLOCKED : mark,
                      (square + 1) % tracer->n ? "" : "\n");
    }
}

static void begin_search(nq_tracer *tracer, const char *introduction)
{
    nq_writer *writer = tracer->writer;
    const nq_instance *instance = tracer->instance;
    nq_put_format(writer, "%s for N=%d%s\n\n", tracer->search->title, tracer->n,
                  instance->rules.toroidal ? " on a torus, where diagonals wrap around" : "");
    nq_writer paragraph = {.error = tracer->error};
    nq_put_wrapped(&paragraph, introduction, 0, WIDTH);
    nq_put(writer, nq_writer_text(&paragraph));
    nq_writer_release(&paragraph);
    nq_put_format(writer,
                  "\n\nThe square 2,3 is in row 2 from the top and column 3 from the left.\n"
                  "On a board, Q is a queen and x a square that is ruled out%s.\n\n",
                  instance->blocked.count + instance->excluded.count > 0 ? "; # is blocked" : "");
    if (nq_instance_has_givens(instance)) {
        put_board(tracer, NUMBER_WIDTH + 2);
        nq_put_char(writer, '\n');
    }
}

static void put_step(nq_tracer *tracer)
{
    nq_writer *writer = tracer->writer;
    const nq_trace_step *step = &tracer->step;
    int indent = 2 + 2 * NQ_MIN(step->depth, DEEPEST_INDENT);
    nq_put_format(writer, "%*" PRIu64 "%*s%s\n", NUMBER_WIDTH, tracer->steps, indent, "",
                  step->sentence);

    indent += NUMBER_WIDTH + 4;
    for (const char *line = nq_writer_text(&step->details); *line; line = strchr(line, '\n') + 1)
        nq_put_format(writer, "%*s%.*s\n", indent, "", (int)strcspn(line, "\n"), line);
    bool is_turning_point = step->kind == NQ_TRACE_CHOICE || step->kind == NQ_TRACE_CONFLICT;
    if (step->kind == NQ_TRACE_SOLUTION || (is_turning_point && tracer->n <= LARGEST_DRAWN))
        put_board(tracer, indent);
}

static void end_search(nq_tracer *tracer, const char *outcome)
{
    nq_put_format(tracer->writer, "\n%s\n", outcome);
    for (int i = 0; i < NQ_TRACE_COUNTERS; i++)
        nq_put_format(tracer->writer, "%s: %" PRIu64 "%s",
                      nq_statistics[tracer->search->counters[i]].name, tracer->told_counters[i],
                      i + 1 < NQ_TRACE_COUNTERS ? ", " : "\n");
}

const nq_trace_format nq_trace_text = {
    .label = {"text", "a line for each step (the default)"},
    .begin_search = begin_search,
    .put_step = put_step,
    .end_search = end_search,
};
