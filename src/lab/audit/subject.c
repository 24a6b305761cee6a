#include "lab/audit/subject.h"

#include "base/random.h"

static bool sort_variables(nq_subject *s)
{
    const nq_layout *layout = s->job.layout;
    s->slots = NQ_NEW(int, s->variables + 1, s->job.error);
    s->squares = NQ_NEW(int, s->variables + 1, s->job.error);
    s->occurs = NQ_NEW(bool, s->variables + 1, s->job.error);
    if (!s->slots || !s->squares || !s->occurs)
        return false;
    for (int variable = 0; variable <= s->variables; variable++)
        s->slots[variable] = s->squares[variable] = NQ_AUXILIARY;
    for (int slot = 0; slot < nq_layout_slots(layout); slot++)
        s->slots[nq_layout_variable(layout, slot)] = slot;

    for (size_t i = 0; i < s->job.cnf->literals.count; i++)
        s->occurs[abs(s->job.cnf->literals.items[i])] = true;
    for (int variable = 1; variable <= s->variables; variable++)
        if (s->occurs[variable] && s->slots[variable] == NQ_AUXILIARY)
            s->has_auxiliaries = true;
    return true;
}

/* A new variable that is true exactly if all the literals are. */
static nq_lit define_all(nq_sink *sink, const nq_lit *literals, int count)
{
    nq_lit all = nq_sink_new_var(sink);
    for (int i = 0; i < count; i++)
        nq_sink_binary(sink, -all, literals[i]);
    for (int i = 0; i < count; i++)
        nq_sink_literal(sink, -literals[i]);
    nq_sink_unit(sink, all);
    return all;
}

static nq_lit define_both(nq_sink *sink, nq_lit a, nq_lit b)
{
    return define_all(sink, (nq_lit[]){a, b}, 2);
}

static void define_queens(nq_subject *s, nq_sink *sink, nq_lit truth)
{
    const nq_layout *layout = s->job.layout;
    for (int square = 0; square < s->conditions.squares; square++) {
        nq_square at = nq_square_of(&s->conditions, square);
        nq_lit parts[NQ_LONGEST_CONJUNCTION];
        if (layout->squares && nq_domain_find(layout->squares, at) < 0) {
            s->queens[square] = -truth;
            continue;
        }
        int count = nq_layout_conjunction(layout, at, parts);
        s->queens[square] = nq_is_direct(s) ? parts[0] : define_all(sink, parts, count);
        if (nq_is_direct(s))
            s->squares[parts[0]] = square;
    }
}

/* Counts the rows that have a queen, in unary: at_least[k] after each row. */
static void define_number(nq_subject *s, nq_sink *sink, nq_lit truth)
{
    int n = s->conditions.n;
    int wanted = s->job.instance->rules.queens;
    nq_lit *at_least = nq_sink_scratch(sink, (size_t)wanted + 2);
    nq_lit *empties = nq_sink_scratch(sink, (size_t)n);
    if (!at_least || !empties)
        return;
    for (int k = 0; k <= wanted + 1; k++)
        at_least[k] = k == 0 ? truth : -truth;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++)
            empties[column] = -s->queens[row * n + column];
        nq_lit has_queen = -define_all(sink, empties, n);
        for (int k = wanted + 1; k > 0; k--) {
            nq_lit reaches = define_both(sink, at_least[k - 1], has_queen);
            at_least[k] = -define_both(sink, -at_least[k], -reaches);
        }
    }
    s->too_few = -at_least[wanted];
    s->too_many = at_least[wanted + 1];
}

static bool define(nq_subject *s)
{
    nq_sink sink;
    s->queens = NQ_NEW(nq_lit, s->conditions.squares, s->job.error);
    s->definitions.size.variables = (uint64_t)s->variables;
    if (nq_cnf_begin_recording(&s->definitions, &sink, s->job.budget, s->job.error) && s->queens) {
        nq_lit truth = define_all(&sink, NULL, 0);
        define_queens(s, &sink, truth);
        if (!nq_fills_every_row(&s->job.instance->rules))
            define_number(s, &sink, truth);
    }
    return nq_cnf_end_recording(&s->definitions, &sink);
}

static bool afford(const nq_subject *s)
{
    enum {
        BYTES_PER_VARIABLE = 80,
        BYTES_PER_SQUARE = 16,
        BYTES_PER_CLAUSE = 36,
        BYTES_PER_LITERAL = 10
    };
    uint64_t n = (uint64_t)s->job.instance->n;
    const nq_size *size = &s->job.cnf->size;
    if (n * n > NQ_MAX_VARIABLES)
        return nq_fail_too_many_variables(s->job.error);
    return nq_budget_afford(s->job.budget,
                            BYTES_PER_VARIABLE * (uint64_t)s->variables + BYTES_PER_SQUARE * n * n +
                                BYTES_PER_CLAUSE * size->clauses +
                                BYTES_PER_LITERAL * size->literals,
                            "the audit", s->job.error);
}

bool nq_subject_init(nq_subject *subject, const nq_audit_job *job)
{
    nq_subject *s = subject;
    *s = (nq_subject){.job = *job};
    s->variables = NQ_MAX((int)job->notes->largest_variable, nq_layout_variables(job->layout));
    const nq_ints *ours = &s->definitions.literals;
    return afford(s) && nq_conditions_init(&s->conditions, job->instance, job->error) &&
           sort_variables(s) && define(s) &&
           nq_propagator_init(&s->propagator, (int)s->definitions.size.variables, job->error) &&
           nq_propagator_add(&s->propagator, ours->items, ours->count) &&
           nq_propagator_add(&s->propagator, job->cnf->literals.items, job->cnf->literals.count);
}

