#include "solve/count/colour/quarter.h"

#include <assert.h>

void nq_want(nq_wanted *wanted, const nq_lines *sets, size_t count, int lines, nq_colour colour)
{
    uint32_t all = nq_low_bits(lines);
    wanted->count = count;
    for (uint32_t members = 0; members <= all; members++)
        wanted->index_of[members] = NQ_UNWANTED;
    for (size_t i = 0; i < count; i++)
        wanted->index_of[colour == NQ_WHITE ? sets[i].members : sets[i].members ^ all] =
            (uint16_t)i;
    for (uint32_t members = all; members > 0; members--)
        if (wanted->index_of[members] != NQ_UNWANTED)
            for (uint32_t rest = members; rest; rest &= rest - 1)
                wanted->index_of[members ^ (rest & -rest)] = NQ_PART_OF_A_SET;
}

/* A colour has every other diagonal. They are numbered from the centre, by turns on each side. */
static int number_of_diagonal(int from_centre)
{
    return from_centre < 0 ? -from_centre - 1 : from_centre;
}

static nq_diagonals diagonals_through(int n, int row, int column)
{
    return UINT64_C(1) << 2 * number_of_diagonal(row - column) |
           UINT64_C(2) << 2 * number_of_diagonal(row + column - (n - 1));
}

/* As a set of columns of that parity. */
static uint32_t free_squares(const nq_masks *masks, int row, nq_parity parity)
{
    uint32_t members = 0;
    for (int bit = 0; bit < nq_line_count(masks->n, parity); bit++)
        members |= (masks->allowed[row] >> nq_line_at(masks->n, parity, bit) & 1) << bit;
    return members;
}

static void add_row(nq_quarter *quarter, const nq_masks *masks, int row, nq_parity column_parity)
{
    int n = masks->n;
    for (int column = 0; column < quarter->columns; column++)
        quarter->squares[quarter->rows][column] =
            diagonals_through(n, row, nq_line_at(n, column_parity, column));
    quarter->allowed[quarter->rows++] = free_squares(masks, row, column_parity);
}

void nq_quarter_init(nq_quarter *quarter, const nq_masks *masks, nq_colour colour, nq_parity parity,
                     uint32_t white_rows, int loose_rows, const nq_wanted *wanted)
{
    int n = masks->n;
    int lines = nq_line_count(n, parity);
    uint32_t members = colour == NQ_WHITE ? white_rows : white_rows ^ nq_low_bits(lines);
    nq_parity column_parity = nq_parity_of_columns(colour, parity);
    *quarter = (nq_quarter){.wanted = wanted, .columns = nq_line_count(n, column_parity)};
    for (int bit = 0; bit < lines; bit++) {
        int row = nq_line_at(n, parity, bit);
        if (!(masks->free_rows >> row & 1)) {
            members &= ~(1U << bit);
            quarter->given_columns |= free_squares(masks, row, column_parity);
        }
    }
    quarter->fixed_rows = NQ_MAX(0, __builtin_popcount(members) - loose_rows);
    assert(loose_rows >= 1 && loose_rows <= NQ_MOST_LOOSE_ROWS);
    assert(quarter->fixed_rows <= NQ_MOST_FIXED_ROWS);

    while (quarter->rows < quarter->fixed_rows) {
        int bit = 31 - __builtin_clz(members ^ quarter->fixed_members);
        quarter->fixed_members |= 1U << bit;
        add_row(quarter, masks, nq_line_at(n, parity, bit), column_parity);
    }

    /* Neighbours clash most often, so the loose rows go from the top, for the fewest pieces. */
    uint32_t loose = 0;
    for (uint32_t rest = members ^ quarter->fixed_members; rest; rest &= rest - 1)
        loose |= 1U << nq_line_at(n, parity, __builtin_ctz(rest));
    for (; loose; loose &= loose - 1)
        add_row(quarter, masks, __builtin_ctz(loose), column_parity);
}

typedef struct walk {
    const nq_quarter *quarter;
    nq_cluster *cluster;
    nq_cluster_fn *visit;
    void *user;
    nq_budget *budget;
    nq_error *error;
} walk;

typedef struct piece_range {
    size_t first, end;
} piece_range;

static piece_range add_squares(const walk *w, int row)
{
    nq_cluster *c = w->cluster;
    const nq_diagonals *squares = w->quarter->squares[row];
    uint32_t safe = 0;
    for (int column = 0; column < w->quarter->columns; column++)
        safe |= (uint32_t) !(squares[column] & c->fixed_diagonals) << column;

    size_t first = c->pieces;
    size_t next = first;
    safe &= w->quarter->allowed[row] & ~(uint32_t)c->columns[NQ_EMPTY_PIECE];
    for (; safe; safe &= safe - 1, next++) {
        nq_diagonals square = squares[__builtin_ctz(safe)];
        c->unions[next] =
            (nq_union){(uint16_t)__builtin_ctzll(square), (uint16_t)(63 - __builtin_clzll(square))};
        c->diagonals[next] = square;
        c->columns[next] = (uint16_t)(safe & -safe);
    }
    c->pieces = next;
    return (piece_range){first, next};
}

