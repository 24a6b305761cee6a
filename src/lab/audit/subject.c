#include "lab/audit/subject.h"

#include <string.h>

static bool sort_variables(nq_subject *s)
{
    const nq_layout *layout = s->job.layout;
    size_t count = (size_t)s->variables + 1;
    s->slots = NQ_NEW(int, 3 * count, s->job.error);
    s->occurs = NQ_NEW(bool, count, s->job.error);
    s->board = NQ_NEW(nq_lit, nq_layout_slots(layout), s->job.error);
    if (!s->slots || !s->occurs || !s->board)
        return false;
    s->squares = s->slots + 2 * count;
    memset(s->slots, NQ_NOWHERE, 3 * count * sizeof *s->slots);
    for (int slot = 0; slot < nq_layout_slots(layout); slot++)
        s->slots[nq_layout_variable(layout, slot)] = slot;
    for (size_t i = 0; i < s->job.cnf->literals.count; i++) {
        int variable = abs(s->job.cnf->literals.items[i]);
        s->occurs[variable] = true;
        s->has_auxiliaries |= variable > 0 && s->slots[variable] == NQ_NOWHERE;
    }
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
    s->propagating = NQ_NEW(unsigned char, s->conditions.squares, s->job.error);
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
        BYTES_PER_CLAUSE = 40,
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

/* Where a square takes several variables to spell, an encoding needs one that names it. That is the
 * first to follow from a queen there, if it also implies her. */
static void find_name(nq_subject *s, int square)
{
    nq_propagator *p = &s->oracle.propagator;
    nq_lit name = 0;
    nq_propagator_assume(p, s->queens[square]);
    for (size_t i = s->oracle.units; !name && i < p->assigned; i++)
        if (p->trail[i] > 0 && p->trail[i] <= s->variables && s->slots[p->trail[i]] == NQ_NOWHERE)
            name = p->trail[i];
    nq_propagator_undo(p, s->oracle.units);
    if (name && nq_propagator_implies(p, (nq_lit[]){-name, s->queens[square]}, 2))
        s->squares[name] = square;
}

bool nq_subject_init(nq_subject *subject, const nq_audit_job *job)
{
    nq_subject *s = subject;
    *s = (nq_subject){.job = *job};
    s->variables = NQ_MAX((int)job->notes->largest_variable, nq_layout_variables(job->layout));
    if (!afford(s) || !nq_conditions_init(&s->conditions, job->instance, job->error) ||
        !sort_variables(s) || !define(s) ||
        !nq_oracle_init(&s->oracle, (int)s->definitions.size.variables, job->budget, job->error) ||
        !nq_oracle_add(&s->oracle, &s->definitions.literals) ||
        !nq_oracle_add(&s->oracle, &job->cnf->literals))
        return false;

    /* A solver that meets the squares row by row starts with the queens in a pattern that it takes
     * very long to leave. */
    s->oracle.shuffled = nq_layout_variables(job->layout);
    s->oracle.seed = job->settings->run.seed;
    for (int square = 0; s->has_auxiliaries && square < s->conditions.squares; square++)
        if (s->queens[square] > s->variables && nq_subject_goes_on(s))
            find_name(s, square);
    return nq_ok(job->error);
}

void nq_subject_release(nq_subject *subject)
{
    nq_conditions_release(&subject->conditions);
    nq_oracle_release(&subject->oracle);
    nq_cnf_release(&subject->definitions);
    free(subject->slots);
    free(subject->occurs);
    free(subject->board);
    free(subject->queens);
    free(subject->propagating);
}

bool nq_take_solution(const nq_subject *subject, const int *columns)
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
            subject->board[slot] = is_true ? variable : -variable;
        }
    }
    return true;
}
