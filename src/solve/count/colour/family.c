#include "solve/count/colour/family.h"

int nq_line_at(int n, nq_parity parity, int bit)
{
    /* From the outside in, taking turns between the edges. On an even board the odd lines mirror
     * the even ones. */
    int steps = bit / 2 * 2;
    if (n % 2 == 1)
        return bit % 2 == 0 ? (int)parity + steps : n - 1 - (int)parity - steps;
    int even_line = bit % 2 == 0 ? steps : n - 2 - steps;
    return parity == NQ_EVEN ? even_line : n - 1 - even_line;
}

/* Measured from the centre in half squares: the least sum of squares of so many different lines,
 * when the innermost is `first` away and the others follow by `step` on both sides. */
static int least_spread(int lines, int first, int step)
{
    int sum = 0;
    for (int i = 0; i < lines; i++) {
        int distance = first + step * (first == 0 ? (i + 1) / 2 : i / 2);
        sum += distance * distance;
    }
    return sum;
}

/* As (r + c)² + (r − c)² = 2r² + 2c², queens on many diagonals need rows and columns far out. */
static bool fit_on_one_colour(int n, int queens)
{
    int centre = n % 2 == 1 ? 0 : 1;
    int rows = least_spread(n, centre, 2) - least_spread(n - queens, centre, 2);
    int diagonals = NQ_MIN(least_spread(queens, 0, 4), least_spread(queens, 2, 4));
    return diagonals <= 2 * rows;
}

static bool has(const nq_family *family, int symmetry)
{
    return nq_group_has(family->group, symmetry);
}

static bool is_balanced(const nq_family *family)
{
    return 2 * family->white_queens == family->n;
}

/* Whether, of a solution and its image with the colours swapped, only one is counted. */
static bool swaps_colours(const nq_family *family)
{
    return family->n % 2 == 0 &&
           (has(family, NQ_MIRROR) || (has(family, NQ_FLIP) && !is_balanced(family)));
}

/* Whether, of a set of even lines and its mirror image, only one is listed. */
static bool reverses(const nq_family *family, nq_axis axis)
{
    if (axis == NQ_COLUMNS)
        return family->n % 2 == 1 && has(family, NQ_MIRROR);
    return family->n % 2 == 1 && (has(family, NQ_FLIP) || has(family, NQ_HALF_TURN));
}

/* Whether a symmetry has these sets change places with the even rows. On an odd board, none changes
 * a line's parity. */
static bool are_ranked(const nq_family *family, nq_axis axis, nq_parity parity)
{
    bool has_antidiagonal = has(family, NQ_TRANSPOSE | NQ_HALF_TURN);
    if (family->n % 2 == 1)
        return parity == NQ_EVEN && (has(family, NQ_TRANSPOSE) || has_antidiagonal);
    if (axis == NQ_ROWS)
        return has(family, NQ_HALF_TURN) || (has(family, NQ_FLIP) && is_balanced(family));
    return parity == NQ_EVEN ? has(family, NQ_TRANSPOSE) : has_antidiagonal;
}

/* Of even lines on an odd board, where neighbouring bits are mirror images. */
static uint32_t mirrored(int n, uint32_t members)
{
    uint32_t paired = nq_low_bits(nq_line_count(n, NQ_EVEN) / 2 * 2);
    return (members & ~paired) | (members & paired & 0x5555) << 1 |
           (members & paired & 0xaaaa) >> 1;
}

static uint32_t rank_of(const nq_family *family, nq_parity parity, uint32_t members)
{
    int n = family->n;
    if (n % 2 == 1)
        return parity == NQ_EVEN ? NQ_MAX(members, mirrored(n, members)) : members;
    if (is_balanced(family))
        return NQ_MAX(members, members ^ nq_low_bits(n / 2));
    return members;
}

static int by_falling_rank(const void *left, const void *right)
{
    const nq_lines *a = left;
    const nq_lines *b = right;
    return a->rank != b->rank ? b->rank - a->rank : b->members - a->members;
}

