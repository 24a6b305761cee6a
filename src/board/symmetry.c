#include "board/symmetry.h"

#include "board/board.h"

static bool keep_those_fixing_squares(const nq_squares *squares, int n, nq_group *group,
                                      nq_error *error)
{
    nq_squares sorted;
    if (!nq_squares_sorted(&sorted, squares, error))
        return false;
    for (int symmetry = 1; symmetry < NQ_SYMMETRIES; symmetry++)
        for (size_t i = 0; nq_group_has(*group, symmetry) && i < sorted.count; i++)
            if (!nq_squares_contain(&sorted, nq_map_square(n, symmetry, sorted.items[i])))
                *group &= ~(1U << symmetry);
    free(sorted.items);
    return true;
}

static nq_diagonal map_diagonal(int n, int symmetry, nq_diagonal diagonal)
{
    /* The image is the diagonal through the image of any one square. */
    int row = NQ_MIN(diagonal.index, n - 1);
    int column = nq_column_on(n, diagonal, row);
    bool tilts = ((symmetry & NQ_FLIP) != 0) != ((symmetry & NQ_MIRROR) != 0);
    nq_slope slope = (diagonal.slope == NQ_RISING) != tilts ? NQ_RISING : NQ_FALLING;
    nq_square image = nq_map_square(n, symmetry, (nq_square){row, column});
    return (nq_diagonal){slope, nq_diagonal_index(n, slope, image)};
}

static bool keep_those_fixing_diagonals(const nq_instance *instance, nq_group *group,
                                        nq_error *error)
{
    if (instance->excluded.count == 0)
        return true;
    unsigned char *slopes = nq_excluded_slopes(instance, error);
    if (!slopes)
        return false;

    const nq_diagonal *excluded = instance->excluded.items;
    for (int symmetry = 1; symmetry < NQ_SYMMETRIES; symmetry++) {
        for (size_t i = 0; i < instance->excluded.count; i++) {
            nq_diagonal image = map_diagonal(instance->n, symmetry, excluded[i]);
            if (!(slopes[image.index] >> image.slope & 1))
                *group &= ~(1U << symmetry);
        }
    }
    free(slopes);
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

static bool keep_those_fixing_regions(const nq_instance *instance, nq_group *group, nq_error *error)
{
    if (!instance->rules.regions)
        return true;
    int *images = NQ_NEW(int, instance->n, error);
    if (!images)
        return false;
    for (int symmetry = 1; symmetry < NQ_SYMMETRIES; symmetry++)
        if (!fixes_regions(instance, symmetry, images))
            *group &= ~(1U << symmetry);
    free(images);
    return true;
}

bool nq_instance_group(const nq_instance *instance, nq_group *group, nq_error *error)
{
    *group = NQ_FULL_GROUP;
    return keep_those_fixing_squares(&instance->queens, instance->n, group, error) &&
           keep_those_fixing_squares(&instance->blocked, instance->n, group, error) &&
           keep_those_fixing_diagonals(instance, group, error) &&
           keep_those_fixing_regions(instance, group, error);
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
