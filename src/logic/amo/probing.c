/* Each literal is probed under a growing setting. To set more can make it fail only through a long
 * clause that its own propagation has shortened, so only such clauses offer the next step. */
#include "logic/amo/probing.h"

#include "logic/cnf/propagate.h"

typedef struct search {
    nq_ints *setting;
    int64_t work;
    nq_propagator set, probed; /* with the setting, and with the probed literal besides */
    NQ_VECTOR(const nq_lit *) long_clauses;
    nq_ints steps;   /* that await their turn, at all depths */
    bool *is_listed; /* by literal: among the steps */
} search;

/* A step falsifies an open literal of such a clause, or the one that the clause has implied. */
static void list_steps(search *s, const nq_lit *clause)
{
    int shortened = 0;
    int satisfied = 0;
    for (const nq_lit *literal = clause; *literal; literal++) {
        int value = nq_propagator_value(&s->set, *literal);
        if (value > 0)
            return;
        shortened += nq_propagator_value(&s->probed, *literal) < value;
        satisfied += nq_propagator_value(&s->probed, *literal) > value;
    }
    for (; *clause && shortened > satisfied && satisfied <= 1; clause++)
        if (nq_propagator_value(&s->probed, *clause) == satisfied && !s->is_listed[-*clause])
            s->is_listed[-*clause] = NQ_PUSH(&s->steps, -*clause, s->set.error);
}

/* `latest` is the step just taken, or at first the probe. A step that is still listed is not taken
 * further down, so that no setting comes up twice. */
static nq_lit make_fail(search *s, nq_lit probe, nq_lit latest)
{
    if (nq_propagator_value(&s->set, probe) != 0)
        return 0;
    size_t set = s->set.assigned;
    size_t probed = s->probed.assigned;
    size_t earlier = s->steps.count;
    if (!nq_propagator_assume(&s->probed, latest))
        return probe;
    s->work -= (int64_t)(s->long_clauses.count + s->probed.assigned - probed);
    for (size_t i = 0; i < s->long_clauses.count && s->work >= 0; i++)
        list_steps(s, s->long_clauses.items[i]);
    while (s->steps.count > earlier) {
        nq_lit step = s->steps.items[--s->steps.count];
        s->is_listed[step] = false;
        if (!nq_propagator_assume(&s->set, step))
            return step;
        nq_lit failed = NQ_PUSH(s->setting, step, s->set.error) ? make_fail(s, probe, step) : probe;
        if (failed)
            return failed;
        s->setting->count--;
        nq_propagator_undo(&s->set, set);
    }
    nq_propagator_undo(&s->probed, probed);
    return 0;
}

nq_lit nq_find_failed_literal(const nq_ints *clauses, int variables, nq_ints *setting,
                              int64_t *work, nq_error *error)
{
    bool *marks = NQ_NEW(bool, 2 * variables + 1, error);
    if (!marks)
        return 0;
    search s = {setting, *work, .is_listed = marks + variables};
    if (nq_propagator_init(&s.set, variables, error) &&
        nq_propagator_init(&s.probed, variables, error) &&
        nq_propagator_add(&s.set, clauses->items, clauses->count))
        nq_propagator_add(&s.probed, clauses->items, clauses->count);
    for (const nq_lit *clause = NULL; (clause = nq_propagator_next_clause(&s.set, clause));)
        if (clause[2])
            (void)NQ_PUSH(&s.long_clauses, clause, error);

    nq_lit failed = 0;
    for (nq_lit probe = variables; !failed && probe >= -variables && s.work >= 0 && nq_ok(error);
         probe--)
        failed = probe ? make_fail(&s, probe, probe) : 0;
    *work = s.work;
    nq_propagator_release(&s.set);
    nq_propagator_release(&s.probed);
    free(s.long_clauses.items);
    free(s.steps.items);
    free(marks);
    return failed;
}