void nq_subject_release(nq_subject *subject)
{
    nq_subject_restart(subject);
    nq_conditions_release(&subject->conditions);
    nq_propagator_release(&subject->propagator);
    nq_cnf_release(&subject->definitions);
    free(subject->slots);
    free(subject->squares);
    free(subject->occurs);
    free(subject->queens);
    free(subject->assumptions.items);
}

bool nq_literals_of_solution(const nq_subject *subject, const int *columns, nq_lit *literals)
{
    const nq_layout *layout = subject->job.layout;
    for (int row = 0; row < layout->n; row++) {
        int value = columns[row];
        if (value != NQ_NO_QUEEN && layout->squares &&
            (value = nq_domain_find(layout->squares, (nq_square){row, value})) < 0)
            return false;
        for (int slot = layout->starts[row]; slot < layout->starts[row + 1]; slot++) {
            bool is_true =
                value != NQ_NO_QUEEN && layout->model->is_true(value, slot - layout->starts[row]);
            nq_lit variable = nq_layout_variable(layout, slot);
            literals[slot] = is_true ? variable : -variable;
        }
    }
    return true;
}

/* ---- The solver ---- */

nq_lit nq_subject_switch(const nq_subject *subject)
{
    return (nq_lit)subject->definitions.size.variables + 1;
}

static nq_lit for_solver(const nq_subject *s, nq_lit literal)
{
    return literal >= 0 ? s->renamed[literal] : -s->renamed[-literal];
}

/* The board's variables come first, in random order: a solver that meets them row by row starts
 * with the queens in a pattern that it takes very long to leave. */
static bool rename_variables(nq_subject *s)
{
    const nq_layout *layout = s->job.layout;
    int count = nq_layout_slots(layout);
    nq_lit *order = NQ_NEW(nq_lit, count, s->job.error);
    s->renamed = order ? NQ_NEW(nq_lit, nq_subject_switch(s) + 1, s->job.error) : NULL;
    if (s->renamed) {
        nq_random random = {nq_hash_on(s->job.settings->run.seed, s->starts++)};
        for (int slot = 0; slot < count; slot++)
            order[slot] = nq_layout_variable(layout, slot);
        nq_shuffle(&random, order, (size_t)count);
        for (int slot = 0; slot < count; slot++)
            s->renamed[order[slot]] = slot + 1;
        for (int variable = 1; variable <= nq_subject_switch(s); variable++)
            if (!s->renamed[variable])
                s->renamed[variable] = ++count;
    }
    free(order);
    return s->renamed != NULL;
}

static void load(nq_subject *s, const nq_cnf *cnf)
{
    nq_sink *sink = &s->solver.sink;
    for (size_t i = 0; i < cnf->literals.count && nq_ok(sink->error); i++) {
        if (cnf->literals.items[i])
            nq_sink_literal(sink, for_solver(s, cnf->literals.items[i]));
        else
            nq_sink_end(sink);
    }
}

static bool start_solver(nq_subject *s)
{
    nq_solver_setup setup = {.backend = &nq_picosat,
                             .style = NQ_STYLE_GREEDY,
                             .expected = s->job.cnf->size,
                             .model_variables = nq_subject_switch(s)};
    setup.expected.variables = (uint64_t)setup.model_variables;
    if (!rename_variables(s) || !nq_solver_init(&s->solver, &setup, s->job.budget, s->job.error))
        return false;
    nq_sink_new_vars(&s->solver.sink, setup.expected.variables);
    load(s, s->job.cnf);
    load(s, &s->definitions);
    return nq_ok(s->job.error);
}

bool nq_subject_ask(nq_subject *subject, const nq_lit *literals, size_t count, uint64_t effort,
                    nq_verdict *verdict)
{
    *verdict = NQ_UNKNOWN;
    if ((!subject->renamed && !start_solver(subject)) ||
        !NQ_RESERVE(&subject->assumptions, count, subject->job.error))
        return false;
    for (size_t i = 0; i < count; i++)
        subject->assumptions.items[i] = for_solver(subject, literals[i]);
    nq_question question = {.assumptions = subject->assumptions.items, .assumption_count = count};
    if (effort > 0)
        question.propagation_limit = subject->solver.effort.counts[NQ_PROPAGATIONS] + effort;
    return nq_solver_solve(&subject->solver, &question, verdict);
}

uint64_t nq_usual_effort(const nq_subject *subject)
{
    enum {
        LEAST = 50000,
        PER_VARIABLE = 20
    };
    return LEAST + PER_VARIABLE * subject->definitions.size.variables;
}

bool nq_subject_holds(const nq_subject *subject, nq_lit literal)
{
    return nq_holds(subject->solver.model, for_solver(subject, literal));
}

void nq_subject_add_switched(nq_subject *subject, nq_lit a, nq_lit b)
{
    nq_sink_ternary(&subject->solver.sink, for_solver(subject, -nq_subject_switch(subject)),
                    for_solver(subject, a), for_solver(subject, b));
}

void nq_subject_restart(nq_subject *subject)
{
    nq_solver_release(&subject->solver);
    free(subject->renamed);
    subject->renamed = NULL;
}
