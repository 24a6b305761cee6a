/* Answers in closed form: a pattern for the empty board, and on a torus Pólya's theorem and the
 * boards whose queens lie on one line round it. */
#include "solve/search/construct.h"
#include "solve/engine/table.h"
#include "solve/engine/tuning.h"

bool nq_is_impossible_torus(const nq_instance *instance)
{
    const nq_rules *rules = &instance->rules;
    return rules->toroidal && nq_fills_every_row(rules) && nq_has_diagonals(rules) &&
           !nq_torus_has_solution(instance->n);
}

/* Row r has its queen in column first + step * r. */
typedef struct line {
    int64_t first, step;
} line;

static int column_on(line l, int64_t row, int n)
{
    return (int)((l.first + l.step * row) % n);
}

static nq_flow try_line(nq_run *run, line l, nq_board *board, uint64_t *wasted)
{
    const nq_instance *instance = run->instance;
    const nq_squares *queens = &instance->queens;
    ++*wasted;
    for (size_t i = 0; i < queens->count; i++)
        if (column_on(l, queens->items[i].row, board->n) != queens->items[i].column)
            return NQ_GO_ON;
    for (int row = 0; row < board->n; row++)
        board->columns[row] = column_on(l, row, board->n);
    nq_flaw flaw;
    if (!nq_budget_check(run->budget, run->error) ||
        !nq_find_flaw(instance, board, &flaw, run->error))
        return NQ_FAILED;
    if (!*flaw.text)
        return nq_run_deliver(run, board->columns, run->error);
    *wasted += (uint64_t)board->n + instance->blocked.count;
    return NQ_GO_ON;
}

/* A line meets each column and each diagonal once if its step, and both its neighbours, are prime
 * to the size. */
static bool is_safe_step(uint64_t step, uint64_t n)
{
    return nq_gcd(n, step - 1) == 1 && nq_gcd(n, step) == 1 && nq_gcd(n, step + 1) == 1;
}

static bool try_lines(nq_run *run)
{
    const nq_squares *queens = &run->instance->queens;
    int n = run->instance->n;
    nq_board board;
    if (!nq_budget_afford(run->budget, 2 * (uint64_t)n * sizeof(int), "the board", run->error) ||
        !nq_board_init(&board, n, run->error))
        return false;

    nq_square through = queens->count ? queens->items[0] : (nq_square){0, 0};
    uint64_t wasted = 0;
    nq_flow flow = NQ_GO_ON;
    for (int64_t step = 2; flow == NQ_GO_ON && step < n - 1 && wasted < TORUS_PATIENCE; step++) {
        if (!is_safe_step((uint64_t)step, (uint64_t)n))
            continue;
        line l = {.first = (through.column + (n - step) * through.row) % n, .step = step};
        int64_t last = queens->count ? l.first : n - 1;
        for (; flow == NQ_GO_ON && l.first <= last && wasted < TORUS_PATIENCE; l.first++)
            flow = try_line(run, l, &board, &wasted);
    }
    nq_board_release(&board);
    if (flow == NQ_GO_ON)
        nq_error_set(run->error, NQ_ERROR_GAVE_UP, "no further line round the torus is a solution");
    return false;
}

static bool search(nq_run *run)
{
    const nq_instance *instance = run->instance;
    if (nq_is_impossible_torus(instance)) {
        nq_append(run->result->note, sizeof run->result->note,
                  "a torus has none if its size is divisible by 2 or 3");
        return true;
    }
    if (run->request.limit > 1 || nq_instance_has_givens(instance) ||
        nq_rules_in_use(&instance->rules) & NQ_RULE_LEAPS)
        return try_lines(run);

    int *columns = nq_run_own_board(run, 0);
    if (!columns)
        return false;
    if (nq_construct(instance->n, instance->rules.toroidal, columns))
        return nq_run_deliver(run, columns, run->error) == NQ_GO_ON;
    nq_board_release(&run->result->first);
    return true;
}

static void adapt(nq_engine *engine, const nq_instance *instance)
{
    if (nq_is_impossible_torus(instance)) {
        engine->abilities = NQ_SEARCHES_FULLY;
        engine->rules = NQ_ALL_RULES;
    } else if (instance->rules.toroidal) {
        engine->abilities |= NQ_FINDS_MANY | NQ_TAKES_GIVENS;
        engine->rules |= NQ_RULE_LEAPS;
    }
}

const nq_engine nq_construct_engine = {
    .label = {"construct", "writes down a solution of the empty board or a torus, with no search"},
    .abilities = NQ_FINDS | NQ_REFUTES,
    .rules = NQ_RULE_TORUS,
    .adapt = adapt,
    .search = search,
};
