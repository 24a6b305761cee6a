/* Backtracking without branches, on many partial boards at once.
 *
 * A partial board is four words: its free columns, the squares that its two families of diagonals
 * attack in the next row, and the squares of that row not yet tried. Each depth keeps a stack of
 * them. A pass takes a batch from one stack and, for every board alike, tries the lowest untried
 * square. Parents with squares left are packed back, and children with a future are packed onto
 * the next stack. Where the plain search guesses a branch, and guesses wrong, this one packs.
 * Near the bottom, a board is dropped as soon as some row or column has no free square.
 *
 * With leaps, a board also carries its last queens, for as long as they can reach a row below. */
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
    uint32_t carried;
    uint32_t queens[NQ_MASK_BITS][STACK_CAPACITY]; /* those carried, the latest first */
    uint32_t leaps[NQ_MASK_BITS]; /* to the next row: from this one, and from those carried */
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
    lanes board, way_round[LOOK_AHEAD]; /* on a torus: all columns, and n minus each distance */
} below;

/* These are constants wherever they are passed. */
typedef struct variant {
    bool toroidal, has_leaps;
    int rows; /* how many to look at */
    bool is_last;
} variant;

/* Where the diagonals of this row's squares cross the ith row below. */
INLINE lanes go_left(lanes squares, const below *next, int i, variant v)
{
    lanes moved = squares << next->distance[i];
    return v.toroidal ? (moved | squares >> next->way_round[i]) & next->board : moved;
}

INLINE lanes go_right(lanes squares, const below *next, int i, variant v)
{
    lanes moved = squares >> next->distance[i];
    return v.toroidal ? (moved | squares << next->way_round[i]) & next->board : moved;
}

/* Loads the carried queens after the new one, and returns where they all leap to. */
INLINE lanes find_landings(const stack *from, size_t at, lanes *queens)
{
    lanes landings = {0};
    for (uint32_t i = 0; i <= from->carried; i++) {
        if (i > 0)
            queens[i] = load(from->queens[i - 1] + at);
        for (uint32_t gaps = from->leaps[i]; gaps; gaps &= gaps - 1)
            landings |= queens[i] << __builtin_ctz(gaps) | queens[i] >> __builtin_ctz(gaps);
    }
    return landings;
}

INLINE void push_queens(stack *onto, size_t size, const lanes *queens, lane_set kept)
{
    packing order = packing_of(kept);
    for (uint32_t i = 0; i < onto->carried; i++)
        store(onto->queens[i] + size, pack(order, queens[i]));
}

/* The children with a future. If it looks at several rows, those are all that are left: each must
 * have a free square, and each free column must be within reach of one. */
INLINE lane_set find_viable(lane_set tried, boards child, lanes left, lanes right,
                            const below *next, variant v)
{
    lane_set viable = nonzero_among(tried, child.untried);
    if (v.rows == 1)
        return viable;

    lanes reached = child.untried;
#pragma GCC unroll 16
    for (int i = 1; i < v.rows; i++) {
        lanes attacked = go_left(left, next, i, v) | go_right(right, next, i, v);
        lanes free_squares = child.columns & next->allowed[i] & ~attacked;
        viable = nonzero_among(viable, free_squares);
        reached |= free_squares;
    }
    return zero_among(viable, reached ^ child.columns);
}

/* Works on the top batch of `from`. Children go on the next stack, unless that is the last. Returns
 * how many there were. */
