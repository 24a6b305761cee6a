#include "solve/search/local.h"
#include "solve/engine/tuning.h"
#include "solve/run/engine.h"

typedef struct finding {
    nq_run *run;
    nq_random random;
    uint64_t tries;
    NQ_VECTOR(uint64_t) hashes; /* of the boards so far; boards whose hashes differ do too */
} finding;

static bool is_new(const finding *f, uint64_t hash)
{
    for (size_t i = 0; i < f->hashes.count; i++)
        if (f->hashes.items[i] == hash)
            return false;
    return true;
}

static bool find_another(finding *f, int *columns)
{
    nq_run *run = f->run;
    uint64_t enough_tries = f->tries + LOCAL_PATIENCE;
    for (int attempts = 0; attempts < LOCAL_ATTEMPTS || f->tries < enough_tries; attempts++) {
        bool is_solved = false;
        if (!nq_local_attempt(run->instance, &f->random, columns, &is_solved, &f->tries,
                              run->budget, run->error))
            return false;
        if (is_solved && run->request.limit == 1)
            return true;
        uint64_t hash = is_solved ? nq_hash_columns(columns, run->instance->n) : 0;
        if (is_solved && is_new(f, hash))
            return NQ_PUSH(&f->hashes, hash, run->error);
    }
    return NQ_FAIL(run->error, NQ_ERROR_GAVE_UP,
                   "local search gave up; --engine sat or mrv can tell if there is %s solution",
                   run->found ? "another" : "a");
}

static bool search(nq_run *run)
{
    finding f = {.run = run, .random = {run->settings->run.seed}};
    int n = run->instance->n;
    nq_board later = {0};
    nq_budget_report(run->budget, "searching", 0, 0);

    int *columns = nq_run_own_board(run, nq_local_bytes(n));
    while (columns && find_another(&f, columns) &&
           nq_run_deliver(run, columns, run->error) == NQ_GO_ON) {
        if (!later.columns)
            nq_board_init(&later, n, run->error);
        columns = later.columns;
    }

    nq_result_add(run->result, NQ_STAT_NODES, (double)f.tries);
    nq_board_release(&later);
    free(f.hashes.items);
    return false;
}

/* A queen in every row dominates the board. */
static void adapt(nq_engine *engine, const nq_instance *instance)
{
    if (nq_fills_every_row(&instance->rules))
        engine->rules |= NQ_RULE_DOMINATION;
}

const nq_engine nq_local_engine = {
    .label = {"local", "local search for huge boards; it cannot show that there is no solution"},
    .abilities = NQ_FINDS | NQ_FINDS_MANY | NQ_TAKES_GIVENS,
    .rules = NQ_RULE_LEAPS | NQ_RULE_FEWER_QUEENS,
    .adapt = adapt,
    .search = search,
};
