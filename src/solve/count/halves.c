#include "solve/count/halves.h"

#include <string.h>

enum {
    FAST_BITS = 6 /* those that tell neighbouring sets apart */
};

static bool reserve(nq_placements *p, size_t more, bool has_columns, nq_error *error)
{
    size_t needed = p->count + more + NQ_SLACK;
    size_t old[] = {p->capacity, p->capacity};
    return needed <= p->capacity ||
           (nq_grow(&p->left, &old[0], needed, sizeof(uint32_t), error) &&
            (!has_columns || nq_grow(&p->columns, &old[1], needed, sizeof(uint32_t), error)) &&
            nq_grow(&p->right, &p->capacity, needed, sizeof(uint32_t), error));
}

/* The words are wide here, since diagonals that no inner row reaches still meet each other. */
static bool add_outer(nq_half *half, int depth, int end, uint64_t left, uint64_t right,
                      uint32_t set, nq_error *error)
{
    nq_placements *outer = &half->outer;
    if (depth == end) {
        if (!reserve(outer, 1, true, error))
            return false;
        outer->left[outer->count] = (uint32_t)(left >> NQ_MASK_BITS);
        outer->right[outer->count] = (uint32_t)right;
        outer->columns[outer->count++] = set;
        return true;
    }

    const nq_masks *masks = half->shape.masks;
    uint32_t allowed = masks->allowed[half->shape.first + depth * half->shape.step];
    for (uint32_t rest = masks->free_columns, member = 1; rest; rest &= rest - 1, member *= 2) {
        uint64_t queen = rest & -rest;
        uint64_t own_left = queen << (2 * NQ_MASK_BITS - masks->n - depth);
        uint64_t own_right = queen << depth;
        bool fits = allowed & queen && !((set & member) | (left & own_left) | (right & own_right));
        if (fits && !add_outer(half, depth + 1, end, left | own_left, right | own_right,
                               set | member, error))
            return false;
    }
    return true;
}

static bool list_outer(nq_half *half, int depth, int end, nq_error *error)
{
    half->outer.count = half->near.count = half->within.count = 0;
    half->slow_bits = UINT32_MAX;
    return reserve(&half->outer, 0, true, error) && add_outer(half, depth, end, 0, 0, 0, error) &&
           reserve(&half->near, half->outer.count, true, error) &&
           reserve(&half->within, half->outer.count, true, error);
}

static void choose_outer(nq_half *half, uint32_t set)
{
    if (half->slow_bits != set >> FAST_BITS) {
        half->slow_bits = set >> FAST_BITS;
        half->kernel->avoid(&half->outer, ~set >> FAST_BITS << FAST_BITS, &half->near);
    }
    half->kernel->avoid(&half->near, ~set, &half->within);
}

const nq_placements *nq_half_list(nq_half *half, uint32_t set, nq_error *error)
{
    choose_outer(half, set);
    size_t most_steps = half->within.count * half->inner->most_bundles;
    half->list.count = 0;
    if (!reserve(&half->list, most_steps * half->kernel->lanes, false, error) ||
        !NQ_RESERVE(&half->steps, 2 * (most_steps + NQ_SLACK), error))
        return NULL;
    uint32_t *steps = half->steps.items;
    nq_extension extension = {&half->inner->view, &half->within, set, steps,
                              steps + most_steps + NQ_SLACK};
    half->kernel->extend(&extension, &half->list);
    return &half->list;
}

static bool reserve_bundles(nq_half_table *t, size_t more, nq_error *error)
{
    size_t offset = t->words.items ? (size_t)(t->view.bundles - t->words.items) : 0;
    size_t capacity = t->words.capacity;
    if (!NQ_RESERVE(&t->words, more + NQ_SLACK, error))
        return false;
    if (capacity != t->words.capacity) {
        uint32_t *words = t->words.items;
        t->view.bundles = nq_line_aligned(words);
        memmove(t->view.bundles, words + offset, t->words.count * sizeof *words);
    }
    return true;
}

/* Enters the list in the table, as the placements on the next set. */
static bool enter_list(const nq_half *half, nq_half_table *t, uint32_t set, nq_error *error)
{
    if (!reserve_bundles(t, 2 * half->list.count, error))
        return false;
    size_t bundles = half->kernel->bundle(&half->list, t->view.bundles + t->words.count);
    t->most_bundles = NQ_MAX(t->most_bundles, bundles);
    t->words.count += 2 * half->kernel->lanes * bundles;

    uint32_t rank = (uint32_t)t->starts.count - 1;
    t->view.high_rank[set / NQ_LOW_SETS] = rank - t->view.low_rank[set % NQ_LOW_SETS];
    bool ok = NQ_PUSH(&t->starts, (uint32_t)t->words.count, error);
    t->view.starts = t->starts.items;
    return ok;
}

static bool begin_table(nq_half_table *t, nq_error *error)
{
    uint32_t seen[NQ_MASK_BITS] = {0};
    for (unsigned low = 0; !t->starts.items && low < NQ_LOW_SETS; low++)
        t->view.low_rank[low] = seen[__builtin_popcount(low)]++;
    t->words.count = t->starts.count = t->most_bundles = 0;
    return NQ_PUSH(&t->starts, 0, error);
}

static bool tabulate_no_rows(nq_half *half, nq_error *error)
{
    half->inner = &half->tables[0];
    half->list.count = 1;
    if (!reserve(&half->list, 0, false, error))
        return false;
    half->list.left[0] = half->list.right[0] = 0;
    return begin_table(half->inner, error) && enter_list(half, half->inner, 0, error);
}

static bool tabulate_next_row(nq_half *half, int depth, nq_error *error)
{
    nq_half_table *next = &half->tables[(depth + 1) % 2];
    uint32_t all = nq_low_bits(__builtin_popcount(half->shape.masks->free_columns));
    bool ok = list_outer(half, depth, depth + 1, error) && begin_table(next, error);
    for (uint32_t set = nq_low_bits(depth + 1); ok && set <= all; set = nq_next_set(set))
        ok = nq_half_list(half, set, error) && enter_list(half, next, set, error);
    half->inner = next;
    return ok;
}

bool nq_half_prepare(nq_half *half, nq_half_shape shape, nq_budget *budget, nq_error *error)
{
    half->shape = shape;
    int inner_rows = NQ_MIN(NQ_MAX(shape.rows - 2, 0), NQ_MOST_INNER_ROWS);
    bool ok = tabulate_no_rows(half, error);
    for (int depth = 0; ok && depth < inner_rows; depth++)
        ok = nq_budget_check(budget, error) && tabulate_next_row(half, depth, error);
    return ok && list_outer(half, inner_rows, shape.rows, error);
}

void nq_half_release(nq_half *half)
{
    nq_placements *lists[] = {&half->outer, &half->near, &half->within, &half->list};
    for (size_t i = 0; i < NQ_LENGTH(lists); i++) {
        free(lists[i]->left);
        free(lists[i]->right);
        free(lists[i]->columns);
    }
    for (size_t i = 0; i < NQ_LENGTH(half->tables); i++) {
        free(half->tables[i].words.items);
        free(half->tables[i].starts.items);
    }
    free(half->steps.items);
}
