/* Backtracking without branches, on many partial boards at once.
 *
 * A partial board is four words: its free columns, the squares that its two families of diagonals
 * attack in the next row, and the squares of that row not yet tried. Each depth keeps a stack of
 * them. A pass takes a batch from one stack and, for every board alike, tries the lowest untried
 * square. Parents with squares left are packed back, and children with a future are packed onto
 * the next stack. Where the plain search guesses a branch, and guesses wrong, this one packs.
 * Near the bottom, a board is dropped as soon as some row or column has no free square. */
#pragma once

#include "solve/count/kernel.h"
#include "solve/count/lanes.h"
#include "solve/count/tuning.h"

/* A stack takes children only while it holds less than a batch. Stores write whole vectors. */
enum {
    STACK_CAPACITY = 2 * BATCH + 2 * LANES
};

typedef struct boards {
    lanes columns, left, right, untried;
} boards;

typedef struct stack {
    uint32_t columns[STACK_CAPACITY], left[STACK_CAPACITY], right[STACK_CAPACITY],
        untried[STACK_CAPACITY];
    size_t size;
} stack;

INLINE boards load_boards(const stack *from, size_t at)
{
    return (boards){load(from->columns + at), load(from->left + at), load(from->right + at),
                    load(from->untried + at)};
}

/* Returns the new size of the stack. */
INLINE size_t push_boards(stack *onto, size_t size, boards b, lane_set kept)
{
    packing order = packing_of(kept);
    store(onto->columns + size, pack(order, b.columns));
    store(onto->left + size, pack(order, b.left));
    store(onto->right + size, pack(order, b.right));
    store(onto->untried + size, pack(order, b.untried));
    return size + size_of(kept);
}

/* What a pass needs to know of the rows below its own, in every lane. */
typedef struct below {
    lanes allowed[LOOK_AHEAD], distance[LOOK_AHEAD];
    lanes board, way_round; /* on a torus: all columns, and n minus the first distance */
} below;

/* The children with a future. With `rows` above one, those are all the rows that are left: each
 * must have a free square, and each free column must be within reach of one. */
INLINE lane_set find_viable(lane_set tried, boards child, lanes left, lanes right,
                            const below *next, int rows)
{
    lane_set viable = nonzero_among(tried, child.untried);
    if (rows == 1)
        return viable;

    lanes reached = child.untried;
#pragma GCC unroll 16
    for (int i = 1; i < rows; i++) {
        lanes attacked = left << next->distance[i] | right >> next->distance[i];
        lanes free_squares = child.columns & next->allowed[i] & ~attacked;
        viable = nonzero_among(viable, free_squares);
        reached |= free_squares;
    }
    return zero_among(viable, reached ^ child.columns);
}

/* Works on the top batch of `from`. Children go on the next stack, unless `is_last`. Returns how
 * many there were. The last three arguments are constants wherever this is called. */
INLINE size_t pass(stack *from, const below *next, int rows, bool is_last, bool toroidal)
{
    stack *to = from + 1;
    size_t end = from->size;
    size_t parents = end > BATCH ? end - BATCH : 0;
    size_t children = to->size;
    store(from->untried + end, (lanes){0}); /* Lanes past the end have nothing to try. */

    for (size_t at = parents; at < end; at += LANES) {
        boards parent = load_boards(from, at);
        lanes queen = parent.untried & -parent.untried;
        lane_set tried = LANES == 1 ? all_lanes() : nonzero_among(all_lanes(), queen);
        parent.untried ^= queen;
        parents = push_boards(from, parents, parent, nonzero_among(all_lanes(), parent.untried));

        lanes left = parent.left | queen;
        lanes right = parent.right | queen;
        boards child = {parent.columns ^ queen, left << next->distance[0],
                        right >> next->distance[0], (lanes){0}};
        if (toroidal) {
            child.left = (child.left | left >> next->way_round) & next->board;
            child.right = (child.right | right << next->way_round) & next->board;
        }
        child.untried = child.columns & next->allowed[0] & ~(child.left | child.right);

        lane_set viable = find_viable(tried, child, left, right, next, rows);
        children = is_last ? children + size_of(viable) : push_boards(to, children, child, viable);
    }
    from->size = parents;
    return children;
}

static void look_below(const nq_empty_rows *rows, int depth, below *next)
{
    for (int i = 0; i < LOOK_AHEAD && depth + 1 + i < rows->count; i++) {
        next->allowed[i] = in_all_lanes(rows->allowed[depth + 1 + i]);
        next->distance[i] =
            in_all_lanes((uint32_t)(rows->position[depth + 1 + i] - rows->position[depth]));
    }
    next->board = in_all_lanes(nq_low_bits(rows->n));
    next->way_round = (uint32_t)rows->n - next->distance[0];
}

/* Picks the copy of `pass` that was compiled for this many rows below. */
static size_t specialised_pass(stack *from, const below *shared, int rows_below, bool toroidal)
{
    const below next = *shared; /* A copy cannot alias the stacks, so it stays in registers. */
    if (toroidal)
        return rows_below == 1 ? pass(from, &next, 1, true, true)
                               : pass(from, &next, 1, false, true);
    if (rows_below == 1)
        return pass(from, &next, 1, true, false);
#pragma GCC unroll 16
    for (int rows = 2; rows <= LOOK_AHEAD; rows++)
        if (rows_below == rows)
            return pass(from, &next, rows, false, false);
    return pass(from, &next, 1, false, false);
}

typedef struct workspace {
    stack stacks[NQ_MASK_BITS];
    below belows[NQ_MASK_BITS];
} workspace;

static workspace *prepare(const nq_empty_rows *rows, void *memory)
{
    workspace *w = aligned(memory, _Alignof(workspace));
    for (int depth = 0; depth < rows->count; depth++)
        w->stacks[depth].size = 0;
    for (int depth = 0; depth + 1 < rows->count; depth++)
        look_below(rows, depth, &w->belows[depth]);

    stack *root = w->stacks;
    root->columns[0] = rows->free_columns;
    root->left[0] = root->right[0] = 0;
    root->untried[0] = rows->allowed[0];
    root->size = rows->allowed[0] != 0;
    return w;
}

enum {
    WORKSPACE_SIZE = sizeof(workspace) + _Alignof(workspace)
};

/* Always works on the deepest stack that holds a full batch, or else on the first that holds
 * anything, so nearly all passes are full and no stack overflows. */
static bool count_rows(const nq_empty_rows *rows, void *memory, nq_tally *tally, nq_budget *budget,
                       nq_error *error)
{
    workspace *w = prepare(rows, memory);
    const int last = rows->count - 1;
    uint64_t passes = 0;
    for (int first = 0, depth = 0; first < last;) {
        stack *from = &w->stacks[depth];
        if (depth > first && from->size < BATCH) {
            depth--;
        } else if (from->size == 0) {
            depth = ++first;
        } else {
            if (++passes % PASSES_PER_CHECK == 0 && !nq_budget_check(budget, error))
                return false;
            tally->nodes += NQ_MIN(from->size, BATCH);
            size_t children =
                specialised_pass(from, &w->belows[depth], last - depth, rows->toroidal);

            /* A child in the last row has one free column and may use it: it is a solution. */
            if (depth + 1 == last)
                tally->solutions += children;
            else
                w->stacks[++depth].size = children;
        }
    }
    return true;
}
