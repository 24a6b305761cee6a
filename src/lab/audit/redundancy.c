#include "lab/audit/redundancy.h"

#include "lab/audit/clusters.h"
#include "lab/audit/soundness.h"
#include "lab/audit/tuning.h"

/* In the order in which they are tried, so that what stays is the textbook's formula. */
static const struct {
    nq_condition_kind line;
    bool is_demand;
    const char *name;
} kinds[] = {
    {NQ_LINE_KINDS, false, "other"},
    {NQ_PAIR_IN_REGION, true, "at least one in a region"},
    {NQ_PAIR_IN_COLUMN, true, "at least one in a column"},
    {NQ_PAIR_IN_ROW, true, "at least one in a row"},
    {NQ_PAIR_IN_ROW, false, "at most one in a row"},
    {NQ_PAIR_IN_COLUMN, false, "at most one in a column"},
    {NQ_PAIR_IN_REGION, false, "at most one in a region"},
    {NQ_PAIR_ON_FALLING, false, "at most one on a falling diagonal"},
    {NQ_PAIR_ON_RISING, false, "at most one on a rising diagonal"},
};

enum {
    MOST_LINES_SHOWN = 6
};

typedef struct entry {
    size_t kind;
    int dropped_in; /* the number of the attempt, or 0 while it stays */
} entry;

typedef struct thinning {
    const nq_subject *subject;
    entry *entries; /* by clause */
    int attempt;
    nq_cnf *rest;
    nq_findings *scratch;
} thinning;

static void sort_by_kind(void *user, nq_cluster cluster)
{
    thinning *t = user;
    nq_condition_kind line = nq_line_of_cluster(t->subject, cluster);
    bool is_demand =
        !cluster.has_auxiliaries && nq_is_demand(t->subject, cluster.clauses->literals);
    size_t kind = NQ_LENGTH(kinds) - 1;
    while (kind > 0 && (kinds[kind].line != line || kinds[kind].is_demand != is_demand))
        kind--;
    for (size_t i = 0; i < cluster.count; i++)
        t->entries[cluster.clauses[i].index].kind = kind;
}

static void drop_derived(thinning *t)
{
    const nq_subject *s = t->subject;
    nq_propagator p;
    size_t next = nq_propagator_init(&p, s->variables, s->job.error) ? 0 : SIZE_MAX;
    for (size_t length = next; length != SIZE_MAX; length = next) {
        next = SIZE_MAX;
        for (nq_clause clause = {0}; nq_each_clause(s, &clause) && nq_subject_goes_on(s);) {
            size_t own = nq_clause_length(clause.literals);
            if (own > length)
                next = NQ_MIN(next, own);
            else if (own == length && nq_propagator_implies(&p, clause.literals, own))
                t->entries[clause.index].dropped_in = t->attempt;
            else if (own == length)
                nq_propagator_add(&p, clause.literals, own + 1);
        }
    }
    nq_propagator_release(&p);
}

/* t->rest has room for all. */
static void gather_rest(const thinning *t)
{
    nq_cnf *rest = t->rest;
    rest->literals.count = rest->size.clauses = 0;
    for (nq_clause clause = {0}; nq_each_clause(t->subject, &clause);) {
        if (t->entries[clause.index].dropped_in)
            continue;
        size_t size = nq_clause_length(clause.literals) + 1;
        memcpy(rest->literals.items + rest->literals.count, clause.literals, size * sizeof(nq_lit));
        rest->literals.count += size;
        rest->size.clauses++;
    }
}

