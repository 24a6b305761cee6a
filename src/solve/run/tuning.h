/* The numbers that steer the cross-check and the checkpoints, each with its reason. */
#pragma once

enum {
    /* The audit of a user's implied constraints. */
    SMALLEST_AUDITED = 4,     /* N from which boards have solutions, */
    LARGEST_AUDITED = 8,      /* and up to which all are tried in a moment */
    AUDITED_SQUARES = 100000, /* of all the boards of one instance: some milliseconds */
    AUDITED_NODES = 1000000,  /* of the reference, likewise */
    LARGEST_DRAWN = 20,       /* N whose grid fits a message */

    /* The reference's work is in nodes, which are squares tried. */
    NODES_PER_CHECK = 1 << 20,           /* of the budget: some milliseconds */
    REFERENCE_NODES = 2000000,           /* unasked; so few that nobody waits for them */
    INSISTENT_REFERENCE_NODES = 1 << 28, /* after which mrv is the better use of the time */
    MANY_BLOCKED = 64,                   /* squares, among which a look-up is slow, */
    LOOK_UP_COST = 16,                   /* and takes as long as so many nodes */
    REGION_COST = 2,           /* of looking for a queen in its region; a leap costs one */
    HOPELESS_ROWS = 32,        /* above which it cannot fill the empty board within its nodes */
    NODES_PER_SOLUTION = 1000, /* about what it tries on the empty board near N=14 */
    MRV_WORK = 1000000,        /* unasked; about as long as the reference takes */
    GUESSES = 4,               /* by local search, which on a large board seldom needs a second */

    SECONDS_BETWEEN_SAVES = 1, /* which is all that a kill loses */
    WORK_PER_SAVING_TIME = 20  /* keeps a slow disk from slowing the count */
};
