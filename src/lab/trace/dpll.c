/* DPLL (Davis, Logemann and Loveland 1962).
 *
 * A clause whose literals are all false but one forces that one. When nothing more is forced, the
 * search decides a literal. When a clause is all false, it undoes the last decision and takes the
 * opposite. A step shows all that one literal forces, each with its clause; that is why this has
 * a plain propagator of its own, and not the fast one, which keeps no reasons. */
#include "lab/trace/formula.h"

#include <assert.h>

enum {
    DECISIONS,
    PROPAGATIONS,
    CONFLICTS
};

enum {
    MOST_REASONS_SHOWN = 40
};

typedef struct variable {
    nq_truth value;
    nq_ints holders[2]; /* where the clauses start that have it unnegated, and negated */
} variable;

typedef struct decision {
    size_t position; /* on the trail */
    int square;      /* that it is to put a queen on; -1 once the board is full */
} decision;

typedef struct dpll {
    nq_tracer *tracer;
    nq_traced_formula formula;
    const nq_lit *clauses, *end;
    variable *variables;
    nq_ints trail; /* the true literals, oldest first */
    size_t propagated;
    size_t forced; /* literals, in this step */
    NQ_VECTOR(decision) decisions;
    const nq_lit *conflict; /* a clause that is all false, or NULL */
    nq_board board;
} dpll;

static int value_of(const dpll *d, nq_lit literal)
{
    return literal > 0 ? d->variables[literal].value : -d->variables[-literal].value;
}

static void assign(dpll *d, nq_lit literal)
{
    assert(value_of(d, literal) == 0 && d->trail.count < d->trail.capacity);
    d->variables[abs(literal)].value = literal > 0 ? 1 : -1;
    d->trail.items[d->trail.count++] = literal;
}

/* Whether a queen stands on the square: 1, -1, or else 0 and an open literal that she needs. */
static int value_of_square(const dpll *d, int square, nq_lit *open)
{
    const nq_layout *layout = &d->formula.board.layout;
    nq_square place = {square / layout->n, square % layout->n};
    if (layout->squares && nq_domain_find(layout->squares, place) < 0)
        return -1;
    nq_lit needed[NQ_LONGEST_CONJUNCTION];
    int value = 1;
    for (int i = nq_layout_conjunction(layout, place, needed) - 1; i >= 0; i--) {
        value = NQ_MIN(value, value_of(d, needed[i]));
        if (value_of(d, needed[i]) == 0)
            *open = needed[i];
    }
    return value;
}

/* Brings the marks in line with the assignment, and points at those that it settles. Queens that
 * are new get the mark `queen`. */
static void mark_squares(dpll *d, nq_trace_mark queen)
{
    nq_tracer *tracer = d->tracer;
    for (int square = 0; square < tracer->n * tracer->n; square++) {
        int value = value_of_square(d, square, &(nq_lit){0});
        char old = tracer->marks[square];
        if (value <= 0)
            nq_trace_set(tracer, square, value < 0 ? NQ_TRACE_RULED_OUT : NQ_TRACE_OPEN);
        else if (old != NQ_TRACE_CHOSEN && old != NQ_TRACE_FORCED)
            nq_trace_set(tracer, square, queen);
        if (value != 0 && tracer->marks[square] != old)
            nq_trace_point_at(tracer, square);
    }
}

/* How many literals are open, and the first of them; -1 if the clause is true. */
static int count_open(const dpll *d, const nq_lit *clause, nq_lit *first)
{
    int open = 0;
    for (; *clause; clause++) {
        if (value_of(d, *clause) > 0)
            return -1;
        if (value_of(d, *clause) < 0 || (open > 0 && *clause == *first))
            continue;
        if (open++ == 0)
            *first = *clause;
    }
    return open;
}

