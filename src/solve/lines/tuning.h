/* The numbers that steer the reasoning about lines, each with its reason. Work is in mrv's measure,
 * so that the lanes' work adds to it. */
#pragma once

enum {
    /* Selecting. */
    EXACT_DEPTHS = 32,   /* the last ones, where nearly all steps are taken, get the finer bound */
    MOST_RESIDUES = 256, /* of a sum; with 512 that bound saves a third, in twice the memory */
    FIRST_SWEEPS = 30,   /* of scaling, after which the shares say which lines are likely */
    STEPS_PER_ROUND = 1 << 17, /* about a millisecond, as is tabulating the bounds */
    WORK_PER_STEP = 10,

    /* Covering. */
    MOST_QUEENS_IN_LANES = 36,  /* with more, the lanes lose their way where the shares do not */
    LEAST_QUEENS_IN_LANES = 10, /* with fewer, the search is over before the lanes are loaded */
    WORK_PER_SQUARE = 4,        /* in one pass over a list of them */
    FIRST_COVER_WORK = 1 << 21, /* about a millisecond; another descent is then the better bet */

    /* Rounds. */
    COVERS_TO_FIND = 16,    /* selections that take turns, so that a barren one holds up nothing */
    COVERS_TO_COUNT = 512,  /* enough for many threads */
    COVERS_AHEAD = 8,       /* for each thread */
    HELD_COLUMNS = 1 << 16, /* of the solutions of a cover that waits for its turn */

    /* Weighting. */
    FINEST_WEIGHT = 1 << 20, /* rounding to this loses next to nothing */
    SETTLED_DRIFT = 100,     /* a weighting drifts by more than one part in so many times N */
    MOST_SWEEPS = 20000,     /* shares that have neither settled nor drifted by then hardly will */
    SIMPLIFYING_SWEEPS = 6   /* times as many as the first weighting took, for a plainer one */
};
