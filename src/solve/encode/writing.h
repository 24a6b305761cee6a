/* A formula being written, and the parts that the rules build it from.
 *
 * A *family* divides the board into *groups* that each hold at most one queen: the rows are one,
 * and so are the columns, the diagonals of one slope, and the regions. Where some groups stay
 * empty, a group may get a variable for "it holds a queen". Counting those, and covering a square
 * by them, gives a solver far shorter arguments than speaking of squares. */
#pragma once

#include "base/random.h"
#include "solve/encode/encoder.h"

typedef struct nq_family {
    nq_direction direction; /* of its lines; other groups take that direction's encoding */
    const int *table;       /* for those: each square's group, row by row */
    int groups;
    bool is_full;  /* there are n groups, so that n queens leave none empty */
    nq_lit *holds; /* each group's variable, or 0 if it has no free square; NULL for none */
} nq_family;

enum {
    NQ_MOST_FAMILIES = 5
};

typedef struct nq_writing {
    const nq_encoder *encoder;
    const nq_instance *instance;
    const nq_domain *domain;
    nq_sink *sink;
    nq_family families[NQ_MOST_FAMILIES]; /* those written so far; the rows come first */
    int family_count;

    bool names_squares;
    nq_lit *names;   /* of each free square: its literal, or else its position in the domain */
    nq_lit *sorted;  /* the names, group by group, for one family at a time */
    size_t *ends;    /* of each group in `sorted` */
    nq_lit *ordered; /* room for nq_in_order; NULL if the order is natural */
} nq_writing;

/* Release it even after a failure. */
bool nq_writing_init(nq_writing *w, const nq_encoder *encoder, nq_sink *sink);
void nq_writing_release(nq_writing *w);

/* The items of a group, in the order that its encoding is to get them; valid until the next call.
 * The group -1 is the family's groups themselves, or with no family the squares. */
static inline const int *nq_in_order(const nq_writing *w, const nq_family *family, int group,
                                     const int *items, size_t count)
{
    const nq_encoding *encoding = w->encoder->encoding;
    if (encoding->order == NQ_ORDER_NATURAL)
        return items;
    for (size_t i = 0; i < count; i++)
        w->ordered[i] = items[i % 2 == 0 ? i / 2 : count - 1 - i / 2];
    if (encoding->order == NQ_ORDER_RANDOM) {
        uint64_t seed =
            nq_hash_on(nq_mix(encoding->seed), family ? (uint64_t)(family - w->families) : 0);
        nq_shuffle(&(nq_random){nq_hash_on(seed, (uint64_t)group)}, w->ordered, count);
    }
    return w->ordered;
}

static inline int nq_group_of(const nq_instance *instance, const nq_family *family,
                              nq_square square)
{
    if (family->table)
        return family->table[(size_t)square.row * (size_t)instance->n + (size_t)square.column];
    return nq_line_through(instance, family->direction, square);
}

/* The lines and the regions. This also gives the squares their names. */
void nq_write_families(nq_writing *w);
