/* The numbers that steer the SAT strategies, each with its reason. Those that stored checkpoints
 * depend on are no tuning, and stand in jobs.c. */
#pragma once

enum {
    /* Any session. */
    ROOMY_WIDTH = 24,       /* free squares in a row, from which solutions are likely to abound */
    WORTH_MEASURING = 4096, /* squares; with fewer, measuring a formula costs more than it saves */
    WORK_PER_SOLVER = 50,   /* propagations that take as long as starting a solver, */
    CLAUSES_PER_WORK = 4,   /* and clauses that take as long to add as one propagation */

    /* Finding. */
    FIRST_WIDTH = 12,         /* squares for each choice at the bottom: seldom too few */
    TAPER = 2,                /* At the top, with no diagonal taken, 1 in 1 + this will do. */
    SCARCE_SHARE = 8,         /* a column with under 1 in so many squares free is offered whole */
    LEAST_ROWS_PER_WIDTH = 8, /* with fewer, a part of the board is most of it */
    ATTEMPT_PER_VARIABLE = 6, /* propagations: a few descents, which a lucky attempt needs */
    LEAST_ATTEMPT = 50000,    /* propagations, so that a small formula is just solved */
    ATTEMPT_IN_CONFLICTS = 2000, /* for a solver that takes no limit on propagations */
    TRIES_PER_BUDGET = 3,        /* failures that may be bad luck */
    MOST_BUDGET_DOUBLINGS = 24,  /* so that the limit cannot overflow */

    /* Listing and counting. */
    TRIAL_SOLUTIONS = 32,     /* solutions pour out if there are this many, */
    CHEAP_PROPAGATIONS = 100, /* at no more than this for each variable; */
    MANY_SOLUTIONS = 4096,    /* or this many at any price, as blocking clauses slow the solver */
    PATIENCE = 50000,         /* propagations for a solution, before a tight domain goes to cubes */
    WANTED_CUBES = 256,       /* so that threads end together */
    HELD_SOLUTIONS = 4096,    /* by a cube, before it waits for its turn, which bounds the memory */
    CUBES_AHEAD = 8,          /* for each thread, which does so too */
    LONGEST_SAMPLE = 32,      /* inputs, up to which a checkpoint knows a user's encoding */

    /* Cube and conquer. The less the solver may spend on a cube, the more falls to the look-ahead;
     * with this much, the solver has a third of the time or more. */
    CUBE_PER_VARIABLE = 40,     /* propagations */
    RISE = 64,                  /* The threshold moves by one part in so many: up slowly, */
    FALL = 8,                   /* and down fast, since an unfinished cube is work lost. */
    NODES_PER_SLICE = 256,      /* long beside the taking of a lock */
    SLICES_AHEAD = 64,          /* for each thread; slices differ much in length */
    WORK_PER_NODE = 200,        /* propagations that take about as long as a look-ahead */
    BYTES_PER_THREAD = 1 << 20, /* for a solver and a look-ahead, */
    BYTES_PER_SQUARE = 1 << 10, /* and this for each square */

    /* The look-ahead. A square weighs LINE_WEIGHT over the square of its line's length, for each of
     * its lines. The search under a queen is taken to halve with every so much that she rules out.
     */
    LINE_WEIGHT = 512,
    WEIGHT_PER_HALVING = 256,
    LONG_LINE = 16, /* longer ones weigh next to nothing, and so are all alike */

    /* Domination. */
    LEAST_FRAMED = 11,             /* N from which frames and lattices beat the whole formula */
    LARGEST_QUICK_DOMINATION = 14, /* N; with each further row, the lattices get one more round */
    MOST_LATTICE_ROUNDS = 12,      /* before the whole formula has a turn: about a second at N=25 */
    FIRST_LATTICE_STEPS = 16,      /* that would span the board; a few of them near the optimum */

    /* Optimising. */
    GREEDY_SQUARES = 20000,      /* to try in all, so that small boards get several tries */
    MOST_GREEDY_TRIES = 32,      /* which seldom improve after that */
    FIRST_PROPAGATIONS = 100000, /* for a question, and twice as many each time that is too few */
    FLOOR_SHARE = 8,             /* a better board matters so many times more than a bound */
    PROPAGATIONS_PER_CONFLICT = 50, /* about, for a solver that takes a limit on conflicts */
    LEAST_ROWS_TO_COMPLETE = 32     /* from where widening finds a full board far sooner */
};
