#include "solve/lines/scaling.h"

bool nq_scaling_init(nq_scaling *scaling, const nq_grid *grid, nq_error *error)
{
    *scaling = (nq_scaling){.grid = grid,
                            .families = NQ_FAMILIES,
                            .factors = NQ_NEW(double, nq_grid_lines(grid), error),
                            .loads = NQ_NEW(double, nq_grid_lines(grid), error)};
    if (!scaling->factors || !scaling->loads)
        return false;
    nq_scaling_reset(scaling);
    return true;
}

void nq_scaling_release(nq_scaling *scaling)
{
    free(scaling->factors);
    free(scaling->loads);
}

void nq_scaling_reset(nq_scaling *scaling)
{
    scaling->common = 1;
    for (int line = 0; line < nq_grid_lines(scaling->grid); line++)
        scaling->factors[line] = 1;
}

void nq_scale(nq_scaling *scaling, const nq_free_square *squares, size_t count, int queens)
{
    double *loads = scaling->loads;
    for (nq_family family = 0; family < scaling->families; family++) {
        int first = scaling->grid->first_line[family];
        int end = scaling->grid->first_line[family + 1];
        for (int line = first; line < end; line++)
            loads[line] = 0;
        for (size_t i = 0; i < count; i++)
            loads[squares[i].lines[family]] += nq_share_of(scaling, &squares[i]);

        int lines = 0;
        double total = 0;
        for (int line = first; line < end; line++) {
            lines += loads[line] > 0;
            total += loads[line];
        }
        bool has_spare_lines = lines > queens;
        double common_step = has_spare_lines ? queens / total : 1;
        scaling->common *= common_step;
        for (int line = first; line < end; line++) {
            if (loads[line] > 0)
                scaling->factors[line] /= loads[line] * common_step;
            if (has_spare_lines && scaling->factors[line] > 1)
                scaling->factors[line] = 1;
        }
    }
}
