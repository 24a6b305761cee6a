#include "lab/audit/extension.h"

bool nq_extender_init(nq_extender *extender, nq_subject *subject)
{
    *extender = (nq_extender){subject, NQ_NEW(nq_lit, subject->variables + 1, subject->job.error),
                              NQ_NEW(nq_truth, subject->variables + 1, subject->job.error), 0};
    return nq_ok(subject->job.error);
}

void nq_extender_release(nq_extender *extender)
{
    free(extender->literals);
    free(extender->model);
}

/* The true literals go first, as they imply most of the others. */
static bool assume_board(const nq_extender *e, size_t count)
{
    nq_propagator *propagator = &e->subject->propagator;
    bool is_consistent = !propagator->refuted;
    for (size_t i = 0; is_consistent && i < count; i++)
        if (e->literals[i] > 0)
            is_consistent = nq_propagator_assume(propagator, e->literals[i]);
    for (size_t i = 0; is_consistent && i < count; i++)
        if (nq_propagator_value(propagator, e->literals[i]) <= 0)
            is_consistent = nq_propagator_assume(propagator, e->literals[i]);
    return is_consistent;
}

/* Leaves the literal assumed only if that leads to no conflict. */
static bool try_literal(nq_propagator *propagator, nq_lit literal)
{
    size_t assigned = propagator->assigned;
    if (nq_propagator_assume(propagator, literal))
        return true;
    nq_propagator_undo(propagator, assigned);
    return false;
}

/* Makes each open variable false, or failing that true, and never goes back on one. */
static bool guess_model(const nq_extender *e)
{
    nq_propagator *propagator = &e->subject->propagator;
    size_t assigned = propagator->assigned;
    nq_lit variable = 1;
    for (; variable <= e->subject->variables; variable++) {
        if (nq_propagator_value(propagator, variable) == 0 && !try_literal(propagator, -variable) &&
            !try_literal(propagator, variable))
            break;
        e->model[variable] = (nq_truth)nq_propagator_value(propagator, variable);
    }
    nq_propagator_undo(propagator, assigned);
    return variable > e->subject->variables;
}

static bool ask_for_model(const nq_extender *e, size_t count, bool *has_model)
{
    nq_verdict verdict = NQ_UNKNOWN;
    bool ok = nq_subject_ask(e->subject, e->literals, count, 0, &verdict);
    *has_model = verdict == NQ_SATISFIABLE;
    for (nq_lit variable = 1; *has_model && variable <= e->subject->variables; variable++)
        e->model[variable] = nq_subject_holds(e->subject, variable) ? 1 : -1;
    return ok;
}

/* Goes along the model. Any other one leaves it at some first variable. */
static bool find_free_variable(nq_extender *e, size_t count)
{
    nq_propagator *propagator = &e->subject->propagator;
    for (nq_lit variable = 1; variable <= e->subject->variables && !e->free_variable; variable++) {
        if (nq_propagator_value(propagator, variable) != 0)
            continue;
        nq_lit literal = e->model[variable] > 0 ? variable : -variable;
        nq_lit clause[] = {literal};
        nq_verdict verdict = NQ_UNSATISFIABLE;
        e->literals[count] = -literal;
        if (!nq_propagator_implies(propagator, clause, 1) &&
            !nq_subject_ask(e->subject, e->literals, count + 1, 0, &verdict))
            return false;
        if (verdict == NQ_SATISFIABLE)
            e->free_variable = variable;
        e->literals[count++] = literal;
        nq_propagator_assume(propagator, literal);
    }
    return true;
}

bool nq_extend(nq_extender *extender, const int *columns, bool *is_kept)
{
    nq_subject *s = extender->subject;
    size_t count = (size_t)nq_layout_slots(s->job.layout);
    size_t assigned = s->propagator.assigned;
    *is_kept =
        nq_literals_of_solution(s, columns, extender->literals) && assume_board(extender, count);
    if (*is_kept && !guess_model(extender))
        ask_for_model(extender, count, is_kept);
    if (*is_kept)
        find_free_variable(extender, count);
    nq_propagator_undo(&s->propagator, assigned);
    return nq_subject_goes_on(s);
}