/* Replaces the cluster's placements by those pairs of pieces that do not clash, and whose columns,
 * with the fixed queens', have an index below `limit`. There is room for all pairs. */
static void combine(const walk *w, piece_range left, piece_range right, uint16_t limit)
{
    nq_cluster *c = w->cluster;
    const uint16_t *index_of = w->quarter->wanted->index_of;
    nq_placement *pairs = c->placements.items;
    size_t count = 0;
    for (size_t a = left.first; a < left.end; a++) {
        nq_diagonals diagonals = c->diagonals[a];
        uint32_t own = a == NQ_EMPTY_PIECE ? 0 : c->columns[a];
        uint32_t taken = own | c->columns[NQ_EMPTY_PIECE];
        for (size_t b = right.first; b < right.end; b++) {
            bool clash = (diagonals & c->diagonals[b]) | (own & c->columns[b]);
            uint16_t set = index_of[taken | c->columns[b]] | (uint16_t)-clash;
            pairs[count++] = (nq_placement){{(uint16_t)a, (uint16_t)b}, set};
        }
    }

    /* Writing each one, and moving on only if it is good, leaves no branch to guess. That is far
     * faster in a loop of its own, where no load waits to learn a store's address. */
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        nq_placement pair = pairs[i];
        pairs[kept] = pair;
        kept += pair.set < limit;
    }
    c->placements.count = kept;
}

static piece_range add_unions(const walk *w, piece_range left, piece_range right)
{
    nq_cluster *c = w->cluster;
    combine(w, left, right, NQ_UNWANTED);
    size_t first = c->pieces;
    for (size_t i = 0; i < c->placements.count; i++) {
        nq_union parts = c->placements.items[i].pieces;
        c->unions[first + i] = parts;
        c->diagonals[first + i] = c->diagonals[parts.left] | c->diagonals[parts.right];
        c->columns[first + i] = c->columns[parts.left] | c->columns[parts.right];
    }
    c->pieces += c->placements.count;
    return (piece_range){first, c->pieces};
}

/* Those that fill the rows from `row` to before `end`. */
static piece_range add_pieces(const walk *w, int row, int end)
{
    if (row == end)
        return (piece_range){NQ_EMPTY_PIECE, NQ_EMPTY_PIECE + 1};
    piece_range pieces = add_squares(w, row);
    while (++row < end)
        pieces = add_unions(w, pieces, add_squares(w, row));
    return pieces;
}

static bool make_room(const walk *w, size_t pairs)
{
    w->cluster->placements.count = 0;
    return NQ_RESERVE(&w->cluster->placements, pairs, w->error);
}

static bool visit_cluster(const walk *w)
{
    nq_cluster *c = w->cluster;
    int middle = (w->quarter->fixed_rows + w->quarter->rows) / 2;
    if (!make_room(w, NQ_MOST_PIECES))
        return false;
    c->pieces = NQ_FIRST_UNION;
    piece_range inner = add_pieces(w, w->quarter->fixed_rows, middle);
    piece_range outer = add_pieces(w, middle, w->quarter->rows);
    if (!make_room(w, (inner.end - inner.first) * (outer.end - outer.first)))
        return false;
    combine(w, inner, outer, NQ_PART_OF_A_SET);
    c->visited += c->placements.count;
    return c->placements.count == 0 || w->visit(w->user, c, w->error);
}

static bool fix_queens(const walk *w, int row, uint32_t queens, uint32_t taken,
                       nq_diagonals attacked)
{
    const nq_quarter *quarter = w->quarter;
    if (row == quarter->fixed_rows) {
        w->cluster->fixed_columns = queens;
        w->cluster->fixed_diagonals = attacked;
        w->cluster->columns[NQ_EMPTY_PIECE] = (uint16_t)taken;
        return visit_cluster(w);
    }
    if (row + 2 == quarter->fixed_rows && !nq_budget_check(w->budget, w->error))
        return false;
    for (uint32_t rest = quarter->allowed[row] & ~taken; rest; rest &= rest - 1) {
        uint32_t column = (uint32_t)__builtin_ctz(rest);
        nq_diagonals square = quarter->squares[row][column];
        uint32_t columns = taken | 1U << column;
        if (!(square & attacked) && quarter->wanted->index_of[columns] != NQ_UNWANTED &&
            !fix_queens(w, row + 1, queens | column << 4 * (NQ_MOST_FIXED_ROWS - 1 - row), columns,
                        attacked | square))
            return false;
    }
    return true;
}

bool nq_quarter_visit(const nq_quarter *quarter, nq_cluster *cluster, nq_cluster_fn *visit,
                      void *user, nq_budget *budget, nq_error *error)
{
    walk w = {quarter, cluster, visit, user, budget, error};
    return fix_queens(&w, 0, 0, quarter->given_columns, 0);
}
