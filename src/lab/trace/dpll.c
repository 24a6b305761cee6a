/* DPLL (Davis, Logemann and Loveland 1962).
 *
 * A clause whose literals are all false but one forces that one. When nothing more is forced, the
 * search decides a literal. When a clause is all false, it undoes the last decision and takes the
 * opposite. A step shows all that one literal forces, each with its clause; that is why this has
 * a plain propagator of its own, and not the fast one, which keeps no reasons. */
#include "lab/trace/formula.h"

enum {
    DECISIONS,
    PROPAGATIONS,
    CONFLICTS
};

enum {
    NO_CLAUSE = -1
};

typedef struct decision {
    size_t position; /* on the trail */
    int square;      /* that it is to put a queen on; -1 once the board is full */
} decision;

typedef struct dpll {
    nq_tracer *tracer;
    nq_traced_formula formula;
    nq_ints trail; /* the true literals, oldest first */
    size_t propagated;
    NQ_VECTOR(decision) decisions;
    int conflict; /* a clause that is all false */
    nq_board board;
} dpll;

static void assign(dpll *d, nq_lit literal)
{
    d->formula.values[abs(literal)] = literal > 0 ? 1 : -1;
    d->trail.items[d->trail.count++] = literal;
}

/* What a step did to the board. */
typedef struct effect {
    int ruled_out, queens, last_queen;
} effect;

/* Brings the marks in line with the assignment. Queens that are new get the mark `queen`. */
static effect mark_squares(dpll *d, nq_trace_mark queen)
{
    nq_tracer *tracer = d->tracer;
    effect e = {0, 0, -1};
    for (int square = 0; square < tracer->n * tracer->n; square++) {
        nq_lit open = 0;
        int value = nq_square_value(&d->formula, square, &open);
        char old = tracer->marks[square];
        if (value <= 0)
            nq_trace_set(tracer, square, value < 0 ? NQ_TRACE_RULED_OUT : NQ_TRACE_OPEN);
        else if (old != NQ_TRACE_CHOSEN && old != NQ_TRACE_FORCED)
            nq_trace_set(tracer, square, queen);
        if (value == 0 || tracer->marks[square] == old)
            continue;
        nq_trace_point_at(tracer, square);
        e.ruled_out += value < 0;
        e.queens += value > 0;
        e.last_queen = value > 0 ? square : e.last_queen;
    }
    return e;
}

/* How many literals are open, and the first of them; -1 if the clause is true. */
static int count_open(const dpll *d, int clause, nq_lit *first)
{
    int open = 0;
    for (const nq_lit *literal = d->formula.literals.items + clause; *literal; literal++) {
        int value = nq_literal_value(&d->formula, *literal);
        if (value > 0)
            return -1;
        if (value == 0 && open == 0)
            *first = *literal;
        open += value == 0 && (open == 0 || *literal != *first);
    }
    return open;
}

static int next_clause(const dpll *d, int clause)
{
    while (d->formula.literals.items[clause])
        clause++;
    return clause + 1;
}

static void visit(dpll *d, int clause)
{
    nq_lit forced = 0;
    int open = count_open(d, clause, &forced);
    if (open == 0)
        d->conflict = clause;
    if (open != 1)
        return;
    assign(d, forced);
    d->tracer->counters[PROPAGATIONS]++;
    char line[NQ_MESSAGE_SIZE] = "";
    nq_append(line, sizeof line, "%s by ", nq_describe_literal(&d->formula, forced).text);
    nq_describe_clause(&d->formula, clause, line, sizeof line);
    nq_trace_add_detail(d->tracer, line);
}