static void visit(dpll *d, const nq_lit *clause)
{
    nq_lit forced = 0;
    int open = count_open(d, clause, &forced);
    if (open == 0)
        d->conflict = clause;
    if (open != 1)
        return;
    assign(d, forced);
    d->tracer->counters[PROPAGATIONS]++;
    if (++d->forced > MOST_REASONS_SHOWN)
        return;
    nq_writer *details = &d->tracer->step.details;
    nq_put_format(details, "%s by ", nq_describe_literal(&d->formula, forced).text);
    nq_describe_clause(&d->formula, clause, details);
}

/* Tells what the true literal has forced, if anything. With 0, it is what needed no literal. */
static bool tell_deductions(dpll *d, nq_lit source)
{
    nq_tracer *tracer = d->tracer;
    nq_trace_step *step = &tracer->step;
    if (d->forced == 0)
        return true;
    if (d->forced > MOST_REASONS_SHOWN)
        nq_put_format(&step->details, "and %zu more\n", d->forced - MOST_REASONS_SHOWN);
    mark_squares(d, NQ_TRACE_FORCED);
    size_t queens = 0;
    int queen = -1;
    for (size_t i = 0; i < step->squares.count; i++) {
        if (tracer->marks[step->squares.items[i]] == NQ_TRACE_FORCED) {
            queens++;
            queen = step->squares.items[i];
        }
    }

    size_t ruled_out = step->squares.count - queens;
    char effect[128] = "";
    if (ruled_out > 0)
        nq_append(effect, sizeof effect, "rule out %zu square%s%s", ruled_out,
                  ruled_out == 1 ? "" : "s", queens > 0 ? " and " : "");
    if (queens == 1)
        nq_append(effect, sizeof effect, "force a queen on %s", nq_trace_name(tracer, queen).text);
    else if (queens > 1)
        nq_append(effect, sizeof effect, "force %zu queens", queens);
    if (!*effect)
        nq_append(effect, sizeof effect, "set %zu variable%s", d->forced,
                  d->forced == 1 ? "" : "s");
    d->forced = 0;
    if (!source)
        return nq_trace_tell(tracer, NQ_TRACE_DEDUCTION, "From the start, the clauses %s.", effect);
    step->cause = d->formula.squares[abs(source)];
    return nq_trace_tell(tracer, NQ_TRACE_DEDUCTION, "With %s, the clauses %s.",
                         nq_describe_literal(&d->formula, source).text, effect);
}

/* The clauses with one literal, be it repeated, or with none. */
static bool state_units(dpll *d)
{
    for (const nq_lit *at = d->clauses; at < d->end && !d->conflict; at = nq_next_clause(at)) {
        const nq_lit *other = at;
        while (*other && *other == *at)
            other++;
        if (!*other)
            visit(d, at);
    }
    return tell_deductions(d, 0);
}

static bool propagate(dpll *d)
{
    while (!d->conflict && d->propagated < d->trail.count) {
        nq_lit literal = d->trail.items[d->propagated++];
        const nq_ints *shortened = &d->variables[abs(literal)].holders[literal > 0];
        for (size_t i = 0; i < shortened->count && !d->conflict; i++)
            visit(d, d->clauses + shortened->items[i]);
        if (!tell_deductions(d, literal))
            return false;
    }
    return true;
}

static bool tell_conflict(dpll *d)
{
    nq_describe_clause(&d->formula, d->conflict, &d->tracer->step.details);
    for (const nq_lit *literal = d->conflict; *literal; literal++)
        if (d->formula.squares[abs(*literal)] >= 0)
            nq_trace_point_at(d->tracer, d->formula.squares[abs(*literal)]);
    d->tracer->counters[CONFLICTS]++;
    d->conflict = NULL;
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
        d->variables[abs(d->trail.items[--d->trail.count])].value = 0;
    mark_squares(d, NQ_TRACE_FORCED);
    assign(d, -decided);
    mark_squares(d, NQ_TRACE_FORCED);
    tracer->step.depth = (int)d->decisions.count;
    return nq_trace_tell(tracer, NQ_TRACE_RETREAT,
                         "Undo the decision %s and all that followed. Take the opposite: %s.",
                         nq_describe_literal(&d->formula, decided).text,
                         nq_describe_literal(&d->formula, -decided).text);
}

