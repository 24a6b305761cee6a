/* What an engine can do. A task, an instance and some options each ask for a few of these. */
#pragma once

typedef enum nq_ability {
    NQ_FINDS = 1 << 0,      /* a solution */
    NQ_FINDS_MANY = 1 << 1, /* distinct ones, in any order */
    NQ_LISTS = 1 << 2,      /* all, in lexicographic order */
    NQ_COUNTS = 1 << 3,
    NQ_HAS_JOBS = 1 << 4, /* a count can be saved and shared */
    NQ_REFUTES = 1 << 5,  /* without this, it says "unknown" even where the givens clash */
    NQ_TAKES_GIVENS = 1 << 6,
    NQ_USES_SAT = 1 << 8,    /* so it takes the options of the encoding and the solver */
    NQ_HAS_KERNELS = 1 << 9, /* an inner loop for each instruction set */

    NQ_SEARCHES_FULLY =
        NQ_FINDS | NQ_FINDS_MANY | NQ_LISTS | NQ_COUNTS | NQ_REFUTES | NQ_TAKES_GIVENS
} nq_ability;
