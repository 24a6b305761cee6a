/* The numbers that steer an audit, each with its reason. */
#pragma once

enum {
    /* Soundness. Effort is in propagations. */
    LEAST_EFFORT = 50000, /* with the next, enough for a question that is not hard */
    EFFORT_PER_VARIABLE = 20,
    SHORT_ROUNDS = 4, /* a hard question is worth more only while the verdict hangs on it */
    MOST_DOUBLINGS = 30,
    LARGEST_TO_TIDY = 32, /* a larger board is not read square by square */
    MOST_TIDYING_STEPS = 400,
    MOST_UNTIDY_BOARDS = 16,

    /* Completeness. Each of these is some tenths of a second. */
    LARGEST_TO_LIST = 12,
    MOST_LISTED = 500000,
    SQUARES_TO_TRY = 2000000, /* on a larger board, summed over the solutions that are tried */
    LARGEST_SAMPLE = 1000,
    LEAST_SAMPLE = 16,
    MOST_CLUSTER_WORK = 1 << 25, /* the ways to fill its lines, times its variables */
    MOST_DOUBTS = 64,            /* of one sort, as each costs a search for a solution */

    /* Clauses that can go. To try each by itself takes clauses times literals: some seconds. */
    MOST_REDUNDANCY_WORK = 1 << 25,

    MOST_TO_SHRINK = 256, /* clauses that are blamed: nobody reads more */
    CLEAREST_SIZE = 5     /* on smaller boards, different slips look alike */
};
