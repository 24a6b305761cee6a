#include "logic/sat/oracle.h"

#include "base/random.h"

#include <string.h>

/* PicoSAT takes time quadratic in the length of a clause, so a long one is a chain of pieces. */
enum {
    LONGEST_PIECE = 256
};

bool nq_oracle_init(nq_oracle *oracle, int variables, nq_budget *budget, nq_error *error)
{
    *oracle = (nq_oracle){.budget = budget, .error = error};
    oracle->model = NQ_NEW(nq_truth, variables + 1, error);
    return oracle->model && nq_propagator_init(&oracle->propagator, variables, error);
}

bool nq_oracle_add(nq_oracle *oracle, const nq_ints *clauses)
{
    bool ok = nq_propagator_add(&oracle->propagator, clauses->items, clauses->count);
    oracle->units = oracle->propagator.assigned;
    return ok;
}

void nq_oracle_restart(nq_oracle *oracle)
{
    nq_solver_release(&oracle->solver);
    free(oracle->renamed);
    oracle->renamed = NULL;
}

void nq_oracle_release(nq_oracle *oracle)
{
    nq_oracle_restart(oracle);
    nq_propagator_release(&oracle->propagator);
    free(oracle->model);
}

/* ---- The solver ---- */

static nq_lit for_solver(const nq_oracle *o, nq_lit literal)
{
    return literal > 0 ? o->renamed[literal] : -o->renamed[-literal];
}

static bool start_solver(nq_oracle *o)
{
    const nq_propagator *p = &o->propagator;
    nq_solver_setup setup = {.backend = &nq_picosat,
                             .style = NQ_STYLE_GREEDY,
                             .expected = {.variables = (uint64_t)p->variables,
                                          .clauses = p->clauses,
                                          .literals = p->literals.count},
                             .model_variables = p->variables};
    o->renamed = NQ_NEW(nq_lit, p->variables + 1, o->error);
    if (!o->renamed || !nq_solver_init(&o->solver, &setup, o->budget, o->error))
        return false;
    for (nq_lit variable = 1; variable <= p->variables; variable++)
        o->renamed[variable] = variable;
    nq_shuffle(&(nq_random){nq_mix(o->seed++)}, o->renamed + 1, (size_t)o->shuffled);

    nq_sink *sink = &o->solver.sink;
    nq_sink_new_vars(sink, (size_t)p->variables);
    for (size_t i = 0; i < o->units; i++)
        nq_sink_unit(sink, for_solver(o, p->trail[i]));
    for (const nq_lit *clause = NULL; (clause = nq_propagator_next_clause(p, clause));) {
        for (const nq_lit *literal = clause; *literal; literal++) {
            nq_sink_literal(sink, for_solver(o, *literal));
            if ((literal - clause + 1) % LONGEST_PIECE == 0) {
                nq_lit link = nq_sink_new_var(sink);
                nq_sink_unit(sink, link);
                nq_sink_literal(sink, -link);
            }
        }
        nq_sink_end(sink);
    }
    return nq_ok(o->error);
}

nq_verdict nq_oracle_solve(nq_oracle *oracle, uint64_t effort)
{
    nq_verdict verdict = NQ_UNKNOWN;
    size_t count = oracle->propagator.assigned - oracle->units;
    nq_lit *assumed = NQ_NEW(nq_lit, count, oracle->error);
    if (nq_ok(oracle->error) && (oracle->renamed || start_solver(oracle))) {
        for (size_t i = 0; i < count; i++)
            assumed[i] = for_solver(oracle, oracle->propagator.trail[oracle->units + i]);
        nq_question question = {.assumptions = assumed, .assumption_count = count};
        if (effort > 0)
            question.propagation_limit = oracle->solver.effort.counts[NQ_PROPAGATIONS] + effort;
        nq_solver_solve(&oracle->solver, &question, &verdict);
    }
    for (int v = 1; verdict == NQ_SATISFIABLE && v <= oracle->propagator.variables; v++)
        oracle->model[v] = nq_holds(oracle->solver.model, oracle->renamed[v]) ? 1 : -1;
    free(assumed);
    return verdict;
}

void nq_oracle_lend(nq_oracle *oracle, nq_lit a, nq_lit b)
{
    nq_sink_binary(&oracle->solver.sink, for_solver(oracle, a), for_solver(oracle, b));
}

/* ---- Guessing ---- */

/* Leaves the literal assumed only if that leads to no conflict. */
static bool try_literal(nq_propagator *p, nq_lit literal)
{
    size_t assigned = p->assigned;
    if (nq_propagator_assume(p, literal))
        return true;
    nq_propagator_undo(p, assigned);
    return false;
}

/* The guess makes each open variable false, or failing that true, and never goes back on one. */
bool nq_oracle_has_model(nq_oracle *oracle)
{
    nq_propagator *p = &oracle->propagator;
    size_t assigned = p->assigned;
    bool is_guessed = true;
    for (nq_lit variable = 1; is_guessed && p->assigned < (size_t)p->variables; variable++)
        if (nq_propagator_value(p, variable) == 0)
            is_guessed = try_literal(p, -variable) || try_literal(p, variable);
    if (is_guessed)
        memcpy(oracle->model, p->values, (size_t)p->variables + 1);
    nq_propagator_undo(p, assigned);
    return is_guessed || nq_oracle_solve(oracle, 0) == NQ_SATISFIABLE;
}

/* Goes along the model. Any other one leaves it at some first variable. */
nq_lit nq_oracle_free_variable(nq_oracle *oracle)
{
    nq_propagator *p = &oracle->propagator;
    size_t assigned = p->assigned;
    nq_lit found = 0;
    for (nq_lit variable = 1; !found && p->assigned < (size_t)p->variables; variable++) {
        if (nq_propagator_value(p, variable) != 0)
            continue;
        nq_lit literal = nq_holds(oracle->model, variable) ? variable : -variable;
        size_t before = p->assigned;
        if (nq_propagator_assume(p, -literal) && nq_oracle_has_model(oracle))
            found = variable;
        nq_propagator_undo(p, before);
        nq_propagator_assume(p, literal);
    }
    nq_propagator_undo(p, assigned);
    return found;
}
