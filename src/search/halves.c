#include "search/halves.h"

#include <string.h>

enum {
    LOW_BITS = NQ_MOST_OPEN_ROWS / 2,
    LOW_SETS = 1 << LOW_BITS,
    FAST_BITS = 6 /* those that tell neighbouring sets apart */
};

/* Sets of one size are stored in order. A set's rank is that of the first with the same high bits,
 * plus the rank of its low bits among those with as many. */
typedef struct table {
    nq_placements placements;
    NQ_VECTOR(uint32_t) starts; /* by rank, and one for the end */
    uint32_t high_rank[LOW_SETS];
} table;

struct nq_half {
    const nq_join_kernel *kernel;
    uint16_t low_rank[LOW_SETS];
    nq_half_shape shape;
    table inner, next;

    /* Outer placements: all, those that suit a set's slow bits, and those within the set. */
    nq_placements outer, near, within;
    uint32_t slow_bits;

    NQ_VECTOR(nq_span) spans;
    NQ_VECTOR(uint64_t) steps;
    nq_placements list;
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
           reserve(&half->within, half->outer.count, true, error) &&
           NQ_RESERVE(&half->spans, half->outer.count + 1, error);
}

static void choose_outer(nq_half *half, uint32_t set)
{
    if (half->slow_bits != set >> FAST_BITS) {
        half->slow_bits = set >> FAST_BITS;
        half->kernel->avoid(&half->outer, ~set >> FAST_BITS << FAST_BITS, &half->near);
    }
    half->kernel->avoid(&half->near, ~set, &half->within);
}

static bool add_unions(nq_half *half, uint32_t set, nq_placements *unions, nq_error *error)
{
    choose_outer(half, set);
    const table *inner = &half->inner;
    size_t tries = 0;
    for (size_t i = 0; i < half->within.count; i++) {
        uint32_t rest = set ^ half->within.columns[i];
        uint32_t rank = inner->high_rank[rest / LOW_SETS] + half->low_rank[rest % LOW_SETS];
        nq_span span;
        memcpy(&span, &inner->starts.items[rank], sizeof span);
        half->spans.items[i] = span;
        tries += span.end - span.start;
    }
    if (!reserve(unions, tries, false, error) ||
        !NQ_RESERVE(&half->steps, (tries >> __builtin_ctzll(half->kernel->lanes)) + NQ_SLACK,
                    error))
        return false;
    nq_extension extension = {&inner->placements, &half->within, half->spans.items,
                              half->steps.items};
    half->kernel->extend(&extension, unions);
    return true;
}

static bool begin_table(table *t, nq_error *error)
{
    t->placements.count = t->starts.count = 0;
    return reserve(&t->placements, 1, false, error) && NQ_PUSH(&t->starts, 0, error);
}

/* The placements since the last call are those on this set. */
static bool end_set(const nq_half *half, table *t, uint32_t set, nq_error *error)
{
    nq_placements *p = &t->placements;
    size_t lanes = half->kernel->lanes;
    for (size_t i = 0; i < lanes; i++)
        p->left[p->count + i] = p->right[p->count + i] = UINT32_MAX;
    p->count = (p->count + lanes - 1) & ~(lanes - 1);
    t->high_rank[set / LOW_SETS] = (uint32_t)t->starts.count - 1 - half->low_rank[set % LOW_SETS];
    return NQ_PUSH(&t->starts, (uint32_t)p->count, error);
}

static bool tabulate_no_rows(nq_half *half, nq_error *error)
{
    table *t = &half->inner;
    if (!begin_table(t, error))
        return false;
    t->placements.left[0] = t->placements.right[0] = 0;
    t->placements.count = 1;
    return end_set(half, t, 0, error);
}

static bool tabulate_next_row(nq_half *half, int depth, nq_error *error)
{
    table *next = &half->next;
    uint32_t all = nq_low_bits(__builtin_popcount(half->shape.masks->free_columns));
    bool ok = list_outer(half, depth, depth + 1, error) && begin_table(next, error);
    for (uint32_t set = nq_low_bits(depth + 1); ok && set <= all; set = nq_next_set(set))
        ok = add_unions(half, set, &next->placements, error) && end_set(half, next, set, error);

    table done = *next;
    *next = half->inner;
    half->inner = done;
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

nq_placements *nq_half_list(nq_half *half, uint32_t set, nq_error *error)
{
    half->list.count = 0;
    return add_unions(half, set, &half->list, error) ? &half->list : NULL;
}

nq_half *nq_half_new(const nq_join_kernel *kernel, nq_error *error)
{
    nq_half *half = NQ_NEW(nq_half, 1, error);
    if (!half)
        return NULL;
    half->kernel = kernel;
    uint16_t seen[LOW_BITS + 1] = {0};
    for (unsigned low = 0; low < LOW_SETS; low++)
        half->low_rank[low] = seen[__builtin_popcount(low)]++;
    return half;
}

void nq_half_free(nq_half *half)
{
    if (!half)
        return;
    nq_placements *lists[] = {&half->inner.placements,
                              &half->next.placements,
                              &half->outer,
                              &half->near,
                              &half->within,
                              &half->list};
    for (size_t i = 0; i < NQ_LENGTH(lists); i++) {
        free(lists[i]->left);
        free(lists[i]->right);
        free(lists[i]->columns);
    }
    free(half->inner.starts.items);
    free(half->next.starts.items);
    free(half->spans.items);
    free(half->steps.items);
    free(half);
}
