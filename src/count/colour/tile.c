#include "count/colour/tile.h"

#include "count/colour/match.h"

#include <string.h>

typedef enum role {
    LIGHT,
    HEAVY
} role;

/* A choice of odd rows, with a script for each colour. */
typedef struct odd_rows {
    nq_lines lines;
    nq_script scripts[2]; /* by role */
} odd_rows;

struct nq_colour_workspace {
    nq_matcher matcher;
    nq_cluster cluster;
    nq_wanted wanted[2][2]; /* by role, and by the parity of the rows */
    nq_list lists[2];       /* by role, on the even rows */
    nq_list share;
    NQ_VECTOR(uint16_t) cells;
    uint16_t factors[2][1 << NQ_MOST_LINES]; /* by the parity of the columns */
};

typedef struct counting {
    const nq_tile *tile;
    nq_colour_tuning tuning;
    nq_colour_workspace *w;
    odd_rows *odd;
    nq_lines even;
    nq_batch batches[2]; /* by role */
    nq_table tables[NQ_LARGEST_BATCH];
    unsigned row_weights[NQ_LARGEST_BATCH];
    nq_uint128 solutions;
    nq_budget *budget;
    nq_error *error;
} counting;

nq_colour_tuning nq_colour_tuning_for(const nq_family *family)
{
    (void)family;
    return (nq_colour_tuning){4, 8, UINT16_MAX / NQ_HEAVIEST_COLUMNS};
}

uint64_t nq_colour_bytes(int n)
{
    return (uint64_t)(n <= 20 ? 32 : n <= 22 ? 96 : 512) << 20;
}

nq_colour_workspace *nq_colour_workspace_new(const nq_colour_kernel *kernel, nq_error *error)
{
    nq_colour_workspace *w = NQ_NEW(nq_colour_workspace, 1, error);
    if (w)
        w->matcher.kernel = kernel;
    return w;
}

void nq_colour_workspace_free(nq_colour_workspace *workspace)
{
    if (workspace) {
        nq_matcher_release(&workspace->matcher);
        free(workspace->cluster.placements.items);
        nq_list_release(&workspace->lists[LIGHT]);
        nq_list_release(&workspace->lists[HEAVY]);
        nq_list_release(&workspace->share);
        free(workspace->cells.items);
    }
    free(workspace);
}

static nq_colour colour_of(const counting *c, role r)
{
    bool is_white_heavy = 2 * c->tile->family->white_queens >= c->tile->family->n;
    return is_white_heavy == (r == HEAVY) ? NQ_WHITE : NQ_BLACK;
}

static const nq_lines *sets_in(const counting *c, const nq_range ranges[2], nq_parity parity)
{
    return c->tile->family->sets[parity].items + ranges[parity].first;
}

static nq_quarter quarter_of(const counting *c, role r, nq_parity parity, nq_lines rows)
{
    nq_quarter quarter;
    nq_quarter_init(&quarter, c->tile->family->n, colour_of(c, r), parity, rows.members,
                    c->tuning.loose_rows, &c->w->wanted[r][parity]);
    return quarter;
}

static void want_columns(counting *c, role r, nq_parity rows)
{
    nq_parity parity = nq_parity_of_columns(colour_of(c, r), rows);
    nq_want(&c->w->wanted[r][rows], sets_in(c, c->tile->columns, parity),
            c->tile->columns[parity].count, nq_line_count(c->tile->family->n, parity),
            colour_of(c, r));
}

/* This order brings together the scripts with the same fixed rows, of either colour. */
static int by_members(const void *left, const void *right)
{
    return ((const odd_rows *)left)->lines.members - ((const odd_rows *)right)->lines.members;
}

static bool write_scripts(counting *c)
{
    size_t count = c->tile->rows[NQ_ODD].count;
    for (size_t i = 0; i < count; i++)
        c->odd[i].lines = sets_in(c, c->tile->rows, NQ_ODD)[i];
    qsort(c->odd, count, sizeof *c->odd, by_members);
    for (size_t i = 0; i < count; i++)
        for (role r = LIGHT; r <= HEAVY; r++) {
            nq_script *script = &c->odd[i].scripts[r];
            script->quarter = quarter_of(c, r, NQ_ODD, c->odd[i].lines);
            if (!nq_script_write(script, NQ_LONGEST_RUN, &c->w->cluster, c->budget, c->error))
                return false;
        }
    return true;
}

static size_t side_for(const nq_wanted *wanted)
{
    return (wanted->count + NQ_TABLE_STEP - 1) / NQ_TABLE_STEP * NQ_TABLE_STEP;
}

static bool clear_tables(counting *c)
{
    nq_colour_workspace *w = c->w;
    size_t rows = side_for(&w->wanted[LIGHT][NQ_ODD]);
    size_t width = side_for(&w->wanted[LIGHT][NQ_EVEN]);
    size_t size = (rows * width + NQ_TABLE_SLACK);
    if (!NQ_RESERVE(&w->cells, 2 * c->tuning.batch * size, c->error))
        return false;
    for (size_t i = 0; i < c->tuning.batch; i++) {
        uint16_t *counts = w->cells.items + 2 * i * size;
        uint8_t *weights = (uint8_t *)(counts + size);
        memset(counts, 0, size * sizeof *counts);
        c->tables[i] = (nq_table){rows, width, counts, {weights, weights + size}, false, 0};
    }
    c->batches[LIGHT].tables = c->batches[HEAVY].tables = c->tables;
    return true;
}

