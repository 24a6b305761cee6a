/* The numbers that steer the searches, each with its reason. */
#pragma once

enum {
    /* Local search. */
    WINDOW = 256,         /* columns that a row chooses from; their diagonals stay in the cache */
    TRIES_PER_ROW = 128,  /* after which the row is better repaired later */
    MOST_SWAPS = 1 << 14, /* in a repair, after which a fresh attempt is the better bet */
    ROWS_PER_CHECK = 1 << 16, /* of the budget: about a millisecond */

    /* mrv, by counts. */
    BYTES_PER_ROW = 96,       /* of all its arrays together */
    WORK_PER_CHECK = 1 << 18, /* of the budget: about a millisecond */
    ROOMY_SQUARES = 16,       /* on every line, from which a stall is bad luck */
    WIDE_SQUARES = 33,        /* on every line; with fewer, the lanes find many solutions sooner */
    FIRST_WEIGHT = 1000,      /* so that a few early dead ends do not outweigh the counts */
    SPARE_NODES = 200,        /* before a restart, since the last rows always take some search */
    TRIAL_RESTARTS = 8,       /* after which the lanes are worth setting up */

    /* mrv, in lanes. */
    SUBTREES_PER_ROUND = 256,   /* enough for many threads */
    SLICES_AHEAD = 8,           /* for each thread; a search for one solution wastes these */
    LONG_QUEUE = 4096,          /* subtrees, from which the queue is made to shrink */
    FIRST_SLICE = 256,          /* leaves, so that the lines are soon ranked */
    LONGEST_SLICE = 1 << 13,    /* leaves, beside which loading the lanes costs little */
    SOLUTIONS_PER_SLICE = 2048, /* which bounds the memory of those that wait */
    LANES_PER_WORK = 8          /* that take as long as one line does without vectors */
};
