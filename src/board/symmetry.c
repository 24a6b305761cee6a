#include "board/symmetry.h"

#include "board/board.h"

static bool fixes_squares(const nq_squares *sorted, int n, int symmetry)
{
    for (size_t i = 0; i < sorted->count; i++)
        if (!nq_squares_contain(sorted, nq_map_square(n, symmetry, sorted->items[i])))
            return false;
    return true;
}

/* The image of a diagonal is the one through the image of any of its squares. */
static bool fixes_diagonals(const nq_instance *instance, const unsigned char *slopes, int symmetry)
{
    int n = instance->n;
    bool tilts = ((symmetry & NQ_FLIP) != 0) != ((symmetry & NQ_MIRROR) != 0);
    for (size_t i = 0; i < instance->excluded.count; i++) {
        nq_diagonal diagonal = instance->excluded.items[i];
        int row = NQ_MIN(diagonal.index, n - 1);
        nq_square image =
            nq_map_square(n, symmetry, (nq_square){row, nq_column_on(n, diagonal, row)});
        nq_slope slope = (diagonal.slope == NQ_RISING) != tilts ? NQ_RISING : NQ_FALLING;
        if (!(slopes[nq_diagonal_index(n, slope, image)] >> slope & 1))
            return false;
    }
    return true;
}

/* Whether the symmetry takes each region into one region. It then permutes them. */
static bool fixes_regions(const nq_instance *instance, int symmetry, int *images)
{
    int n = instance->n;
    for (int region = 0; region < n; region++)
        images[region] = -1;
    for (nq_square square = {0, 0}; square.row < n; square.row++) {
        for (square.column = 0; square.column < n; square.column++) {
            int *image = &images[nq_region_of(instance, square)];
            int reached = nq_region_of(instance, nq_map_square(n, symmetry, square));
            if (*image >= 0 && *image != reached)
                return false;
            *image = reached;
        }
    }
    return true;
}

bool nq_instance_group(const nq_instance *instance, nq_group *group, nq_error *error)
{
    int n = instance->n;
    nq_squares queens = {0};
    nq_squares blocked = {0};
    unsigned char *slopes =
        instance->excluded.count > 0 ? nq_excluded_slopes(instance, error) : NULL;
    int *images = instance->rules.regions ? NQ_NEW(int, n, error) : NULL;
    bool ok = nq_squares_sorted(&queens, &instance->queens, error) &&
              nq_squares_sorted(&blocked, &instance->blocked, error) && nq_ok(error);
    *group = NQ_TRIVIAL_GROUP;
    for (int symmetry = 1; ok && symmetry < NQ_SYMMETRIES; symmetry++)
        if (fixes_squares(&queens, n, symmetry) && fixes_squares(&blocked, n, symmetry) &&
            (!slopes || fixes_diagonals(instance, slopes, symmetry)) &&
            (!images || fixes_regions(instance, symmetry, images)))
            *group |= 1U << symmetry;
    free(queens.items);
    free(blocked.items);
    free(slopes);
    free(images);
    return ok;
}

nq_orbit nq_orbit_of(const int *columns, int n, nq_group group, int *images)
{
    nq_orbit orbit = {.is_first = true};
    for (int symmetry = 0; symmetry < NQ_SYMMETRIES; symmetry++) {
        if (!nq_group_has(group, symmetry))
            continue;
        int *image = images + (size_t)orbit.size * (size_t)n;
        for (int row = 0; row < n; row++)
            image[row] = NQ_NO_QUEEN;
        for (int row = 0; row < n; row++) {
            if (columns[row] == NQ_NO_QUEEN)
                continue;
            nq_square square = nq_map_square(n, symmetry, (nq_square){row, columns[row]});
            image[square.row] = square.column;
        }

        const int *twin = images;
        while (nq_compare_columns(twin, image, n) != 0)
            twin += n;
        orbit.size += twin == image;
        orbit.is_first = orbit.is_first && nq_compare_columns(columns, image, n) <= 0;
    }
    return orbit;
}
