/* The colour counter as a numbered list of jobs.
 *
 * A *tile* is, in one family, a range of each of the four sets. Job j is tile j; on the largest
 * boards, which have more tiles than a checkpoint has room for, also j + jobs, j + 2 jobs, and so
 * on. The numbering depends on the instance alone, never on the kernel or the machine, because
 * stored checkpoints name jobs by number. */
#pragma once

#include "solve/count/colour/family.h"
#include "solve/count/job_engine.h"

typedef struct nq_range {
    size_t first, count;
} nq_range;

typedef struct nq_tile {
    const nq_family *family;
    nq_range rows[2], columns[2]; /* by parity, among the family's sets */
} nq_tile;

/* The most sets that a tile has. */
typedef struct nq_tile_shape {
    size_t rows[2], columns;
} nq_tile_shape;

/* The tiles that share their range of even rows. */
typedef struct nq_band {
    uint64_t first_tile;
    int white_queens;
    nq_range even_rows;
} nq_band;

typedef struct nq_colour_plan {
    uint64_t tiles, jobs;
    nq_family families[NQ_COLOUR_LIMIT + 1]; /* by white queens */
    NQ_VECTOR(nq_band) bands;
} nq_colour_plan;

/* Whether the heavy colour has so few placements that it is quickest to search for them. */
bool nq_is_searched(const nq_family *family);

/* These two are those of nq_colour_jobs. The state is an nq_colour_plan. */
bool nq_colour_plan_jobs(nq_job_plan *jobs, nq_error *error);
void nq_colour_plan_release(void *state);

nq_tile nq_colour_plan_tile(const nq_colour_plan *plan, uint64_t index);