static bool tell_deductions(dpll *d, const char *source)
{
    nq_tracer *tracer = d->tracer;
    effect e = mark_squares(d, NQ_TRACE_FORCED);
    char result[128] = "";
    if (e.ruled_out > 0)
        nq_append(result, sizeof result, "rule out %d square%s%s", e.ruled_out,
                  e.ruled_out == 1 ? "" : "s", e.queens > 0 ? " and " : "");
    if (e.queens == 1)
        nq_append(result, sizeof result, "force a queen on %s",
                  nq_trace_name(tracer, e.last_queen).text);
    else if (e.queens > 1)
        nq_append(result, sizeof result, "force %d queens", e.queens);
    if (!*result)
        nq_append(result, sizeof result, "set %zu variable%s", tracer->step.lines,
                  tracer->step.lines == 1 ? "" : "s");
    return nq_trace_tell(tracer, NQ_TRACE_DEDUCTION, "%s, the clauses %s.", source, result);
}

/* Only clauses that are short by themselves; the others follow from the trail, in its order. */
static bool state_units(dpll *d)
{
    const nq_lit *literals = d->formula.literals.items;
    for (int clause = 0; clause < (int)d->formula.literals.count && d->conflict == NO_CLAUSE;
         clause = next_clause(d, clause)) {
        int length = 0;
        while (literals[clause + length] && literals[clause + length] == literals[clause])
            length++;
        if (!literals[clause + length])
            visit(d, clause);
    }
    return d->trail.count == 0 || tell_deductions(d, "From the start");
}

static bool propagate(dpll *d)
{
    while (d->conflict == NO_CLAUSE && d->propagated < d->trail.count) {
        nq_lit literal = d->trail.items[d->propagated++];
        const nq_ints *clauses = nq_clauses_with(&d->formula, -literal);
        size_t known = d->trail.count;
        for (size_t i = 0; i < clauses->count && d->conflict == NO_CLAUSE; i++)
            visit(d, clauses->items[i]);
        if (d->trail.count == known)
            continue;

        char source[64] = "";
        nq_append(source, sizeof source, "With %s", nq_describe_literal(&d->formula, literal).text);
        d->tracer->step.cause = d->formula.squares[abs(literal)];
        if (!tell_deductions(d, source))
            return false;
    }
    return true;
}

static bool tell_conflict(dpll *d)
{
    char line[NQ_MESSAGE_SIZE] = "";
    nq_describe_clause(&d->formula, d->conflict, line, sizeof line);
    nq_trace_add_detail(d->tracer, line);
    for (const nq_lit *literal = d->formula.literals.items + d->conflict; *literal; literal++)
        if (d->formula.squares[abs(*literal)] >= 0)
            nq_trace_point_at(d->tracer, d->formula.squares[abs(*literal)]);
    d->tracer->counters[CONFLICTS]++;
    d->conflict = NO_CLAUSE;
    return nq_trace_tell(d->tracer, NQ_TRACE_CONFLICT, "Conflict: this clause has become false.");
}

static bool retreat(dpll *d)
{
    nq_tracer *tracer = d->tracer;
    if (d->decisions.count == 0) {
        /* The queens of the last conflict must not stay, to pass for a solution. */
        for (int square = 0; square < tracer->n * tracer->n; square++)
            nq_trace_set(tracer, square, NQ_TRACE_RULED_OUT);
        tracer->step.depth = 0;
        nq_trace_tell(tracer, NQ_TRACE_END, "No decision is left to undo. The search is over.");
        return false;
    }
    d->propagated = d->decisions.items[--d->decisions.count].position;
    nq_lit decided = d->trail.items[d->propagated];
    while (d->trail.count > d->propagated)
        d->formula.values[abs(d->trail.items[--d->trail.count])] = 0;
    mark_squares(d, NQ_TRACE_FORCED);
    assign(d, -decided);
    mark_squares(d, NQ_TRACE_FORCED);
    tracer->step.depth = (int)d->decisions.count;
    return nq_trace_tell(tracer, NQ_TRACE_RETREAT,
                         "Undo the decision %s and all that followed. Take the opposite: %s.",
                         nq_describe_literal(&d->formula, decided).text,
                         nq_describe_literal(&d->formula, -decided).text);
}

/* Reads the queens off the assignment. Sets *square to the first open one in a row that has none,
 * with the literal to decide for it; or to -1. */
