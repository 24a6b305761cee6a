/* The reference backtracker's search, slowed down to say why each square fails. */
#include "board/checker.h"
#include "lab/trace/trace.h"

enum {
    TRIES,
    PLACEMENTS,
    BACKTRACKS
};

static bool has_given_queen(const nq_tracer *tracer, int row)
{
    return memchr(&tracer->marks[(size_t)row * (size_t)tracer->n], NQ_TRACE_GIVEN,
                  (size_t)tracer->n);
}

/* The square of the first queen that attacks this one, or -1. */
static int find_attacker(const nq_tracer *tracer, const nq_board *board, int square)
{
    for (int row = 0; row < board->n; row++) {
        int queen = row * board->n + board->columns[row];
        if (board->columns[row] != NQ_NO_QUEEN && nq_trace_shared_line(tracer, queen, square))
            return queen;
    }
    return -1;
}

static bool is_blocked(const nq_instance *instance, nq_square square)
{
    for (size_t i = 0; i < instance->blocked.count; i++)
        if (nq_compare_squares(&instance->blocked.items[i], &square) == 0)
            return true;
    return false;
}

static bool fill_from(nq_tracer *tracer, nq_board *board, int row);

static bool stand_on(nq_tracer *tracer, nq_board *board, int square)
{
    int row = square / board->n;
    nq_number_text name = nq_trace_name(tracer, square);
    board->columns[row] = square % board->n;
    nq_trace_set(tracer, square, NQ_TRACE_CHOSEN);
    tracer->counters[PLACEMENTS]++;
    if (!nq_trace_tell(tracer, NQ_TRACE_CHOICE, "Try %s: it is safe. Place a queen.", name.text))
        return false;

    tracer->step.depth++;
    if (!fill_from(tracer, board, row + 1))
        return false;
    tracer->step.depth--;

    int next = row + 1;
    while (next < board->n && has_given_queen(tracer, next))
        next++;
    for (int column = 0; next < board->n && column < board->n; column++)
        nq_trace_set(tracer, next * board->n + column, NQ_TRACE_OPEN);
    board->columns[row] = NQ_NO_QUEEN;
    nq_trace_set(tracer, square, NQ_TRACE_RULED_OUT);
    nq_trace_point_at(tracer, square);
    tracer->counters[BACKTRACKS]++;
    if (next == board->n)
        return nq_trace_tell(tracer, NQ_TRACE_RETREAT,
                             "To look for more, take back the queen on %s.", name.text);
    return nq_trace_tell(tracer, NQ_TRACE_RETREAT,
                         "Row %d has no square left. Take back the queen on %s.", next + 1,
                         name.text);
}

static bool try_square(nq_tracer *tracer, nq_board *board, nq_square place)
{
    int square = place.row * board->n + place.column;
    nq_number_text name = nq_trace_name(tracer, square);
    nq_trace_point_at(tracer, square);
    tracer->counters[TRIES]++;
    if (tracer->marks[square] == NQ_TRACE_BLOCKED)
        return nq_trace_tell(tracer, NQ_TRACE_REJECTION, "Try %s: no, it is %s.", name.text,
                             is_blocked(tracer->job.instance, place) ? "blocked"
                                                                     : "on an excluded diagonal");
    int attacker = tracer->step.cause = find_attacker(tracer, board, square);
    if (attacker < 0)
        return stand_on(tracer, board, square);
    nq_trace_set(tracer, square, NQ_TRACE_RULED_OUT);
    return nq_trace_tell(
        tracer, NQ_TRACE_REJECTION, "Try %s: no, the queen on %s attacks it along a %s.", name.text,
        nq_trace_name(tracer, attacker).text, nq_trace_shared_line(tracer, attacker, square));
}

/* Returns true once all is tried below the queens that stand. */
static bool fill_from(nq_tracer *tracer, nq_board *board, int row)
{
    if (row == board->n)
        return nq_trace_tell_solution(tracer, board);
    if (has_given_queen(tracer, row))
        return fill_from(tracer, board, row + 1);
    for (int column = 0; column < board->n; column++)
        if (!try_square(tracer, board, (nq_square){row, column}))
            return false;
    return true;
}

static void run(nq_tracer *tracer)
{
    nq_flaw flaw;
    nq_board board;
    if (!nq_find_flaw_in_givens(tracer->job.instance, &flaw, tracer->job.error) ||
        !nq_board_of_givens(&board, tracer->job.instance, tracer->job.error))
        return;
    nq_trace_introduce(tracer, "It fills the rows from the top, and tries each row's squares from "
                               "the left. Where a row has no safe square, it goes back to move the "
                               "queen before.");
    if (*flaw.text)
        nq_trace_tell(tracer, NQ_TRACE_END, "The givens break a rule: %s.", flaw.text);
    else if (fill_from(tracer, &board, 0))
        nq_trace_tell(tracer, NQ_TRACE_END,
                      "No square is left to try, and no queen to take back. The search is over.");
    nq_board_release(&board);
}

const nq_trace_search nq_traced_backtracking = {
    "backtrack",
    "Backtracking",
    "row by row",
    {[TRIES] = NQ_STAT_TRIES, [PLACEMENTS] = NQ_STAT_PLACEMENTS, [BACKTRACKS] = NQ_STAT_BACKTRACKS},
    run,
};
