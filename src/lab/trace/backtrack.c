/* The reference backtracker's search, slowed down to say why each square fails. */
#include "board/checker.h"
#include "lab/trace/trace.h"

enum {
    TRIES,
    PLACEMENTS,
    BACKTRACKS
};

/* The first row from this one on that has no queen, or n. */
static int next_empty_row(const nq_board *board, int row)
{
    while (row < board->n && board->columns[row] != NQ_NO_QUEEN)
        row++;
    return row;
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

    int next = next_empty_row(board, row);
    tracer->step.depth++;
    if (!fill_from(tracer, board, next))
        return false;
    tracer->step.depth--;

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

static bool try_square(nq_tracer *tracer, nq_board *board, int square)
{
    char mark = tracer->marks[square];
    nq_number_text name = nq_trace_name(tracer, square);
    nq_trace_point_at(tracer, square);
    tracer->counters[TRIES]++;
    if (mark == NQ_TRACE_BLOCKED || mark == NQ_TRACE_EXCLUDED)
        return nq_trace_tell(tracer, NQ_TRACE_REJECTION, "Try %s: no, it is %s.", name.text,
                             mark == NQ_TRACE_BLOCKED ? "blocked" : "on an excluded diagonal");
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
    for (int column = 0; column < board->n; column++)
        if (!try_square(tracer, board, row * board->n + column))
            return false;
    return true;
}

static void run(nq_tracer *tracer)
{
    nq_flaw flaw;
    nq_board board;
    if (!nq_find_flaw_in_givens(tracer->instance, &flaw, tracer->error) ||
        !nq_board_of_givens(&board, tracer->instance, tracer->error))
        return;
    tracer->format->begin_search(
        tracer, "It fills the rows from the top, and tries each row's squares from "
                "the left. Where a row has no safe square, it goes back to move the "
                "queen before.");
    if (*flaw.text)
        nq_trace_tell(tracer, NQ_TRACE_END, "The givens break a rule: %s.", flaw.text);
    else if (fill_from(tracer, &board, next_empty_row(&board, 0)))
        nq_trace_tell(tracer, NQ_TRACE_END,
                      "No square is left to try, and no queen to take back. The search is over.");
    nq_board_release(&board);
}

const nq_trace_search nq_traced_backtracking = {
    .engine = "backtrack",
    .title = "Backtracking",
    .subtitle = "row by row",
    .counters = {NQ_STAT_TRIES, NQ_STAT_PLACEMENTS, NQ_STAT_BACKTRACKS},
    .run = run,
};
