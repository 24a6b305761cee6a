#include "solve/count/join.h"

#include "base/random.h"
#include "solve/count/tuning.h"

/* One thread's tables and lists. */
typedef struct workspace {
    nq_half top, bottom;
    char matcher[];
} workspace;

/* The fastest on sampled jobs, dealt until a job takes about a second. */
nq_join_split nq_join_split_for(int n)
{
    static const nq_join_split splits[NQ_JOIN_LIMIT + 1] = {
        [19] = {18, 2}, [20] = {18, 0}, [21] = {18, 0}, [22] = {20, 4}, [23] = {20, 3},
        [24] = {20, 3}, [25] = {21, 5}, [26] = {21, 5}, [27] = {22, 6},
    };
    return splits[n].empty_rows ? splits[n] : (nq_join_split){16, 0};
}

/* Most of it is the tables, which grow with the arrangements of the inner rows. */
uint64_t nq_join_bytes(int n)
{
    int columns = NQ_MIN(nq_join_split_for(n).empty_rows, n);
    uint64_t arrangements = 1;
    for (int row = 0; row < NQ_MOST_INNER_ROWS && row < columns; row++)
        arrangements *= (uint64_t)(columns - row);
    return 2 * arrangements + OTHER_BYTES;
}

static bool add_middles(nq_join *join, const nq_spine *spine, nq_middle middle, int grown,
                        nq_error *error)
{
    if (nq_spine_empty_rows(spine) <= join->split.empty_rows)
        return NQ_PUSH(&join->middles, middle, error);
    for (int column = 0; column < spine->masks.n; column++) {
        nq_spine longer = *spine;
        middle.columns[grown] = (uint8_t)column;
        if (nq_spine_grow(&longer, column) && !add_middles(join, &longer, middle, grown + 1, error))
            return false;
    }
    return true;
}

static uint64_t hash_of(const nq_join *join)
{
    uint64_t hash =
        nq_hash_on((uint64_t)join->split.empty_rows, (uint64_t)join->split.dealt_columns);
    for (size_t i = 0; i < join->spines.count; i++) {
        const nq_spine *spine = &join->spines.items[i];
        hash = nq_hash_on(hash, (uint64_t)spine->weight);
        for (int row = 0; row < spine->masks.n; row++)
            hash = nq_hash_on(hash, spine->masks.allowed[row]);
    }
    return hash;
}

bool nq_join_plan(nq_job_plan *plan, nq_join_split split, nq_error *error)
{
    nq_join *join = plan->state;
    join->split = split;
    bool ok = nq_list_spines(&join->spines, plan->instance->n, error);
    for (size_t i = 0; ok && i < join->spines.count; i++)
        ok = add_middles(join, &join->spines.items[i], (nq_middle){.spine = (uint8_t)i}, 0, error);
    plan->jobs = join->middles.count << split.dealt_columns;
    plan->hash = hash_of(join);
    return ok;
}

static bool plan_jobs(nq_job_plan *plan, nq_error *error)
{
    return nq_join_plan(plan, nq_join_split_for(plan->instance->n), error);
}

static void release_state(void *state)
{
    nq_join *join = state;
    free(join->spines.items);
    free(join->middles.items);
}

static void free_workspace(void *own)
{
    workspace *w = own;
    nq_half_release(&w->top);
    nq_half_release(&w->bottom);
    free(w);
}

static nq_spine spine_of(const nq_join *join, const nq_middle *middle)
{
    nq_spine spine = join->spines.items[middle->spine];
    for (int grown = 0; nq_spine_empty_rows(&spine) > join->split.empty_rows; grown++)
        nq_spine_grow(&spine, middle->columns[grown]);
    return spine;
}

/* Bit i of `to_top` says which half gets the ith of the last free columns. */
static void deal(nq_spine *spine, uint32_t to_top, int dealt)
{
    uint32_t top_rows = nq_low_bits(spine->top + 1);
    for (int column = spine->masks.n - 1; dealt > 0; column--)
        if (spine->masks.free_columns >> column & 1)
            nq_masks_confine(&spine->masks, column, to_top >> --dealt & 1 ? top_rows : ~top_rows);
}

/* As a set: the free columns that have no square in the half. */
static uint32_t unreachable_columns(nq_half_shape half)
{
    uint32_t reached = 0;
    for (int depth = 0; depth < half.rows; depth++)
        reached |= half.masks->allowed[half.first + depth * half.step];
    uint32_t set = 0;
    for (uint32_t rest = half.masks->free_columns, member = 1; rest; rest &= rest - 1, member *= 2)
        set |= reached & rest & -rest ? 0 : member;
    return set;
}

static bool count_on(workspace *w, uint32_t set, int empty_rows, nq_tally *tally, nq_error *error)
{
    const nq_placements *tops = nq_half_list(&w->top, set, error);
    if (!tops || tops->count == 0)
        return tops != NULL;
    const nq_placements *bottoms = nq_half_list(&w->bottom, set ^ nq_low_bits(empty_rows), error);
    if (!bottoms)
        return false;
    tally->nodes += tops->count + bottoms->count;
    tally->solutions += w->top.kernel->match(tops, bottoms, empty_rows - 1, w->matcher);
    return true;
}

/* Its nodes are the halves that it lists. */
static bool run_job(void *state, uint64_t job, nq_worker *worker, nq_uint128 *solutions,
                    nq_error *error)
{
    const nq_join *join = state;
    int dealt = join->split.dealt_columns;
    nq_spine spine = spine_of(join, &join->middles.items[job >> dealt]);
    deal(&spine, (uint32_t)job & nq_low_bits(dealt), dealt);
    if (nq_spine_empty_rows(&spine) == 0) {
        *solutions = (unsigned)spine.weight;
        return true;
    }
    if (!worker->workspace)
        worker->workspace =
            nq_alloc(1, sizeof(workspace) + worker->kernel->join->workspace_size, error);
    workspace *w = worker->workspace;
    if (!w)
        return false;

    w->top.kernel = w->bottom.kernel = worker->kernel->join;
    nq_half_shape top = {&spine.masks, spine.top, -1, spine.top + 1};
    nq_half_shape bottom = {&spine.masks, spine.bottom, 1, spine.masks.n - spine.bottom};
    bool ok = nq_half_prepare(&w->top, top, worker->budget, error) &&
              nq_half_prepare(&w->bottom, bottom, worker->budget, error);

    int empty_rows = top.rows + bottom.rows;
    uint32_t not_top = unreachable_columns(top);
    uint32_t not_bottom = unreachable_columns(bottom);
    size_t sets = 0;
    nq_tally tally = {0};
    for (uint32_t set = nq_low_bits(top.rows); ok && set <= nq_low_bits(empty_rows);
         set = nq_next_set(set))
        if (!(set & not_top) && !(~set & not_bottom))
            ok = count_on(w, set, empty_rows, &tally, error) &&
                 (++sets % SETS_PER_CHECK != 0 || nq_budget_check(worker->budget, error));
    *solutions = (nq_uint128)tally.solutions * (unsigned)spine.weight;
    worker->nodes += tally.nodes;
    return ok;
}

const nq_job_engine nq_join_jobs = {
    .state_size = sizeof(nq_join),
    .plan = plan_jobs,
    .release_state = release_state,
    .run = run_job,
    .free_workspace = free_workspace,
};
