#include "solve/count/colour/family.h"

#include "solve/count/masks.h"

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

bool nq_family_is_needed(int n, int white_queens)
{
    int black_queens = n - white_queens;
    if (black_queens % 2 != 0 || (n % 2 == 0 && white_queens < black_queens))
        return false;
    return fit_on_one_colour(n, NQ_MAX(white_queens, black_queens));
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
    if (2 * family->white_queens == n)
        return NQ_MAX(members, members ^ nq_low_bits(n / 2));
    return members;
}

static int by_falling_rank(const void *left, const void *right)
{
    const nq_lines *a = left;
    const nq_lines *b = right;
    return a->rank != b->rank ? b->rank - a->rank : b->members - a->members;
}

static bool list_sets(nq_family *family, nq_parity parity, nq_error *error)
{
    int n = family->n;
    int size = nq_line_count(family->white_queens, parity);
    for (uint32_t members = 0; members >> nq_line_count(n, parity) == 0; members++) {
        nq_lines set = {(uint16_t)members, (uint16_t)rank_of(family, parity, members)};
        bool is_mirror_image = n % 2 == 1 && set.rank != members;
        if (__builtin_popcount(members) == size && !is_mirror_image &&
            !NQ_PUSH(&family->sets[parity], set, error))
            return false;
    }
    qsort(family->sets[parity].items, family->sets[parity].count, sizeof(nq_lines),
          by_falling_rank);
    return true;
}

bool nq_family_init(nq_family *family, int n, int white_queens, nq_error *error)
{
    *family = (nq_family){.n = n, .white_queens = white_queens};
    return list_sets(family, NQ_EVEN, error) && list_sets(family, NQ_ODD, error);
}

size_t nq_family_reach(const nq_family *family, nq_lines even_rows, nq_parity parity)
{
    size_t reach = family->sets[parity].count;
    if (family->n % 2 == 1 && parity == NQ_ODD)
        return reach;
    while (family->sets[parity].items[reach - 1].rank < even_rows.rank)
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

static unsigned mirror_images(int n, nq_lines even_lines)
{
    return mirrored(n, even_lines.members) == even_lines.members ? 1 : 2;
}

unsigned nq_weight_of_rows(int n, nq_lines even_rows, nq_lines odd_rows)
{
    if (n % 2 == 1)
        return mirror_images(n, even_rows);

    /* Of a solution and its image with the colours swapped, one is counted. */
    if (even_rows.members != even_rows.rank)
        return 0;
    return 2 * weight_by_rank(even_rows, odd_rows);
}

unsigned nq_weight_of_columns(int n, nq_lines even_rows, nq_parity parity, nq_lines columns)
{
    if (n % 2 == 0)
        return weight_by_rank(even_rows, columns);

    /* No symmetry of an odd board changes a line's parity, so the odd sets are left alone. */
    if (parity == NQ_ODD)
        return NQ_HEAVIEST_COLUMNS;
    return mirror_images(n, columns) * weight_by_rank(even_rows, columns);
}
