/* A first board for an optimum, at next to no cost: queens on random safe squares until none is
 * left. Such a board also dominates, unless a blocked square is left over. */
#include "base/random.h"
#include "solve/encode/rule.h"
#include "solve/strategy/strategies.h"
#include "solve/strategy/tuning.h"

typedef struct filler {
    const nq_run *run;
    const nq_openings *openings;
    nq_random random;
    int *rows;    /* those with no given queen, in the order in which they are filled */
    int *squares; /* the free ones of one row */
    nq_board board;
    int dead_rows; /* with no free square */
} filler;

static bool is_attacked(const filler *f, nq_square square)
{
    for (nq_square queen = {0, 0}; queen.row < f->board.n; queen.row++) {
        queen.column = f->board.columns[queen.row];
        if (queen.column != NQ_NO_QUEEN && nq_attacks(f->openings->instance, queen, square))
            return true;
    }
    return false;
}

static void fill_row(filler *f, int row)
{
    const nq_ints *columns = &f->openings->empty_columns;
    size_t width = nq_free_in_row(f->openings, row, columns->items, columns->count, f->squares);
    f->dead_rows += width == 0;
    nq_shuffle(&f->random, f->squares, width);
    for (size_t i = 0; i < width && f->board.columns[row] == NQ_NO_QUEEN; i++)
        if (!is_attacked(f, (nq_square){row, f->squares[i]}))
            f->board.columns[row] = f->squares[i];
}

static bool try_once(filler *f)
{
    const nq_run *run = f->run;
    size_t count = f->openings->empty_rows.count;
    f->dead_rows = 0;
    nq_shuffle(&f->random, f->rows, count);
    for (size_t i = 0; i < count; i++)
        f->board.columns[f->rows[i]] = NQ_NO_QUEEN;
    for (size_t i = 0; i < count && nq_budget_check(run->budget, run->error); i++)
        fill_row(f, f->rows[i]);

    nq_flaw flaw;
    if (!nq_ok(run->error) || !nq_find_flaw(run->instance, &f->board, &flaw, run->error))
        return false;
    return *flaw.text || nq_optimum_offer(&run->result->optimum, run->instance, &f->board,
                                          "the greedy board", run->error);
}

bool nq_start_greedily(const nq_sat_run *sat)
{
    const nq_run *run = sat->run;
    const nq_ints *empty_rows = &sat->openings.empty_rows;
    int n = run->instance->n;
    filler f = {
        .run = run,
        .openings = &sat->openings,
        .random = {nq_mix(sat->encoding.seed)},
        .rows = NQ_NEW(int, n, run->error),
        .squares = NQ_NEW(int, n, run->error),
    };
    bool ok = f.rows && f.squares && nq_board_of_givens(&f.board, run->instance, run->error);
    for (size_t i = 0; ok && i < empty_rows->count; i++)
        f.rows[i] = empty_rows->items[i];
    for (int tries = NQ_MIN(GREEDY_SQUARES / n / n + 1, MOST_GREEDY_TRIES); ok && tries > 0;
         tries--)
        ok = try_once(&f);

    nq_optimum *optimum = &run->result->optimum;
    int forced = optimum->goal == NQ_PLACE_MOST ? f.dead_rows : n - (int)empty_rows->count;
    optimum->floor = NQ_MAX(optimum->floor, forced);
    nq_board_release(&f.board);
    free(f.rows);
    free(f.squares);
    return ok;
}
