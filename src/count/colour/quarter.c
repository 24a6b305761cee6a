#include "count/colour/quarter.h"

#include "count/masks.h"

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

static nq_diagonals diagonals_through(int n, int row, int column)
{
    return UINT64_C(1) << (row + column) / 2 | UINT64_C(1) << (32 + (row - column + n - 1) / 2);
}

static void add_row(nq_quarter *quarter, int n, int row, nq_parity column_parity)
{
    for (int column = 0; column < quarter->columns; column++)
        quarter->squares[quarter->rows][column] =
            diagonals_through(n, row, nq_line_at(n, column_parity, column));
    quarter->rows++;
}

void nq_quarter_init(nq_quarter *quarter, int n, nq_colour colour, nq_parity parity,
                     uint32_t white_rows, int loose_rows, const nq_wanted *wanted)
{
    int lines = nq_line_count(n, parity);
    uint32_t members = colour == NQ_WHITE ? white_rows : white_rows ^ nq_low_bits(lines);
    nq_parity column_parity = nq_parity_of_columns(colour, parity);
    *quarter = (nq_quarter){.wanted = wanted,
                            .columns = nq_line_count(n, column_parity),
                            .fixed_rows = NQ_MAX(0, __builtin_popcount(members) - loose_rows)};
    assert(loose_rows <= NQ_MOST_LOOSE_ROWS && quarter->fixed_rows <= NQ_MOST_FIXED_ROWS);

    for (int bit = lines - 1; quarter->rows < quarter->fixed_rows; bit--)
        if (members >> bit & 1) {
            quarter->fixed_members |= 1U << bit;
            add_row(quarter, n, nq_line_at(n, parity, bit), column_parity);
        }

    /* Neighbours clash most often, so the loose rows go from the top, for the fewest pieces. */
    uint32_t loose = 0;
    for (uint32_t rest = members ^ quarter->fixed_members; rest; rest &= rest - 1)
        loose |= 1U << nq_line_at(n, parity, __builtin_ctz(rest));
    for (; loose; loose &= loose - 1)
        add_row(quarter, n, __builtin_ctz(loose), column_parity);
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

/* The loops below always write the next item, and then move on only if it is good. That leaves no
 * branch to guess. */

static piece_range add_squares(const walk *w, int row)
{
    nq_cluster *g = w->cluster;
    size_t first = g->pieces;
    size_t next = first;
    uint32_t taken = g->columns[NQ_EMPTY_PIECE];
    for (uint32_t rest = nq_low_bits(w->quarter->columns) & ~taken; rest; rest &= rest - 1) {
        nq_diagonals square = w->quarter->squares[row][__builtin_ctz(rest)];
        g->unions[next] =
            (nq_union){(uint16_t)__builtin_ctzll(square), (uint16_t)(63 - __builtin_clzll(square))};
        g->diagonals[next] = square;
        g->columns[next] = (uint16_t)(rest & -rest);
        next += !(square & g->fixed_diagonals);
    }
    g->pieces = next;
    return (piece_range){first, next};
}

/* The set of columns that the fixed queens make with two pieces; unwanted if those clash. */
static inline uint16_t set_of(const nq_wanted *wanted, const nq_cluster *g, size_t a, size_t b)
{
    uint16_t set = wanted->index_of[g->columns[NQ_EMPTY_PIECE] | g->columns[a] | g->columns[b]];
    bool clash = (g->diagonals[a] & g->diagonals[b]) | (g->columns[a] & g->columns[b]);
    return set | (uint16_t)-clash;
}

static piece_range add_unions(const walk *w, piece_range left, piece_range right)
{
    nq_cluster *g = w->cluster;
    size_t first = g->pieces;
    size_t next = first;
    for (size_t a = left.first; a < left.end; a++)
        for (size_t b = right.first; b < right.end; b++) {
            g->unions[next] = (nq_union){(uint16_t)a, (uint16_t)b};
            g->diagonals[next] = g->diagonals[a] | g->diagonals[b];
            g->columns[next] = g->columns[a] | g->columns[b];
            next += set_of(w->quarter->wanted, g, a, b) != NQ_UNWANTED;
        }
    g->pieces = next;
    return (piece_range){first, next};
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

static bool visit_cluster(const walk *w)
{
    nq_cluster *g = w->cluster;
    int middle = (w->quarter->fixed_rows + w->quarter->rows) / 2;
    g->pieces = NQ_FIRST_UNION;
    piece_range inner = add_pieces(w, w->quarter->fixed_rows, middle);
    piece_range outer = add_pieces(w, middle, w->quarter->rows);

    g->placements.count = 0;
    if (!NQ_RESERVE(&g->placements, (inner.end - inner.first) * (outer.end - outer.first),
                    w->error))
        return false;
    const nq_wanted *wanted = w->quarter->wanted;
    nq_placement *next = g->placements.items;
    for (size_t a = inner.first; a < inner.end; a++)
        for (size_t b = outer.first; b < outer.end; b++) {
            uint16_t set = set_of(wanted, g, a, b);
            *next = (nq_placement){{(uint16_t)a, (uint16_t)b}, set};
            next += set < NQ_PART_OF_A_SET;
        }
    g->placements.count = (size_t)(next - g->placements.items);
    return g->placements.count == 0 || w->visit(w->user, g, w->error);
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
    for (uint32_t rest = nq_low_bits(quarter->columns) & ~taken; rest; rest &= rest - 1) {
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
    return fix_queens(&w, 0, 0, 0, 0);
}