/* Drops the clauses of a kind from `first` to `end` if the rest is sound, and returns that. */
static nq_answer try_without(thinning *t, size_t kind, size_t first, size_t end)
{
    bool has_any = false;
    t->attempt++;
    for (entry *e = t->entries + first; e < t->entries + end; e++) {
        if (e->kind == kind && !e->dropped_in) {
            e->dropped_in = t->attempt;
            has_any = true;
        }
    }
    if (!has_any)
        return NQ_YES;
    gather_rest(t);
    nq_audit_job job = t->subject->job;
    job.cnf = t->rest;
    nq_subject rest;
    memset(t->scratch, 0, sizeof *t->scratch);
    if (nq_subject_init(&rest, &job))
        nq_examine_soundness(&rest, t->scratch, NQ_TO_FIRST_FAULT);
    nq_subject_release(&rest);
    nq_answer answer = t->scratch->topics[NQ_TOPIC_SOUND].answer;
    for (size_t i = first; answer != NQ_YES && i < end; i++)
        if (t->entries[i].dropped_in == t->attempt)
            t->entries[i].dropped_in = 0;
    return answer;
}

/* Returns whether every clause that stays is known to be needed. */
static bool thin_out(thinning *t)
{
    const nq_subject *s = t->subject;
    size_t count = s->job.cnf->size.clauses;
    drop_derived(t);
    for (size_t kind = 0; kind < NQ_LENGTH(kinds) && nq_ok(s->job.error); kind++)
        try_without(t, kind, 0, count);
    gather_rest(t);
    if (t->rest->size.clauses * t->rest->literals.count > MOST_REDUNDANCY_WORK)
        return false;

    /* Columns come after diagonals: once a pair is missing there, queens cannot be counted. */
    bool is_minimal = true;
    for (size_t kind = NQ_LENGTH(kinds); kind-- > 0;)
        for (size_t i = 0; i < count && nq_ok(s->job.error); i++)
            is_minimal &= try_without(t, kind, i, i + 1) != NQ_UNDECIDED;
    return is_minimal && nq_ok(s->job.error);
}

static void report_kind(const thinning *t, size_t kind, nq_findings *findings)
{
    const nq_subject *s = t->subject;
    nq_paragraph lines = {""};
    size_t all = 0;
    size_t dropped = 0;
    for (nq_clause clause = {0}; nq_each_clause(s, &clause);) {
        nq_redundant found = {nq_line_of_clause(s, clause), kinds[kind].name};
        all += t->entries[clause.index].kind == kind;
        if (t->entries[clause.index].kind != kind || !t->entries[clause.index].dropped_in)
            continue;
        findings->redundant.items[findings->redundant.count++] = found;
        if (++dropped <= MOST_LINES_SHOWN)
            nq_append(lines.text, sizeof lines.text, " %d", found.line);
    }
    if (dropped > 0)
        NQ_DETAIL(findings, NQ_TOPIC_REDUNDANT, "  %s: %zu of %zu, on line%s%s%s\n",
                  kinds[kind].name, dropped, all, nq_plural(dropped), lines.text,
                  dropped > MOST_LINES_SHOWN ? " ..." : "");
}

void nq_find_redundant(const nq_subject *subject, nq_findings *findings, nq_cnf *smaller)
{
    const nq_cnf *cnf = subject->job.cnf;
    nq_error *error = subject->job.error;
    size_t count = cnf->size.clauses;
    thinning t = {subject, NQ_NEW(entry, count, error), 1, smaller, NQ_NEW(nq_findings, 1, error)};
    smaller->size = cnf->size;
    if (nq_visit_clusters(subject, sort_by_kind, &t) &&
        NQ_RESERVE(&findings->redundant, count + 1, error) &&
        NQ_RESERVE(&smaller->literals, cnf->literals.count + 1, error)) {
        bool is_minimal = thin_out(&t);
        gather_rest(&t);
        for (size_t kind = 0; kind < NQ_LENGTH(kinds); kind++)
            report_kind(&t, kind, findings);
        size_t dropped = findings->redundant.count;
        if (dropped == 0)
            nq_conclude(findings, NQ_TOPIC_REDUNDANT, is_minimal ? NQ_NO : NQ_UNDECIDED, "%s",
                        is_minimal ? "each clause is needed" : "no whole kind of clause can go");
        else
            nq_conclude(findings, NQ_TOPIC_REDUNDANT, NQ_YES,
                        "%zu of its %zu clauses can go together, and %s", dropped, count,
                        is_minimal ? "then each other one is needed" : "perhaps more");
    }
    free(t.entries);
    free(t.scratch);
}
