#include "lab/audit/blame.h"

enum {
    MOST_TO_SHRINK = 256
};

typedef struct inquiry {
    const nq_subject *subject;
    nq_blame *blame;
    nq_lit *board; /* a literal for each slot */
    nq_solver solver;
    nq_ints switches; /* of blame->clauses */
} inquiry;

/* +1 if the board makes the literal true, -1 if false, and 0 for an auxiliary one. */
static int value_of(const inquiry *q, nq_lit literal)
{
    int slot = q->subject->slots[abs(literal)];
    if (slot == NQ_AUXILIARY)
        return 0;
    return q->board[slot] == literal ? 1 : -1;
}

/* Lists the clauses whose best literal has this value. */
static bool list_clauses(const inquiry *q, int wanted)
{
    const nq_audit_job *job = &q->subject->job;
    const nq_lit *clause = job->cnf->literals.items;
    for (size_t i = 0; i < job->cnf->size.clauses; i++, clause = nq_next_clause(clause)) {
        int best = -1;
        for (const nq_lit *literal = clause; *literal; literal++)
            best = NQ_MAX(best, value_of(q, *literal));
        nq_blamed blamed = {clause, job->notes->lines.items[i]};
        if (best == wanted && !NQ_PUSH(&q->blame->clauses, blamed, job->error))
            return false;
    }
    return true;
}

static bool load_solver(inquiry *q)
{
    const nq_audit_job *job = &q->subject->job;
    nq_solver_setup setup = {.backend = &nq_picosat, .style = NQ_STYLE_GREEDY};
    if (!nq_solver_init(&q->solver, &setup, job->budget, job->error))
        return false;
    nq_sink *sink = &q->solver.sink;
    nq_sink_new_vars(sink, (size_t)q->subject->variables);
    for (size_t i = 0; i < q->blame->clauses.count && nq_ok(job->error); i++) {
        nq_lit is_on = nq_sink_new_var(sink);
        for (const nq_lit *literal = q->blame->clauses.items[i].clause; *literal; literal++)
            if (value_of(q, *literal) == 0)
                nq_sink_literal(sink, *literal);
        nq_sink_unit(sink, -is_on);
        (void)NQ_PUSH(&q->switches, is_on, job->error);
    }
    return nq_ok(job->error);
}

/* If the clauses without the one at `spared` have no model, keeps only those that showed it. */
static bool try_without(inquiry *q, size_t spared, bool *is_smaller)
{
    nq_error *error = q->subject->job.error;
    size_t count = q->switches.count;
    nq_lit *assumed = NQ_NEW(nq_lit, count, error);
    bool *was_used = NQ_NEW(bool, count, error);
    for (size_t i = 0; assumed && i < count; i++)
        assumed[i] = i == spared ? -q->switches.items[i] : q->switches.items[i];

    nq_verdict verdict = NQ_UNKNOWN;
    nq_question question = {
        .assumptions = assumed, .assumption_count = count, .was_used = was_used};
    *is_smaller = assumed && was_used && nq_solver_solve(&q->solver, &question, &verdict) &&
                  verdict == NQ_UNSATISFIABLE;
    size_t kept = 0;
    for (size_t i = 0; *is_smaller && i < count; i++) {
        if (was_used[i] && i != spared) {
            q->blame->clauses.items[kept] = q->blame->clauses.items[i];
            q->switches.items[kept++] = q->switches.items[i];
        }
    }
    if (*is_smaller)
        q->blame->clauses.count = q->switches.count = kept;
    free(assumed);
    free(was_used);
    return nq_ok(error);
}

static bool find_joint_blame(inquiry *q)
{
    bool is_smaller = false;
    bool ok = list_clauses(q, 0) && load_solver(q) && try_without(q, SIZE_MAX, &is_smaller);
    q->blame->is_joint = true;

    /* A clause that was needed stays so, and keeps its place among the first. */
    for (size_t needed = 0;
         ok && needed < q->switches.count && q->switches.count <= MOST_TO_SHRINK;) {
        ok = try_without(q, needed, &is_smaller);
        if (!is_smaller)
            needed++;
    }
    return ok;
}

bool nq_find_blame(const nq_subject *subject, const int *columns, nq_blame *blame)
{
    nq_error *error = subject->job.error;
    *blame = (nq_blame){0};
    inquiry q = {subject, blame,
                 .board = NQ_NEW(nq_lit, nq_layout_slots(subject->job.layout), error)};
    if (q.board && nq_literals_of_solution(subject, columns, q.board) && list_clauses(&q, -1) &&
        blame->clauses.count == 0)
        find_joint_blame(&q);
    nq_solver_release(&q.solver);
    free(q.switches.items);
    free(q.board);
    return nq_ok(error);
}
