#include "lab/audit/breaches.h"

typedef struct visit {
    const nq_subject *subject;
    nq_propagator *propagator;
    nq_breach_fn on_open;
    void *user;
    nq_lit *literals;
} visit;

static bool show_unless_refuted(const visit *v, nq_breach breach)
{
    size_t assigned = v->propagator->assigned;
    bool is_open = true;
    for (size_t i = 0; is_open && i < breach.count; i++)
        is_open = nq_propagator_assume(v->propagator, breach.literals[i]);
    bool goes_on = !is_open || v->on_open(v->user, &breach);
    nq_propagator_undo(v->propagator, assigned);
    return goes_on;
}

/* The first queen stays while her rivals are tried, so that each costs little. */
static bool visit_pairs(const visit *v, nq_condition_kind kind, int square)
{
    const nq_subject *s = v->subject;
    size_t assigned = v->propagator->assigned;
    int count = nq_propagator_assume(v->propagator, s->queens[square])
                    ? nq_list_rivals(&s->conditions, kind, square)
                    : 0;
    bool goes_on = true;
    for (int i = 0; goes_on && i < count; i++) {
        int rival = s->conditions.list[i];
        nq_lit both[] = {s->queens[square], s->queens[rival]};
        if (rival > square)
            goes_on = show_unless_refuted(v, (nq_breach){kind, square, rival, both, 2});
    }
    nq_propagator_undo(v->propagator, assigned);
    return goes_on;
}

static bool visit_anchor(const visit *v, nq_condition_kind kind, int anchor)
{
    const nq_subject *s = v->subject;
    nq_breach breach = {kind, anchor, anchor, v->literals, 1};
    if (kind < NQ_ATTACK_KINDS)
        return visit_pairs(v, kind, anchor);
    if (nq_is_group_kind(kind)) {
        breach.count = (size_t)nq_list_group(&s->conditions, kind, anchor);
        for (size_t i = 0; i < breach.count; i++)
            v->literals[i] = -s->queens[s->conditions.list[i]];
    } else if (kind == NQ_NONE_ON_FORBIDDEN) {
        if (!s->conditions.is_forbidden[anchor])
            return true;
        v->literals[0] = s->queens[anchor];
    } else {
        v->literals[0] = kind == NQ_NOT_TOO_FEW ? s->too_few : s->too_many;
    }
    return show_unless_refuted(v, breach);
}

bool nq_visit_breaches(const nq_subject *subject, nq_propagator *propagator, nq_condition_kind kind,
                       int *anchor, nq_breach_fn on_open, void *user)
{
    int anchors = nq_count_anchors(&subject->conditions, kind);
    visit v = {subject, propagator, on_open, user,
               NQ_NEW(nq_lit, subject->conditions.squares, subject->job.error)};
    while (*anchor < anchors && v.literals && nq_subject_goes_on(subject) &&
           visit_anchor(&v, kind, *anchor))
        ++*anchor;
    free(v.literals);
    return *anchor == anchors && nq_ok(subject->job.error);
}
