#include "solve/lines/cover.h"

#include "base/random.h"
#include "solve/lines/scaling.h"
#include "solve/lines/tuning.h"
#include "solve/search/mrv_rounds.h"

#include <assert.h>
#include <string.h>

typedef struct cover {
    const nq_grid *grid;
    nq_mrv_task *task;
    nq_budget *budget;
    nq_error *error;
    nq_random random;
    nq_mrv_board board; /* the grid's, with columns of its own */
    nq_scaling scaling;
    bool has_shares; /* the scaling suits the squares that are free */
    int *widths;     /* by line: scratch */
} cover;

/* The free squares at a point of the search. Those further down are moved to its front. */
typedef struct list {
    nq_free_square *items;
    size_t count;
} list;

uint64_t nq_cover_bytes(const nq_grid *grid)
{
    return grid->squares.count * sizeof(nq_free_square) +
           (uint64_t)nq_grid_lines(grid) * (2 * sizeof(double) + sizeof(int));
}

static void swap(nq_free_square *one, nq_free_square *other)
{
    nq_free_square held = *one;
    *one = *other;
    *other = held;
}

/* Returns the line with the fewest squares, or -1 if a line that needs a queen has none. */
static int measure_lines(cover *c, list squares, int queens, int *widest)
{
    int lines = nq_grid_lines(c->grid);
    memset(c->widths, 0, (size_t)lines * sizeof *c->widths);
    for (size_t i = 0; i < squares.count; i++)
        for (nq_family family = 0; family < NQ_FAMILIES; family++)
            c->widths[squares.items[i].lines[family]]++;

    int narrowest = -1;
    int with_squares = 0;
    for (int line = 0; line < lines; line++) {
        if (c->widths[line] == 0)
            continue;
        with_squares++;
        *widest = NQ_MAX(*widest, c->widths[line]);
        if (narrowest < 0 || c->widths[line] < c->widths[narrowest])
            narrowest = line;
    }
    assert(with_squares <= NQ_FAMILIES * queens);
    return with_squares == NQ_FAMILIES * queens ? narrowest : -1;
}

/* The lanes want lines numbered without gaps. */
static bool search_in_lanes(cover *c, list squares, int widest)
{
    nq_free_squares table = {
        .board = &c->board, .are_few = true, .widest = widest, .words = (squares.count + 63) / 64};
    int *numbers = c->widths;
    for (int line = 0; line < nq_grid_lines(c->grid); line++)
        numbers[line] = c->widths[line] > 0 ? table.lines++ : -1;

    bool exhausted = false;
    if (NQ_RESERVE(&table.all, squares.count, c->error)) {
        for (size_t i = 0; i < squares.count; i++) {
            nq_free_square square = squares.items[i];
            for (nq_family family = 0; family < NQ_FAMILIES; family++)
                square.lines[family] = numbers[square.lines[family]];
            table.all.items[table.all.count++] = square;
        }
        c->task->work += squares.count * squares.count;
        exhausted = nq_free_squares_tabulate(&table, nq_random_next(&c->random), c->error) &&
                    nq_search_in_rounds(c->task, &table, c->budget, c->error);
    }
    for (size_t i = 0; i < squares.count; i++)
        c->board.columns[squares.items[i].real.row] = NQ_NO_QUEEN;
    nq_free_squares_release(&table);
    return exhausted;
}

/* One sweep is enough to follow the queen that was placed last. */
static void update_shares(cover *c, list squares, int queens)
{
    int sweeps = c->has_shares ? 1 : FIRST_SWEEPS;
    if (!c->has_shares)
        nq_scaling_reset(&c->scaling);
    for (int i = 0; i < sweeps; i++)
        nq_scale(&c->scaling, squares.items, squares.count, queens);
    c->task->work += (uint64_t)sweeps * NQ_FAMILIES * WORK_PER_SQUARE * squares.count;
    c->has_shares = true;
}

/* Moves the line's likeliest square to the end of the list. Returns false if it has none left. A
 * tenth of noise sends each descent another way. */
