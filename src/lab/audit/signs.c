/* What the signs in a clause betray. "At most one queen on this line" is easily miswritten: with a
 * minus sign lost, or as one long clause. Either leaves pairs unforbidden, which would send its
 * author looking for a missing loop. */
#include "lab/audit/clusters.h"
#include "lab/audit/diagnosis.h"
#include "lab/audit/wording.h"

#include <inttypes.h>

enum {
    CORNER_DIAGONALS = 4 /* a demand for a queen on one of these looks like a pair without signs */
};

typedef struct signs {
    int queens, empties, auxiliaries; /* literals that say "a queen", "no queen", and neither */
} signs;

static signs signs_of(const nq_subject *s, const nq_lit *clause)
{
    signs count = {0, 0, 0};
    for (; *clause; clause++) {
        count.queens += s->squares[*clause] != NQ_NOWHERE;
        count.empties += s->squares[-*clause] != NQ_NOWHERE;
        count.auxiliaries += nq_square_in(s, *clause) == NQ_NOWHERE;
    }
    return count;
}

static bool is_pair_with_plus(const nq_subject *s, const nq_lit *clause)
{
    signs count = signs_of(s, clause);
    return count.queens > 0 && count.queens + count.empties == 2 && count.auxiliaries == 0 &&
           abs(clause[0]) != abs(clause[1]);
}

/* With `mends`, a pair that has lost a minus sign is taken as it was meant. */
static bool load(nq_diagnosis *d, bool mends)
{
    const nq_subject *s = d->subject;
    const nq_ints *ours = &s->definitions.literals;
    nq_propagator *p = &d->prohibitions;
    nq_propagator_release(p);
    bool ok = nq_propagator_init(p, s->oracle.propagator.variables, s->job.error) &&
              nq_propagator_add(p, ours->items, ours->count);
    for (nq_clause clause = {0}; ok && nq_each_clause(s, &clause);) {
        const nq_lit *literals = clause.literals;
        size_t length = nq_clause_length(literals);
        bool is_given = length == 1 && s->job.instance->queens.count > 0;
        bool is_positive = nq_is_direct(s) && !is_given;
        for (size_t i = 0; i < length; i++)
            is_positive &= literals[i] > 0;
        if (mends && is_pair_with_plus(s, literals))
            ok = nq_propagator_add(p, (nq_lit[]){-abs(literals[0]), -abs(literals[1]), 0}, 3);
        else if (!is_positive)
            ok = nq_propagator_add(p, literals, length + 1);
    }
    return ok;
}

bool nq_load_prohibitions(nq_diagnosis *d)
{
    return load(d, false);
}

static bool admits_attack(const nq_findings *findings)
{
    for (nq_condition_kind kind = 0; kind < NQ_ATTACK_KINDS; kind++)
        if (findings->is_unmet[kind])
            return true;
    return false;
}

bool nq_hint_at_plus(nq_diagnosis *d)
{
    const nq_subject *s = d->subject;
    nq_clause first = {0};
    uint64_t count = 0;
    for (nq_clause clause = {0}; nq_each_clause(s, &clause);) {
        if (!is_pair_with_plus(s, clause.literals))
            continue;
        if (!nq_attack_each_other(&s->conditions, nq_square_in(s, clause.literals[0]),
                                  nq_square_in(s, clause.literals[1])))
            return false;
        if (count++ == 0)
            first = clause;
    }

    /* Givens may leave each row and column just two squares to ask for. Clauses that break a
     * symmetry look alike too, but keep solutions and admit no attack. */
    uint64_t demands = nq_instance_has_givens(s->job.instance) ? 2 * (uint64_t)s->conditions.n : 0;
    if (count <= CORNER_DIAGONALS + demands || !d->findings->lost.columns ||
        (d->findings->tally.kept > 0 && !admits_attack(d->findings)))
        return false;
    const nq_lit mended[] = {-abs(first.literals[0]), -abs(first.literals[1]), 0};
    nq_hint(d->findings,
            "A minus sign is missing in %" PRIu64 " clauses on two squares that attack each other. "
            "Line %d, \"%s\", says: %s. \"Not both\" is \"%s\".",
            count, nq_line_of_clause(s, first), nq_quote_clause(first.literals).text,
            nq_word_clause(s, first.literals).text, nq_quote_clause(mended).text);
    return load(d, true);
}

/* Three or more squares of a line, with a minus sign on all, or on all but one. */
bool nq_hint_at_long_clause(nq_diagnosis *d)
{
    const nq_subject *s = d->subject;
    for (nq_clause clause = {0}; admits_attack(d->findings) && nq_each_clause(s, &clause);) {
        signs count = signs_of(s, clause.literals);
        if (count.auxiliaries > 0 || count.queens > 1 || count.queens + count.empties < 3 ||
            nq_line_of_cluster(s, (nq_cluster){&clause, 1, false}) == NQ_LINE_KINDS)
            continue;
        return nq_hint(d->findings,
                       "Line %d, \"%s\", only forbids queens on all %sof its %d squares at once. "
                       "\"At most one\" takes a clause for each two of them, such as \"%d %d 0\".",
                       nq_line_of_clause(s, clause), nq_quote_clause(clause.literals).text,
                       count.queens > 0 ? "but one " : "", count.queens + count.empties,
                       -abs(clause.literals[0]), -abs(clause.literals[1]));
    }
    return false;
}

/* An encoding makes a square imply an auxiliary variable. If those start too early, the last
 * squares are implied by others. Symmetry breaking does that too, but then goes on to compare
 * squares. */
bool nq_hint_at_overlap(nq_diagnosis *d)
{
    const nq_subject *s = d->subject;
    int last = nq_layout_variables(s->job.layout);
    int first = last + 1;
    int implications = 0;
    for (nq_clause clause = {0}; nq_each_clause(s, &clause);) {
        nq_lit implied = clause.literals[0] ? NQ_MAX(clause.literals[0], clause.literals[1]) : 0;
        if (is_pair_with_plus(s, clause.literals) && signs_of(s, clause.literals).empties == 1) {
            first = NQ_MIN(first, implied);
            implications++;
        }
    }
    for (nq_clause clause = {0}; nq_each_clause(s, &clause);) {
        signs count = signs_of(s, clause.literals);
        bool compares = count.auxiliaries > 0 && count.queens > 0 && count.empties > 0;
        for (const nq_lit *literal = clause.literals; compares && *literal; literal++)
            compares = abs(*literal) < first || abs(*literal) > last;
        if (compares)
            return false;
    }
    if (!s->has_auxiliaries || !nq_is_direct(s) || 2 * implications <= last - first + 1)
        return false;
    return nq_hint(d->findings,
                   "Variable %d is both a square, %s, and an auxiliary variable%s. The squares "
                   "end at %d, so the first auxiliary variable should be %d.",
                   first, nq_name_square(&s->conditions, s->squares[first]).text,
                   first < last ? ", and so are those after it" : "", last, last + 1);
}
