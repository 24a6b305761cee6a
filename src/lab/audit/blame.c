#include "lab/audit/blame.h"

#include "lab/audit/tuning.h"
#include "lab/evidence/core.h"

/* +1 if the board makes the literal true, -1 if false, and 0 for an auxiliary one. */
static int value_of(const nq_subject *s, nq_lit literal)
{
    int slot = s->slots[abs(literal)];
    if (slot == NQ_NOWHERE)
        return 0;
    return s->board[slot] == literal ? 1 : -1;
}

/* Lists the clauses whose best literal has this value. */
static bool list_clauses(const nq_subject *s, int wanted, nq_clauses *clauses)
{
    for (nq_clause clause = {0}; nq_each_clause(s, &clause);) {
        int best = -1;
        for (const nq_lit *literal = clause.literals; *literal; literal++)
            best = NQ_MAX(best, value_of(s, *literal));
        if (best == wanted && !NQ_PUSH(clauses, clause, s->job.error))
            return false;
    }
    return true;
}

static void keep_core(const nq_subject *s, nq_clauses *clauses)
{
    nq_solver_setup setup = {.backend = &nq_picosat, .style = NQ_STYLE_GREEDY};
    nq_solver solver = {0};
    nq_core core;
    if (nq_core_init(&core, clauses->count, s->job.error) &&
        nq_solver_init(&solver, &setup, s->job.budget, s->job.error)) {
        nq_sink_new_vars(&solver.sink, (size_t)s->variables);
        for (size_t i = 0; i < clauses->count; i++) {
            core.literals[i] = nq_sink_new_var(&solver.sink);
            for (const nq_lit *literal = clauses->items[i].literals; *literal; literal++)
                if (value_of(s, *literal) == 0)
                    nq_sink_literal(&solver.sink, *literal);
            nq_sink_unit(&solver.sink, -core.literals[i]);
        }
        nq_shrink_core(&core, &solver, MOST_TO_SHRINK);
    }
    for (size_t i = 0; i < core.count; i++)
        clauses->items[i] = clauses->items[core.kept[i]];
    clauses->count = core.count;
    nq_solver_release(&solver);
    nq_core_release(&core);
}

bool nq_find_blame(const nq_subject *subject, const int *columns, nq_blame *blame)
{
    *blame = (nq_blame){0};
    blame->is_joint = nq_take_solution(subject, columns) &&
                      list_clauses(subject, -1, &blame->clauses) && blame->clauses.count == 0;
    if (blame->is_joint && list_clauses(subject, 0, &blame->clauses))
        keep_core(subject, &blame->clauses);
    return nq_ok(subject->job.error);
}