/* Those lines that have a free square of that colour. */
static uint32_t free_lines(const nq_family *family, nq_axis axis, nq_parity parity, bool is_white)
{
    uint32_t lines = 0;
    for (int bit = 0; bit < nq_line_count(family->n, parity); bit++) {
        int line = nq_line_at(family->n, parity, bit);
        for (int along = (line + !is_white) % 2; along < family->n; along += 2) {
            nq_square square =
                axis == NQ_ROWS ? (nq_square){line, along} : (nq_square){along, line};
            lines |= (uint32_t)nq_masks_allow(&family->masks, square) << bit;
        }
    }
    return lines;
}

static bool list_sets(nq_family *family, nq_axis axis, nq_parity parity, nq_error *error)
{
    int size = nq_line_count(family->white_queens, parity);
    uint32_t all = nq_low_bits(nq_line_count(family->n, parity));
    uint32_t white = free_lines(family, axis, parity, true);
    uint32_t black = free_lines(family, axis, parity, false);
    nq_sets *sets = &family->sets[axis][parity];
    for (uint32_t members = 0; members <= all; members++) {
        if (__builtin_popcount(members) != size || members & ~white || (members | black) != all)
            continue;
        nq_lines set = {(uint16_t)members, (uint16_t)rank_of(family, parity, members)};
        if ((set.rank == members || !reverses(family, axis)) && !NQ_PUSH(sets, set, error))
            return false;
    }
    nq_sort(sets->items, sets->count, sizeof(nq_lines), by_falling_rank);
    return true;
}

bool nq_family_complete(nq_family *family, nq_error *error)
{
    int black_queens = family->n - family->white_queens;
    int to_place[2] = {family->white_queens, black_queens};
    for (int row = 0; row < family->n; row++)
        if (!(family->masks.free_rows >> row & 1))
            to_place[(row + __builtin_ctz(family->masks.allowed[row])) % 2]--;
    family->is_white_heavy = to_place[0] >= to_place[1];
    family->heavy_queens = NQ_MAX(to_place[0], to_place[1]);

    if (black_queens % 2 != 0 || (swaps_colours(family) && family->white_queens < black_queens) ||
        !fit_on_one_colour(family->n, NQ_MAX(family->white_queens, black_queens)))
        return true;
    for (nq_axis axis = NQ_ROWS; axis <= NQ_COLUMNS; axis++)
        if (!list_sets(family, axis, NQ_EVEN, error) || !list_sets(family, axis, NQ_ODD, error))
            return false;
    return true;
}

size_t nq_family_reach(const nq_family *family, nq_lines even_rows, nq_axis axis, nq_parity parity)
{
    size_t reach = family->sets[axis][parity].count;
    while (are_ranked(family, axis, parity) && reach > 0 &&
           family->sets[axis][parity].items[reach - 1].rank < even_rows.rank)
        reach--;
    return reach;
}

/* A choice stands also for the image in which `other` changes places with the even rows, unless
 * that image is counted itself. */
static unsigned weight_by_rank(nq_lines even_rows, nq_lines other)
{
    if (other.rank == even_rows.rank)
        return 1;
    return other.rank > even_rows.rank ? 2 : 0;
}

static unsigned mirror_images(const nq_family *family, nq_axis axis, nq_lines even_lines)
{
    uint32_t members = even_lines.members;
    return reverses(family, axis) && mirrored(family->n, members) != members ? 2 : 1;
}

unsigned nq_weight_of_rows(const nq_family *family, nq_lines even_rows, nq_lines odd_rows)
{
    unsigned weight = mirror_images(family, NQ_ROWS, even_rows);
    if (swaps_colours(family))
        weight = even_rows.members == even_rows.rank ? 2 : 0;
    if (are_ranked(family, NQ_ROWS, NQ_ODD))
        weight *= weight_by_rank(even_rows, odd_rows);
    return weight;
}

unsigned nq_weight_of_columns(const nq_family *family, nq_lines even_rows, nq_parity parity,
                              nq_lines columns)
{
    unsigned weight = mirror_images(family, NQ_COLUMNS, columns);
    if (are_ranked(family, NQ_COLUMNS, parity))
        return weight * weight_by_rank(even_rows, columns);

    /* The largest weight leaves it to the set of the other parity. */
    if (parity == NQ_ODD || are_ranked(family, NQ_COLUMNS, NQ_ODD))
        return NQ_HEAVIEST_COLUMNS;
    return weight;
}
