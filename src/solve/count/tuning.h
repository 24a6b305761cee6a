/* The numbers that steer the counters, each with its reason. Those that stored checkpoints depend
 * on are no tuning, and stand beside each plan; those of an instruction set stand in its kernel. */
#pragma once

enum {
    /* bitboard */
    BATCH = 256,                /* boards that take a step together, and stay in the cache */
    PASSES_PER_CHECK = 1 << 14, /* of the budget: some milliseconds */

    /* sparse */
    SQUARES_PER_CHECK = 1 << 18, /* likewise, of those on the lists */

    /* join */
    SETS_PER_CHECK = 16,    /* likewise, of sets of columns */
    OTHER_BYTES = 8 << 20,  /* of a thread, besides its two lists */
    SHORTEST_SPLIT = 1000,  /* list; below that, copying costs more than it spares */
    SAMPLES = 32,           /* of each list, which is enough to find a diagonal to split on */
    ROOM = 1 << 20,         /* words, for the parts at all depths */
    TABLE_BYTES = 24 << 10, /* so that it stays in the first-level cache */
    QUERIES_AT_ONCE = 4096, /* so that making a table costs little beside them */

    /* colour. A larger batch shares more work, until its weights leave the cache. */
    CACHED_BYTES = 1500000,
    SMALLEST_BATCH = 6,
    COLLECTED_LOOSE_ROWS = 4, /* More make too many pairs of pieces that clash. */
    AHEAD = 32                /* hits to fetch: the processor cannot follow so many streams */
};
