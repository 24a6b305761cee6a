#include "solve/engine/torus.h"

#include "solve/search/construct.h"

enum {
    PATIENT_SQUARES = 1 << 24, /* looked at in vain, after which no more lines are tried */
};

bool nq_is_impossible_torus(const nq_instance *instance)
{
    const nq_rules *rules = &instance->rules;
    return rules->toroidal && nq_fills_every_row(rules) && nq_has_diagonals(rules) &&
           !nq_torus_has_solution(instance->n);
}

static bool refute(nq_run *run)
{
    nq_append(run->result->note, sizeof run->result->note,
              "a torus has none if its size is divisible by 2 or 3");
    return true;
}

const nq_engine nq_torus_theorem = {
    .label = {"construct", ""},
    .abilities = NQ_SEARCHES_FULLY,
    .rules = NQ_ALL_RULES,
    .search = refute,
};

/* Row r has its queen in column first + step * r. */
typedef struct line {
    int64_t first, step;
} line;

static int column_on(line l, int64_t row, int n)
{
    return (int)((l.first + l.step * row) % n);
}

static bool are_coprime(int64_t a, int64_t b)
{
    return b == 0 ? a == 1 : are_coprime(b, a % b);
}

static bool holds_the_queens(line l, const nq_instance *instance)
{
    for (size_t i = 0; i < instance->queens.count; i++)
        if (column_on(l, instance->queens.items[i].row, instance->n) !=
            instance->queens.items[i].column)
            return false;
    return true;
}

static bool try_line(nq_run *run, line l, nq_board *board, uint64_t *wasted)
{
    const nq_instance *instance = run->instance;
    ++*wasted;
    if (!holds_the_queens(l, instance))
        return true;
    for (int row = 0; row < board->n; row++)
        board->columns[row] = column_on(l, row, board->n);
    nq_flaw flaw;
    if (!nq_budget_check(run->budget, run->error) ||
        !nq_find_flaw(instance, board, &flaw, run->error))
        return false;
    if (!*flaw.text)
        return nq_run_deliver(run, board->columns, run->error);
    *wasted += (uint64_t)board->n + instance->blocked.count;
    return true;
}

/* A line meets each column and each diagonal once if its step, and both its neighbours, are prime
 * to the size. */
static bool try_lines(nq_run *run)
{
    const nq_squares *queens = &run->instance->queens;
    int n = run->instance->n;
    nq_board board = {0};
    uint64_t wasted = 0;
    bool ok =
        nq_budget_afford(run->budget, 2 * (uint64_t)n * sizeof(int), "the board", run->error) &&
        nq_board_init(&board, n, run->error);
    for (int64_t step = 2; ok && step < n - 1 && wasted < PATIENT_SQUARES; step++) {
        if (!are_coprime(n, step - 1) || !are_coprime(n, step) || !are_coprime(n, step + 1))
            continue;
        nq_square through = queens->count ? queens->items[0] : (nq_square){0, 0};
        line l = {(through.column + (n - step) * through.row) % n, step};
        int64_t last = queens->count ? l.first : n - 1;
        for (; ok && l.first <= last && wasted < PATIENT_SQUARES; l.first++)
            ok = try_line(run, l, &board, &wasted);
    }
    nq_board_release(&board);
    return NQ_FAIL(run->error, NQ_ERROR_GAVE_UP, "no further line round the torus is a solution");
}

const nq_engine nq_torus_lines = {
    .label = {"construct", ""},
    .abilities = NQ_FINDS | NQ_FINDS_MANY | NQ_REFUTES | NQ_TAKES_GIVENS,
    .rules = NQ_RULE_TORUS | NQ_RULE_LEAPS,
    .search = try_lines,
};