static bool read_board(dpll *d, int *square, nq_lit *literal)
{
    int n = d->board.n;
    nq_board_clear(&d->board);
    *square = -1;
    for (int i = 0; i < n * n; i++) {
        nq_lit open = 0;
        if (nq_square_value(&d->formula, i, &open) > 0 &&
            !nq_board_put(&d->board, (nq_square){i / n, i % n}, d->tracer->job.error))
            return false;
    }
    for (int i = 0; i < n * n && *square < 0; i++)
        if (d->board.columns[i / n] == NQ_NO_QUEEN && nq_square_value(&d->formula, i, literal) == 0)
            *square = i;
    return true;
}

/* From the first clause that is not true yet; 0 if all are. */
static nq_lit find_open_literal(const dpll *d)
{
    nq_lit literal = 0;
    for (int clause = 0; clause < (int)d->formula.literals.count; clause = next_clause(d, clause))
        if (count_open(d, clause, &literal) > 0)
            return literal;
    return 0;
}

static bool decide(dpll *d, nq_lit literal, int square)
{
    nq_tracer *tracer = d->tracer;
    if (!NQ_PUSH(&d->decisions, ((decision){d->trail.count, square}), tracer->job.error))
        return false;
    assign(d, literal);
    mark_squares(d, NQ_TRACE_CHOSEN);
    tracer->counters[DECISIONS]++;
    char aim[80] = "to satisfy a clause that is still open";
    if (square >= 0)
        snprintf(aim, sizeof aim, "to try a queen on %s", nq_trace_name(tracer, square).text);
    bool goes_on = nq_trace_tell(tracer, NQ_TRACE_CHOICE, "Decide %s, %s.",
                                 nq_describe_literal(&d->formula, literal).text, aim);
    tracer->step.depth++;
    return goes_on;
}

/* One round. Returns false when the search is over. */
static bool advance(dpll *d)
{
    if (!propagate(d))
        return false;
    if (d->conflict != NO_CLAUSE)
        return tell_conflict(d) && retreat(d);

    int square = -1;
    nq_lit literal = 0;
    if (!read_board(d, &square, &literal))
        return false;
    literal = square >= 0 ? literal : find_open_literal(d);
    if (literal)
        return decide(d, literal, square);

    /* Other values of auxiliary variables would only give this board again. */
    while (d->decisions.count > 0 && d->decisions.items[d->decisions.count - 1].square < 0)
        d->decisions.count--;
    return nq_trace_tell_solution(d->tracer, &d->board) && retreat(d);
}

static void introduce(const dpll *d)
{
    char text[NQ_MESSAGE_SIZE] =
        "A clause with one literal left forces that literal (unit propagation). When nothing is "
        "forced it decides one, and on a conflict it undoes the last decision. This is DPLL, not "
        "PicoSAT's own search, which also learns clauses, restarts and picks its own variables. ";
    nq_describe_formula(&d->formula, text, sizeof text);
    nq_trace_introduce(d->tracer, text);
}

static void run(nq_tracer *tracer)
{
    nq_error *error = tracer->job.error;
    dpll d = {.tracer = tracer, .conflict = NO_CLAUSE};
    if (nq_traced_formula_init(&d.formula, tracer) &&
        NQ_RESERVE(&d.trail, (size_t)d.formula.variables + 1, error) &&
        nq_board_init(&d.board, tracer->n, error)) {
        introduce(&d);
        mark_squares(&d, NQ_TRACE_FORCED); /* those that have no variables */
        tracer->step.squares.count = 0;
        for (bool goes_on = state_units(&d); goes_on;)
            goes_on = advance(&d);
    }
    nq_board_release(&d.board);
    free(d.decisions.items);
    free(d.trail.items);
    nq_traced_formula_release(&d.formula);
}

const nq_trace_search nq_traced_dpll = {
    "sat",
    "DPLL",
    "on the real formula; not PicoSAT's own search",
    {[DECISIONS] = NQ_STAT_DECISIONS,
     [PROPAGATIONS] = NQ_STAT_PROPAGATIONS,
     [CONFLICTS] = NQ_STAT_CONFLICTS},
    run,
};
