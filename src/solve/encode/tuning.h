/* The numbers that steer the identities, each with its reason. Rows are those with a choice. */
#pragma once

enum {
    LARGEST_WITH_IDENTITIES = 20000, /* N for which their sums fit 64 bits with room to spare */
    BYTES_PER_NODE = 256,            /* of a diagram: what a solver takes for it and its clauses */

    /* Where they pay. */
    LEAST_ROWS_TO_PAY = 16,       /* with fewer, the plain formula is solved in a moment */
    LEAST_TORUS_ROWS_TO_PAY = 11, /* likewise */
    LARGEST_TO_PAY = 80,          /* N; above it the diagrams take longer than any search gains */
    WIDEST_GAP = 3000,            /* of the identity of squares; its diagram grows with it */
    SCARCE_GAP_PERCENT = 16       /* of the squares; with more, the plain formula is the easier */
};