static bool choose_square(cover *c, list squares, int line)
{
    nq_family family = NQ_ROWS;
    while (line >= c->grid->first_line[family + 1])
        family++;
    nq_free_square *best = NULL;
    double best_share = 0;
    for (nq_free_square *square = squares.items; square < squares.items + squares.count; square++) {
        if (square->lines[family] != line)
            continue;
        double noise = (double)(1000 + nq_random_below(&c->random, 100));
        double share = nq_share_of(&c->scaling, square) * noise;
        if (!best || share > best_share) {
            best = square;
            best_share = share;
        }
    }
    if (best)
        swap(best, &squares.items[squares.count - 1]);
    return best != NULL;
}

static list spared_by(const cover *c, list squares, const nq_free_square *queen)
{
    const nq_instance *instance = c->board.instance;
    list spared = {squares.items, 0};
    for (size_t i = 0; i < squares.count; i++) {
        nq_free_square *square = &squares.items[i];
        bool is_attacked = false;
        for (nq_family family = 0; family < NQ_FAMILIES; family++)
            is_attacked |= square->lines[family] == queen->lines[family];
        if (!is_attacked && nq_leap_count(&instance->rules) > 0)
            is_attacked = nq_mrv_attacks(instance, square->real, queen->real);
        if (!is_attacked)
            swap(square, &spared.items[spared.count++]);
    }
    return spared;
}

/* Returns whether it has shown every way to place so many more queens. */
static bool search(cover *c, list squares, int queens)
{
    nq_mrv_task *task = c->task;
    if (queens == 0)
        return task->on_solution(task->user, c->board.columns, c->error) == NQ_GO_ON;
    task->work += WORK_PER_SQUARE * (squares.count + (size_t)queens);
    int widest = 0;
    int line = measure_lines(c, squares, queens, &widest);
    if (line < 0)
        return true;

    if (queens >= LEAST_QUEENS_IN_LANES && c->widths[line] > 1) {
        if (nq_mrv_is_out_of_work(task) || !nq_budget_check(c->budget, c->error))
            return false;
        if (queens <= MOST_QUEENS_IN_LANES)
            return search_in_lanes(c, squares, widest);
        update_shares(c, squares, queens);
    }
    while (choose_square(c, squares, line)) {
        const nq_free_square *queen = &squares.items[--squares.count];
        task->nodes++;
        c->board.columns[queen->real.row] = queen->real.column;
        if (!search(c, spared_by(c, squares, queen), queens - 1))
            return false;
        c->board.columns[queen->real.row] = NQ_NO_QUEEN;
        c->has_shares = false;
    }
    return true;
}

bool nq_cover(const nq_grid *grid, const bool *is_selected, nq_mrv_task *task, nq_budget *budget,
              nq_error *error)
{
    size_t n = (size_t)grid->board.instance->n;
    cover c = {.grid = grid,
               .task = task,
               .budget = budget,
               .error = error,
               .random = {task->seed},
               .board = grid->board,
               .widths = NQ_NEW(int, nq_grid_lines(grid), error)};
    c.board.columns = NQ_NEW(int, n, error);
    list squares = {NQ_NEW(nq_free_square, grid->squares.count, error), 0};

    bool exhausted = false;
    if (nq_scaling_init(&c.scaling, grid, error) && c.widths && c.board.columns && squares.items) {
        memcpy(c.board.columns, grid->board.columns, n * sizeof(int));
        for (size_t i = 0; i < grid->squares.count; i++) {
            const int *lines = grid->squares.items[i].lines;
            if (is_selected[lines[0]] && is_selected[lines[1]] && is_selected[lines[2]] &&
                is_selected[lines[3]])
                squares.items[squares.count++] = grid->squares.items[i];
        }
        task->work += WORK_PER_SQUARE * grid->squares.count;
        exhausted = search(&c, squares, grid->queens);
    }
    nq_scaling_release(&c.scaling);
    free(c.widths);
    free(c.board.columns);
    free(squares.items);
    return exhausted;
}