static bool decide(dpll *d, nq_lit literal, int square)
{
    nq_tracer *tracer = d->tracer;
    if (!NQ_PUSH(&d->decisions, ((decision){d->trail.count, square}), tracer->error))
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
    if (d->conflict)
        return tell_conflict(d) && retreat(d);

    int n = d->board.n;
    nq_lit open = 0;
    nq_board_clear(&d->board);
    for (int i = 0; i < n * n; i++)
        if (value_of_square(d, i, &open) > 0 &&
            !nq_board_put(&d->board, (nq_square){i / n, i % n}, d->tracer->error))
            return false;
    for (int i = 0; i < n * n; i++)
        if (d->board.columns[i / n] == NQ_NO_QUEEN && value_of_square(d, i, &open) == 0)
            return decide(d, open, i);
    for (const nq_lit *at = d->clauses; at < d->end; at = nq_next_clause(at))
        if (count_open(d, at, &open) > 0)
            return decide(d, open, -1);

    /* Other values of auxiliary variables would only give this board again. */
    while (d->decisions.count > 0 && d->decisions.items[d->decisions.count - 1].square < 0)
        d->decisions.count--;
    return nq_trace_tell_solution(d->tracer, &d->board) && retreat(d);
}

static bool prepare(dpll *d)
{
    nq_error *error = d->tracer->error;
    size_t slots = (size_t)d->formula.variables + 1;
    if (!nq_budget_afford(d->tracer->budget, 2 * slots * sizeof(variable), "the formula", error))
        return false;
    d->clauses = d->formula.literals.items;
    d->end = d->clauses + d->formula.literals.count;
    d->variables = NQ_NEW(variable, slots, error);
    for (const nq_lit *at = d->clauses; at < d->end && nq_ok(error); at = nq_next_clause(at))
        for (const nq_lit *literal = at; *literal; literal++)
            (void)NQ_PUSH(&d->variables[abs(*literal)].holders[*literal < 0],
                          (int)(at - d->clauses), error);
    return nq_ok(error) && NQ_RESERVE(&d->trail, slots, error) &&
           nq_board_init(&d->board, d->tracer->n, error);
}

static void search(dpll *d)
{
    nq_tracer *tracer = d->tracer;
    nq_writer text = {.error = tracer->error};
    nq_put(&text,
           "A clause with one literal left forces that literal (unit propagation). When nothing is "
           "forced it decides one, and on a conflict it undoes the last decision. This is DPLL, "
           "not PicoSAT's own search, which also learns clauses, restarts and picks its own "
           "variables. ");
    nq_describe_formula(&d->formula, &text);
    tracer->format->begin_search(tracer, nq_writer_text(&text));
    nq_writer_release(&text);

    mark_squares(d, NQ_TRACE_FORCED); /* those that have no variables */
    tracer->step.squares.count = 0;
    for (bool goes_on = state_units(d); goes_on;)
        goes_on = advance(d);
}

static void run(nq_tracer *tracer)
{
    dpll d = {.tracer = tracer};
    if (nq_traced_formula_init(&d.formula, tracer) && prepare(&d))
        search(&d);
    for (int i = 0; d.variables && i <= d.formula.variables; i++) {
        free(d.variables[i].holders[0].items);
        free(d.variables[i].holders[1].items);
    }
    free(d.variables);
    nq_board_release(&d.board);
    free(d.decisions.items);
    free(d.trail.items);
    nq_traced_formula_release(&d.formula);
}

const nq_trace_search nq_traced_dpll = {
    .engine = "sat",
    .title = "DPLL",
    .subtitle = "on the real formula; not PicoSAT's own search",
    .counters = {NQ_STAT_DECISIONS, NQ_STAT_PROPAGATIONS, NQ_STAT_CONFLICTS},
    .run = run,
};
