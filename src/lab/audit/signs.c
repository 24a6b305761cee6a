/* "At most one queen on this line" is easily miswritten: with a minus sign lost, or as one long
 * clause. Either leaves every pair unforbidden, which would send its author looking for a missing
 * loop. */
#include "lab/audit/diagnosis.h"
#include "lab/audit/wording.h"

#include <inttypes.h>

enum {
    CORNER_DIAGONALS = 4 /* a demand for a queen on one of these looks like a pair without signs */
};

typedef struct sightings {
    uint64_t count;
    const nq_lit *first;
    int line;
} sightings;

static void add_sighting(sightings *seen, const nq_lit *clause, int line)
{
    if (seen->count++ == 0) {
        seen->first = clause;
        seen->line = line;
    }
}

static bool is_pair_with_plus(const nq_subject *s, const nq_lit *clause)
{
    return nq_clause_length(clause) == 2 && (clause[0] > 0 || clause[1] > 0) &&
           abs(clause[0]) != abs(clause[1]) && s->squares[abs(clause[0])] != NQ_AUXILIARY &&
           s->squares[abs(clause[1])] != NQ_AUXILIARY;
}

/* Whether it says "not all of these", of three or more squares that attack each other. */
static bool forbids_only_all(const nq_subject *s, const nq_lit *clause)
{
    for (const nq_lit *literal = clause; *literal; literal++) {
        if (*literal > 0 || s->squares[-*literal] == NQ_AUXILIARY)
            return false;
        if (literal > clause &&
            (*literal == *clause ||
             !nq_attack_each_other(&s->conditions, s->squares[-*clause], s->squares[-*literal])))
            return false;
    }
    return nq_clause_length(clause) > 2;
}

static void hint_at_plus(nq_diagnosis *d, sightings seen)
{
    const nq_lit mended[] = {-abs(seen.first[0]), -abs(seen.first[1]), 0};
    nq_hint(d->findings,
            "A minus sign is missing in %" PRIu64 " clauses on two squares that attack each other. "
            "Line %d, \"%s\", says: %s. \"Not both\" is \"%s\".",
            seen.count, seen.line, nq_quote_clause(seen.first).text,
            nq_word_clause(d->subject, seen.first).text, nq_quote_clause(mended).text);
    d->is_explained = true;
}

static void hint_at_long_clause(nq_diagnosis *d, sightings seen)
{
    nq_hint(d->findings,
            "Line %d, \"%s\", only forbids queens on all of its %zu squares at once. \"At most "
            "one\" takes a clause for each two of them, such as \"%d %d 0\".",
            seen.line, nq_quote_clause(seen.first).text, nq_clause_length(seen.first),
            seen.first[0], seen.first[1]);
}

static bool admits_attack(const nq_findings *findings)
{
    for (nq_condition_kind kind = 0; kind < NQ_ATTACK_KINDS; kind++)
        if (findings->is_unmet[kind])
            return true;
    return false;
}

void nq_diagnose_signs(nq_diagnosis *diagnosis)
{
    const nq_subject *s = diagnosis->subject;
    if (!nq_is_direct(s))
        return;
    sightings plus = {0};
    sightings only_all = {0};
    uint64_t unrelated = 0;
    const nq_lit *clause = s->job.cnf->literals.items;
    for (size_t i = 0; i < s->job.cnf->size.clauses; i++, clause = nq_next_clause(clause)) {
        int line = s->job.notes->lines.items[i];
        if (forbids_only_all(s, clause))
            add_sighting(&only_all, clause, line);
        if (!is_pair_with_plus(s, clause))
            continue;
        if (nq_attack_each_other(&s->conditions, s->squares[abs(clause[0])],
                                 s->squares[abs(clause[1])]))
            add_sighting(&plus, clause, line);
        else
            unrelated++;
    }

    /* Givens may leave each row and column just two squares to ask for. */
    uint64_t demands = CORNER_DIAGONALS;
    if (nq_instance_has_givens(s->job.instance))
        demands += 2 * (uint64_t)s->conditions.n;

    /* Clauses that break a symmetry look alike, but keep solutions and admit no attack. */
    const nq_findings *findings = diagnosis->findings;
    bool does_harm =
        findings->lost.columns && (findings->tally.kept == 0 || admits_attack(findings));
    if (plus.count > demands && unrelated == 0 && does_harm)
        hint_at_plus(diagnosis, plus);
    else if (only_all.count > 0 && admits_attack(findings))
        hint_at_long_clause(diagnosis, only_all);
}