INLINE size_t pass(stack *from, const below *next, variant v)
{
    stack *to = from + 1;
    size_t end = from->size;
    size_t parents = end > BATCH ? end - BATCH : 0;
    size_t children = to->size;
    store(from->untried + end, (lanes){0}); /* Lanes past the end have nothing to try. */

    for (size_t at = parents; at < end; at += LANES) {
        boards parent = load_boards(from, at);
        lanes queens[NQ_MASK_BITS];
        lanes queen = queens[0] = parent.untried & -parent.untried;
        lanes landings = v.has_leaps ? find_landings(from, at, queens) : (lanes){0};
        lane_set tried = LANES == 1 ? all_lanes() : nonzero_among(all_lanes(), queen);
        parent.untried ^= queen;
        lane_set unfinished = nonzero_among(all_lanes(), parent.untried);
        if (v.has_leaps)
            push_queens(from, parents, queens + 1, unfinished);
        parents = push_boards(from, parents, parent, unfinished);

        lanes left = parent.left | queen;
        lanes right = parent.right | queen;
        boards child = {parent.columns ^ queen, go_left(left, next, 0, v),
                        go_right(right, next, 0, v), (lanes){0}};
        child.untried = child.columns & next->allowed[0] & ~(child.left | child.right | landings);

        lane_set viable = find_viable(tried, child, left, right, next, v);
        if (v.has_leaps)
            push_queens(to, children, queens, viable);
        children =
            v.is_last ? children + size_of(viable) : push_boards(to, children, child, viable);
    }
    from->size = parents;
    return children;
}

static void look_below(const nq_empty_rows *rows, int depth, below *next, stack *own)
{
    const nq_masks *masks = rows->masks;
    const int *position = rows->position + depth;
    for (int i = 0; i < LOOK_AHEAD && depth + 1 + i < rows->count; i++) {
        next->allowed[i] = in_all_lanes(masks->allowed[position[1 + i]]);
        next->distance[i] = in_all_lanes((uint32_t)(position[1 + i] - position[0]));
        next->way_round[i] = (uint32_t)masks->n - next->distance[i];
    }
    next->board = in_all_lanes(nq_low_bits(masks->n));
    for (int back = 0; back <= depth && position[1] - position[-back] <= masks->reach; back++) {
        own->leaps[back] = masks->leaps[position[1] - position[-back]];
        own->carried = (uint32_t)back;
    }
}

/* Picks the copy of `pass` that was compiled for this many rows below. */
INLINE size_t pass_above(stack *from, const below *next, int rows_below, bool toroidal,
                         bool has_leaps)
{
    if (rows_below == 1)
        return pass(from, next, (variant){toroidal, has_leaps, 1, true});
#pragma GCC unroll 16
    for (int rows = 2; rows <= LOOK_AHEAD; rows++)
        if (rows_below == rows)
            return pass(from, next, (variant){toroidal, has_leaps, rows, false});
    return pass(from, next, (variant){toroidal, has_leaps, 1, false});
}

/* Likewise for the rules. */
static size_t specialised_pass(stack *from, const below *shared, int rows_below,
                               const nq_masks *masks)
{
    const below next = *shared; /* A copy cannot alias the stacks, so it stays in registers. */
    if (masks->reach > 0)
        return pass_above(from, &next, rows_below, masks->toroidal, true);
    if (masks->toroidal)
        return pass_above(from, &next, rows_below, true, false);
    return pass_above(from, &next, rows_below, false, false);
}

typedef struct workspace {
    stack stacks[NQ_MASK_BITS];
    below belows[NQ_MASK_BITS];
} workspace;

static workspace *prepare(const nq_empty_rows *rows, void *memory)
{
    workspace *w = nq_line_aligned(memory);
    for (int depth = 0; depth < rows->count; depth++) {
        w->stacks[depth].size = w->stacks[depth].carried = w->stacks[depth].leaps[0] = 0;
        if (depth + 1 < rows->count)
            look_below(rows, depth, &w->belows[depth], &w->stacks[depth]);
    }

    stack *root = w->stacks;
    root->columns[0] = rows->masks->free_columns;
    root->left[0] = root->right[0] = 0;
    root->untried[0] = rows->masks->allowed[rows->position[0]];
    root->size = root->untried[0] != 0;
    return w;
}

enum {
    WORKSPACE_SIZE = sizeof(workspace) + NQ_CACHE_LINE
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
            size_t children = specialised_pass(from, &w->belows[depth], last - depth, rows->masks);

            /* A child in the last row has one free column and may use it: it is a solution. */
            if (depth + 1 == last)
                tally->solutions += children;
            else
                w->stacks[++depth].size = children;
        }
    }
    return true;
}
