/* The numbers by which `auto` chooses and the engines give up, each with its reason. Rows are empty
 * rows, unless they are called N. Work is counted as in nq_budget. */
#pragma once

enum {
    /* To solve. */
    LARGEST_SMALL = 100,        /* rows with which any engine starts at once */
    LARGEST_FOR_SAT = 2000,     /* rows; with more, even a narrow formula takes seconds */
    LARGEST_EASY_TORUS = 16,    /* N; a larger torus is hard for any search */
    LARGEST_SAT_LISTING = 10,   /* N of an empty board that SAT lists in a moment */
    MOST_QUEENS_BY_SAT = 5000,  /* on all the boards asked for; it finds each board slowly */
    LARGEST_FEWER_BY_SAT = 200, /* rows; with more, the formula that counts queens is too large */

    /* To reason about lines. */
    LARGEST_WEIGHED_FIRST = 400, /* rows whose squares are swept in some milliseconds */
    FEW_SWEEPS = 300,            /* which find most pigeonholes, in less time than SAT loads */
    SQUARES_TO_SWEEP = 5000000,  /* once SAT has failed: a tenth of its time */
    LARGEST_FOR_BALANCE = 128,   /* rows; with more, it does not finish */
    LARGEST_TORUS_BY_SAT = 10,   /* rows for which SAT needs no help */
    SCARCE_PERCENT = 22,         /* of room on the diagonals, below which other searches stall */
    BALANCE_WORK = 100000000,    /* a tenth of a second, */
    BALANCE_WORK_PER_PAIR = 400, /* and more for each pair of squares: some seconds at N=80 */

    /* To count. */
    LARGEST_QUICK_COUNT = 16,       /* rows that a counter fills in a moment */
    LARGEST_FEWER_COUNT_BY_SAT = 7, /* rows; with more, boards with fewer queens abound */
    COLOUR_WINS_FROM = 16,          /* rows from which it beats bitboard; one fewer with givens, */
    COLOUR_PERCENT =
        78, /* if so much of the empty rows and columns is free: 2 less a further row, */
    LEAST_COLOUR_PERCENT = 62, /* down to this */
    LARGEST_TIGHT_BY_SPARSE =
        24,              /* rows that it exhausts sooner than SAT, even with few to spare */
    JOIN_WINS_FROM = 17, /* N from which it beats bitboard */

    /* For the most queens: the rows from which a full board is tried first. With fewer, the
     * optimiser is as quick. */
    LEAST_TO_FILL = 11,

    /* Allowances. SAT's is some tenths of a second on a tight instance, and grows with the board so
     * that the largest has a few attempts. */
    SAT_WORK = 600000,
    SAT_WORK_PER_ROW = 4000,
    SAT_WORK_PER_ROW_TO_FILL = 10000, /* more, since the optimiser's formula is far larger */
    BRIEF_WORK = 1000000,             /* of a backtracker: some milliseconds */
    MRV_WORK_PER_SQUARE = 20,         /* so that a large board has a few descents */
    MOST_DOUBLINGS = 7,               /* of brief work, before a count that would take long */

    /* Engines give up after so much work without a new solution: a fraction of a second. */
    TORUS_PATIENCE = 1 << 24, /* squares looked at */
    LOCAL_PATIENCE = 1 << 24, /* squares tried, */
    LOCAL_ATTEMPTS = 4,       /* and at least so many attempts, for a huge board */

    /* How many solutions mrv holds for sorting before it splits the instance instead: few at first,
     * so that a listing begins at once, and then more with each that it has shown. */
    FIRST_HELD = 128,
    HELD_PER_SHOWN = 4,
    MOST_HELD_COLUMNS = 1 << 21, /* 8 MB */
    FEW_SOLUTIONS = 100          /* for which a quick start matters more to mrv than speed */
};