/* Sets the factors of the columns that a colour has in the even rows, and lists its placements on
 * those that count. */
static bool list_even_rows(counting *c, role r)
{
    nq_colour_workspace *w = c->w;
    nq_parity parity = nq_parity_of_columns(colour_of(c, r), NQ_EVEN);
    const nq_wanted *wanted = &w->wanted[r][NQ_EVEN];
    uint16_t *factors = w->factors[r];
    memset(factors, 0, side_for(wanted) * sizeof *factors);
    size_t sets = 0;
    for (; sets < wanted->count; sets++) {
        factors[sets] = (uint16_t)nq_weight_of_columns(c->tile->family->n, c->even, parity,
                                                       sets_in(c, c->tile->columns, parity)[sets]);
        if (factors[sets] == 0)
            break;
    }
    nq_quarter quarter = quarter_of(c, r, NQ_EVEN, c->even);
    return nq_list_make(&w->lists[r], &quarter, sets, &w->cluster, c->budget, c->error);
}

/* Returns the OR of the light colour's counts. */
static uint16_t turn_tables(counting *c)
{
    uint16_t seen = 0;
    for (size_t i = 0; i < c->batches[LIGHT].count; i++)
        seen |=
            c->w->matcher.kernel->turn(&c->tables[i], c->w->factors[HEAVY], c->w->factors[LIGHT]);
    return seen;
}

static const nq_share everything = {0, 1};

static nq_share half_of(nq_share share, size_t which)
{
    return (nq_share){share.remainder + which * share.shares, 2 * share.shares};
}

/* With those shares of the light colour's clusters and of its list. If a cell gets too large, they
 * are halved in turn. That ends, since one cluster pairs one placement with few on any set. */
static bool count_batch(counting *c, nq_share clusters, nq_share placements)
{
    nq_colour_workspace *w = c->w;
    const nq_list *light = &w->lists[LIGHT];
    if (placements.shares > 1) {
        if (!nq_list_take_share(&w->share, light, placements, c->error))
            return false;
        light = &w->share;
    }
    if (!nq_match(&w->matcher, light, &c->batches[LIGHT], clusters, NQ_ADD_TO_CELL, c->budget,
                  c->error))
        return false;

    if (turn_tables(c) <= c->tuning.largest_cell)
        return nq_match(&w->matcher, &w->lists[HEAVY], &c->batches[HEAVY], everything,
                        NQ_WEIGH_BY_CELL, c->budget, c->error);
    if (clusters.shares == placements.shares)
        return count_batch(c, half_of(clusters, 0), placements) &&
               count_batch(c, half_of(clusters, 1), placements);
    return count_batch(c, clusters, half_of(placements, 0)) &&
           count_batch(c, clusters, half_of(placements, 1));
}

/* Takes odd rows from `next` on, and returns where it stopped. */
static size_t fill_batch(counting *c, size_t next)
{
    size_t count = 0;
    for (; next < c->tile->rows[NQ_ODD].count && count < c->tuning.batch; next++) {
        c->row_weights[count] = nq_weight_of_rows(c->tile->family->n, c->even, c->odd[next].lines);
        if (c->row_weights[count] == 0)
            continue;
        c->batches[LIGHT].scripts[count] = &c->odd[next].scripts[LIGHT];
        c->batches[HEAVY].scripts[count] = &c->odd[next].scripts[HEAVY];
        c->tables[count++].sum = 0;
    }
    c->batches[LIGHT].count = c->batches[HEAVY].count = count;
    return next;
}

static bool count_with_even_rows(counting *c)
{
    size_t next = fill_batch(c, 0);
    if (c->batches[HEAVY].count == 0)
        return true;
    if (!list_even_rows(c, LIGHT) || !list_even_rows(c, HEAVY))
        return false;
    for (; c->batches[HEAVY].count > 0; next = fill_batch(c, next)) {
        if (!count_batch(c, everything, everything))
            return false;
        for (size_t i = 0; i < c->batches[HEAVY].count; i++)
            c->solutions += c->row_weights[i] * c->tables[i].sum;
    }
    return true;
}

bool nq_count_tile(const nq_tile *tile, nq_colour_tuning tuning, nq_colour_workspace *workspace,
                   nq_uint128 *solutions, nq_budget *budget, nq_error *error)
{
    counting c = {.tile = tile, .tuning = tuning, .w = workspace, .budget = budget, .error = error};
    for (role r = LIGHT; r <= HEAVY; r++) {
        want_columns(&c, r, NQ_EVEN);
        want_columns(&c, r, NQ_ODD);
    }
    c.odd = NQ_NEW(odd_rows, tile->rows[NQ_ODD].count, error);
    bool ok = c.odd && write_scripts(&c) && clear_tables(&c);
    for (size_t i = 0; ok && i < tile->rows[NQ_EVEN].count; i++) {
        c.even = sets_in(&c, tile->rows, NQ_EVEN)[i];
        ok = count_with_even_rows(&c);
    }
    for (size_t i = 0; c.odd && i < tile->rows[NQ_ODD].count; i++) {
        nq_script_release(&c.odd[i].scripts[LIGHT]);
        nq_script_release(&c.odd[i].scripts[HEAVY]);
    }
    free(c.odd);
    *solutions = c.solutions;
    return ok;
}
